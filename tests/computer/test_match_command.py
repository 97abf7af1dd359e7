import io
import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from arsenal.revisions import publish
from tests.scenarios.rows import club

WARBAND_FILE = Path(__file__).parents[1] / "sharing/warband-v1.json"


def match(*arguments):
    out = io.StringIO()
    call_command("match", *map(str, arguments), stdout=out, stderr=io.StringIO())
    return out.getvalue()


@pytest.mark.slow
def test_json_is_one_object_whose_counts_add_up_and_a_seed_gives_one_result(ruleset):
    arguments = (
        "foundry",
        "foundry",
        "--games",
        10,
        "--seed",
        7,
        "--levels",
        "hard",
        "easy",
        "--json",
    )
    result = json.loads(match(*arguments))
    assert (
        result["games"]
        == sum(result["wins"]) + result["draws"]
        == sum(result["endings"].values())
        == 10
    )
    assert 0 < result["first_mover_wins"] < 10
    assert 1 <= result["median_turns"] <= 6
    assert "broken" in result["endings"]
    assert json.loads(match(*arguments)) == result


def test_the_terms_are_kept(ruleset):
    terms = "--no-rout", "--mission", "headhunt", "--field", "random", "--json"
    endings = json.loads(match("foundry", "foundry", "--games", 4, *terms))["endings"]
    assert sum(endings.values()) == 4
    assert not {"rout", "broken"} & set(endings)


def test_a_clubs_scenario_plays_with_its_own_warbands_on_its_own_battlefield(ruleset):
    publish(ruleset, club(), base=ruleset.head_id, author=None)
    assert json.loads(match("--mission", "ambush", "--games", 2, "--json"))["games"] == 2
    assert "95% interval" in match("foundry", "raiders", "--field", "yard", "--games", 1)
    with pytest.raises(CommandError, match="places its fighters on yard"):
        match("--mission", "ambush", "--field", "fords")


def test_a_file_plays_and_the_result_is_in_words(ruleset):
    assert "95% interval" in match(WARBAND_FILE, "foundry", "--games", 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["garison", "raiders"], "Cannot read garison.*garrison, raiders"),
        ([__file__, "raiders"], "test_match_command.py: "),
        (["raiders"], "Name two warbands"),
        (["raiders", "raiders", "--mission", "held"], "no scenario 'held'.*hold, skirmish.*raid"),
        (["raiders", "raiders", "--field", "ford"], "no battlefield 'ford'.*fords.*random"),
        (["raiders", "raiders", "--games", 0], "--games must be"),
        (["raiders", "raiders", "--ruleset", "none"], "no ruleset 'none'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(ruleset, arguments, cause):
    with pytest.raises(CommandError, match=cause) as refused:
        match(*arguments)
    assert refused.value.returncode == 2
