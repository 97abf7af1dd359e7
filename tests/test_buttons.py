import doctest
from enum import IntEnum

import pytest

from rules.battlefield import Hex
from web import buttons
from web.buttons import ButtonCommand, NotAChoice


class Pace(IntEnum):
    WALK = 0
    RUN = 1


class Drill(ButtonCommand):
    pass


class Halt(Drill, verb="halt"):
    pass


class Name(Drill, verb="name"):
    fighter: int | None
    name: str


class March(Drill, verb="march"):
    pace: Pace
    is_quiet: bool
    to: Hex | None = None
    escort: tuple[int, ...] = ()


def test_the_example_is_true():
    assert doctest.testmod(buttons) == (0, 3)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (Halt(), "halt"),
        (Name(None, "one-eyed: Ivan"), "name:-1:one-eyed: Ivan"),
        (March(Pace.WALK, False), "march:0:0"),
        (March(Pace.RUN, True, Hex(12, 7)), "march:1:1:12,7"),
        (March(Pace.RUN, True, None, (3,)), "march:1:1:-1:3"),
    ],
)
def test_a_command_parses_what_it_prints(command, text):
    assert (str(command), Drill.parse(text)) == (text, command)


@pytest.mark.parametrize(
    "text",
    [
        *("", "buy:1:sword", "halt:1", "name", "name:1", "name:x:Ivan", "name:-2:Ivan"),
        *("name: -2:Ivan", "march:2:0", "march:0:2", "march:-1:0", "march:0:0:7"),
        *("march:0:0:100,1", "march:0:0:1,1:2,-2", "march:0:0:1,1:2:2", "name:\0:\ud800"),
    ],
    ids=ascii,
)
def test_anything_else_is_refused(text):
    with pytest.raises(NotAChoice, match="not one of the choices"):
        Drill.parse(text)
