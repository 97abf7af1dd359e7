"""Words for a shot."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from combat.log.hexes import landing
from combat.log.lines import Cast, Line, Phrase, Weight, number
from rules import events
from rules.outcomes import Aim, Misfire
from rules.purposes import Purpose
from web.wording import local


def word_shooting(event: events.Event, cast: Cast) -> Line | None:
    match event:
        case events.ShotDeclared(fighter, weapon, target, distance):
            phrase = Phrase(
                _declaration(cast, weapon),
                who=cast.fighter(fighter),
                target=cast.fighter(target),
                weapon=cast.weapon(weapon),
                distance=f"{distance:g}",
            )
            return Line(phrase, weight=Weight.HEADING)
        case events.PreemptDeclared(fighter, weapon):
            pattern = _("{who} tries to fire first ({weapon})")
            return Line(Phrase(pattern, who=cast.fighter(fighter), weapon=cast.weapon(weapon)))
        case events.Reacted(fighter, modifiers, total):
            phrase = _rolling(cast, fighter, Purpose.REACTION)
            return Line(phrase, modifiers=modifiers, total=total)
        case events.FiredFirst(fighter):
            return Line(Phrase(_("{who} is quicker"), who=cast.fighter(fighter)))
        case events.ShotLost(fighter):
            return Line(Phrase(_("{who} does not get to fire"), who=cast.fighter(fighter)))
        case events.Aimed(fighter, _weapon, _target, purpose, modifiers, total, result):
            return Line(
                _rolling(cast, fighter, purpose),
                aim_outcome(result, purpose),
                modifiers=modifiers,
                total=total if modifiers else None,
            )
        case events.Dodged(fighter, modifiers, total, against, succeeded):
            outcome = _("beats {against}: dodged") if succeeded else _("does not beat {against}")
            return Line(
                _rolling(cast, fighter, Purpose.DODGE),
                outcome.format(against=number(against)),
                modifiers=modifiers,
                total=total,
            )
        case events.Misfired(_fighter, weapon, result):
            phrase = Phrase(_("Misfire ({weapon})"), weapon=cast.weapon(weapon))
            return Line(phrase, misfire_outcome(result), Weight.HARM)
        case events.Scattered(rolled, direction, lands, 0):
            phrase = Phrase(_("It scatters at {direction} o’clock"), direction=direction)
            return Line(phrase, landing(lands, rolled, 0))
        case events.Scattered(rolled, direction, lands, travelled):
            steps = travelled or rolled
            pattern = ngettext(
                "It lands {steps} step off, at {direction} o’clock",
                "It lands {steps} steps off, at {direction} o’clock",
                steps,
            )
            phrase = Phrase(pattern, steps=steps, direction=direction)
            return Line(phrase, landing(lands, rolled, travelled))
        case events.TemplateShifted(rolled, 0):
            return Line(Phrase(_("The template moves forward")), landing(None, rolled, 0))
        case events.TemplateShifted(rolled, travelled):
            steps = travelled or rolled
            pattern = ngettext(
                "The template moves {steps} step forward",
                "The template moves {steps} steps forward",
                steps,
            )
            return Line(Phrase(pattern, steps=steps), landing(None, rolled, travelled))
        case events.TemplateCovered(()):
            return Line(Phrase(_("Nobody is under the template")))
        case events.TemplateCovered(fighters):
            names = [cast.fighter(fighter) for fighter in fighters]
            return Line(Phrase(_("Under the template: {names}"), names=names))
        case events.GrenadeShotDown(fighter):
            return Line(Phrase(_("{who} shoots the grenade down"), who=cast.fighter(fighter)))
    return None


def _declaration(cast: Cast, weapon: str) -> str:
    """A battlefield knows the range exactly, and players at a table give only its band."""
    if cast.is_on_battlefield and cast.is_thrown(weapon):
        return _("{who} throws at {target} ({weapon}, range {distance})")
    if cast.is_on_battlefield:
        return _("{who} fires at {target} ({weapon}, range {distance})")
    if cast.is_thrown(weapon):
        return _("{who} throws at {target} ({weapon}, range up to {distance})")
    return _("{who} fires at {target} ({weapon}, range up to {distance})")


def aim_outcome(aim: Aim, purpose: Purpose) -> str:
    match aim:
        case Aim.FUMBLE if purpose is Purpose.TEMPLATE:
            return pgettext("log", "a natural 1")
        case Aim.FUMBLE:
            return pgettext("log", "a natural 1: a miss")
        case Aim.MISS:
            return pgettext("log", "a miss")
        case Aim.HIT:
            return pgettext("log", "a hit")
        case Aim.CRITICAL if purpose is Purpose.INTERCEPT:
            return pgettext("log", "a hit")
        case Aim.CRITICAL:
            return pgettext("log", "a natural 6: critical")
        case Aim.CONTESTED:
            return ""


def misfire_outcome(misfire: Misfire) -> str:
    return {
        Misfire.USELESS: _("useless for the rest of the battle"),
        Misfire.EXPLODES: _("it blows up and is gone for good"),
        Misfire.JAMS: _("jammed for the rest of the battle"),
        Misfire.FIZZLES: _("no shot, and it needs one more reload"),
        Misfire.CLICKS: _("no shot, but it stays loaded"),
        Misfire.ROARS: _("it fires after all, and the hit is critical"),
        Misfire.ENGULFS: _("the flames burst over the shooter"),
        Misfire.RUNS_DRY: _("out of fuel for the rest of the battle"),
        Misfire.SURGES: _("the jet leaps forward, and every hit is critical"),
    }[misfire]


def _rolling(cast: Cast, fighter: int, purpose: Purpose) -> Phrase:
    return Phrase("{who} · {roll}", who=cast.fighter(fighter), roll=local(purpose.text))
