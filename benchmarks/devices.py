"""Two guests in one battle, over HTTP alone."""

import re

from benchmarks.harness import HTMX

SECONDS_OF_SILENCE = 35  # as in live.js


class Device:
    """A battle page that a player has open."""

    def __init__(self, client, url):
        self.client, self.url = client, url
        self.page = client.get(url).raise_for_status().text
        self.stream = re.search(r'data-stream="([^"]+)"', self.page)[1]

    @property
    def version(self):
        return int(re.search(r'data-live-version="(\d+)"', self.page)[1])

    def look(self, link):
        return self.client.get(self.url + link, headers=HTMX).raise_for_status().text

    def fetch(self):
        """What live.js does when told. A page that is up to date gets no content."""
        self.page = self.look(f"?seen={self.version}") or self.page

    def post(self, fields):
        return self.client.post(self.url, data=fields, headers=HTMX)

    def events(self, client):
        """The stream's events as (name, data). It needs a connection to itself."""
        with client.stream("GET", self.stream, timeout=SECONDS_OF_SILENCE) as response:
            yield "open", ""
            lines = filter(None, response.raise_for_status().iter_lines())
            for name, data in zip(lines, lines, strict=False):
                yield name.removeprefix("event: "), data.removeprefix("data:").strip()


def open_battle(host, guest, device=Device, **terms):
    """One client invites and the other joins, each with a demo warband."""
    url = submit(host, "/battles/new/", devices="two", warband="demo-garrison", **terms)
    invitation = re.search(r"/battles/seat/[\w-]+/", host.get(url).text)[0]
    submit(guest, invitation, warband="demo-raiders")
    return [device(client, url) for client in (host, guest)]


def open_battle_with_computer(client, level, device=Device, **terms):
    terms |= {"devices": "computer", "level": level, "where": "screen", "mission": "hold"}
    warbands = {"warband": "demo-garrison", "opponent": "demo-raiders"}
    return device(client, submit(client, "/battles/new/", **terms, **warbands))


def submit(client, path, opened="", **fields):
    client.get(opened or path).raise_for_status()
    response = client.post(path, data=fields, headers={"X-CSRFToken": client.cookies["csrftoken"]})
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]  # A new guest has a new one.
    return response.headers["Location"]
