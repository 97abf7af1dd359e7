"""What each weapon in the shop would do for one fighter, against a standard target."""

from dataclasses import replace
from functools import lru_cache, partial
from statistics import fmean

from django.utils.translation import get_language, gettext

from odds.reference import STANDARD_TARGET, Rules, own_gun, reference_fighter, tried_with, with_item
from rules.odds import DuelOdds, ShotOdds
from rules.sheet import Sheet
from rules.tables import Item, Tables
from rules.text import percent
from web.heavy import Calculate
from web.wording import decimal

# Huge house rules get their first hints now, and more with each visit, from the cache.
PATIENCE_SECONDS = 4


def standard_target(tables: Tables) -> Sheet | None:
    """With his profile's starting gun, if it gives him one."""
    target = reference_fighter(STANDARD_TARGET, tables)
    if target and (gun := own_gun(target.profile.starting_kit)):
        return with_item(target, gun) or replace(target, items=(*target.items, gun))
    return target


def hints_for(
    sheet: Sheet, target: Sheet, tables: Tables, calculate: Calculate
) -> list[tuple[Item, str]]:
    """He keeps his skills, armour and gear, and has only the weapon on offer."""
    kept = tuple(item for item in sheet.items if item.is_armour or item.is_gear)
    bare = replace(sheet, items=kept, main=None, off=None)
    on_offer = (item for item in tables.items if item.damage and not item.retired)
    weapons = sorted(on_offer, key=lambda item: item.is_melee)  # The quick ones first.
    rules = Rules(tables.options, tables.unarmed)
    known = _known_hints(bare, target, rules, get_language())
    new = [weapon for weapon in weapons if weapon not in known]
    trials = calculate(partial(tried_with, one, bare, target, rules) for one in new) if new else []
    for weapon, trial in zip(new, trials, strict=False):
        wording = _melee if weapon.is_melee else partial(_ranged, bool(own_gun(target.items)))
        known[weapon] = wording(*trial) if trial else gettext("Too large to work out.")
    return [(weapon, known[weapon]) for weapon in weapons if weapon in known]


@lru_cache(maxsize=256)
def _known_hints(sheet: Sheet, target: Sheet, rules: Rules, language: str) -> dict[Item, str]:
    """A shop is opened again after each purchase, and a weapon changes none of its hints."""
    return {}


def _melee(*duels: DuelOdds) -> str:
    return gettext("Wins %(wins)s of duels · first round damage %(damage)s") % {
        "wins": percent(fmean(duel.a_wins for duel in duels)),
        "damage": decimal(fmean(duel.first_round.b.expected_damage for duel in duels)),
    }


def _ranged(is_answered: bool, near: ShotOdds, far: ShotOdds) -> str:
    hint = gettext("Hits %(hit)s · damage %(damage)s · out %(out)s") % {
        "hit": _near_and_far(percent(near.hit), percent(far.hit)),
        "damage": _near_and_far(decimal(near.b.expected_damage), decimal(far.b.expected_damage)),
        "out": _near_and_far(percent(near.b.out), percent(far.b.out)),
    }
    return f"{hint} · {_in_return(near, far)}" if is_answered else hint


def _in_return(near: ShotOdds, far: ShotOdds) -> str:
    return gettext("shooter wounded %(wounded)s, out %(out)s") % {
        "wounded": _near_and_far(percent(near.a.wounded), percent(far.a.wounded)),
        "out": _near_and_far(percent(near.a.out), percent(far.a.out)),
    }


def _near_and_far(near: str, far: str) -> str:
    return near if near == far else f"{near}/{far}"
