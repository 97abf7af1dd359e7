"""Add the present version's folder: `python -m tests.releases.record`."""

import tempfile
from importlib.metadata import version
from pathlib import Path

import httpx

from tests.server import running_site

CONTENTS = (
    "import json; from tests.releases.contents import site_contents\n"
    "print(json.dumps(site_contents(), ensure_ascii=False, indent=1))"
)
# A backup carries the site's key, so this one's is plainly no secret.
KEY = "the-key-of-a-test-fixture-which-no-real-site-may-ever-use"


def record(folder):
    folder.mkdir()
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_site(Path(scratch), OSECHKA_SECRET_KEY=KEY) as site,
    ):
        site.python("from tests.club import found_club; found_club()")
        site.run("backup", folder / "backup.gz", check=True)
        for kind in ("json", "csv", "xlsx"):
            site.run("arsenal", "export", "--format", kind, folder / f"tables.{kind}", check=True)
        warband = httpx.get(f"{site.url}/warbands/shared-by-link/export.json").raise_for_status()
        (folder / "warband.json").write_bytes(warband.content)
        (folder / "contents.json").write_text(site.python(CONTENTS) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(Path(__file__).parent / version("osechka"))
