"""The section of a ruleset that lists its ready-made warbands."""

from typing import Any

from pydantic import ValidationInfo

from rules.formats import Document, Json
from rules.ready_made import ReadyFighter, ReadyMade
from rules.shipped_warbands import SHIPPED_WARBANDS
from rules.tables_format import bounds, columns, kinds, links
from rules.tables_format.notation import Notation, Target, is_empty
from rules.tables_format.scenario_kinds import FighterLines
from rules.tables_format.scenarios import in_both_languages
from rules.tables_format.sense import Faults
from rules.tables_format.structure import Column, one_table
from rules.text import Text

_FACTIONS = Target("factions", Text("There is no faction “{}”.", "Фракции «{}» нет."))
# Tables that list no warbands have the shipped ones, and need not have all that those name.
_MAY_BE_LACKING = {
    slug
    for warband in SHIPPED_WARBANDS
    for fighter in warband.fighters
    for slug in (fighter.profile, *fighter.kit, *fighter.skills)
}


class _OutfitLink(links.Link):
    def find(self, slug: object, info: ValidationInfo[Any]) -> Any:
        may_lack = isinstance(slug, str) and slug in _MAY_BE_LACKING
        return slug if may_lack else super().find(slug, info)


class _OutfitLinks(links.Links):
    link = _OutfitLink


class _FactionLink(links.Link, links.Linked):
    empty = None

    def annotation(self) -> Any:
        return super().annotation() | None

    def write(self, value: str | None) -> Json:
        return value

    def parse(self, text: str, notation: Notation) -> Json:
        return None if is_empty(text) else super().parse(text, notation)

    def word(self, value: Json, notation: Notation) -> str:
        return super().word(value, notation) if value else ""


class ReadyFighters(FighterLines):
    fields = {
        "name_en": kinds.Name(),
        "name_ru": kinds.Name(),
        "profile": _OutfitLink(links.PROFILES, "slug"),
        "kit": _OutfitLinks(links.ITEMS, "slug", most_with_repeats=bounds.FIXED_KIT),
        "skills": _OutfitLinks(links.SKILLS, "slug"),
        "hands": links.Links(links.ITEMS, "slug", most_with_repeats=2),
        "figure": kinds.Picture(),
    }
    fighter, is_required = ReadyFighter, True
    line = Text(
        "English name | Russian name | profile | kit | skills | in his hands | picture",
        "имя по-английски | имя по-русски | профиль | снаряжение | навыки | в руках | картинка",
    )

    def phrase(self, entry: Document, notation: Notation) -> str:
        _, _, *outfit, _hands, _figure = self.pieces(entry, notation)
        return f"{self.name_in(entry, notation)}: {', '.join(filter(None, outfit))}"


def _of_warband(warband: ReadyMade) -> Faults:
    if not warband.fighters:
        yield "roster", Text("A ready-made warband needs fighters.", "Готовому отряду нужны бойцы.")


READY_MADE = one_table(
    "ready_made",
    ReadyMade,
    Text("Ready-made warbands", "Готовые отряды"),
    *in_both_languages("style", Text("How it fights", "Как он воюет"), bounds.NOTE_LENGTH),
    Column("roster", Text("Its fighters", "Его бойцы"), ReadyFighters(), attribute="fighters"),
    Column(
        "of_faction",
        Text("Its faction", "Его фракция"),
        _FactionLink(_FACTIONS, "slug"),
        attribute="faction",
        optional=True,
    ),
    columns.PICTURE,
    Column(
        "crest_colour",
        Text("Its colour", "Его цвет"),
        kinds.Prose(bounds.SLUG_LENGTH),
        attribute="colour",
        optional=True,
    ),
    most=50,
    reserved=("all", "sample"),  # Forms offer these beside the warbands.
    faults=_of_warband,
    has_own_editor=True,
).shipping(SHIPPED_WARBANDS)
