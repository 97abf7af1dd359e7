"""Warbands drawn at random. Each has few kinds of fighter, so that a game says much about each."""

from collections.abc import Iterator
from random import Random

from computer.balance.market import Market, Muster, Outfit, Priced
from rules.kit import ProblemKind, Sheet, warband_problems
from rules.kit.hiring import needed_profiles, open_profiles
from rules.tables import Faction, Item, Profile

_SCARCE = ProblemKind.TOO_MANY_IN_WARBAND


def draw_muster(
    market: Market,
    source: Random,
    purse: float,
    featured: Priced | None = None,
    keeps_minimums: bool = True,
) -> Muster:
    """With as many of `featured` as come naturally. It is over its purse only if it must be."""
    tables = market.tables
    buyers = [one for one in market.profiles if featured in (None, one, *market.kit[one])]
    faction = source.choice([f for f, hires in market.hires.items() if set(hires) & set(buyers)])
    hires = market.hires[faction]
    first = source.choice([profile for profile in hires if profile in buyers])
    main_kit = [*([featured] if featured else []), *_wishes(market, first, source)]
    kinds = [(first, main_kit)]

    def another(profiles: list[Profile]) -> tuple[Profile, list[Priced]]:
        profile = source.choice(profiles)
        return profile, main_kit if source.random() < 0.4 else [*_wishes(market, profile, source)]

    hired: list[Sheet] = []
    while keeps_minimums and (needed := needed_profiles(_profiles(hired), tables, faction)):
        profile, kit = kinds[0] if first in needed else another(needed)
        hired.append(_recruit(market, faction, hired, profile, kit, purse / 2))
    kinds += [another(hires) for _ in range(source.choice((0, 0, 1, 1, 2)))]
    # Where money does not limit its size, sizes must still differ.
    fewest = min(tables.limits.min_fighters, market.most_fighters)
    size = min(market.most_fighters, source.randint(fewest, 3 * market.most_fighters))
    while len(hired) < size and (room := open_profiles(_profiles(hired), tables, faction)):
        left = purse - sum(sheet.price for sheet in hired)
        affordable = [profile for profile in room if profile.price <= left]
        if not affordable and len(hired) >= fewest:
            break
        affordable = affordable or [min(room, key=lambda profile: profile.price)]
        if not any(profile in affordable for profile, _ in kinds):
            kinds.append(another(affordable))
        able = [kind for kind in kinds if kind[0] in affordable]
        share = left / max(1, fewest - len(hired))
        hired.append(_recruit(market, faction, hired, *able[len(hired) % len(able)], share))
    return Muster.of(faction, hired)


def _profiles(hired: list[Sheet]) -> list[Profile]:
    return [sheet.profile for sheet in hired]


def _wishes(market: Market, profile: Profile, source: Random) -> Iterator[Priced]:
    """In the order in which he would buy them."""
    items = [row for row in market.kit[profile] if isinstance(row, Item)]
    blades, guns = [one for one in items if one.is_melee], [one for one in items if one.is_ranged]
    extras = [row for row in market.kit[profile] if not isinstance(row, Item) or row.is_gear]
    shelves: list[tuple[list[Item] | list[Priced], float]] = [
        (blades, 0.8),
        (guns, 0.55),
        ([one for one in items if one.is_armour], 0.55),
        ([one for one in items if one.is_shield], 0.35),
        (blades, 0.25),
        (guns, 0.1),
        *[(extras, min(0.5, 0.08 * len(extras)))] * 2,
    ]
    for shelf, chance in shelves:
        if shelf and source.random() < chance:
            row = source.choice(shelf)
            yield row
            if isinstance(row, Item) and row.is_single_use:
                yield from [row] * source.randrange(market.tables.limits.single_use_stack)


def _recruit(
    market: Market,
    faction: Faction | None,
    hired: list[Sheet],
    profile: Profile,
    wishes: list[Priced],
    purse: float,
) -> Sheet:
    """With each wish that is allowed, that he can afford, and that leaves his shield in use."""
    tables, kit = market.tables, list[Priced]()
    sheet = Outfit.of(profile, kit).sheet(tables)
    for wish in _with_its_weapon(market, profile, wishes):
        outfit = Outfit.of(profile, [*kit, wish])
        more = outfit.sheet(tables)
        if more.price > purse or not market.allows(outfit):
            continue
        if not more.shield and any(item.is_shield for item in more.bought):
            continue
        if isinstance(wish, Item) and wish.most_per_warband:
            problems = warband_problems([*hired, more], tables, faction=faction)
            if any(problem.kind is _SCARCE for problem in problems):
                continue
        kit, sheet = [*kit, wish], more
    return sheet


def _with_its_weapon(market: Market, profile: Profile, wishes: list[Priced]) -> Iterator[Priced]:
    """Those that he may buy. Ammunition, and whatever else helps one weapon, brings that weapon."""
    sold = market.kit[profile]
    for wish in (wish for wish in wishes if wish in sold):
        named = [one for effect in wish.effects for one in effect.weapons]
        named += wish.ammunition_for if isinstance(wish, Item) else ()
        weapons = [market.tables.item(one.slug) for one in named]
        if not set(weapons) & {*wishes, *profile.starting_kit}:
            yield from [weapon for weapon in weapons if weapon in sold][:1]
        yield wish
