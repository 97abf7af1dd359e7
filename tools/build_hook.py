"""Hatch hook: compile the translations, and pack the site's assets into a wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

RUSSIAN_PLURALS = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
)
COMPILED = "locale/ru/LC_MESSAGES/django.mo"


def compile_translations(root: Path) -> None:
    """Join the catalogues, one for each part of the site, into the file that Django reads."""
    joined = polib.POFile()
    joined.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": RUSSIAN_PLURALS}
    entries = {
        (entry.msgctxt, entry.msgid): entry
        for path in sorted(root.glob("locale/ru/*.po"))
        for entry in polib.pofile(str(path), encoding="utf-8")
    }
    joined.extend(entries.values())
    (root / COMPILED).parent.mkdir(parents=True, exist_ok=True)
    joined.save_as_mofile(str(root / COMPILED))


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_translations(Path(self.root))
        if version != "editable":
            for path in ("templates", "static", COMPILED):
                build_data["force_include"][path] = f"osechka/{path}"
