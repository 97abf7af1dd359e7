"""The blast and teardrop templates (4.5), measured in millimetres."""

from dataclasses import dataclass
from math import cos, radians, sin, sqrt

from rules.options import Options

TEARDROP_WIDTH = 3  # steps, at its end
_LONGEST_PIECE = 206  # of a teardrop, on a sheet of A4 or Letter
_WIDEST_BESIDE_IT = 80  # a blast


@dataclass(frozen=True)
class Shapes:
    """The blast is centred on the origin; the teardrop hangs down from its tip there."""

    step: float
    options: Options

    @property
    def radius(self) -> float:
        return round(self.step * self.options.blast_width / 2, 3)

    @property
    def length(self) -> float:
        return round(self.step * self.options.teardrop_length, 3)

    @property
    def teardrop(self) -> str:
        """An SVG path: two tangents from the tip to the circle at the far end."""
        radius = round(self.step * TEARDROP_WIDTH / 2, 3)
        centre = self.length - radius
        tangent = sqrt(centre**2 - radius**2)
        x, y = radius * tangent / centre, tangent**2 / centre
        return f"M0 0L{x:.3f} {y:.3f}A{radius} {radius} 0 1 1 {-x:.3f} {y:.3f}Z"

    @property
    def seam(self) -> float | None:
        """Where a teardrop that is longer than the sheet is printed in two."""
        return round(self.length / 2, 3) if self.length > _LONGEST_PIECE else None

    @property
    def needs_two_sheets(self) -> bool:
        return bool(self.seam) or 2 * self.radius > _WIDEST_BESIDE_IT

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
