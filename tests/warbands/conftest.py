import pytest

from tests.warbands.helpers import Tab, warband_of


@pytest.fixture
def warband(owner):
    """Legal, and 138 points."""
    return warband_of(owner, "leader sword", "fighter spear", "fighter")


@pytest.fixture
def tab(as_owner, warband):
    return Tab(as_owner, warband)
