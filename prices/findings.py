"""A run's findings as JSON. They are stored, and `osechka balance --json` makes the keys public."""

from typing import Any

from computer.balance import Appraisal, Challenger, Muster, Outfit, PriceFindings, key_of
from computer.matches import Score
from rules.described import Described
from rules.formats import Document, Format
from rules.scenario_tables import Scenario
from rules.tables import Faction, Item, Profile, Skill, Tables

FORMAT = Format("a price run's findings", 1)
_SECTIONS = {
    Profile: "profiles",
    Skill: "skills",
    Item: "items",
    Faction: "factions",
    Scenario: "scenarios",
}


def write_findings(findings: PriceFindings, tables: Tables) -> Document:
    return FORMAT.write(
        {
            "games": findings.games,
            "warbands": [_warband(one, tables) for one in findings.challengers],
            "prices": [_price(one, one in findings.unwanted) for one in findings.appraisals],
            "unjudged": [
                {"row": f"{_SECTIONS[type(row)]}:{row.slug}", "reason": why.value}
                for row, why in findings.unjudged
            ],
        }
    )


def row_at(key: str, tables: Tables) -> Any:
    """The row that a key such as "items:sling" names."""
    section, _, slug = key.partition(":")
    rows: dict[str, Described] = getattr(tables, f"{section}_by_slug")
    return rows[slug]


def appraisal_in(price: Document, tables: Tables) -> Appraisal:
    low, high = price["interval"]
    return Appraisal(row_at(price["row"], tables), price["worth"], low, high, price["suggested"])


def muster_in(warband: Document) -> Muster:
    outfits = (
        Outfit(one["profile"], tuple(one["items"]), tuple(one["skills"]))
        for one in warband["fighters"]
    )
    return Muster(warband["faction"], tuple(outfits))


def score_in(scored: Document) -> Score:
    return Score(scored["wins"], scored["draws"], scored["losses"])


def _price(appraisal: Appraisal, is_unwanted: bool) -> Document:
    return {
        "row": key_of(appraisal.row),
        "price": appraisal.row.price,
        "worth": round(appraisal.worth, 2),
        "interval": [round(appraisal.low, 2), round(appraisal.high, 2)],
        "suggested": appraisal.suggested,
        "verdict": appraisal.deal.value,
        "unwanted": is_unwanted,
    }


def _warband(challenger: Challenger, tables: Tables) -> Document:
    return {
        "faction": challenger.muster.faction,
        "fighters": [outfit._asdict() for outfit in challenger.muster.outfits],
        "price": challenger.muster.price(tables),
        "breaks_prices": challenger.breaks_prices,
        **_scored(challenger.score),
        "scenarios": {slug: _scored(score) for slug, score in challenger.by_scenario.items()},
    }


def _scored(score: Score) -> Document:
    interval = [round(end, 4) for end in score.interval]
    return {**score._asdict(), "score": round(score.share, 4), "interval": interval}
