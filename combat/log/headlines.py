"""What came of an action, in one line."""

from collections.abc import Iterator, Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.lineup import Lineup
from combat.log.hits import wounds_left
from combat.log.lines import Names, Phrase
from combat.log.markup import joined, render_phrase
from combat.log.shooting import misfire_outcome
from combat.log.wording import describe_event
from rules import events
from rules.events import Event
from rules.outcomes import Condition
from rules.purposes import Purpose


def headline(happened: Sequence[Event], lineup: Lineup) -> SafeString:
    if not happened:
        return SafeString()
    names = Names(lineup)
    for place, event in enumerate(happened):
        if isinstance(event, events.RoundDecided):
            return _round(happened[:place], event, happened[place:], names)
    return _in_a_row([*_consequences(happened, names)] or [_without_harm(happened, names)])


def _in_a_row(phrases: Sequence[Phrase]) -> SafeString:
    return joined(map(render_phrase, phrases), " · ")


def _round(
    before: Sequence[Event], verdict: events.RoundDecided, after: Sequence[Event], names: Names
) -> SafeString:
    """The two results, the hits and the wounds come first, and then who stands how."""
    results = (event for event in before if isinstance(event, events.CombatResult))
    high, low = sorted(results, key=lambda result: -result.total)
    wounds = [event for event in after if isinstance(event, events.Wounded)]
    score = _("{high} against {low}: {outcome}").format(
        high=high.total, low=low.total, outcome=_blows(verdict, sum(one.lost for one in wounds))
    )
    pattern, left = "{who} — {other}" if verdict.winner is None else "{who} → {other}", ""
    if wounds and verdict.winner is not None:
        pattern, left = pattern + ": {left}", _left(wounds[-1].left)
    pair = Phrase(
        pattern, who=names.fighter(high.fighter), other=names.fighter(low.fighter), left=left
    )
    rest = [*_consequences([*before, *after], names, told=low.fighter if left else None)]
    are_both_named = len({one.fighter for one in wounds}) == 2
    phrases = rest if are_both_named else [pair, *rest]
    return format_html('<strong class="gist">{}</strong> {}', score, _in_a_row(phrases))


def _left(wounds: int) -> SafeString:
    return format_html('<span class="nowrap">{}</span>', wounds_left(wounds))


def _blows(verdict: events.RoundDecided, wounds: int) -> str:
    hits = verdict.hits
    words = [_("a tie")] if verdict.winner is None else []
    if not hits:
        return ", ".join([*words, _("no hits")])
    words.append(ngettext("{count} hit", "{count} hits", hits).format(count=hits))
    lost = ngettext("{count} wound", "{count} wounds", wounds).format(count=wounds)
    return ", ".join([*words, lost if wounds else _("no wounds")])


def _consequences(
    happened: Sequence[Event], names: Names, told: int | None = None
) -> Iterator[Phrase]:
    """`told` is a fighter whose wounds the headline has already given."""
    lost: dict[int, int] = {}
    left: dict[int, int] = {}
    later: list[Event] = []
    for event in happened:
        match event:
            case events.Misfired(result=result):
                yield Phrase(_("Misfire: {outcome}"), outcome=misfire_outcome(result))
            case events.Wounded(fighter=fighter):
                lost[fighter], left[fighter] = lost.get(fighter, 0) + event.lost, event.left
            case events.WoundsSet() if not _has_note(happened):
                later.append(event)
            case events.ConditionChanged(condition=Condition.BURNING, rolls=()):
                pass  # A fire burning down is no news.
            case events.ConditionChanged(value=value) if value:
                later.append(event)
            case events.DeedDone() | events.MarkerDropped() | events.Scored():
                later.append(event)
            case events.ActivationBegan() | events.BattleEnded():
                later.append(event)
            case events.GearUsed() | events.Healed() | events.Benefited():
                later.append(event)
            case events.Tested(purpose=Purpose.ROUT):
                later.append(event)
    for fighter, wounds in lost.items():
        if fighter != told:
            who, rest = names.fighter(fighter), _left(left[fighter])
            yield Phrase("{who} −{lost}: {left}", who=who, lost=wounds, left=rest)
    for event in later:
        if isinstance(event, events.Tested):
            yield Phrase(_("Rout test: {outcome}"), outcome=describe_event(event, names).outcome)
        elif not (isinstance(event, events.ConditionChanged) and left.get(event.fighter) == 0):
            yield describe_event(event, names).phrase


def _has_note(happened: Sequence[Event]) -> bool:
    """A correction's note says more than the wounds that it sets."""
    return any(isinstance(event, events.Corrected) and event.note for event in happened)


def _without_harm(happened: Sequence[Event], names: Names) -> Phrase:
    kinds = {type(event) for event in happened}
    if events.Hit in kinds:
        return Phrase(_("A hit, but no damage"))
    for event in happened:
        if isinstance(event, events.GrenadeShotDown | events.OutcomeRecorded | events.WentFirst):
            return describe_event(event, names).phrase
        if isinstance(event, events.Dodged) and event.succeeded:
            return Phrase(_("A miss: {who} dodges"), who=names.fighter(event.fighter))
    if events.TestCalled in kinds:
        called, *rolled = (describe_event(event, names) for event in happened)
        pattern = called.pattern + (" → {outcome}" if rolled else "")
        return Phrase(pattern, outcome=rolled and rolled[0].outcome, **called.values)
    if events.Aimed in kinds:
        return Phrase(_("A miss"))
    return describe_event(happened[0], names).phrase
