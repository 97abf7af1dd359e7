"""A scenario's rules in words: for its briefing, its editor, its printed page and the strip."""

from collections.abc import Iterator, Sequence
from math import ceil

from rules.scenario_tables import EarlyEnd, Objective, Role, Scenario, TieBreak
from rules.scenarios import Scorer, scorer_of, scorers, scorers_for
from rules.scenarios.shares import is_broken, share_in_words, share_lost
from rules.state import BattleState
from rules.text import Text, counted, join

_ONLY_FOR = {
    Role.ATTACKER: Text("For the attacker.", "Задача атакующего."),
    Role.DEFENDER: Text("For the defender.", "Задача защитника."),
}
_BROKEN = Text(
    "A side is broken once it has lost {} of its price.",
    "Отряд сломлен, когда потерял {} своей стоимости.",
)
_HOLDS_THE_FIELD = Text(
    "The side left holding the field scores for the turns that remained.",
    "Оставшийся на поле отряд получает очки за несыгранные ходы.",
)
_ENDS_EARLY = {
    EarlyEnd.BREAK: Text(
        "The battle then ends with that turn.", "Тогда этот ход становится последним."
    ),
    EarlyEnd.ROUT: Text(
        "A side with half its fighters out starts each activation with a rout test, and loses if "
        "it fails.",
        "Отряд, потерявший половину бойцов, начинает каждую активацию с теста на бегство и при "
        "провале проигрывает.",
    ),
    EarlyEnd.NONE: Text(
        "It ends at once if a side has nobody left.",
        "Он кончается сразу, если у стороны никого не осталось.",
    ),
}
_ON_EQUAL_POINTS = {
    TieBreak.LOSSES: Text(
        "the side that has lost the smaller share of its price",
        "тот, кто потерял меньшую долю стоимости",
    ),
    TieBreak.FIRST_MOVER: Text("the side that moves first", "тот, кто ходит первым"),
    TieBreak.NONE: Text("it is a draw", "ничья"),
}


def objective_names(scenario: Scenario) -> list[Text]:
    """Two of one kind are told apart by their points."""
    kinds = [one.kind for one in scenario.objectives]
    return [
        Text("{} +{}", "{} +{}").format(one.name, one.objective.points)
        if kinds.count(one.key) > 1 and one.objective.points
        else one.name
        for one in scorers(scenario)
    ]


def objectives_in_words(scenario: Scenario) -> list[Text]:
    every = scorers(scenario)
    return [objective_in_words(one.objective, every[:n]) for n, one in enumerate(every)]


def objective_in_words(objective: Objective, earlier: Sequence[Scorer] = ()) -> Text:
    """How it is done is left out if an earlier objective has said so."""
    scorer = scorer_of(objective)
    sentences = (
        _ONLY_FOR[objective.role] if objective.role else None,
        None if _is_only_sudden(objective) else scorer.rule,
        scorer.sudden_rule if objective.sudden else None,
        None if any(one.how == scorer.how for one in earlier) else scorer.how,
    )
    return join(filter(None, sentences), " ")


def _is_only_sudden(objective: Objective) -> bool:
    return objective.sudden and not objective.points


def ending_in_words(scenario: Scenario, turns: int | None) -> Text:
    """`turns` is the battle's limit, which the players may have changed."""
    if turns:
        number = counted(turns, ("turn", "turns"), ("ход", "хода", "ходов"))
        length = Text("The battle lasts {}.", "Бой длится {}.").format(number)
    else:
        length = Text("The battle has no turn limit.", "Бой не ограничен числом ходов.")
    early = [_ENDS_EARLY[scenario.early_end]]
    broken = _BROKEN.format(share_in_words(scenario.breaks_at))
    if scenario.early_end is EarlyEnd.BREAK:
        early.insert(0, broken)
    elif any(one.asks_who_is_broken for one in scorers(scenario)):
        early.append(broken)
    kinds = scorers(scenario)
    wiping_out_wins = any(one.goes_without_saying for one in kinds)
    if not wiping_out_wins and any(one.gains_by_holding_the_field for one in kinds):
        early.append(_HOLDS_THE_FIELD)
    winner = Text(
        "The side with more points wins; on equal points, {}.",
        "Побеждает тот, у кого больше очков, а при равенстве — {}.",
    ).format(_ON_EQUAL_POINTS[scenario.tie_break])
    return join((length, *early, winner), " ")


def rules_in_words(scenario: Scenario, turns: int | None) -> list[Text]:
    """A paragraph for each objective, and one for how it ends."""
    return [*objectives_in_words(scenario), ending_in_words(scenario, turns)]


def what_scores(battle: BattleState, side: int, names: Sequence[str]) -> list[Text]:
    """A short line for each of the side's objectives, as things stand."""
    own = scorers_for(battle.scenario, side)
    shown = [one for one in own if not one.goes_without_saying] or own[:1]
    lines = []
    for before, scorer in zip([None, *shown], shown, strict=False):
        line, wins = scorer.status(battle, side, names), scorer.sudden_status
        if before and before.key == scorer.key:
            line = scorer.further_status(battle) or line
        if wins and _is_only_sudden(scorer.objective):
            line = scorer.sudden_rule
        elif wins and scorer.objective.sudden:
            line = Text("{} ({})", "{} ({})").format(line, wins)
        lines.append(line)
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
