"""Format Python, templates and styles: `uv run python -m tools.format [--check] [PATH...]`."""

import argparse
import subprocess
import sys
from pathlib import Path

import cssbeautifier

# The formatters break no tag, message or CSS value, so a line may still be too long after them.
LONGEST_LINE = 160
CSS_OPTIONS = {"indent_size": 2, "space_around_combinator": True, "end_with_newline": True}


def files_under(paths: list[str]) -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths]
    names = subprocess.check_output(command, text=True).split("\0")
    return [path for path in map(Path, names) if path.is_file()]


def run_formatter(command: list[str], files: list[Path], check: bool) -> bool:
    options = ["--force-exclude", *(["--check"] if check else [])]
    return not files or subprocess.run([*command, *options, *files]).returncode == 0


def format_styles(path: Path, check: bool) -> bool:
    source = path.read_text(encoding="utf-8")
    formatted = cssbeautifier.beautify(source, CSS_OPTIONS)
    if formatted == source:
        return True
    if check:
        print(f"Would reformat: {path}")
    else:
        path.write_text(formatted, encoding="utf-8")
    return not check


def has_short_lines(path: Path) -> bool:
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), start=1)
    too_long = [number for number, line in lines if len(line) > LONGEST_LINE]
    for number in too_long:
        print(f"{path}:{number}: longer than {LONGEST_LINE} characters; break it by hand")
    return not too_long


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="report, and change nothing")
    parser.add_argument("paths", nargs="*", metavar="PATH")
    arguments = parser.parse_args()
    files, check = files_under(arguments.paths), arguments.check

    python = [path for path in files if path.suffix == ".py"]
    styles = [path for path in files if path.suffix == ".css"]
    markup = [path for path in files if path.suffix in (".html", ".svg")]
    templates = [path for path in markup if "templates" in path.parts]
    results = [
        run_formatter(["ruff", "format"], python, check),
        run_formatter(["djangofmt"], templates, check),
        *(format_styles(path, check) for path in styles),
        *(has_short_lines(path) for path in templates + styles),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
