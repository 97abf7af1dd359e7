"""Suggested names, in the reader's language."""

import random
from collections.abc import Container

from django.utils.translation import gettext, gettext_noop

_GIVEN = gettext_noop(
    "Agafon Arkhip Bogdan Demyan Dorofey Efim Ermak Fedot Foma Frol Gavrila Gordey Ignat Kondrat "
    "Kuzma Luka Makar Miron Nazar Osip Pakhom Potap Prokhor Savva Semyon Taras Tikhon Trofim "
    "Ustin Yakov Zakhar Zosima"
)
_NICKNAMES = gettext_noop(
    "Anvil Ash Badger Bolt Boot Buckshot Burr Cinder Crow Ember Ferret Flint Fuse Gimlet Hook "
    "Lefty Lucky Nail Owl Pike Ramrod Rasp Rivet Rust Slag Smoke Soot Spark Tar Thistle Tinder"
)
_EPITHETS = gettext_noop("Ashen Black Brass Grim Hungry Iron Last Rusty Smoky Stray Wild Winter")
_BANDS = gettext_noop(
    "Blades Boars Crows Drifters Foxes Hammers Hounds Rats Sentries Sparks Stokers Wolves"
)


def _combine(*parts: str) -> str:
    return " ".join(random.choice(gettext(part).split()) for part in parts)


def suggest_name(taken: Container[str] = ()) -> str:
    """There are about five times as many names as a warband can hold, so this ends soon."""
    while (name := _combine(_GIVEN, _NICKNAMES)) in taken:
        pass
    return name


def suggest_warband_name() -> str:
    return _combine(_EPITHETS, _BANDS)
