"""Words for tests and for what a hit does."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from combat.log.hexes import landing
from combat.log.lines import ROLLING, Line, Names, Weight
from rules import events
from rules.modifiers import negated
from rules.options import STANDARD, Options
from rules.outcomes import Cause, Condition
from rules.purposes import TESTS, Purpose
from web.wording import local


def word_hit(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.Tested():
            return _tested(event, names.options)
        case events.Hit(critical=True):
            return Line(_("{who} takes a critical hit ({weapon})"))
        case events.Hit():
            return Line(_("{who} is hit ({weapon})"))
        case events.DeadlyShotEndured():
            return Line(_("{who} is hardy, so the deadly shot does its own damage, with no test"))
        case events.PassedThrough():
            return Line(_("The shot passes through, and {who} stands behind"))
        case events.Unprotected(ignored=True):
            return Line(_("No save: the hit ignores armour"))
        case events.Unprotected(modifiers=()):
            return Line(_("No Protection, so no save"))
        case events.Unprotected(modifiers=modifiers):
            pattern, outcome = pgettext("log", "Protection"), pgettext("log", "no save")
            total = sum(part.value for part in modifiers)
            return Line(pattern, outcome, modifiers=modifiers, total=total)
        case events.DamageRolled(_fighter, rolled, modifiers, total):
            fixed = " {rolled}" if rolled and not event.rolls else ""  # It has no dice to show.
            return Line(local(Purpose.DAMAGE.text) + fixed, modifiers=modifiers, total=total)
        case events.Soaked(modifiers=modifiers, left=left):
            taken_off = negated(modifiers)
            outcome = "" if left else _verdict_of(Purpose.SAVE, passed=True)
            return Line(_("Damage less Protection"), outcome, modifiers=taken_off, total=left)
        case events.Wounded(cause=cause, left=left):
            return Line(_wounded(cause), wounds_left(left), Weight.HARM)
        case events.ConditionChanged(_fighter, condition, value):
            weight = Weight.HARM if value else Weight.DETAIL
            return Line(_condition(condition, value), weight=weight, values={"turns": value})
        case events.GearChanged(state=state):
            weight = Weight.HARM if state.is_gone else Weight.DETAIL
            return Line("{who} · {item}", local(state.label), weight)
        case events.ThrownBack(_fighter, rolled, lands, travelled):
            pattern, outcome = _thrown_back(rolled, travelled), landing(lands, rolled, travelled)
            return Line(pattern, outcome, values={"steps": travelled or rolled})
        case events.Collided(other=None):
            return Line(_("{who} slams into an obstacle"))
        case events.Collided(other=int(other)):
            return Line(_("{who} and {other} collide"), values={"other": names.fighter(other)})
    return None


def _tested(event: events.Tested, options: Options) -> Line:
    verdict, relation = _verdict_of(event.purpose, event.passed), ""
    if options.rolls_under(event.purpose):
        relation, [face] = pgettext("log", "needs at most"), event.rolls[-1].faces
        if event.passed != (face <= event.total):
            verdict = _("a natural {face}: {outcome}").format(face=face, outcome=verdict)
    elif event.purpose in TESTS:
        verdict = against_target(verdict, options)
    return Line(ROLLING, verdict, relation=relation, modifiers=event.modifiers, total=event.total)


def against_target(outcome: str, options: Options) -> str:
    """The total for a test is named where it is not the usual one."""
    if options.test_target == STANDARD.test_target:
        return outcome
    return _("needs {target}: {outcome}").format(target=options.test_target, outcome=outcome)


def _thrown_back(rolled: int, travelled: int | None) -> str:
    if travelled is None:  # What was in his way is known only afterwards.
        return ngettext(
            "{who} is thrown up to {steps} step back",
            "{who} is thrown up to {steps} steps back",
            rolled,
        )
    if not travelled:
        return _("{who} is thrown back")
    return ngettext(
        "{who} is thrown {steps} step back", "{who} is thrown {steps} steps back", travelled
    )


def _verdict_of(purpose: Purpose, passed: bool) -> str:
    match purpose:
        case Purpose.SAVE:
            return pgettext("log", "no damage") if passed else pgettext("log", "pierced")
        case Purpose.RELIABILITY:
            return pgettext("log", "the weapon holds") if passed else pgettext("log", "misfire")
    return pgettext("log", "passed") if passed else pgettext("log", "failed")


def wounds_left(left: int) -> str:
    if not left:
        return pgettext("log", "out of action")
    return ngettext("{left} wound left", "{left} wounds left", left).format(left=left)


def _wounded(cause: Cause) -> str:
    return {
        Cause.DEADLY: _("{who} does not survive it"),
        Cause.FIRE: _("{who} takes {damage} damage from the fire"),
        Cause.EXPLOSION: _("{who} takes {damage} damage from the explosion"),
        Cause.COLLISION: _("{who} takes {damage} damage from the collision"),
        Cause.HIT: _("{who} takes {damage} damage"),
    }[cause]


def _condition(condition: Condition, value: int) -> str:
    match condition:
        case Condition.DOWN:
            return _("{who} is knocked down") if value else _("{who} stands up")
        case Condition.STUNNED:
            return _("{who} is stunned") if value else _("{who} is no longer stunned")
        case Condition.BURNING if value:
            return ngettext(
                "{who} will burn for {turns} turn", "{who} will burn for {turns} turns", value
            )
    return _("{who} is no longer burning")
