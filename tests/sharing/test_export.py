import io

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from tests.warbands.helpers import warband_of


def download(client, warband, extension, **options):
    return client.get(reverse("warbands:export", args=[warband.key, extension]), **options)


def test_json_has_a_version_and_every_price(document):
    leader = document["fighters"][0]
    assert (document["format"], document["format_version"]) == ("osechka-warband", 1)
    assert (document["total"], document["budget"], document["own_budget"]) == (181, 500, None)
    assert leader["items"][0] == {
        "slug": "sword",
        "name_en": "Sword",
        "name_ru": "Меч",
        "price": 10,
    }
    assert (leader["main"], leader["off"]) == ("sword", "pistol")


def test_text_reads_in_a_chat(warband, as_owner):
    assert download(as_owner, warband, "txt").text == (
        "Rust Hounds — 181 of 500 points\nStandard rules\n\n"
        "Fighter 1 (Leader) — 101\nSword, Pistol, Hardy\n\n"
        "Fighter 2 (Fighter) — 41\nSpear, Shield\n\n"
        "Fighter 3 (Recruit) — 39\nGrenades ×2\n"
    )


def test_text_follows_the_readers_language(warband, as_owner):
    text = download(as_owner, warband, "txt", headers={"Accept-Language": "ru"}).text
    assert "181 из 500 очк." in text
    assert "Копьё, Щит" in text


def test_the_workbooks_purchases_add_up_to_the_total(warband, as_owner):
    book = load_workbook(io.BytesIO(download(as_owner, warband, "xlsx").content))
    assert sum(cell.value for cell in book["Purchases"]["C"][1:]) == 181
    assert [cell.value for cell in book["Fighters"]["C"][1:]] == [101, 41, 39, 181, 500]


def test_a_name_does_not_become_a_formula(owner, as_owner):
    warband = warband_of(owner, name="=1+1")
    cell = load_workbook(io.BytesIO(download(as_owner, warband, "xlsx").content)).active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert ";'=1+1;" in download(as_owner, warband, "csv").text


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("Rust Hounds", 'filename="Rust-Hounds.json"'),
        ('../"a";\r\nSet-Cookie: b', 'filename="a-Set-Cookie-b.json"'),
        ("Ёж", "filename*=utf-8''%D0%81%D0%B6.json"),
        ("💥\u202e", 'filename="warband.json"'),
        ("NUL", 'filename="warband-NUL.json"'),
    ],
)
def test_a_files_name_is_safe(owner, as_owner, name, header):
    response = download(as_owner, warband_of(owner, name=name), "json")
    assert response["Content-Disposition"] == f"attachment; {header}"


def test_an_unknown_format_is_not_found(warband, as_owner):
    assert download(as_owner, warband, "exe").status_code == 404
