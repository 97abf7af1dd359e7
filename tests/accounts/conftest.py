import pytest

from accounts.models import User
from tests.conftest import client_of
from tests.warbands.helpers import warband_of


@pytest.fixture
def guest(ruleset):
    return User.objects.create_user("guest-abc", is_guest=True)


@pytest.fixture
def as_guest(guest):
    return client_of(guest)


@pytest.fixture
def guest_warband(guest):
    return warband_of(guest, "leader sword")
