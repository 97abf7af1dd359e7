"""Taking a fighter from a roster: the parameter `a.from=KEY:ID`, which the address never keeps."""

from django.http import Http404, HttpRequest
from django.utils.translation import gettext

from arsenal.models import Ruleset
from arsenal.revisions import newest_tables
from odds.page.address import ATTACKERS, TARGET, Fields, fields_of, parameter
from warbands.access import visible_or_404
from warbands.models import Warband

OPEN_ROSTERS = 4  # Older warbands are listed by name, and open when chosen.
MOST_LISTED = 100  # A fighter of any other comes here by the link in his shop.

Group = tuple[str, list[tuple[str, str]]]


class Rosters:
    def __init__(self, request: HttpRequest, ruleset: Ruleset) -> None:
        self.picked: dict[str, Fields] = {}
        self.is_lost = False
        self._request, self._ruleset, self._tables = request, ruleset, newest_tables(ruleset)
        self._asked_for: dict[str, Warband] = {}
        for who in (*ATTACKERS, TARGET):
            if choice := request.GET.get(parameter(who, "from")):
                self._pick(who, choice)

    def groups(self) -> list[Group]:
        own = Warband.objects.of(self._request.user).filter(ruleset=self._ruleset)
        demos = Warband.objects.demos().filter(ruleset=self._ruleset)
        opened = self._asked_for | {one.key: one for one in (*own[:OPEN_ROSTERS], *demos)}
        groups = [self._group(key, warband) for key, warband in opened.items()]
        names = own.values_list("key", "name")[:MOST_LISTED]
        older = [(key, name) for key, name in names if key not in opened]
        return [*groups, (gettext("Other warbands"), older)] if older else groups

    def _group(self, key: str, warband: Warband) -> Group:
        fighters = warband.roster_on(self._tables).fighters
        return warband.title, [(f"{key}:{fighter.id}", fighter.name) for fighter in fighters]

    def _pick(self, who: str, choice: str) -> None:
        """A warband with no fighter named gives its first."""
        key, _, fighter_id = choice.partition(":")
        try:
            warband = self._asked_for[key] = visible_or_404(self._request, key)
        except Http404:
            self.is_lost = True
            return
        fighters = warband.roster_on(self._tables).fighters
        if fighter := next((one for one in fighters if fighter_id in (one.id, "")), None):
            self.picked[who] = fields_of(fighter.sheet, fighter.name)
        else:
            self.is_lost = True
