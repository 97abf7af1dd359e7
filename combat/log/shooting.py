"""Words for a shot."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from combat.log.hexes import landing
from combat.log.hits import against_target
from combat.log.lines import ROLLING, Line, Names, Weight, number
from rules import events
from rules.options import Options
from rules.outcomes import Aim, Misfire
from rules.purposes import Purpose
from web.wording import local


def word_shooting(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.ShotDeclared(weapon=weapon, distance=distance):
            values = {"distance": f"{distance:g}"}
            return Line(_declaration(names, weapon), weight=Weight.HEADING, values=values)
        case events.PreemptDeclared():
            return Line(_("{who} tries to fire first ({weapon})"))
        case events.Reacted(_fighter, modifiers, total):
            values = {"purpose": local(Purpose.REACTION.text)}
            return Line(ROLLING, values=values, modifiers=modifiers, total=total)
        case events.FiredFirst():
            return Line(_("{who} is quicker"))
        case events.ShotLost():
            return Line(_("{who} does not get to fire"))
        case events.Aimed(modifiers=modifiers, total=total):
            outcome = _aimed(event, names.options)
            return Line(ROLLING, outcome, modifiers=modifiers, total=total if modifiers else None)
        case events.Dodged(_fighter, modifiers, total, against):
            outcome = _dodged(event, names.options).format(
                against=number(against), lead=against - total
            )
            values = {"purpose": local(Purpose.DODGE.text)}
            return Line(ROLLING, outcome, values=values, modifiers=modifiers, total=total)
        case events.Misfired(result=result):
            return Line(_("Misfire ({weapon})"), misfire_outcome(result), Weight.HARM)
        case events.Scattered(rolled, _direction, lands, 0):
            return Line(_("It scatters at {direction} o’clock"), landing(lands, rolled, 0))
        case events.Scattered(rolled, _direction, lands, travelled):
            pattern = ngettext(
                "It lands {steps} step off, at {direction} o’clock",
                "It lands {steps} steps off, at {direction} o’clock",
                steps := travelled or rolled,
            )
            return Line(pattern, landing(lands, rolled, travelled), values={"steps": steps})
        case events.TemplateShifted(rolled, 0):
            return Line(_("The template moves forward"), landing(None, rolled, 0))
        case events.TemplateShifted(rolled, travelled):
            pattern = ngettext(
                "The template moves {steps} step forward",
                "The template moves {steps} steps forward",
                steps := travelled or rolled,
            )
            return Line(pattern, landing(None, rolled, travelled), values={"steps": steps})
        case events.TemplateCovered(()):
            return Line(_("Nobody is under the template"))
        case events.TemplateCovered():
            return Line(_("Under the template: {names}"))
        case events.GrenadeShotDown():
            return Line(_("{who} shoots the grenade down"))
    return None


def _declaration(names: Names, weapon: str) -> str:
    """A battlefield knows the range exactly, and players at a table give only its band."""
    if names.is_on_battlefield and names.is_thrown(weapon):
        return _("{who} throws at {target} ({weapon}, range {distance})")
    if names.is_on_battlefield:
        return _("{who} fires at {target} ({weapon}, range {distance})")
    if names.is_thrown(weapon):
        return _("{who} throws at {target} ({weapon}, range up to {distance})")
    return _("{who} fires at {target} ({weapon}, range up to {distance})")


def _aimed(event: events.Aimed, options: Options) -> str:
    outcome = aim_outcome(event.result, event.purpose)
    if event.purpose is Purpose.TEMPLATE or event.result in (Aim.FUMBLE, Aim.CONTESTED):
        return outcome
    lead = event.total - options.test_target
    if options.is_critical_margin(lead) and event.purpose is not Purpose.INTERCEPT:
        return _("{lead} more than was needed: critical").format(lead=lead)
    if event.total - sum(part.value for part in event.modifiers) < 6:
        return against_target(outcome, options)
    if event.result is Aim.HIT:
        return _("a natural {face}: {outcome}").format(face=6, outcome=outcome)
    return outcome


def _dodged(event: events.Dodged, options: Options) -> str:
    lead = event.against - event.total
    if event.succeeded:
        return _("beats {against}: dodged")
    if options.is_critical_margin(lead):
        return _("{lead} short of {against}: critical")
    return _("does not beat {against}") if lead >= 0 else _("a natural 6 cannot be dodged")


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
