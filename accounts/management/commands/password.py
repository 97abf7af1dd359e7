import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from axes.utils import reset
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from accounts.models import User
from web.commands import BadInput, SiteCommand


class Command(SiteCommand):
    help = "Set a user's password and lift any lockout. Asks for it, or reads standard input."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(name)
        except User.DoesNotExist:
            raise BadInput(f"There is no user named {name}.") from None
        password = read_password()
        try:
            validate_password(password, user)
        except ValidationError as error:
            raise BadInput(" ".join(error.messages)) from error
        user.set_password(password)
        user.save()
        user.end_push()
        reset(username=user.name_key)
        self.stdout.write(f"The password of {user.username} is changed.")


def read_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    password = getpass("New password: ")
    if getpass("Again: ") != password:
        raise BadInput("The two passwords differ.")
    return password
