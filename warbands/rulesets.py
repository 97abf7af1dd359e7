"""Finding the rulesets that a player may put a warband on."""

import re
from urllib.parse import urlsplit

from accounts.models import Visitor
from arsenal.access import example_ruleset, rulesets_of
from arsenal.models import Ruleset
from warbands.models import Warband

_SLUG = re.compile(r"[-\w]{1,50}", re.ASCII)


def ruleset_at(slug: str) -> Ruleset | None:
    return Ruleset.objects.filter(slug=slug).first() if _SLUG.fullmatch(slug) else None


def ruleset_linked_by(link: str) -> Ruleset | None:
    """The link may be to any of the ruleset's pages."""
    try:
        parts = urlsplit(link).path.split("/")
    except ValueError:
        return None
    return Ruleset.objects.filter(slug__in=filter(_SLUG.fullmatch, parts)).first()


def rulesets_known_to(user: Visitor, also: Ruleset | None = None) -> list[Ruleset]:
    """Those that he edits or his latest warbands are on, `also` one more, and our example."""
    in_use = Ruleset.objects.filter(pk__in=Warband.objects.of(user).values("ruleset")[:50])
    known = [*rulesets_of(user), *in_use.order_by("name"), also, example_ruleset()]
    return list(dict.fromkeys(filter(None, known)))
