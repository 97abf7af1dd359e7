"""What the editor shows: its brushes, and a map with what is wrong with it."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.translation import gettext, pgettext

from combat.log.hexes import hex_name
from combat.screens.battlefield import plane
from combat.screens.battlefield.scenery import draft_scenery
from rules.battlefield import TERRAINS, Battlefield
from rules.battlefield.layout import MARKER_SIGN, ZONE_SIGNS
from rules.battlefield.problems import Problem, problems_of
from scenarios.painter.shaping import OTHER_ZONE, is_mirrored
from web.wording import local

NAMED_HEXES = 4


class Brush(NamedTuple):
    key: str
    sign: str
    label: str
    rule: str
    is_a_stamp: bool = False  # One hex for a tap, however the finger slides.

    @property
    def twin(self) -> str:
        """What it paints on the other half."""
        return self.sign.translate(OTHER_ZONE)


def brushes() -> list[Brush]:
    terrains = [Brush(one.key, one.sign, local(one.label), local(one.rule)) for one in TERRAINS]
    deploying = (
        gettext("The first side deploys here. If there is an attacker, it is his."),
        gettext("The second side deploys here. If there is a defender, it is his."),
    )
    zones = [
        Brush(f"zone-{sign}", sign, gettext("zone %(letter)s") % {"letter": sign.upper()}, rule)
        for sign, rule in zip(ZONE_SIGNS, deploying, strict=True)
    ]
    rule = gettext("What the sides hold or carry off, as the scenario says.")
    marker = Brush("marker", MARKER_SIGN, pgettext("brush", "marker"), rule, is_a_stamp=True)
    return [*terrains, *zones, marker]


class ShownProblem(NamedTuple):
    problem: Problem

    @property
    def tone(self) -> str:
        return "bad" if self.problem.is_fatal else "warn"

    @property
    def outline(self) -> str:
        return plane.outline(self.problem.hexes)

    @property
    def place(self) -> str:
        hexes = self.problem.hexes
        return ", ".join(map(hex_name, hexes[:NAMED_HEXES])) + "…" * (len(hexes) > NAMED_HEXES)


def drawn(battlefield: Battlefield) -> dict[str, object]:
    """Its rows, and the HTML of each part of the page that depends on them."""
    context = {
        "battlefield": battlefield,
        "scenery": draft_scenery(battlefield),
        "view_box": plane.view_box(battlefield),
        "markers": [plane.xy(plane.centre(hex_)) for hex_ in battlefield.markers],
        "zones": [len(battlefield.zone(side)) for side in (0, 1)],
        "is_mirrored": is_mirrored(battlefield),
        "problems": [ShownProblem(problem) for problem in problems_of(battlefield)],
    }
    parts = {
        part: render_to_string(f"scenarios/painter/drawn.html#{part}", context)
        for part in ("picture", "verdict", "findings")
    }
    return {"rows": battlefield.rows, **parts}
