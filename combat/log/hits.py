"""Words for tests and for what a hit does."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from combat.log.hexes import landing
from combat.log.lines import Cast, Line, Name, Phrase, Weight
from rules import events
from rules.modifiers import negated
from rules.outcomes import Cause, Condition
from rules.purposes import Purpose
from web.wording import local


def word_hit(event: events.Event, cast: Cast) -> Line | None:
    match event:
        case events.Tested(fighter, purpose, modifiers, total, passed):
            phrase = Phrase("{who} · {test}", who=cast.fighter(fighter), test=local(purpose.text))
            return Line(phrase, _verdict_of(purpose, passed), modifiers=modifiers, total=total)
        case events.Hit(fighter, _by, weapon, critical):
            pattern = (
                _("{who} takes a critical hit ({weapon})")
                if critical
                else _("{who} is hit ({weapon})")
            )
            return Line(Phrase(pattern, who=cast.fighter(fighter), weapon=cast.weapon(weapon)))
        case events.DeadlyShotEndured(fighter):
            pattern = _("{who} is hardy, so the deadly shot does its own damage, with no test")
            return Line(Phrase(pattern, who=cast.fighter(fighter)))
        case events.PassedThrough(fighter):
            pattern = _("The shot passes through, and {who} stands behind")
            return Line(Phrase(pattern, who=cast.fighter(fighter)))
        case events.Unprotected(_fighter, _modifiers, True):
            return Line(Phrase(_("No save: the hit ignores armour")))
        case events.Unprotected(_fighter, ()):
            return Line(Phrase(_("No Protection, so no save")))
        case events.Unprotected(_fighter, modifiers):
            phrase, outcome = Phrase(pgettext("log", "Protection")), pgettext("log", "no save")
            total = sum(part.value for part in modifiers)
            return Line(phrase, outcome, modifiers=modifiers, total=total)
        case events.DamageRolled(_fighter, rolled, modifiers, total):
            # Fixed damage has no dice to show.
            pattern = "{damage}" if event.rolls else "{damage} {rolled}"
            phrase = Phrase(pattern, damage=local(Purpose.DAMAGE.text), rolled=rolled)
            return Line(phrase, modifiers=modifiers, total=total)
        case events.Soaked(_fighter, _damage, modifiers, left):
            taken_off = negated(modifiers)
            outcome = "" if left else _verdict_of(Purpose.SAVE, passed=True)
            phrase = Phrase(_("Damage less Protection"))
            return Line(phrase, outcome, modifiers=taken_off, total=left)
        case events.Wounded():
            return _wounded(event, cast.fighter(event.fighter))
        case events.ConditionChanged(fighter, condition, value):
            phrase = Phrase(_condition(condition, value), who=cast.fighter(fighter), turns=value)
            return Line(phrase, weight=Weight.HARM if value else Weight.DETAIL)
        case events.GearChanged(fighter, item, state):
            phrase = Phrase("{who} · {item}", who=cast.fighter(fighter), item=cast.item(item))
            return Line(phrase, local(state.label), Weight.HARM if state.is_gone else Weight.DETAIL)
        case events.ThrownBack(fighter, steps, lands, travelled):
            phrase = _thrown_back(cast.fighter(fighter), steps, travelled)
            return Line(phrase, landing(lands, steps, travelled))
        case events.Collided(fighter, None):
            return Line(Phrase(_("{who} slams into an obstacle"), who=cast.fighter(fighter)))
        case events.Collided(fighter, int(other)):
            names = {"who": cast.fighter(fighter), "other": cast.fighter(other)}
            return Line(Phrase(_("{who} and {other} collide"), **names))
    return None


def _thrown_back(who: Name, rolled: int, travelled: int | None) -> Phrase:
    if travelled is None:  # What was in his way is known only afterwards.
        pattern = ngettext(
            "{who} is thrown up to {steps} step back",
            "{who} is thrown up to {steps} steps back",
            rolled,
        )
        return Phrase(pattern, who=who, steps=rolled)
    if not travelled:
        return Phrase(_("{who} is thrown back"), who=who)
    pattern = ngettext(
        "{who} is thrown {steps} step back", "{who} is thrown {steps} steps back", travelled
    )
    return Phrase(pattern, who=who, steps=travelled)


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


def _wounded(event: events.Wounded, who: Name) -> Line:
    match event.cause:
        case Cause.DEADLY:
            pattern = _("{who} does not survive it")
        case Cause.FIRE:
            pattern = _("{who} takes {damage} damage from the fire")
        case Cause.EXPLOSION:
            pattern = _("{who} takes {damage} damage from the explosion")
        case Cause.COLLISION:
            pattern = _("{who} takes {damage} damage from the collision")
        case Cause.HIT:
            pattern = _("{who} takes {damage} damage")
    return Line(Phrase(pattern, who=who, damage=event.damage), wounds_left(event.left), Weight.HARM)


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
