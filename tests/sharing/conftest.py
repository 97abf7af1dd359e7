import json
from dataclasses import replace

import pytest

from arsenal.models import Ruleset
from arsenal.revisions import publish
from tests.warbands.helpers import warband_of
from warbands.exchange.to_file import as_json
from warbands.services import share


@pytest.fixture
def warband(owner):
    return warband_of(
        owner, "leader sword pistol hardy", "fighter spear shield", "recruit grenade grenade"
    )


@pytest.fixture
def token(warband):
    share(warband)
    warband.refresh_from_db()
    return warband.share_token


@pytest.fixture
def document(warband):
    return json.loads(as_json(warband))


@pytest.fixture
def house_rules(owner, tables):
    """Makes a ruleset of the owner's, with these fields of the tables replaced."""

    def make(**changes):
        ruleset = Ruleset.objects.create(name="Club", owner=owner)
        publish(ruleset, replace(tables, **changes), base=None, author=owner)
        return ruleset

    return make
