"""What a change to the tables does to a few shots and duels, and what it breaks in the game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product, starmap
from typing import NamedTuple

from odds.reference import STANDARD_TARGET, equipped, reference_fighter
from rules.battlefield import Battlefield, distance
from rules.kit import items_on_sale
from rules.odds import Contender, DuelOdds, Kind, OddsScenario, ShotOdds, TooLarge, answer
from rules.refusals import Forbidden
from rules.sheet import Sheet
from rules.tables import Item, Profile, Tables
from rules.text import Text, join

_MOST_CHANGED = 3  # of the changed weapons that get samples of their own
_MOST_TRIED = 40  # weapons against one fighter, once any has hurt him
_MOST_NAMED = 5

_ARMOURED = "veteran sword shield heavy-armour"
_IN_THE_OPEN = Text("close, in the open", "вблизи, без укрытия")
_IN_COVER = Text("at long range, in light cover", "вдали, в лёгком укрытии")
_ON_THE_MOVE = Text("on the move, in heavy cover", "на ходу, в надёжном укрытии")
_CHARGING = Text("a duel, begun by his charge", "поединок, начатый его натиском")
_HITS, _TAKES_OUT = Text("hits", "попадает"), Text("takes out", "выводит из строя")
_WINS, _ENDLESS = Text("wins", "побеждает"), Text("never ends", "не кончается")
_UNHURT = Text("Nothing on sale can hurt: {}.", "Ничто из того, что в продаже, не ранит: {}.")
_HARMLESS = Text("{} can no longer be hurt by: {}.", "{} — больше не ранят: {}.")
_CROSSES = Text(
    "{}: a charge of {} steps reaches from one side’s zone into the other’s, on: {}.",
    "{}: натиск (шагов — {}) достаёт из своей зоны до чужой. Поля: {}.",
)


class Sample(NamedTuple):
    """Its fighters are slugs, so that the tables before and after each give their own values."""

    attacker: str
    target: str
    situation: Text
    reach: float = 0  # as a share of the weapon's range
    cover: int = 0
    moved: bool = False


class Shift(NamedTuple):
    what: Text
    before: float | None  # None if it could not be played, or is too large to work out
    after: float | None

    @property
    def direction(self) -> int:
        change = round(100 * (self.after or 0)) - round(100 * (self.before or 0))
        return (change > 0) - (change < 0)


class SampleShifts(NamedTuple):
    attacker: Text
    target: Text
    situation: Text
    shifts: list[Shift]


_USUAL = (
    Sample("fighter rifle", STANDARD_TARGET, _IN_THE_OPEN),
    Sample("marksman musket", _ARMOURED, _IN_COVER, reach=1, cover=1),
    Sample("fighter javelin", STANDARD_TARGET, _ON_THE_MOVE, cover=2, moved=True),
    Sample(STANDARD_TARGET, STANDARD_TARGET, _CHARGING),
    Sample("fighter axe dagger", STANDARD_TARGET, _CHARGING),
    Sample("brute greataxe", _ARMOURED, _CHARGING),
)


def sample_calls(old: Tables, new: Tables) -> list[Callable[[], SampleShifts | None]]:
    """For the pool: first the weapons whose values have changed, then the usual samples."""
    own = [
        Sample(
            f"fighter {item.slug}", STANDARD_TARGET, _CHARGING if item.is_melee else _IN_THE_OPEN
        )
        for item in _weapons(new)
        if _strike(item) != _strike(old.items_by_slug.get(item.slug))
    ]
    samples = dict.fromkeys([*own[:_MOST_CHANGED], *_USUAL])
    asked = ((sample, _scenario(sample, old), _scenario(sample, new)) for sample in samples)
    return [partial(_shifts, one.situation, before, after) for one, before, after in asked if after]


def _weapons(tables: Tables) -> list[Item]:
    return [item for item in items_on_sale(tables, tables.profiles) if item.damage]


def _strike(item: Item | None) -> object:
    reach = item and (item.range, item.short_modifier, item.long_modifier)
    return item and (reach, item.damage, item.critical_damage, item.critical_effects)


def _scenario(sample: Sample, tables: Tables) -> OddsScenario | None:
    a, b = reference_fighter(sample.attacker, tables), reference_fighter(sample.target, tables)
    weapon = tables.items_by_slug.get(sample.attacker.split()[1])
    if not (a and b and weapon in a.items):
        return None
    game = tables.options, tables.unarmed
    if weapon.is_melee:
        return OddsScenario(Kind.DUEL, Contender(a), Contender(b), *game)
    shot = OddsScenario(Kind.SHOT, Contender(a, weapon), Contender(b), *game)
    distance = sample.reach * a.range_of(weapon)
    return replace(shot, distance=distance, cover=sample.cover, moved=sample.moved)


def _shifts(situation: Text, old: OddsScenario | None, new: OddsScenario) -> SampleShifts | None:
    before, after = _figures(old), _figures(new)
    shifts = [Shift(what, before.get(what), after.get(what)) for what in before | after]
    shown = [one for one in shifts if one.what != _ENDLESS or one.before or one.after]
    a, b = _described(new.a.sheet), _described(new.b.sheet)
    return SampleShifts(a, b, situation, shown) if shown else None


def _figures(scenario: OddsScenario | None) -> dict[Text, float]:
    with suppress(TooLarge, Forbidden):
        match scenario and answer(scenario):
            case ShotOdds() as shot:
                return {_HITS: shot.hit, _TAKES_OUT: shot.b.out}
            case DuelOdds() as duel:
                return {_WINS: duel.a_wins, _ENDLESS: duel.endless}
    return {}


def _described(sheet: Sheet) -> Text:
    kit = join(item.name for item in sheet.items)
    return (
        Text("{} ({})", "{} ({})").format(sheet.profile.name, kit) if kit.en else sheet.profile.name
    )


def warnings_about(old: Tables, new: Tables) -> list[Text]:
    """For the pool: who cannot be hurt, and whose charge crosses a battlefield."""
    return [*_unhurt(old, new), *_long_charges(old, new)]


def _unhurt(old: Tables, new: Tables) -> Iterator[Text]:
    """Each kit that protects best is tried on the toughest fighter who may have it."""
    profiles = sorted(_in_use(new), key=lambda profile: profile.stats.toughness)
    targets = {(best := _best_protected(one, new)).items: best for one in profiles}
    for target in list(targets.values())[-_MOST_CHANGED:]:
        harmless, is_hurt = [], False
        for tried, weapon in enumerate(_weapons(new)):
            if is_hurt and tried >= _MOST_TRIED:
                break
            if _can_hurt(weapon, target, new):
                is_hurt = True
            else:
                harmless.append(weapon)
        if harmless and not is_hurt:
            yield _UNHURT.format(_described(target))
        elif lost := [weapon.name for weapon in harmless if _used_to_hurt(weapon, target, old)]:
            yield _HARMLESS.format(_described(target), _listed(lost))


def _in_use(tables: Tables) -> list[Profile]:
    return [profile for profile in tables.profiles if not profile.retired]


def _best_protected(profile: Profile, tables: Tables) -> Sheet:
    def protection(sheet: Sheet) -> int:
        return sheet.melee_protection + sheet.shooting_protection

    on_sale = items_on_sale(tables, [profile])
    armours = [(), *((item,) for item in on_sale if item.is_armour)]
    shields = [(), *((item,) for item in on_sale if item.is_shield)]
    armour = max(armours, key=lambda kit: protection(equipped(profile, *kit)))
    return max((equipped(profile, *armour, *shield) for shield in shields), key=protection)


def _can_hurt(weapon: Item, target: Sheet, tables: Tables) -> bool:
    """In the best hands, at the best range. What is too large to work out raises no alarm."""
    skill = "melee" if weapon.is_melee else "shooting"
    wielder = max(tables.profiles, key=lambda one: (not one.retired, getattr(one.stats, skill)))
    kind, gun = (Kind.ROUND, None) if weapon.is_melee else (Kind.SHOT, weapon)
    a, b = Contender(equipped(wielder, weapon), gun), Contender(target)
    with suppress(TooLarge, Forbidden):
        return answer(OddsScenario(kind, a, b, tables.options, tables.unarmed)).b.wounded > 0
    return True


def _used_to_hurt(weapon: Item, target: Sheet, old: Tables) -> bool:
    was, profile = old.items_by_slug.get(weapon.slug), old.profiles_by_slug.get(target.profile.slug)
    return bool(
        was and was.damage and profile and _can_hurt(was, _best_protected(profile, old), old)
    )


def _long_charges(old: Tables, new: Tables) -> Iterator[Text]:
    (fastest, crossed), (_, already) = _crossed(new), _crossed(old)
    if fields := [name for name in crossed if name not in already]:
        yield _CROSSES.format(fastest.profile.name, fastest.charge, _listed(fields))


def _crossed(tables: Tables) -> tuple[Sheet, list[Text]]:
    """The fastest fighter, and the battlefields whose zones his charge would join."""
    fastest = max(map(Sheet, _in_use(tables) or tables.profiles), key=lambda sheet: sheet.charge)
    fields = [one for one in tables.battlefields if not one.retired]
    return fastest, [one.name for one in fields if _gap(one.battlefield) <= fastest.charge + 1]


@lru_cache(maxsize=64)
def _gap(field: Battlefield) -> int:
    """Between its zones."""
    return min(starmap(distance, product(field.zone(0), field.zone(1))))


def _listed(names: list[Text]) -> Text:
    more = Text("and {} more", "и ещё {}").format(len(names) - _MOST_NAMED)
    return join([*names[:_MOST_NAMED], more] if len(names) > _MOST_NAMED + 1 else names)
