"""The `osechka` command: the public few of the project's management commands."""

import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import get_commands, load_command_class

from web.disk import is_out_of_space

COMMANDS = {
    "serve": "run the site",
    "worker": "run long jobs for a site, on this or another machine",
    "odds": "give exact odds for a file of scenarios",
    "arsenal": "import or export the weapon tables",
    "match": "let the computer play two warbands against each other",
    "playtest": "let random players finish whole battles",
    "backup": "save the whole site to a file",
    "restore": "load a backup",
    "upgrade": "save a backup, and migrate the database to this version",
    "cleanup": "remove idle guests and expired deletions",
    "password": "set a user's password",
}


def usage() -> str:
    commands = "\n".join(f"  {name:<10}{purpose}" for name, purpose in COMMANDS.items())
    return f"usage: osechka COMMAND [--help]\n\n{commands}"


def main() -> int:
    match sys.argv[1:]:
        case ["-h" | "--help" | "help"]:
            print(usage())
        case ["--version"]:
            print(version("osechka"))
        case [name, *arguments] if name in COMMANDS:
            os.environ.setdefault("DJANGO_SETTINGS_MODULE", "osechka.settings")
            try:
                django.setup()
                command = load_command_class(get_commands()[name], name)
                command.run_from_argv(["osechka", name, *arguments])
            except ImproperlyConfigured as error:
                print(error, file=sys.stderr)
                return 2
            except Exception as error:
                if not is_out_of_space(error):
                    raise
                print(f"The disk is full. Make room and try again. ({error})", file=sys.stderr)
                return 1
        case _:
            print(usage(), file=sys.stderr)
            return 2
    return 0
