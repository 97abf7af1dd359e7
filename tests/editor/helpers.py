"""An editor's side of the pages, without the browser."""

import re

from django.urls import reverse

from arsenal.models import Ruleset
from arsenal.revisions import newest_tables, publish
from arsenal.values.grid import Cell, Content, Edit, content_of, grid_of, tables_of, with_edits


def now(ruleset):
    return newest_tables(Ruleset.objects.get(pk=ruleset.pk))


def changed(tables, values):
    """The tables with other values in cells named like "items.sword.price"."""
    grid = grid_of(tables)
    cells = {Cell(*name.split(".")): value for name, value in values.items()}
    edits = [Edit(cell, content_of(grid, cell), Content(value)) for cell, value in cells.items()]
    return tables_of(with_edits(grid, edits))


def change(ruleset, values, **options):
    ruleset.refresh_from_db()
    options.setdefault("author", None)
    return publish(ruleset, changed(now(ruleset), values), base=ruleset.head_id, **options)


def apply(client, url, answers=None):
    """Open a preview and press Apply."""
    seen = client.get(url).context["ruleset"].head_id
    return client.post(url, {"seen": seen, "apply": "", **(answers or {})})


class EditorTab:
    """The editor's page as it was when opened."""

    def __init__(self, client, ruleset):
        self.client = client
        page = client.get(reverse("arsenal:edit", args=[ruleset.slug]))
        self.html = page.text
        self.seen = page.context["ruleset"].head_id
        self.url = reverse("arsenal:save_draft", args=[ruleset.slug])

    def type(self, cells):
        return self.client.post(self.url, {"seen": self.seen, **cells})

    def press(self, action, target=""):
        return self.type({"action": action, "target": target})

    def new_row(self, action, target):
        return re.search(r'<tr id="row-([^"]+)"', self.press(action, target).text)[1]

    def preview(self):
        return self.press("preview")["Location"]

    def impact(self):
        return re.search(r'id="impact" hx-post="([^"]+)"', self.client.get(self.preview()).text)[1]

    def publish(self):
        response = apply(self.client, self.preview())
        assert response.status_code == 302


def errors_in(response):
    return {str(cell): " ".join(why) for cell, why in response.context["layout"].problems.items()}
