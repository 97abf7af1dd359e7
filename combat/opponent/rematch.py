"""“Play again”: a new battle's form, filled in from one against the computer."""

from django.urls import reverse

from arsenal.revisions import tables_at
from combat.models import Battle
from combat.play.access import Viewer
from combat.starting.setup import as_chosen
from combat.terms import terms_of


def rematch_url(viewer: Viewer) -> str | None:
    own, other = viewer.seats
    if not (viewer.held and other.computer):
        return None
    seats = {"warband": own, "opponent": other}
    keys = {
        name: seat.warband.key
        for name, seat in seats.items()
        if seat.warband and (seat.warband.is_demo or seat.warband.owner_id == viewer.user_id)
    }
    chosen = keys | {"level": other.computer} | _terms(viewer.battle) | as_chosen(own)
    if not keys:  # The scenario has fixed both, so no warband says whose it is.
        chosen["ruleset"] = viewer.battle.revision.ruleset.slug
    return reverse("combat:new", query={name: value for name, value in chosen.items() if value})


def _terms(battle: Battle) -> dict[str, str]:
    """What the host left to the scenario is left to it again, though it may have been edited."""
    terms = terms_of(battle)
    scenario, origin = terms.scenario, terms.origin
    row = tables_at(battle.revision_id).scenarios_by_slug.get(scenario.slug, scenario)
    return {
        "mission": scenario.slug,
        "role": scenario.role_of(0) if scenario.has_roles else "",
        "battlefield": origin.slug,
        "seed": "" if origin.seed is None else str(origin.seed),
        "early_end": "" if scenario.early_end is row.early_end else scenario.early_end,
        "turn_limit": "" if terms.turn_limit == scenario.turns else str(terms.turn_limit or ""),
        "odds_hidden": "on" if terms.odds_hidden else "",
    }
