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
