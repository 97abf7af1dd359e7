"""What the editor's buttons change: which objectives there are, and the fixed warbands."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.core import signing
from django.core.exceptions import BadRequest
from django.utils.translation import gettext

from accounts.models import User
from rules.battlefield import Battlefield, Hex, distance
from rules.formats import decode, encode
from rules.scenario_tables import FixedFighter, Role
from rules.scenarios import KINDS
from rules.tables import Tables
from rules.tables_format import bounds
from scenarios.editor.warbands import fighters_of
from scenarios.plans import middle_of, nearest
from web.buttons import ButtonCommand, NotAChoice
from web.refusals import Refused

FARTHEST_TAP = 10_000


@dataclass(frozen=True)
class Parts:
    """The page keeps it in a hidden field. An objective's number names its fields, for good."""

    kinds: tuple[tuple[int, str], ...] = ()
    last_number: int = 0
    fighters: tuple[FixedFighter, ...] = ()

    def signed(self, ruleset_slug: str) -> str:
        return signing.Signer(salt=ruleset_slug).sign_object(encode(self), compress=True)

    @classmethod
    def unsigned(cls, text: str, ruleset_slug: str) -> Self:
        try:
            return decode(cls, signing.Signer(salt=ruleset_slug).unsign_object(text))
        except signing.BadSignature:
            raise BadRequest from None

    def placing(self, places: dict[int, Hex | None]) -> Self:
        """`places` are by position in `fighters`."""
        moved = (replace(one, hex=places.get(n, one.hex)) for n, one in enumerate(self.fighters))
        return replace(self, fighters=tuple(moved))

    def positions(self, role: Role) -> list[int]:
        return [n for n, fighter in enumerate(self.fighters) if fighter.role is role]


class Setting(NamedTuple):
    """The rest of the page, as a button finds it."""

    tables: Tables
    author: User
    battlefield: Battlefield | None  # if exactly one is chosen
    chosen_fighter: int
    named_hex: Hex | None


class Change(ButtonCommand):
    def apply(self, parts: Parts, setting: Setting) -> Parts:
        """Raises Refused."""
        raise NotImplementedError


class AddObjective(Change, verb="add"):
    kind: str

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        if self.kind not in KINDS or len(parts.kinds) >= bounds.OBJECTIVES:
            raise NotAChoice
        number = parts.last_number + 1
        return replace(parts, kinds=(*parts.kinds, (number, self.kind)), last_number=number)


class RemoveObjective(Change, verb="remove"):
    number: int

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        return replace(parts, kinds=tuple(one for one in parts.kinds if one[0] != self.number))


class FixWarband(Change, verb="fix"):
    role: Role
    key: str

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        fixed = fighters_of(self.key, self.role, setting.tables, setting.author)
        others = FreeWarband(self.role).apply(parts, setting).fighters
        return replace(parts, fighters=tuple(sorted((*others, *fixed), key=lambda one: one.role)))


class FreeWarband(Change, verb="free"):
    role: Role

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        return replace(parts, fighters=tuple(f for f in parts.fighters if f.role is not self.role))


class RemoveFighter(Change, verb="dismiss"):
    position: int

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        kept = (one for n, one in enumerate(parts.fighters) if n != self.position)
        return replace(parts, fighters=tuple(kept))


class FixPlaces(Change, verb="line-up"):
    """They start about the middle of their zone, to be moved from there one by one."""

    role: Role

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        battlefield = _the_battlefield(setting)
        zone = battlefield.zone(list(Role).index(self.role))
        middle, taken = middle_of(zone), {one.hex for one in parts.fighters}
        free = [h for h, ground in battlefield.hexes.items() if not (ground.is_solid or h in taken)]
        free.sort(key=lambda hex_: (hex_ not in zone, distance(hex_, middle)))
        return parts.placing(dict(zip(parts.positions(self.role), free, strict=False)))


class FreePlaces(Change, verb="unplace"):
    role: Role

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        return parts.placing(dict.fromkeys(parts.positions(self.role)))


class Place(Change, verb="place"):
    """On the hex that is named in its field."""

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        if setting.named_hex is None:
            raise Refused(gettext("Name a hex by its letter and number, like F12."))
        return _moved_to(setting.named_hex, parts, setting)


class Tap(Change, verb="tap"):
    """On the hex that is nearest to a point of the plan."""

    x: int
    y: int

    def apply(self, parts: Parts, setting: Setting) -> Parts:
        if max(self.x, self.y) > FARTHEST_TAP:
            raise NotAChoice
        hex_ = nearest(_the_battlefield(setting).hexes, complex(self.x, self.y))
        return _moved_to(hex_, parts, setting)


def _moved_to(hex_: Hex, parts: Parts, setting: Setting) -> Parts:
    """The chosen fighter goes there, and one who stands there takes his place."""
    placed = {n: one.hex for n, one in enumerate(parts.fighters) if one.hex}
    if (position := setting.chosen_fighter) not in placed:
        raise NotAChoice
    if _the_battlefield(setting).terrain(hex_).is_solid:
        raise Refused(gettext("Nobody can stand in a wall, or off the battlefield."))
    swapped = {n: placed[position] for n, place in placed.items() if place == hex_}
    return parts.placing({**swapped, position: hex_})


def _the_battlefield(setting: Setting) -> Battlefield:
    if setting.battlefield is None:
        raise Refused(gettext("To fix places, choose exactly one battlefield."))
    return setting.battlefield
