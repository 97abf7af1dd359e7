"""The `osechka` command: the public few of the project's management commands."""

import io
import os
import sys
from importlib.metadata import version

COMMANDS = {
    "serve": "run the site",
    "worker": "run long jobs for a site, on this or another machine",
    "odds": "give exact odds for a file of scenarios",
    "arsenal": "import or export the weapon tables",
    "match": "let the computer play two warbands against each other",
    "balance": "fit prices from whole games, and find the warbands that break them",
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


def run(name: str, arguments: list[str]) -> int:
    # Imported here, since each process of a pool imports this module too, and needs no Django.
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import CommandError, get_commands, load_command_class

    from web.disk import is_out_of_space

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "osechka.settings")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each core has a process already.
    try:
        django.setup()
        command = load_command_class(get_commands()[name], name)
        # With this flag Django raises a CommandError, and does not print its class's name.
        command.run_from_argv(["osechka", name, "--traceback", *arguments])
    except (CommandError, ImproperlyConfigured) as error:
        print(error, file=sys.stderr)
        return error.returncode if isinstance(error, CommandError) else 2
    except Exception as error:
        if not is_out_of_space(error):
            raise
        print(f"The disk is full. Make room and try again. ({error})", file=sys.stderr)
        return 1
    return 0


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows code page has no "→".
        sys.stdout.reconfigure(errors="replace")
    match sys.argv[1:]:
        case ["-h" | "--help" | "help"]:
            print(usage())
        case ["--version"]:
            print(version("osechka"))
        case [name, *arguments] if name in COMMANDS:
            return run(name, arguments)
        case _:
            print(usage(), file=sys.stderr)
            return 2
    return 0
