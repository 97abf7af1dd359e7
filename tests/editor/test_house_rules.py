import pytest
from django.urls import reverse

from accounts.models import User
from arsenal.models import Ruleset
from arsenal.revisions.proposals import propose
from tests.conftest import client_of
from tests.editor.helpers import EditorTab, change, changed, now
from warbands.roster import Roster
from warbands.services import create_warband

RULESETS = reverse("arsenal:rulesets")


def url(name, ruleset, *arguments):
    return reverse(f"arsenal:{name}", args=[ruleset.slug, *arguments])


def test_a_copy_starts_from_the_newest_tables_and_then_goes_its_own_way(ruleset, owner, as_owner):
    change(ruleset, {"items.sword.price": 12})
    as_owner.post(RULESETS, {"name": "Клуб", "original": "default"})
    change(ruleset, {"items.sword.price": 13})
    assert now(owner.rulesets.get(name="Клуб")).item("sword").price == 12


def test_house_rules_are_listed_and_copied_only_by_link(club, stranger, as_stranger):
    assert club.name not in as_stranger.get(RULESETS).text
    assert club.name in as_stranger.get(RULESETS, {"copy": club.slug}).text
    as_stranger.post(RULESETS, {"name": "Ours", "original": club.slug})
    assert stranger.rulesets.count() == 1


def test_guests_are_told_to_sign_up(ruleset, client):
    for visitor in (client, client_of(User.objects.create_user("guest-1", is_guest=True))):
        assert "House rules need an account" in visitor.get(RULESETS).text
        assert visitor.post(RULESETS, {"name": "Ours", "original": "default"}).status_code == 403
    assert {one.slug for one in Ruleset.objects.all()} == {"default", "example", "lessons"}


@pytest.mark.parametrize("text", ["", "a\0", "я" * 10_000], ids=["empty", "nul", "long"])
def test_bad_names_are_refused(club, as_owner, text):
    assert as_owner.post(RULESETS, {"name": text, "original": text}).status_code == 422
    assert as_owner.post(url("rename", club), {"name": text}).status_code == 422
    assert as_owner.post(url("add_editor", club), {"username": text}).status_code == 422


def test_the_number_of_rulesets_is_limited(club, as_owner, monkeypatch):
    monkeypatch.setattr("arsenal.revisions.house_rules.MOST_RULESETS", 1)
    answer = as_owner.post(RULESETS, {"name": "More", "original": "default"})
    assert "limit on rulesets" in answer.text


def test_a_co_editor_edits_but_does_not_manage(club, stranger, as_owner, as_stranger):
    assert "Nobody" in as_owner.post(url("add_editor", club), {"username": "ghost"}).text
    as_owner.post(url("add_editor", club), {"username": "Stranger"})
    tab = EditorTab(as_stranger, club)
    tab.type({"items.sword.price": "12"})
    tab.publish()
    assert club.revisions.get(number=2).author == stranger
    for name in ("rename", "delete", "add_editor"):
        assert as_stranger.post(url(name, club), {"name": "Mine"}).status_code == 403

    as_owner.post(url("remove_editor", club, stranger.pk))
    assert tab.type({"items.sword.price": "1"}).status_code == 403


def test_a_co_editor_may_leave_but_not_remove_another(club, stranger, site_admin, as_stranger):
    club.editors.add(stranger, site_admin)
    assert as_stranger.post(url("remove_editor", club, site_admin.pk)).status_code == 403
    as_stranger.post(url("remove_editor", club, stranger.pk))
    assert list(club.editors.all()) == [site_admin]


@pytest.mark.parametrize("which", ["ruleset", "club"])
def test_outsiders_can_change_nothing(request, which, client, as_stranger, site_admin, tables):
    target = request.getfixturevalue(which)
    change(target, {"items.axe.price": 7})
    cheap = changed(tables, {"items.sword.price": 1})
    proposal = propose(target, cheap, base=target.head_id, author=site_admin)
    form = {"seen": target.head_id, "apply": "", "name": "Mine", "username": "stranger"}
    reads = [url(name, target) for name in ("edit", "picker", "manage")]
    writes = [url(name, target) for name in ("save_draft", "discard_draft", "add_editor")]
    writes += [url(name, target) for name in ("rename", "delete")] + [url("revert", target, 2)]
    writes += [url(name, target, proposal.pk) for name in ("preview", "adjust")]
    writes.append(reverse("warbands:impact", args=[target.slug, proposal.pk]))
    for path in [*reads, proposal.get_absolute_url()]:
        assert as_stranger.get(path).status_code == 403
        assert client.get(path).status_code in (302, 403)
    for path in writes:
        assert as_stranger.post(path, form).status_code == 403
        assert client.post(path, form).status_code in (302, 403)
    assert now(target).item("sword").price == 10


def test_another_rulesets_proposal_cannot_be_opened(ruleset, club, as_owner, site_admin, tables):
    cheap = changed(tables, {"items.sword.price": 1})
    proposal = propose(ruleset, cheap, base=ruleset.head_id, author=site_admin)
    assert as_owner.get(url("preview", club, proposal.pk)).url == url("edit", club)


def test_the_default_ruleset_cannot_be_deleted(ruleset, as_admin):
    assert as_admin.post(url("delete", ruleset)).status_code == 403


def test_house_rules_are_deleted_only_while_unused(tab, club, stranger, as_owner):
    tab.type({"items.sword.price": "12"})
    tab.publish()
    warband = create_warband(stranger, club, Roster("Rats", now(club)))
    assert "cannot be deleted" in as_owner.post(url("delete", club), follow=True).text
    warband.delete()
    as_owner.post(url("delete", club))
    assert not Ruleset.objects.filter(pk=club.pk).exists()


def test_house_rules_outlive_their_owner(tab, club, owner, stranger, as_stranger):
    tab.type({"items.sword.price": "12"})
    tab.publish()
    club.editors.add(stranger)
    warband = create_warband(stranger, club, Roster("Rats", now(club)))
    owner.delete()

    assert as_stranger.get(warband.get_absolute_url()).status_code == 200
    assert "<ins>12</ins>" in as_stranger.get(url("changes", club)).text
    as_stranger.post(url("rename", club), {"name": "Heirs"})
    assert "Heirs" in as_stranger.get(url("manage", club)).text
