"""Check the shipped tables against their targets: `python -m tools.balance`.

docs/prices.md has the targets. Fitting used seeds below 10.
"""

import argparse
from collections.abc import Iterable, Sequence
from random import Random

from arsenal.shipped import shipped_tables
from computer.balance import Muster, Played, Priced, Study
from computer.balance.cores import Cores, play_on_every_core
from computer.balance.findings import BREAKS_AT, challengers
from computer.balance.search import WarbandSearch
from computer.matches import Score
from rules.tables import Tables

ALONE = ("hold", "skirmish")
HEAT, RETEST, FOR_A_ROW = 24, 240, 72  # fixtures of two games, for each warband
IN_THE_HEATS, RETESTED, TRIES_FOR_A_ROW = 16, 3, 3
USEFUL_AT = 0.45


class Check:
    def __init__(self, study: Study, cores: Cores, played: list[Played]) -> None:
        self.study, self.cores, self.played = study, cores, played
        self.source = Random(f"check {study.seed}")

    def score(self, muster: Muster, size: int, scenarios: Sequence[str] = ()) -> Score:
        """Against the other ready-made warbands, on fresh dice."""
        rivals = [one for one in self.study.rivals if one != muster]
        slugs = scenarios or [scenario.slug for scenario in self.study.scenarios]
        fixtures = self.study.against(muster, rivals, slugs, size, self.source)
        results = list(self.cores.play(fixtures))
        self.played += results
        return Score.of(winner for one in results for winner in one.winners)

    def ready_made(self) -> None:
        for ready, muster in zip(self.study.tables.ready_made, self.study.rivals, strict=True):
            print(f"{ready.slug}: {_in_words(self.score(muster, 2 * RETEST))}", flush=True)

    def retest(self, musters: Iterable[Muster], scenarios: Sequence[str] = ()) -> None:
        for muster in list(musters)[:RETESTED]:
            score = _in_words(self.score(muster, RETEST, scenarios))
            print(f"{''.join(scenarios) or 'all'}: {score} {_listed(muster)}", flush=True)

    def strongest_in(self, scenario: str) -> None:
        strength = self.study.strength(self.played)
        found = self.study.strongest(strength, self.source, IN_THE_HEATS, [scenario])
        found.sort(key=lambda muster: -self.score(muster, HEAT, [scenario]).share)
        self.retest(found, [scenario])

    def uses(self) -> None:
        """A warband serves for all of its real parts, so most rows need none of their own."""
        study, shown = self.study, set[Priced]()
        search = WarbandSearch(study.strength(self.played), self.source)
        for row in sorted(study.market.rows, key=lambda row: row.price):
            for attempt in range(TRIES_FOR_A_ROW):
                wanted = {row: _real_part(row, study.tables)}
                if row in shown or not (muster := search.climb(None, attempt / 4, wanted=wanted)):
                    continue
                score = self.score(muster, FOR_A_ROW)
                print(f"{row.slug}: {_in_words(score)} {_listed(muster)}", flush=True)
                if score.share > BREAKS_AT:
                    self.retest([muster])
                if score.share >= USEFUL_AT:
                    bought = muster.purchases(study.tables).items()
                    shown |= {one for one, n in bought if n >= _real_part(one, study.tables)}
        print("In no good warband:", [row.slug for row in study.market.rows if row not in shown])


def _real_part(row: Priced, tables: Tables) -> int:
    """Two of it, or one that takes a twentieth of the budget."""
    return 1 if 20 * row.price >= tables.limits.budget else 2


def _in_words(score: Score) -> str:
    low, high = score.interval
    return f"{score.share:.1%} ({low:.1%} to {high:.1%})"


def _listed(muster: Muster) -> str:
    return "; ".join(" ".join((one.profile, *one.items, *one.skills)) for one in muster.outfits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=10)
    study = Study(shipped_tables(), seed=parser.parse_args().seed)
    played = list(play_on_every_core(study))
    finalists = [one.muster for one in challengers(played)]
    with Cores(study) as cores:
        check = Check(study, cores, played)
        check.ready_made()
        check.retest(finalists)
        for scenario in ALONE:
            check.strongest_in(scenario)
        check.uses()


if __name__ == "__main__":
    main()
