import re
from dataclasses import replace
from uuid import uuid4

from arsenal.models import Ruleset
from arsenal.revisions import default_ruleset, newest_tables, publish
from rules.kit import Sheet, carrying
from rules.warband import Warrior
from warbands.models import Warband
from warbands.roster import Roster
from warbands.services import create_warband


def sheet_of(slugs, tables):
    """A profile's slug, then those of his kit and skills, whether or not he may have them."""
    profile_slug, *bought = slugs.split()
    profile = tables.profiles_by_slug.get(profile_slug)
    if profile is None or profile.retired:
        return None
    skills = filter(None, map(tables.skills_by_slug.get, bought))
    items = filter(None, map(tables.items_by_slug.get, bought))
    sheet = Sheet(profile, tuple(skill for skill in skills if not skill.retired))
    return carrying(sheet, (*profile.starting_kit, *(item for item in items if not item.retired)))


def roster_of(tables, *loadouts, name="Rust Hounds"):
    """Each loadout is a profile's slug, then those of his kit and skills."""
    fighters = tuple(
        Warrior(number, f"Fighter {number}", sheet_of(slugs, tables))
        for number, slugs in enumerate(loadouts, start=1)
    )
    return Roster(name, tables, fighters=fighters, last_id=len(fighters))


def warband_of(owner, *loadouts, name="Rust Hounds", ruleset=None):
    ruleset = ruleset or default_ruleset()
    return create_warband(owner, ruleset, roster_of(newest_tables(ruleset), *loadouts, name=name))


def text_of(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def stored(warband):
    return Warband.objects.get(pk=warband.pk)


def kit_of(warband, fighter):
    return [item.slug for item in stored(warband).roster.fighter(fighter).sheet.items]


def with_items(tables, **changes):
    """The tables with some items changed, or left out where the change is None."""
    kept = (item for item in tables.items if changes.get(item.slug, {}) is not None)
    return replace(tables, items=tuple(replace(i, **changes.get(i.slug, {})) for i in kept))


def publish_items(ruleset, **changes):
    tables = with_items(newest_tables(ruleset), **changes)
    return publish(ruleset, tables, base=ruleset.head_id, author=None)


def house_rules(tables, owner=None):
    ruleset = Ruleset.objects.create(name="Cellar Club", owner=owner)
    publish(ruleset, tables, base=None, author=owner)
    return ruleset


class Tab:
    """An open builder page, which sends back the version that it last got."""

    def __init__(self, client, warband):
        self.client, self.url = client, warband.get_absolute_url()
        self.read(client.get(self.url))

    def read(self, response):
        if "HX-Refresh" in response:
            self.read(self.client.get(self.url))
        if seen := re.search(r'name="seen" value="([^"]+)"', response.text):
            self.seen = seen[1]
        if undo := re.search(r'hx-post="[^"]+/(undo/\d+/)"', response.text):
            self.undo_path = undo[1]
        return response

    def post(self, path, tap=None, **data):
        headers = {"HX-Request": "true", "Idempotency-Key": tap or uuid4().hex}
        data = {"seen": self.seen} | data
        return self.read(self.client.post(self.url + path, data, headers=headers))

    def do(self, action, **data):
        """A `fighter`, and whom something goes `to`, is a key such as "f1", or "stash"."""
        for name in {"fighter", "to"} & set(data):
            data[name] = data[name].removeprefix("f").replace("stash", "-1")
        return self.post(f"do/{action}/", **data)

    def buy(self, fighter, item, **data):
        return self.do("buy", fighter=fighter, item=item, **data)

    def undo(self):
        return self.post(self.undo_path)
