import io
import json
import os
import subprocess
import sys

import pytest
from django.core.management import call_command

from arsenal.models import Ruleset
from arsenal.revisions import default_ruleset, newest_tables, publish
from web.commands import BadInput


@pytest.fixture
def run(ruleset, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr("web.commands.call_command", lambda *args, **options: None)

    def run(text, *options):
        (tmp_path / "prices.txt").write_text(text, encoding="utf-8")
        output = io.StringIO()
        call_command("arsenal", "import", str(tmp_path / "prices.txt"), *options, stdout=output)
        return output.getvalue()

    return run


def sword_price(ruleset=None):
    return newest_tables(ruleset or default_ruleset()).item("sword").price


def test_an_import_is_one_revision_and_a_repeat_is_none(run):
    assert "10 → 12" in run("Оружие;Цена\nМеч;12")
    assert "Nothing changed" in run("Оружие;Цена\nМеч;12")
    head = default_ruleset().head
    assert (sword_price(), head.number, head.comment) == (12, 2, "")


def test_a_dry_run_lists_the_changes_and_makes_none(run):
    assert "10 → 12" in run("Оружие;Цена\nМеч;12", "--dry-run")
    assert sword_price() == 10


def test_one_error_stops_the_whole_file(run):
    with pytest.raises(BadInput, match="row 3"):
        run("Оружие;Цена\nМеч;12\nЩит;дорого")
    assert sword_price() == 10


def test_house_rules_are_chosen_by_their_slug(run, tables):
    club = Ruleset.objects.create(name="Club")
    publish(club, tables, base=None, author=None)
    run("Оружие;Цена\nМеч;12", "--ruleset", club.slug)
    club.refresh_from_db()
    assert (sword_price(club), sword_price()) == (12, 10)
    with pytest.raises(BadInput, match="No ruleset"):
        run("Оружие;Цена\nМеч;12", "--ruleset", "nowhere")


def test_it_speaks_the_shells_language(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    with pytest.raises(BadInput, match="строка 2, столбец «Цена»"):
        run("Оружие;Цена\nМеч;дорого")


@pytest.mark.slow
def test_the_real_command_sets_a_new_folder_up_and_works_in_a_pipe(tmp_path):
    environment = os.environ | {"OSECHKA_DATA_DIR": str(tmp_path / "new"), "LC_ALL": "C"}
    for name in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE"):
        environment.pop(name, None)

    def osechka(*arguments, given=b""):
        command = [sys.executable, "-m", "osechka", "arsenal", *arguments]
        return subprocess.run(command, input=given, env=environment, capture_output=True)

    document = json.loads(osechka("export", "--format", "json", "-").stdout)
    assert document["format_version"] == 1
    document["items"][1]["price"] = -1
    refused = osechka("import", "-", given=json.dumps(document).encode())
    assert (refused.returncode, refused.stdout) == (2, b"")
    assert "items, row 2" in refused.stderr.decode()

    environment["PYTHONIOENCODING"] = "cp1251"
    prices = "Оружие;Цена\nМеч;77".encode("utf-16-le")
    done = osechka("import", "-", "--encoding", "utf-16-le", given=prices)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Imported 1 change" in done.stdout
