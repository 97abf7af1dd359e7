"""The blast and teardrop templates (4.5), measured in millimetres."""

from dataclasses import dataclass
from math import cos, radians, sin, sqrt

from rules.options import Options

WIDTH_IN_STEPS = 3  # Of the blast, and of the teardrop at its end.


@dataclass(frozen=True)
class Shapes:
    """The blast is centred on the origin; the teardrop hangs down from its tip there."""

    step: float
    options: Options

    @property
    def radius(self) -> float:
        return round(self.step * WIDTH_IN_STEPS / 2, 3)

    @property
    def length(self) -> float:
        return round(self.step * self.options.teardrop_length, 3)

    @property
    def teardrop(self) -> str:
        """An SVG path: two tangents from the tip to the circle at the far end."""
        centre = self.length - self.radius
        tangent = sqrt(centre**2 - self.radius**2)
        x, y = self.radius * tangent / centre, tangent**2 / centre
        return f"M0 0L{x:.3f} {y:.3f}A{self.radius} {self.radius} 0 1 1 {-x:.3f} {y:.3f}Z"

    @property
    def steps(self) -> list[float]:
        """How far each step across the teardrop is from its tip."""
        return [round(number * self.step, 3) for number in range(1, self.options.teardrop_length)]

    @property
    def hours(self) -> list[tuple[float, ...]]:
        """The clock face that turns a D12 into a scatter: each tick's outer and inner end."""
        inner = self.radius - 4.5
        return [(*_point(hour, self.radius), *_point(hour, inner)) for hour in range(1, 13)]


def _point(hour: int, distance: float) -> tuple[float, float]:
    angle = radians(30 * hour)
    return round(distance * sin(angle), 3), round(-distance * cos(angle), 3)
