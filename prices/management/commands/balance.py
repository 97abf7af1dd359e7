import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from tqdm import tqdm

from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from computer.balance import (
    FEWEST_GAMES,
    FULL_GAMES,
    CannotStudy,
    PriceFindings,
    Study,
    findings_of,
)
from computer.balance.cores import play_on_every_core
from prices.findings import write_findings
from prices.rosters import squads_of
from rules.tables import Tables
from web.commands import BadInput, SiteCommand
from web.wording import local

MOST_GAMES = 200_000


class Command(SiteCommand):
    help = (
        "Fit a ruleset's prices from the computer's games, and find the warbands that break them."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--ruleset", metavar="SLUG", default=DEFAULT_SLUG, help="default: the site's own"
        )
        parser.add_argument(
            "--games", metavar="N", type=int, default=FULL_GAMES, help="default: %(default)s"
        )
        parser.add_argument("--seed", metavar="S", type=int, default=0, help="default: 0")
        parser.add_argument("--json", action="store_true", help="print only a JSON object")

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        if not FEWEST_GAMES <= games <= MOST_GAMES:
            raise BadInput(f"--games must be from {FEWEST_GAMES} to {MOST_GAMES}.")
        ruleset = Ruleset.objects.filter(slug=options["ruleset"]).first()
        if ruleset is None:
            raise BadInput(f"There is no ruleset {options['ruleset']!r}.")
        study = Study(newest_tables(ruleset), games, seed)
        try:
            study.check()
        except CannotStudy as error:
            raise BadInput(str(error)) from None
        fixtures = play_on_every_core(study)
        bar = tqdm(fixtures, total=games // 2, unit="game", unit_scale=2, leave=False, disable=None)
        findings = findings_of(study, bar)
        if options["json"]:
            self.stdout.write(json.dumps(write_findings(findings, study.tables)))
        else:
            self.stdout.write("\n".join(_in_words(findings, study.tables)))


def _in_words(findings: PriceFindings, tables: Tables) -> Iterator[str]:
    breaking = sum(one.breaks_prices for one in findings.challengers)
    yield f"{findings.games} games of the computer's. Warbands that break the prices: {breaking}."
    for one in findings.challengers:
        (low, high), mark = one.score.interval, ": it breaks them" if one.breaks_prices else ""
        yield f"\nScore {one.score.share:.0%} ({low:.0%} to {high:.0%}){mark}"
        for count, sheet, kit in squads_of(one.muster, tables):
            yield f"  {count} × {local(sheet.profile.name)}{kit and ': '}{kit}"
    if findings.unwanted:
        yield "\nNobody would buy: " + ", ".join(local(one.row.name) for one in findings.unwanted)
    yield f"\n{'':<28}{'Price':>6}{'Worth':>7}{'95% interval':>14}{'Suggested':>11}"
    for each in findings.appraisals:
        name, interval = local(each.row.name), f"{each.low:.0f} to {each.high:.0f}"
        figures = f"{each.row.price:>6}{each.worth:>7.0f}{interval:>14}{each.suggested:>11}"
        yield f"{name:<28}{figures}  {local(each.deal.phrase)}"
    if findings.unjudged:
        yield "\nNot judged, or only in part:"
        yield from (f"  {local(row.name)}: {local(why.phrase)}" for row, why in findings.unjudged)
