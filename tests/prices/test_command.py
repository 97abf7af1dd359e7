import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from prices.management.commands import balance
from prices.models import PriceRun
from tests.prices.test_runs import found_alone


def printed(*arguments):
    call_command("balance", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


@pytest.mark.slow
def test_every_core_finds_what_one_does(club):
    found = json.loads(printed("--ruleset", club.slug, "--games", "40", "--seed", "7", "--json"))
    assert found == found_alone(PriceRun(revision_id=club.head_id, games=40, seed=7))
    assert list(found) == ["version", "games", "warbands", "prices", "unjudged"]
    assert " ".join(found["prices"][0]) == "row price worth interval suggested verdict unwanted"
    assert " ".join(found["warbands"][0]) == (
        "faction fighters price breaks_prices wins draws losses score interval scenarios"
    )


def test_it_answers_in_words(club, run, monkeypatch):
    monkeypatch.setattr(balance, "play_on_every_core", lambda study: run.results())
    lines, best = printed("--ruleset", club.slug).splitlines(), run.findings["warbands"][0]
    assert lines[0].startswith("40 games")
    assert lines[2].startswith(f"Score {best['score']:.0%}")
    assert any(line.startswith("Musket") for line in lines)


@pytest.mark.parametrize("arguments", [("--games", "39"), ("--ruleset", "none")])
def test_bad_arguments_are_refused(ruleset, arguments):
    with pytest.raises(CommandError) as error:
        printed(*arguments)
    assert error.value.returncode == 2
