"""Words for a round of melee."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.log.lines import Line, Names, Weight
from rules import events
from rules.text import signed
from web.markup import stat_name
from web.wording import local


def word_melee(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.RoundBegan(first=first):
            pattern = _("{who} and {other}: first round") if first else _("{who} and {other} fight")
            return Line(pattern, weight=Weight.HEADING)
        case events.FiredPointBlank():
            return Line(_("{who} fires point-blank ({weapon})"))
        case events.Lunged(dropped=dropped):
            lost = ", ".join(map(names.item, dropped))
            outcome = lost and _("dropped: {items}").format(items=lost)
            return Line(_("{who} makes a desperate lunge ({weapon})"), outcome)
        case events.Attacked(effects=effects):
            named = ", ".join(f"{signed(value)} {local(why.label)}" for why, value in effects)
            return Line(_("{who} attacks"), named and f"{stat_name('attacks')}: {named}")
        case events.Rerolled(blocker=None, old=old):
            return Line(_("{who} re-rolls"), rerolled=old)
        case events.Rerolled(old=old):
            return Line(_("{blocker} blocks, {who} re-rolls"), rerolled=old)
        case events.CombatResult():
            return _combat_result(event)
        case events.RoundDecided(None, 0):
            return Line(_("A tie: nobody is hit"))
        case events.RoundDecided(None, hits):
            return Line(ngettext("A tie, with {hits} hit", "A tie, with {hits} hits", hits))
        case events.RoundDecided(int(winner), hits):
            return Line(_won(hits), values={"who": names.fighter(winner)})
    return None


def _won(hits: int) -> str:
    if not hits:
        return _("{who} wins, but is down and cannot strike")
    return ngettext("{who} wins and strikes {hits} hit", "{who} wins and strikes {hits} hits", hits)


def _combat_result(event: events.CombatResult) -> Line:
    return Line(
        _("{who} · Combat result"),
        _("{total}, halved by the stun").format(total=event.total) if event.halved else "",
        kept=event.highest or None,
        modifiers=event.modifiers,
        total=event.highest + sum(part.value for part in event.modifiers),
    )
