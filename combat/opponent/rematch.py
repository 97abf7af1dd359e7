"""“Play again”: a new battle's form, filled in from one against the computer."""

from django.urls import reverse

from combat.play.access import Viewer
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
    terms = {"level": other.computer, "mission": terms_of(viewer.battle).scenario.slug}
    return reverse("combat:new", query=keys | terms)
