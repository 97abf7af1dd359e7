"""The kinds of page that the site has, and the sections that the sweeps take one at a time."""

from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from django.urls import Resolver404, resolve

SECTIONS = ["warbands", "combat", "campaigns", "arsenal", "admin", "other"]
DOWNLOADS = {"my_data", "arsenal:export", "warbands:export", "combat:log_text", "api:openapi-json"}
DOWNLOADS |= {"campaigns:spreadsheet"}


def kind_of(address):
    parts = urlsplit(address)
    with suppress(Resolver404):
        # Each panel of a battle is as good as a page.
        return resolve(parts.path).view_name, *parse_qs(parts.query).get("panel", ())
    return (parts.path,)


def section_of(view):
    namespace = view.partition(":")[0]
    return namespace if namespace in SECTIONS else "other"


def of_section(section, views):
    return {view for view in views if section_of(view) == section}


def new_kinds(links, seen):
    """The first link to each kind of page that is not yet in `seen`, which then has it."""
    for link in links:
        kind = kind_of(link)
        if kind not in seen and kind[0] not in DOWNLOADS and not kind[0].startswith("/static/"):
            seen.add(kind)
            yield link
