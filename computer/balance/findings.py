"""What the games so far show. It can be asked at any point of a run."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from computer.balance.fixtures import Fixture, Played
from computer.balance.market import Muster, Priced, key_of
from computer.balance.pricing import Appraisal, PriceFit
from computer.balance.sense import outclassed
from computer.balance.study import Study
from computer.matches import Score
from rules.described import Described
from rules.properties.defence import MECHANICAL
from rules.scenarios.offers import scenarios_on_offer
from rules.tables import Item, Profile
from rules.text import Phrased

BREAKS_AT = 0.6  # the score against the rivals above which a warband breaks the prices


class Unjudged(Phrased):
    """Why the games say nothing of something, or not all."""

    SPECIAL_RULE = (
        "special_rule",
        "the computer does not play its special rules",
        "компьютер не применяет особые правила",
    )
    BY_THE_PLAYERS = (
        "by_the_players",
        "some of what it does is applied by the players",
        "часть его действия применяют сами игроки",
    )
    NOT_SOLD = "not_sold", "no fighter can buy it", "этого не может купить ни один боец"
    NOT_TRIED = "not_tried", "it has been in no game", "этого не было ни в одной партии"
    NOT_PLAYED = (
        "not_played",
        "its warbands are fixed, or its points are entered by hand",
        "отряды в нём заданы или очки вносят вручную",
    )


class Challenger(NamedTuple):
    """One of the strongest warbands, with its score against the rivals on fresh dice."""

    muster: Muster
    score: Score
    by_scenario: dict[str, Score]
    replay: tuple[Fixture, int]  # a game of middling margin that it won, if any; see `Study.match`

    @property
    def breaks_prices(self) -> bool:
        return self.score.share > BREAKS_AT and self.score.interval[0] > 0.5


class PriceFindings(NamedTuple):
    games: int
    appraisals: list[Appraisal]  # in the order of the tables; with a focus, only its own
    challengers: list[Challenger]  # best first; there are none before the last round
    unwanted: list[Appraisal]  # what nobody would buy
    unjudged: list[tuple[Described, Unjudged]]


def findings_of(
    study: Study, played: Iterable[Played], pins: Mapping[str, int] | None = None
) -> PriceFindings:
    """`pins` are prices by a row's key. They need no new games, and the order of games is free."""
    results = sorted(played, key=lambda one: one.fixture.seed)
    rows, pins = study.market.rows, pins or {}
    unjudged = list(_unjudged(study))
    # Their worth is known only in part, so their prices stay.
    kept = {row for row in rows if (row, Unjudged.SPECIAL_RULE) in unjudged or _is_idle(row)}
    pinned = {row: pins[key_of(row)] for row in rows if key_of(row) in pins}
    appraisals = PriceFit(study.strength(results)).appraisals(pinned, kept) if results else []
    tried = {one.row for one in appraisals}
    unjudged += [(row, Unjudged.NOT_TRIED) for row in rows if results and row not in tried]
    if focus := study.focus_row:
        asked = [one for one in appraisals if one.row == focus]
        appraisals = [one if focus in kept else _at_its_worth(one, rows) for one in asked]
        unjudged = [(row, why) for row, why in unjudged if row == focus]
    unwanted = [one for one in appraisals if one.is_unwanted and one.row not in kept]
    games = sum(len(one.winners) for one in results)
    return PriceFindings(games, appraisals, challengers(results), unwanted, unjudged)


def challengers(played: Iterable[Played]) -> list[Challenger]:
    retests = defaultdict(list)
    for one in played:
        if one.fixture.is_retest:
            retests[one.fixture.a].append(one)
    found = (_challenger(muster, results) for muster, results in retests.items())
    return sorted(found, key=lambda one: -one.score.share)


def _at_its_worth(appraisal: Appraisal, rows: Iterable[Priced]) -> Appraisal:
    """A new row's price is a guess, so it is not kept for lying within the interval."""
    row, price = appraisal.row, round(appraisal.worth)
    pairs = [pair for other in rows for pair in outclassed([row, other])]
    price = min([price, *(better.price for better, worse in pairs if worse == row)])
    price = max([price, 1, *(worse.price for better, worse in pairs if better == row)])
    return appraisal._replace(suggested=price)


def _challenger(muster: Muster, played: list[Played]) -> Challenger:
    winners = defaultdict[str, list[int | None]](list)
    games = []
    for one in played:
        winners[one.fixture.scenario] += one.winners
        for number, winner, lead in zip(one.fixture.games, one.winners, one.leads, strict=True):
            games.append((winner == 0, lead, number, one.fixture))
    shown = sorted([game for game in games if game[0]] or games, key=lambda game: game[:3])
    _, _, number, fixture = shown[len(shown) // 2]
    by_scenario = {slug: Score.of(each) for slug, each in winners.items()}
    score = Score.of(winner for each in winners.values() for winner in each)
    return Challenger(muster, score, by_scenario, (fixture, number))


def _unjudged(study: Study) -> Iterator[tuple[Described, Unjudged]]:
    tables = study.tables
    rows: tuple[Priced, ...] = (*tables.profiles, *tables.skills, *tables.items)
    for row in (row for row in rows if not row.retired):
        if row not in study.market.place:
            yield row, Unjudged.NOT_SOLD
        elif any(part.special_rules for part in _parts(row)):
            yield row, Unjudged.SPECIAL_RULE
        elif _is_idle(row) or (isinstance(row, Item) and row.properties.has(MECHANICAL)):
            yield row, Unjudged.BY_THE_PLAYERS
    for faction in study.market.hires:
        if faction and faction.special_rules:
            yield faction, Unjudged.SPECIAL_RULE
    for scenario in scenarios_on_offer(tables):
        if scenario not in study.scenarios:
            yield scenario, Unjudged.NOT_PLAYED


def _parts(row: Priced) -> tuple[Priced, ...]:
    return (row, *row.skills, *row.starting_kit) if isinstance(row, Profile) else (row,)


def _is_idle(row: Priced) -> bool:
    """Gear with nothing that the engine plays."""
    return isinstance(row, Item) and row.is_gear and not (row.effects or row.can_be_used)
