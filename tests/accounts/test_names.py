import pytest

from accounts.guests import absorb


def test_others_never_see_a_sign_in_name(owner, guest):
    assert owner.public_name == guest.public_name == "Player"
    owner.nickname = "Vera"
    assert owner.public_name == "Vera"


@pytest.mark.parametrize(("own", "kept"), [("", "Gleb"), ("Vera", "Vera")])
def test_a_guest_brings_his_name_to_an_account_that_has_none(owner, guest, own, kept):
    owner.nickname, guest.nickname = own, "Gleb"
    owner.save()
    absorb(guest, owner)
    owner.refresh_from_db()
    assert owner.nickname == kept


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Вера\n\tК. ", "Вера К."), ("\u202eGleb\0", "Gleb"), ("", ""), ("x" * 41, "Before")],
)
def test_a_name_is_changed_on_the_account_page(owner, as_owner, typed, kept):
    as_owner.post("/accounts/name/", {"nickname": "Before"})
    page = as_owner.post("/accounts/name/", {"nickname": typed}, follow=True).text
    owner.refresh_from_db()
    assert owner.nickname == kept
    assert ("at most 40" in page) == (kept == "Before")
