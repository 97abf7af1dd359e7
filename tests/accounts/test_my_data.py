import json
from io import BytesIO
from zipfile import ZipFile

from arsenal.models import Ruleset
from arsenal.revisions import publish
from tests.combat.helpers import bare_battle
from tests.warbands.helpers import warband_of
from warbands.exchange.from_file import read_file
from warbands.services import delete_warband


def download(client):
    archive = ZipFile(BytesIO(client.get("/accounts/data/").content))
    return {name: archive.read(name) for name in archive.namelist()}


def test_the_archive_has_all_that_is_mine_and_no_secret(as_owner, owner, stranger, ruleset, tables):
    warband_of(owner, "leader sword", name="Ржавые")
    delete_warband(warband_of(owner, "leader sword", name="../gone"))
    warband_of(stranger, "leader sword", name="Private")
    house_rules = Ruleset.objects.create(name="Our club", owner=owner)
    publish(house_rules, tables, base=None, author=owner, comment="First")
    battle = bare_battle(ruleset)
    battle.seats.create(side=0, user=owner, name="Ржавые")
    theirs = battle.seats.create(side=1, user=stranger, name="Rivals")
    battle.steps.create(number=1, state={}, events=[{"kind": "moved"}])

    files = download(as_owner)
    assert {name for name in files if "history" not in name} == {
        "account.json",
        "warbands/1-Ржавые.json",
        "deleted-warbands/2-gone.json",
        "house-rules/1.json",
        "battles/1.json",
    }
    assert read_file(files["warbands/1-Ржавые.json"]).name == "Ржавые"
    account, record = json.loads(files["account.json"]), json.loads(files["battles/1.json"])
    assert (account["name"], account["table_changes"][0]["comment"]) == ("owner", "First")
    assert [side["is_mine"] for side in record["sides"]] == [True, False]
    assert record["log"][0]["events"] == [{"kind": "moved"}]
    everything = b"".join(files.values()).decode()
    assert not any(secret in everything for secret in (owner.password, theirs.token, "Private"))


def test_a_guest_can_download_too_and_a_passer_by_cannot(as_guest, guest_warband, client):
    assert any(name.startswith("warbands/") for name in download(as_guest))
    assert client.get("/accounts/data/").status_code == 302
