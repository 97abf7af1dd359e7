"""Both sides' fighters, as tiles. A step changes one or two, so each is kept by its value."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext

from combat.lineup import Lineup
from combat.play.commands.orders import Order
from combat.screens.parts import part
from combat.screens.selection import Selection
from rules.battle import SIDES, BattleState, Fighter, Gear, Phase, scoring
from rules.scenarios.wording import has_anything_to_say
from rules.tables import Item
from rules.text import Text
from web.figures import crest, fighter_figure, figure
from web.markup import MOST_PIPS
from web.wording import local, wounds_left


class Tap(NamedTuple):
    """Where a tile leads, and how it is marked."""

    href: Selection
    mark: str = ""
    charge: Order | None = None  # with which the selected fighter would charge him.


def side_class(side: int) -> str:
    return f"side-{'ab'[side]}"


def render_board(
    lineup: Lineup, state: BattleState, tap: Callable[[Fighter], Tap] | None = None
) -> SafeString:
    """Without `tap`, the tiles are not links."""
    foes: dict[int, tuple[str, ...]] = {}
    for one, other in (pair.fighters for pair in state.pairs):
        foes[one] = (*foes.get(one, ()), lineup.names[other])
        foes[other] = (*foes.get(other, ()), lineup.names[one])
    acting = state.active if state.phase in (Phase.ACTIONS, Phase.MELEE) else None
    tiles: tuple[list[str], ...] = ([], [])
    fallen: tuple[list[str], ...] = ([], [])
    through: tuple[list[str], ...] = ([], [])
    marked = scoring.marked(state)
    for id_, fighter in enumerate(state.fighters):
        is_acting = fighter.side == acting
        look, face = _face(lineup, fighter, foes.get(id_, ()), is_acting, marked.get(id_))
        leads = tap(fighter) if tap else None
        label = gettext("Charge at %(name)s") if leads and leads.charge else ""
        charge = label % {"name": lineup.names[id_]}
        is_folded = fighter.is_out and len(state.fighters) > 2
        (through if fighter.has_left else fallen if is_folded else tiles)[fighter.side].append(
            part("page/tile.html#tile", id=id_, look=look, face=face, tap=leads, charge=charge)
        )
    sides = [
        {
            "name": lineup.side_names[side],
            "crest": crest(lineup.crests[side]),
            "colour": side_class(side),
            "is_acting": side == acting,
            "points": str(state.points[side]),
            "tiles": mark_safe("".join(tiles[side])),
            "fallen": mark_safe("".join(fallen[side])),
            "losses": str(len(fallen[side])),
            "through": mark_safe("".join(through[side])),
            "runners": str(len(through[side])),
        }
        for side in SIDES
    ]
    is_scored = any(state.points) and not has_anything_to_say(state.scenario)  # so with no strip
    context = {"sides": sides, "is_scored": is_scored}
    return render_to_string("combat/page/board.html", context)


def name_tag(fighter: Fighter, lineup: Lineup) -> SafeString:
    """His number, name and wounds in one line, for the dock, which may cover his tile."""
    return part(
        "page/tile.html#name_tag",
        colour=side_class(fighter.side),
        number=str(lineup.number_of(fighter.id)),
        name=lineup.names[fighter.id],
        wounds=_wounds_of(fighter),
    )


@lru_cache(maxsize=3072)
def _face(
    lineup: Lineup, fighter: Fighter, foes: tuple[str, ...], is_acting: bool, mark: Text | None
) -> tuple[str, str]:
    is_done = is_acting and fighter.acted and not fighter.is_out
    chips = _chip(gettext("Out of action"), "skull") if fighter.is_out else ""
    if fighter.has_left:
        chips = _chip(gettext("Got through"), "log-out", "good")
    armour = fighter.sheet.armour
    context = {
        "number": str(lineup.number_of(fighter.id)),
        "figure": figure(fighter_figure(lineup.fighters[fighter.id].sheet)),
        "name": lineup.names[fighter.id],
        "profile": local(fighter.sheet.profile.name),
        "armour": local(armour.name) if armour else gettext("no armour"),
        "is_done": is_done,
        "may_fire": is_acting and fighter.may_fire,
        "wounds": _wounds_of(fighter),
        "chips": mark_safe(
            chips or "".join((*_conditions(fighter, foes, mark), *_weapons(fighter)))
        ),
    }
    look = "out" if fighter.is_out else "acted" if is_done else ""
    return "through" if fighter.has_left else look, render_to_string(
        "combat/page/tile.html#face", context
    )


def _wounds_of(fighter: Fighter) -> SafeString:
    if fighter.has_left:
        return SafeString()
    left, total = fighter.wounds, fighter.sheet.stats.wounds
    drops = tuple(drop < left for drop in range(total)) if total <= MOST_PIPS else ()
    return part(
        "page/tile.html#wounds", label=wounds_left(left, total), drops=drops, left=left, total=total
    )


def _conditions(fighter: Fighter, foes: tuple[str, ...], mark: Text | None) -> Iterator[str]:
    if mark:
        yield _chip(capfirst(local(mark)), "crown", "warn")
    if fighter.carries:
        yield _chip(gettext("Carries a marker"), "archive", "warn")
    if fighter.is_down:
        yield _chip(gettext("Knocked down"), "arrow-down-to-line", "bad")
    if fighter.stunned:
        yield _chip(gettext("Stunned"), "sparkles", "bad")
    if fighter.burning:
        burning = pgettext("condition", "Burning")
        yield _chip(f"{burning} {fighter.burning}", "flame", "bad")
    for gear in fighter.sheet.applied:
        yield _chip(local(gear.name), "flask-conical", "good")
    for foe in foes:
        yield _chip(foe, "swords", "warn", gettext("in melee"))


def _weapons(fighter: Fighter) -> Iterator[str]:
    """Ranged weapons in any state, then what he holds, then what he has lost."""
    ranged: Counter[tuple[Item, Gear, bool]] = Counter()
    others = []
    for index, (item, state) in enumerate(zip(fighter.sheet.items, fighter.gear, strict=True)):
        name = local(item.name)
        if item.is_ranged:
            ranged[item, state, state is Gear.READY and index in fighter.used] += 1
        elif item.is_gear:
            pass  # Gear is on his card, or a tile would have no room for his weapons.
        elif state is not Gear.READY:
            others.append(_chip(name, "", "spent", local(state.label)))
        elif index in fighter.body.held:
            others.append(_chip(name, "shield" if item.is_shield else "", "held"))
    for (item, state, is_used), count in ranged.items():
        name = local(item.name) + (f" ×{count}" if count > 1 else "")
        if is_used:
            yield _chip(name, "hourglass", "", gettext("not this turn"))
        elif state is Gear.READY:
            yield _chip(name, "crosshair", "good", local(state.label))
        elif state in (Gear.UNLOADED, Gear.FOULED):
            twice = " (2)" if state is Gear.FOULED else ""
            yield _chip(name + twice, "refresh-cw", "warn", local(state.label))
        else:
            yield _chip(name, "ban", "spent", local(state.label))
    yield from others


def _chip(text: str, picture: str = "", tone: str = "", state: str = "") -> SafeString:
    return part("page/tile.html#chip", text=text, picture=picture, tone=tone, state=state)
