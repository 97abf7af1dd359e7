import gzip
import json
import re
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from arsenal.importing.reading import read_file as read_tables_file
from arsenal.values.changes import changes_between
from rules.shipped_warbands import SHIPPED_WARBANDS
from rules.tables_format import read_tables
from tests.conftest import PASSWORD
from tests.releases.contents import prices_in, roster_contents
from tests.releases.record import CONTENTS
from tests.server import Site, scratch_database
from warbands.exchange.from_file import read_file as read_warband_file
from warbands.exchange.matching import MatchedFile

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/contents.json"))
WITH_FACTIONS = sorted(Path(__file__).parent.glob("*/factions.*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def contents_of(release):
    return json.loads((release / "contents.json").read_bytes())


@pytest.fixture
def stopped(release, tmp_path):
    with scratch_database() as database_url:
        site = Site(tmp_path, database_url)
        site.run("restore", release / "backup.gz", check=True)
        yield site


@pytest.fixture
def restored(stopped):
    stopped.start()
    yield stopped
    stopped.stop()


def stored_battles(release):
    """By key, as the release wrote them."""
    battles, table = {}, {}
    for line in map(json.loads, gzip.decompress((release / "backup.gz").read_bytes()).splitlines()):
        if isinstance(line, dict):
            table = line
        elif table["model"] == "combat.battle":
            row = dict(zip(table["fields"], line, strict=True))
            battles[row["key"]] = row
    return battles


def signed_in(site):
    client = httpx.Client(base_url=site.url, timeout=60)
    client.get("/accounts/sign-in/")
    form = {"username": "keeper", "password": PASSWORD}
    headers = {"X-CSRFToken": client.cookies["csrftoken"]}
    assert client.post("/accounts/sign-in/", data=form, headers=headers).is_redirect
    return client


@pytest.mark.slow
def test_a_releases_database_opens_whole(release, restored):
    contents = contents_of(release)
    opened = json.loads(restored.python(CONTENTS))
    for later_demo in {f"demo-{one.slug}" for one in SHIPPED_WARBANDS} - set(contents["warbands"]):
        del opened["warbands"][later_demo]
    assert opened == contents

    client = signed_in(restored)
    own_warbands = set(re.findall(r'"(/warbands/[\w-]{22}/)"', client.get("/warbands/").text))
    house_rules = set(re.findall(r'"/arsenal/([\w-]{22})/', client.get("/arsenal/rulesets/").text))
    own_campaigns = set(re.findall(r'"/campaigns/([\w-]{22})/', client.get("/campaigns/").text))
    assert bool(own_campaigns) == ("campaigns" in contents)
    assert own_warbands
    assert house_rules
    pages = [
        "/warbands/shared-by-link/",
        "/warbands/deleted/",
        "/arsenal/default/changes/2/",
        "/accounts/data/",
        *(f"/campaigns/{key}/" for key in own_campaigns),
        *contents.get("trials", ()),
        *(f"{warband}{part}" for warband in own_warbands for part in ("", "history/", "print/")),
        *(f"/{place}/{slug}/" for slug in house_rules for place in ("arsenal", "odds/lab")),
        *(
            f"/battles/{key}/{part}"
            for key in contents["battles"]
            for part in ("", "result/", "result/preview.png", "replay/?step=2", "log.txt")
        ),
    ]
    assert [page for page in pages if not client.get(page).is_success] == []


def terms_in(battle):
    """Since 1.2.0 a battle has a copy of its scenario."""
    if scenario := battle.get("scenario"):
        return scenario["slug"], scenario.get("early_end", "break")
    return battle.get("mission", "own"), "rout" if battle.get("rout") else "none"


@pytest.mark.slow
def test_a_releases_battles_go_on_by_their_terms_and_keep_their_results(release, stopped):
    played = json.loads(stopped.python("from tests.releases.playing_on import main; main()"))
    stored = stored_battles(release)
    assert any(battle["question"] for battle in played.values())
    for key, battle in played.items():
        old = stored[key]
        slug, early_end = terms_in(old)
        assert battle["terms"] == [slug, early_end, old["turn_limit"]]
        assert battle["question"] == bool(old["paused"])
        assert battle["reported"] == battle["points"]
        assert battle["result"][1] != "broken" or early_end == "break"
        if battle["over"]:
            assert battle["result"] == old["state"]["result"]
            assert battle["points"] == old["state"].get("points", [0, 0])


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_a_releases_table_files_import_whole(release, tables, kind):
    exported = read_tables(json.loads((release / "tables.json").read_bytes()))
    assert prices_in(exported) in contents_of(release)["revisions"].values()

    without_items = replace(tables, items=())
    imported = read_tables_file((release / f"tables.{kind}").read_bytes(), without_items).tables
    assert imported == exported


@pytest.mark.parametrize("file", WITH_FACTIONS, ids=lambda file: f"{file.parent.name}-{file.name}")
def test_a_releases_factions_import_whole(file, tables):
    exported = read_tables(json.loads(file.with_suffix(".json").read_bytes()))
    assert exported.factions
    # A value that an import changes loses its provisional mark, so the site has that release's.
    site = tables if file.parent.name < "1.2" else replace(exported, factions=(), ready_made=())
    imported = read_tables_file(file.read_bytes(), replace(site, profiles=())).tables
    assert changes_between(exported, imported) == []


def test_a_releases_warband_file_imports_whole(release, tables):
    file = read_warband_file((release / "warband.json").read_bytes())
    imported = roster_contents(MatchedFile(file, tables).roster)
    (stored,) = (
        one for one in contents_of(release)["warbands"].values() if one["total"] == file.total
    )
    # Without each fighter's last value, his price, which is that of today's tables.
    assert [one[:-1] for one in imported["fighters"]] == [one[:-1] for one in stored["fighters"]]
