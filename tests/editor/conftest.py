import pytest

from arsenal.revisions.house_rules import copy_ruleset
from tests.editor.helpers import EditorTab


@pytest.fixture
def club(ruleset, owner):
    return copy_ruleset(ruleset, owner, "Rusty Nail")


@pytest.fixture
def tab(club, as_owner):
    return EditorTab(as_owner, club)


@pytest.fixture
def other_tab(club, stranger, as_stranger):
    club.editors.add(stranger)
    return EditorTab(as_stranger, club)
