"""Check that the Russian catalogues match the source: `python -m tools.translations`.

Each part of the site has a catalogue, locale/ru/PART.po, and a message stands in just one of
them. `--missing PATH...` prints empty entries for the untranslated messages under those paths.
"""

import argparse
import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import django
import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = [
    "accounts",
    "arsenal",
    "campaigns",
    "combat",
    "notices",
    "odds",
    "osechka",
    "prices",
    "trials",
    "scenarios",
    "warbands",
    "web",
]
KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_{suffix}": DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for suffix in ("lazy", "noop")
}
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}")
CALL = re.compile(r"""\b(?:_|n?p?gettext)\((?:u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"),? ?)+""")

Key = tuple[str | None, str]


def as_python(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return text
    # Django masks all but the gettext calls; they are lifted out so that Babel can parse them.
    return "\n".join(f"{call} 1)" for call in CALL.findall(templatize(text)))


def messages_in(path: Path) -> Iterator[polib.POEntry]:
    source = io.BytesIO(as_python(path).encode())
    for _line, message, _comments, context in extract("python", source, KEYWORDS):
        entry = polib.POEntry(msgctxt=context, occurrences=[(str(path.relative_to(ROOT)), "")])
        if isinstance(message, str):
            entry.msgid = message
        else:
            entry.msgid, entry.msgid_plural = message[:2]
            entry.msgstr_plural = dict.fromkeys(range(3), "")
        yield entry


def python_files() -> list[Path]:
    return [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]


def hidden_messages(path: Path) -> Iterator[str]:
    """Babel does not look inside an f-string, so a message there would stay in English."""
    for text in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        for node in ast.walk(text) if isinstance(text, ast.JoinedStr) else ():
            if isinstance(node, ast.Call) and ast.unparse(node.func) in KEYWORDS:
                yield f"{path.relative_to(ROOT)}: inside an f-string: {ast.unparse(node)}"


def used_messages() -> dict[Key, polib.POEntry]:
    paths = python_files() + [path for path in (ROOT / "templates").rglob("*") if path.is_file()]
    return {(each.msgctxt, each.msgid): each for path in paths for each in messages_in(path)}


def fault_of(entry: polib.POEntry, used: polib.POEntry | None) -> str | None:
    if used is None:
        return "unused"
    forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
    if not all(forms) or entry.fuzzy:
        return "untranslated"
    if len(forms) != (3 if used.msgid_plural else 1):
        return "wrong number of plural forms"
    expected = set(PLACEHOLDER.findall(used.msgid_plural or used.msgid))
    if any(set(PLACEHOLDER.findall(form)) != expected for form in forms):
        return "placeholders differ"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missing", nargs="+", metavar="PATH")
    prefixes = parser.parse_args().missing
    settings.configure()
    django.setup()

    used = used_messages()
    homes: dict[Key, str] = {}
    faults = []
    for path in sorted((ROOT / "locale" / "ru").glob("*.po")):
        for entry in polib.pofile(str(path), encoding="utf-8"):
            key = (entry.msgctxt, entry.msgid)
            fault = f"also in {homes[key]}" if key in homes else fault_of(entry, used.get(key))
            homes.setdefault(key, path.name)
            if fault:
                faults.append(f"{path.name}: {fault}: {entry.msgid!r}")
    missing = {entry: entry.occurrences[0][0] for key, entry in used.items() if key not in homes}

    if prefixes:
        for entry, place in missing.items():
            if place.startswith(tuple(prefixes)):
                entry.occurrences = []
                print(entry)
        return 0
    faults += [f"{place}: missing: {entry.msgid!r}" for entry, place in missing.items()]
    faults += [fault for path in python_files() for fault in hidden_messages(path)]
    print("\n".join(faults) or f"All {len(used)} messages are translated.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
