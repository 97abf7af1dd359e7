"""A file of scenarios, as the command and the API both read and answer it."""

from collections.abc import Callable
from functools import partial

from django.utils.translation import gettext

from arsenal.revisions import default_ruleset, newest_tables
from rules.odds import Odds, read_scenarios
from rules.odds.scenario_json import answer_at
from web.json_files import BadJson, load_json

MAX_BYTES = 2 * 2**20  # The fullest list, indented and in UTF-16, is a quarter of this.


def calculations(content: bytes) -> list[Callable[[], Odds]]:
    """A call for each scenario, on the default ruleset. Raises BadJson or InvalidScenarios."""
    if len(content) > MAX_BYTES:
        raise BadJson(gettext("The file is larger than %d MB.") % (MAX_BYTES // 2**20))
    scenarios = read_scenarios(load_json(content), newest_tables(default_ruleset()))
    return [partial(answer_at, *numbered) for numbered in enumerate(scenarios)]
