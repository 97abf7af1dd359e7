"""The warbands that a scenario can be given. It keeps a copy of their fighters."""

from django.utils import translation
from django.utils.translation import gettext

from accounts.models import User
from rules.scenario_tables import FixedFighter, Role
from rules.tables import Tables
from rules.text import Text
from rules.warband.ready_made import ready_made_on_offer
from warbands.models import Warband
from warbands.ready_made import start_of
from warbands.roster import Roster
from web.buttons import NotAChoice
from web.forms import number_in
from web.refusals import Refused
from web.wording import local

MOST_OWN = 20  # the latest edited


def warbands_on_offer(author: User, tables: Tables) -> dict[str, str]:
    """Names by key: his own, then the ready-made ones."""
    own = Warband.objects.of(author).values_list("pk", "name")[:MOST_OWN]
    ready_made = {one.slug: local(one.name) for one in ready_made_on_offer(tables)}
    return {str(pk): name for pk, name in own} | ready_made


def fighters_of(key: str, role: Role, tables: Tables, author: User) -> list[FixedFighter]:
    """As much of the warband as these tables have."""
    with translation.override("ru"):
        in_russian = _roster(key, tables, author)
    with translation.override("en"):
        in_english = _roster(key, tables, author)
    if not (in_english and in_russian):
        raise NotAChoice
    if not in_english.fighters:
        raise Refused(gettext("This warband has no fighters that these rules know."))
    return [
        FixedFighter(
            role,
            Text(one.name, twin.name) if one.name else one.sheet.profile.name,
            one.sheet.profile.slug,
            tuple(item.slug for item in one.sheet.bought),
            skills=tuple(skill.slug for skill in one.sheet.skills),
        )
        for one, twin in zip(in_english.fighters, in_russian.fighters, strict=True)
    ]


def _roster(key: str, tables: Tables, author: User) -> Roster | None:
    if ready := tables.ready_made_by_slug.get(key):
        return start_of(ready, tables)
    warband = Warband.objects.of(author).filter(pk=number_in(key)).first()
    return warband.roster_on(tables) if warband else None
