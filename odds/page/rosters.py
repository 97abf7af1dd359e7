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
    """A fighter who is taken brings the page over to his warband's ruleset."""

    def __init__(self, request: HttpRequest, ruleset: Ruleset) -> None:
        self.picked: dict[str, Fields] = {}
        self.is_lost = False
        self._request, self.ruleset = request, ruleset
        self._asked_for: dict[str, Warband] = {}
        for who in (*ATTACKERS, TARGET):
            if choice := request.GET.get(parameter(who, "from")):
                self._pick(who, choice)

    def groups(self) -> list[Group]:
        own = Warband.objects.of(self._request.user)
        latest = own.filter(ruleset=self.ruleset)[:OPEN_ROSTERS]
        demos = Warband.objects.demos(self.ruleset)
        opened = self._asked_for | {one.key: one for one in (*latest, *demos)}
        groups = [self._group(key, warband) for key, warband in opened.items()]
        others: dict[Ruleset, list[tuple[str, str]]] = {}
        for warband in own.exclude(key__in=opened).defer("document")[:MOST_LISTED]:
            others.setdefault(warband.ruleset, []).append((warband.key, warband.name))
        return groups + [(self._heading(ruleset), names) for ruleset, names in others.items()]

    def _heading(self, ruleset: Ruleset) -> str:
        if ruleset == self.ruleset:
            return gettext("Other warbands")
        return gettext("Warbands on “%(ruleset)s”") % {"ruleset": ruleset}

    def _group(self, key: str, warband: Warband) -> Group:
        fighters = warband.roster_on(newest_tables(warband.ruleset)).fighters
        return warband.title, [(f"{key}:{fighter.key}", fighter.name) for fighter in fighters]

    def _pick(self, who: str, choice: str) -> None:
        """A warband with no fighter named gives its first."""
        key, _, fighter_id = choice.partition(":")
        try:
            warband = self._asked_for[key] = visible_or_404(self._request, key)
        except Http404:
            self.is_lost = True
            return
        self.ruleset = warband.ruleset
        fighters = warband.roster_on(newest_tables(self.ruleset)).fighters
        if fighter := next((one for one in fighters if fighter_id in (one.key, "")), None):
            self.picked[who] = fields_of(fighter.sheet, fighter.name)
        else:
            self.is_lost = True
