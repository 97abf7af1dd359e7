"""Starting a lesson. A player's progress is only the battles that he has won."""

from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext_noop

from accounts.models import User, Visitor
from arsenal.lessons import PUPIL, Lesson, lesson_tables, lessons
from arsenal.models import LESSONS_SLUG, Ruleset
from combat.lineup import SideRoster, fixed_side_roster, write_lineup
from combat.models import Battle, Seat, Status
from combat.starting.setup import store_opening
from combat.terms import Terms
from rules.battle import SIDES
from web.figures import Crest

_SIDES = (
    (gettext_noop("The Watch"), Crest("watchtower", "teal")),
    (gettext_noop("The Bandits"), Crest("death-skull", "rust")),
)


@transaction.atomic
def start_lesson(user: User, lesson: Lesson) -> Battle:
    """Or the one that he has left unfinished."""
    if unfinished := _battles_of(user).filter(lesson=lesson.slug, status=Status.PLAYING).first():
        return unfinished
    opening = lesson.opening()
    terms = Terms(scenario=lesson.scenario).on(lesson_tables().battlefields_by_slug[lesson.slug])
    revision_id = Ruleset.objects.get(slug=LESSONS_SLUG).newest_revision_id
    battle = Battle(revision_id=revision_id, lesson=lesson.slug, turn=opening.turn, **terms.stored)
    # Blocks and re-rolls are what some lessons teach, so he is asked everything.
    seats = [Seat(user=user, decide_for_me=False), Seat(computer=lesson.opponent)]
    lineup = write_lineup([_side_roster(lesson, side) for side in SIDES])
    return store_opening(battle, seats, lineup, opening)


def lessons_won(user: Visitor) -> set[str]:
    won = _battles_of(user).filter(winner=PUPIL).exclude(lesson="")
    return set(won.values_list("lesson", flat=True))


def first_not_in(won: set[str]) -> Lesson | None:
    return next((lesson for slug, lesson in lessons().items() if slug not in won), None)


def lesson_for_a_newcomer(user: Visitor) -> Lesson | None:
    """None for one who has gone on to other battles."""
    if _battles_of(user).filter(lesson="").exists():
        return None
    return first_not_in(lessons_won(user))


def _battles_of(user: Visitor) -> QuerySet[Battle]:
    return Battle.objects.filter(seats__user=user.pk) if user.pk else Battle.objects.none()


def _side_roster(lesson: Lesson, side: int) -> SideRoster:
    with translation.override("en"):
        fixed = fixed_side_roster(lesson.scenario, side, lesson_tables())
    assert fixed is not None
    name, crest = _SIDES[side]
    return fixed._replace(roster=replace(fixed.roster, name=name, crest=crest))
