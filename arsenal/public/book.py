"""A ruleset's book as the rules page shows it."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from arsenal.public.cards import search
from arsenal.public.listings import campaign_listings
from arsenal.values.wording import LABELS, TITLES
from rules.book.edition import edition_of
from rules.properties import PROPERTIES
from rules.tables import Tables
from web.search import search_key
from web.wording import Reader, local


def book_context(tables: Tables) -> dict[str, Any]:
    """What the parts in arsenal/book/parts.html read."""
    return {
        "edition": edition_of(tables),
        "options": tables.options,
        "glossary": sorted(PROPERTIES.values(), key=lambda prop: search_key(local(prop.name))),
        "special_rules": [rule for rule in tables.special_rules if not rule.retired],
        "campaign_listings": campaign_listings(tables),
    }


@lru_cache(maxsize=16)
def drawn_rules(tables: Tables, reader: Reader, slug: str) -> dict[str, SafeString]:
    """The page's long parts, by name. With no slug, they link to no page of the ruleset."""
    cards = (card for table in search(tables, "").values() for card in table)
    kit = [(TITLES[card.table], card) for card in cards if card.picture or card.subject]
    context = book_context(tables) | {"slug": slug, "kit": kit, "labels": LABELS}
    return {
        name: render_to_string(f"arsenal/book/screen.html#{name}", context)
        for name in ("title", "primer", "book")
    }
