import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from tqdm import tqdm

from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from computer import Level
from computer.matches import RANDOM_FIELD, GameResult, Match, Score, play_on_every_core, summary
from rules.battle import SIDES, Forbidden
from rules.scenario_tables import Scenario
from rules.scenarios.offers import fixes_places, own_battlefields
from rules.sheet import Sheet
from rules.shipped_scenarios import DEFAULT_SCENARIO
from rules.tables import Tables
from rules.warband.ready_made import ready_made_on_offer
from warbands.exchange import matching
from warbands.exchange.from_file import MAX_BYTES, read_file
from warbands.ready_made import start_of
from web.commands import BadInput, SiteCommand
from web.wording import local

MOST_GAMES = 1_000_000


class Command(SiteCommand):
    help = "Let the computer play whole games between two warbands, and report the score."

    def add_arguments(self, parser: ArgumentParser) -> None:
        either = "a warband file, or a ready-made warband's slug, such as garrison"
        parser.add_argument("a", metavar="A", nargs="?", help=either)
        parser.add_argument(
            "b", metavar="B", nargs="?", help="the same; a side that the scenario fixes needs none"
        )
        parser.add_argument(
            "--levels",
            nargs=2,
            metavar=("X", "Y"),
            choices=[level.value for level in Level],
            default=[Level.NORMAL] * 2,
            help="for A and for B: easy, normal (the default) or hard",
        )
        parser.add_argument("--games", type=int, default=100, help="default: 100")
        parser.add_argument("--seed", type=int, default=0, help="default: 0")
        parser.add_argument(
            "--mission", default=DEFAULT_SCENARIO, help="a scenario's slug; default: %(default)s"
        )
        parser.add_argument(
            "--field",
            help=f"a battlefield's slug, or {RANDOM_FIELD}; default: the scenario's own in turn",
        )
        parser.add_argument("--no-rout", action="store_true", help="play with no early end")
        parser.add_argument("--ruleset", default=DEFAULT_SLUG, help="default: the site's own")
        parser.add_argument("--json", action="store_true", help="print only a JSON object")

    def handle(self, *args: Any, a: str | None, b: str | None, games: int, **options: Any) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise BadInput(f"--games must be from 1 to {MOST_GAMES}.")
        ruleset = Ruleset.objects.filter(slug=options["ruleset"]).first()
        if ruleset is None:
            raise BadInput(f"There is no ruleset {options['ruleset']!r}.")
        tables, (x, y) = newest_tables(ruleset), options["levels"]
        scenario = _scenario(options["mission"], tables)
        warbands = [self._warband(name, tables) for name in (a, b) if name is not None]
        if len(warbands) < (needed := sum(not scenario.fixed(side) for side in SIDES)):
            raise BadInput(f"Name {'a warband: A' if needed == 1 else 'two warbands: A and B'}.")
        if not needed and warbands:
            self.stderr.write(
                f"{scenario.slug} fixes both warbands, and they play.", style_func=str
            )
        match = Match(
            tables,
            (warbands[0], warbands[-1]) if warbands else ((), ()),
            scenario.without_early_end() if options["no_rout"] else scenario,
            (Level(x), Level(y)),
            _fields(options["field"], scenario, tables),
            options["seed"],
        )
        try:
            for game in range(min(games, 2 * len(match.fields))):
                match.opening(game)
        except Forbidden as error:
            raise BadInput(str(error)) from None
        outcomes = list(
            tqdm(
                play_on_every_core(match, games),
                total=games,
                unit="game",
                leave=False,
                disable=None,
            )
        )
        if options["json"]:
            self.stdout.write(json.dumps(summary(outcomes)))
        else:
            self.stdout.write(_in_words(f"{a or 'A'} ({x})", f"{b or 'B'} ({y})", outcomes))

    def _warband(self, name: str, tables: Tables) -> tuple[Sheet, ...]:
        ready = tables.ready_made_by_slug.get(name)
        roster = start_of(ready, tables) if ready else _read(name, tables).roster
        if not roster.fighters:
            raise BadInput(f"{name} has no fighters on these tables.")
        for problem in roster.problems:
            self.stderr.write(f"{name} is not legal, but plays: {problem}", style_func=str)
        return tuple(fighter.sheet for fighter in roster.fighters)


def _scenario(slug: str, tables: Tables) -> Scenario:
    if slug not in tables.scenarios_by_slug:
        slugs = ", ".join(tables.scenarios_by_slug)
        raise BadInput(f"There is no scenario {slug!r}. This ruleset has: {slugs}.")
    return tables.scenario(slug)


def _fields(slug: str | None, scenario: Scenario, tables: Tables) -> tuple[str, ...]:
    own = tuple(named.slug for named in own_battlefields(scenario, tables))
    if not slug:
        return own or (RANDOM_FIELD,)
    if slug not in (slugs := [*tables.battlefields_by_slug, RANDOM_FIELD]):
        raise BadInput(f"There is no battlefield {slug!r}. This ruleset has: {', '.join(slugs)}.")
    if fixes_places(scenario) and slug not in own:
        raise BadInput(f"{scenario.slug} places its fighters on {scenario.battlefields[0]}.")
    return (slug,)


def _read(name: str, tables: Tables) -> matching.MatchedFile:
    try:
        with Path(name).open("rb") as stream:
            found = matching.MatchedFile(read_file(stream.read(MAX_BYTES + 1)), tables)
    except OSError as error:
        slugs = ", ".join(ready.slug for ready in ready_made_on_offer(tables)) or "none"
        raise BadInput(
            f"Cannot read {name}: {error.strerror}. The ready-made warbands: {slugs}."
        ) from None
    except ValidationError as error:
        raise BadInput(f"{name}: {' '.join(error.messages)}") from None
    if found.unknown:
        lacking = ", ".join(local(unknown.name) for unknown, _ in found.unknown)
        raise BadInput(
            f"{name} has what these tables lack: {lacking}. Name its own with --ruleset."
        )
    return found


def _in_words(a: str, b: str, outcomes: list[GameResult]) -> str:
    score, figures = Score.of(outcome.winner for outcome in outcomes), summary(outcomes)
    low, high = score.interval
    endings = ", ".join(f"{name} {count}" for name, count in figures["endings"].items())
    return (
        f"{a} won {score.wins}, {b} won {score.losses}, and {score.draws} were drawn.\n"
        f"A scores {score.share:.1%} (95% interval: {low:.1%} to {high:.1%}).\n"
        f"The first mover won {figures['first_mover_wins']} of {score.games}. "
        f"Median turns: {figures['median_turns']:g}. Endings: {endings}."
    )
