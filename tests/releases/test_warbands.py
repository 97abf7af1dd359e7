"""A release's warbands can be edited and undone, and its campaigns' warbands open whole."""

import pytest

from campaigns.models import Player
from rules.campaign.storage import read_warband, write_warband
from tests.hosting.test_upgrade import RELEASES, old_site, run  # noqa: F401 - a fixture
from warbands import history
from warbands.edits import Hire
from warbands.models import Warband

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_warbands_are_saved_again_whole(old_site, release, client):  # noqa: F811
    old_site(RELEASES / release / "backup.gz")
    run("upgrade", "--no-backup")
    warbands, players = Warband.objects.live().filter(is_demo=False), Player.objects.all()
    assert warbands
    assert bool(players) == (release != "1.0.0")

    for warband in warbands:
        edited = history.change(Hire("fighter").apply, pk=warband.pk).warband
        undone = history.undo(edited.version, seen=str(edited.version), pk=warband.pk).warband
        for part in ("fighters", "stash", "budget", "notes"):
            assert undone.document[part] == warband.document[part]

    for player in players:
        warband, stored = player.warband, player.document
        assert read_warband(write_warband(warband), player.campaign.tables) == warband
        for part in ("fighters", "fallen", "stash", "ledger", "receipts"):
            assert len(getattr(warband, part)) == len(stored.get(part, ()))
        home = f"/campaigns/{player.campaign.watch_key}/players/{player.pk}/"
        for path in ("", "print/", f"fighters/{warband.fighters[0].id}/"):
            assert client.get(home + path).status_code == 200
