"""A warband as a file to download: JSON, a spreadsheet or plain text."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from django.utils.translation import gettext, pgettext

from rules.effects import Trait
from rules.naming import STAT_NAMES
from rules.tables import Item, Profile, Skill
from rules.warband import Warrior
from warbands.exchange.schema import describe
from warbands.models import Warband
from warbands.roster import Roster
from web.spreadsheets import CSV_TYPE, XLSX_TYPE, Row, write_csv, write_xlsx
from web.wording import local

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def file_name(warband: Warband, extension: str) -> str:
    """The warband's name with only letters, digits and dashes, which any system can save."""
    stem = "-".join(re.findall(r"\w+", warband.title))
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"warband-{stem}".rstrip("-")
    return f"{stem}.{extension}"


def as_json(warband: Warband) -> str:
    return describe(warband).model_dump_json(indent=2) + "\n"


def as_text(warband: Warband) -> str:
    """For a chat: no columns and no markup, so that it reads in any font."""
    roster = warband.roster
    points = gettext("%(total)s of %(budget)s points")
    heading = [
        f"{roster.name} — {points % {'total': roster.total, 'budget': roster.budget}}",
        str(warband.ruleset),
        local(roster.faction.name) if roster.faction else "",
        roster.notes,
        *(f"! {problem}" for problem in roster.problems),
    ]
    paragraphs = [heading, *map(_fighter_lines, roster.fighters)]
    if roster.stash:
        label = gettext("Stash")
        paragraphs.append([f"{label} — {roster.stash_price}", _names(roster.stash)])
    return "\n\n".join("\n".join(filter(None, lines)) for lines in paragraphs) + "\n"


def _fighter_lines(fighter: Warrior) -> list[str]:
    sheet = fighter.sheet
    return [
        f"{fighter.name} ({local(sheet.profile.name)}) — {fighter.price}",
        _names([*sheet.items, *sheet.all_skills, *sheet.traits]),
        fighter.notes,
    ]


def _names(rows: Iterable[Item | Skill | Trait | None]) -> str:
    counts = Counter(local(row.name) for row in rows if row)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())


def _roster_rows(roster: Roster) -> Iterator[Row]:
    """A row for each fighter, then the stash and the totals."""
    yield [
        gettext("Fighter"),
        gettext("Profile"),
        gettext("Price"),
        *map(local, STAT_NAMES.values()),
        gettext("In hand"),
        gettext("Kit"),
        gettext("Skills"),
        gettext("Notes"),
    ]
    for fighter in roster.fighters:
        sheet = fighter.sheet
        yield [
            fighter.name,
            local(sheet.profile.name),
            fighter.price,
            *(sheet.stats.as_dict() | {"mobility": sheet.mobility}).values(),
            _names(sheet.hands),
            _names(sheet.items),
            _names([*sheet.all_skills, *sheet.traits]),
            fighter.notes,
        ]
    no_stats = [None] * len(STAT_NAMES)
    if roster.stash:
        yield [gettext("Stash"), None, roster.stash_price, *no_stats, None, _names(roster.stash)]
    yield [gettext("Total"), roster.name, roster.total, *no_stats, None, None, None, roster.notes]
    yield [gettext("Budget"), None, roster.budget]
    if roster.faction:
        yield [pgettext("roster", "Faction"), local(roster.faction.name)]


def _purchase_rows(roster: Roster) -> Iterator[Row]:
    """A row for each thing paid for, so that the prices add up to the total."""
    yield [gettext("Fighter"), gettext("Purchase"), gettext("Price"), gettext("provisional value")]
    buyers: list[tuple[str, Iterable[Profile | Skill | Item]]] = [
        (fighter.name, (fighter.sheet.profile, *fighter.sheet.skills, *fighter.sheet.bought))
        for fighter in roster.fighters
    ]
    for buyer, rows in [*buyers, (gettext("Stash"), roster.stash)]:
        for row in rows:
            yield [buyer, local(row.name), row.price, "*" if "price" in row.provisional else None]
    for fighter in roster.fighters:
        for trait in fighter.sheet.traits:
            yield [fighter.name, local(trait.name), trait.price]


def as_xlsx(warband: Warband) -> bytes:
    roster = warband.roster
    return write_xlsx(
        {gettext("Fighters"): _roster_rows(roster), gettext("Purchases"): _purchase_rows(roster)}
    )


def as_csv(warband: Warband) -> bytes:
    return write_csv(_roster_rows(warband.roster))


# By extension: the content type, and the writer.
FORMATS: dict[str, tuple[str, Callable[[Warband], str | bytes]]] = {
    "json": ("application/json", as_json),
    "xlsx": (XLSX_TYPE, as_xlsx),
    "csv": (CSV_TYPE, as_csv),
    "txt": ("text/plain; charset=utf-8", as_text),
}
