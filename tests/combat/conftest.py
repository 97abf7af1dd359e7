import pytest

from accounts.models import User
from tests.combat.helpers import on_one_device, on_two_devices


@pytest.fixture
def opponent(ruleset):
    return User.objects.create_user("opponent")


@pytest.fixture
def player(owner):
    return on_one_device(owner)


@pytest.fixture
def players(owner, opponent):
    return on_two_devices(owner, opponent)
