"""A ruleset that has its own names for all six characteristics."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.urls import resolve, reverse
from django.utils import translation

from arsenal.editor.worksheet import Worksheet
from arsenal.exporting import write_file
from arsenal.revisions import publish
from arsenal.shipped import example_tables
from arsenal.values.grid import Cell, edits_between, grid_of
from campaigns.rosters import ready_made
from campaigns.services import entering
from campaigns.services.locking import locked
from combat.starting import setup
from rules.declension import declined
from rules.tables import STATS
from tests.campaigns.helpers import found
from tests.combat.helpers import BLUE, REAL_DICE, RED, Player
from tests.editor.helpers import change, changed, errors_in, now
from tests.files.helpers import SHIPPED, imported
from tests.warbands.helpers import roster_of
from warbands.services import create_warband

ENGLISH = ("Pace", "Fencing", "Aim", "Might", "Blows", "Health")
RUSSIAN = ("Прыть", "Ближний бой", "Меткость", "Сила", "Удары", "Здоровье")
NAMES = {
    **{f"stat_names.{stat}.name_en": name for stat, name in zip(STATS, ENGLISH, strict=True)},
    **{f"stat_names.{stat}.name_ru": name for stat, name in zip(STATS, RUSSIAN, strict=True)},
    "stat_names.toughness.short_ru": "С",
}
RENAMED = changed(SHIPPED, NAMES)
# "Melee" and "Shooting" are also the names of chapters, saves and kinds of weapon.
STANDARD = re.compile(
    r"[‹›]|\b(Mobility|Toughness|Attacks|Wounds|Mob|Mel|Sho|Tou|Att|Wnd"
    r"|Подвижност\w+|Стойкост\w+|(Боев|Стрелков)\w+ умени\w+"
    r"|Атак(и|у|ам)?|Ран(ы|ам)?|Пдв|БУ|СУ|Ст)\b"
    r"|(?<!\d)\+\d? (Melee|Shooting)\b|\b(Melee|Shooting) (test|[+−]?\d(?!\.?\d))"
)


def words_of(html):
    """With the titles of its elements."""
    titled = re.sub(r'<[^>]* (?:title|aria-label)="([^"]*)"[^>]*>', r" \1 ", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", titled)).split())


def crawl(client, starts, own):
    """One page of each kind that links lead to, as long as its address has one of these keys."""
    queue, pages = list(starts), {}
    for url in queue:
        parts = urlsplit(url)
        kind = resolve(parts.path).view_name, *re.findall(r"(panel=\w+|\w+=)", parts.query)
        if kind in pages:
            continue
        response = client.get(url)
        pages[kind] = response.text if response["Content-Type"].startswith("text/") else ""
        for link in re.findall(r'(?:href|hx-get)="([/?][^"#]*)', pages[kind]):
            link = (parts.path if link.startswith("?") else "") + unescape(link)
            if any(key in link for key in own) and "/changes/" not in link:
                queue.append(link)
    return pages


def a_fight(owner, club):
    bands = [create_warband(owner, club, roster_of(now(club), *kit)) for kit in (RED, BLUE)]
    red = Player(owner, setup.start_battle(owner, bands, setup.USUAL_TERMS, REAL_DICE))
    red.tap("begin")
    red.roll(6)
    red.roll(1)
    red.tap("shoot:0:0:5", distance=12)
    while question := red.game.question:
        red.roll(*[3] * question.dice.count)
    return bands[0], red


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_page_keeps_a_standard_name(club, owner, as_owner, language):
    as_owner.cookies["django_language"] = language
    publish(club, example_tables(), base=club.head_id, author=None)
    old_band, old_fight = a_fight(owner, club)
    earlier = [old_band.get_absolute_url(), old_fight.url + "?fighter=0"]
    before = [STANDARD.findall(words_of(as_owner.get(url).text)) for url in earlier]

    change(club, NAMES)
    band, fight = a_fight(owner, club)
    with locked(found(owner, club).pk) as campaign:
        entering.join(campaign, owner, ready_made(campaign)["night-watch"])
    starts = [club.get_absolute_url(), band.get_absolute_url(), fight.url]
    starts += [campaign.get_absolute_url(), f"/odds/?ruleset={club.slug}&kind=duel"]
    starts += [f"/rules/?ruleset={club.slug}", reverse("combat:quick", args=[club.slug])]
    pages = crawl(as_owner, starts, (club.slug, band.key, fight.key, campaign.key))

    del pages["arsenal:export",]  # It has both languages, and the characteristics' slugs.
    left = {
        (kind[0], words[max(0, one.start() - 30) : one.end() + 20])
        for kind, words in ((kind, words_of(page)) for kind, page in pages.items())
        for one in STANDARD.finditer(words)
    }
    assert not left, "\n".join(map(str, sorted(left)))
    assert len(pages) > 25
    might = (ENGLISH if language == "en" else RUSSIAN)[3]
    assert sum(might in page for page in pages.values()) > 10
    # A warband and a battle keep the names of their own revision.
    assert all(before)
    assert [STANDARD.findall(words_of(as_owner.get(url).text)) for url in earlier] == before


@pytest.mark.parametrize(
    "forms",
    [
        "Сила|Силу|Силы|Силе|Текущая Сила",
        "Сила воли|Силу воли|Силы воли|Силе воли|Текущая Сила воли",
        "Живучесть|Живучесть|Живучести|Живучести|Текущая Живучесть",
        "Реакция|Реакцию|Реакции|Реакции|Текущая Реакция",
        "Стрельба|Стрельбу|Стрельбы|Стрельбе|Текущая Стрельба",
        "Здоровье|Здоровье|Здоровья|Здоровью|Текущее Здоровье",
        "Ближний бой|Ближний бой|Ближнего боя|Ближнему бою|Текущий Ближний бой",
        "Воинское мастерство|Воинское мастерство|Воинского мастерства|Воинскому мастерству"
        "|Текущее Воинское мастерство",
        "Очки жизни|Очки жизни|Очков жизни|Очкам жизни|Текущие Очки жизни",
        "Ранения|Ранения|Ранений|Ранениям|Текущие Ранения",
        "Уровень|характеристику «Уровень»|характеристики «Уровень»|характеристике «Уровень»"
        "|Текущая характеристика «Уровень»",
        "ОЗ|характеристику «ОЗ»|характеристики «ОЗ»|характеристике «ОЗ»"
        "|Текущая характеристика «ОЗ»",
    ],
)
def test_a_russian_name_is_declined_or_quoted(forms):
    name = forms.partition("|")[0]
    cases = [declined(name, case) for case in ("nom", "acc", "gen", "dat")]
    assert "|".join([*cases, declined(name, "nom", current=True)]) == forms


@pytest.mark.parametrize(
    ("cell", "text", "value"),
    [
        ("items.sword.damage", "Сила+1", "1+toughness"),
        ("items.sword.damage", "с + 1", "1+toughness"),
        ("items.sword.damage", "1D3+Might", "1D3+toughness"),
        ("items.sword.damage", "1D3+Toughness", "1D3+toughness"),
        ("skills.hardy.bonuses", "Здоровье +2, Mig -1", {"wounds": 2, "toughness": -1}),
        ("skills.hardy.effects", "+1 к Ближнему бою", [{"what": "melee", "amount": 1}]),
        ("skills.hardy.effects", "-1 to Pace tests", [{"what": "mobility_test", "amount": -1}]),
        ("options..thrown_by", "Прыть", "mobility"),
    ],
)
def test_a_cell_takes_the_names_of_its_own_draft(cell, text, value):
    sheet, cell = Worksheet(grid_of(SHIPPED)), Cell(*cell.split("."))
    for name, typed in NAMES.items():
        sheet.write(Cell(*name.split(".")), typed)
    sheet.write(cell, text)
    assert (sheet.problems(), sheet.grid[cell.row][cell.field]) == ({}, value)


@pytest.mark.parametrize(
    ("field", "name"),
    [("name_en", "Wounds"), ("short_ru", "бу"), ("name_ru", "Сила, 2"), ("name_en", "Damage")],
)
def test_a_name_that_could_be_misread_is_refused(tab, field, name):
    cell = f"stat_names.toughness.{field}"
    assert cell in errors_in(tab.type({cell: name}))


def test_a_file_takes_the_names_as_headers_and_in_damage():
    file = (
        "Профили\nНазвание;Прыть;С;Health;Атаки\nБоец;5;6;7;2\n\n"
        "Рукопашное оружие\nНазвание;Урон;Критический удар\nМеч;С+1;2D3+Сила, Бронебойность 2"
    )
    result = imported(file, RENAMED)
    stats, sword = result.tables.profile("fighter").stats, result.tables.item("sword")
    assert (stats.mobility, stats.toughness, stats.wounds, stats.attacks) == (5, 6, 7, 2)
    assert (str(sword.damage), str(sword.critical_damage)) == ("1+toughness", "2D3+toughness")
    assert (list(sword.critical_properties.values()), result.notices) == ([2], [])


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
def test_names_and_options_travel_in_an_export(format, language):
    swapped = {"stat_names.attacks.name_en": "Toughness"}
    swapped["stat_names.attacks.name_ru"] = "Дальность"  # the header of another column
    options = {"options..roll_under": True, "options..criticals": "margin"}
    options |= {"options..test_target": 9, "options..thrown_by": "mobility"}
    values = {"items.sword.damage": "1D3+toughness", "profiles.fighter.toughness": 6}
    tables = changed(RENAMED, swapped | options | values | {"profiles.fighter.attacks": 2})
    with translation.override(language):
        content = write_file(tables, format)
    result = imported(content, SHIPPED)
    assert (edits_between(grid_of(result.tables), grid_of(tables)), result.notices) == ([], [])
    assert format != "csv" or ("1D3+Might" if language == "en" else "1D3+Сила") in content.decode()
