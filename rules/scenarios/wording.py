"""A scenario's rules in words: for its briefing, its editor, its printed page and the strip."""

from collections.abc import Iterator, Sequence
from math import ceil

from rules.scenario_tables import EarlyEnd, Objective, Scenario
from rules.scenarios import scorer_of, scorers, scorers_for
from rules.scenarios.shares import is_broken, share_lost
from rules.state import BattleState
from rules.text import Text, counted, join

_ENDS_EARLY = {
    EarlyEnd.BREAK: Text(
        "A side is broken when {} of its price is out of action, and the battle then ends with "
        "that turn.",
        "Отряд сломлен, когда выбыло {} его стоимости; бой тогда кончается вместе с ходом.",
    ),
    EarlyEnd.ROUT: Text(
        "A side with half its fighters out starts each activation with a rout test, and loses if "
        "it fails.",
        "Отряд, потерявший половину бойцов, начинает каждую активацию с теста на бегство и при "
        "провале проигрывает.",
    ),
    EarlyEnd.NONE: Text(
        "It ends early only if a side has nobody left.",
        "Раньше бой кончится, только если у стороны никого не останется.",
    ),
}


def objective_in_words(objective: Objective) -> Text:
    scorer = scorer_of(objective)
    is_only_sudden = objective.sudden and not objective.points
    sentences = [] if is_only_sudden else [scorer.rule]
    words = join([*sentences, scorer.sudden_rule] if objective.sudden else sentences, " ")
    if objective.role is None:
        return words
    return Text("For the {}. {}", "Только {}. {}").format(objective.role.phrase, words)


def ending_in_words(scenario: Scenario, turns: int | None) -> Text:
    """`turns` is the battle's limit, which the players may have changed."""
    if turns:
        number = counted(turns, ("turn", "turns"), ("ход", "хода", "ходов"))
        length = Text("The battle lasts {}.", "Бой длится {}.").format(number)
    else:
        length = Text("The battle has no turn limit.", "Число ходов не ограничено.")
    winner = Text(
        "More points win; on equal points, {}.", "Решают очки, а при равенстве — {}."
    ).format(scenario.tie_break.phrase)
    return join((length, _ENDS_EARLY[scenario.early_end].format(scenario.breaks_at), winner), " ")


def rules_in_words(scenario: Scenario, turns: int | None) -> list[Text]:
    """A paragraph for each objective, and one for how it ends."""
    return [*map(objective_in_words, scenario.objectives), ending_in_words(scenario, turns)]


def what_scores(battle: BattleState, side: int, names: Sequence[str]) -> list[Text]:
    """A short line for each of the side's objectives, as things stand."""
    own = scorers_for(battle.scenario, side)
    lines = []
    for scorer in [one for one in own if not one.goes_without_saying] or own[:1]:
        line, wins = scorer.status(battle, side, names), scorer.sudden_status
        is_sudden = scorer.objective.sudden and wins
        lines.append(Text("{} ({})", "{} ({})").format(line, wins) if is_sudden else line)
    return lines


def has_anything_to_say(scenario: Scenario) -> bool:
    """Players who keep a scenario of their own need neither a briefing nor a strip."""
    is_plain = all(one.goes_without_saying for one in scorers(scenario))
    return bool(scenario.briefing.en) or scenario.early_end is not EarlyEnd.NONE or not is_plain


def what_would_end_it(battle: BattleState, side: int) -> Iterator[Text]:
    """How near the side is to ending the battle early by its losses."""
    if battle.scenario.early_end is EarlyEnd.BREAK:
        if is_broken(battle, side):
            yield Text("Broken: this turn is the last", "Сломлен: этот ход последний")
        else:
            lost, limit = int(100 * share_lost(battle, side)), ceil(100 * battle.scenario.breaks_at)
            yield Text("Lost {}%, breaks at {}%", "Потери {}%, предел {}%").format(lost, limit)
    elif (to_go := battle.losses_before_rout(side)) is not None:
        if to_go:
            yield Text("Losses before a rout test: {}", "Потерь до теста на бегство: {}").format(
                to_go
            )
        else:
            yield Text("Tests for rout", "Проходит тест на бегство")
