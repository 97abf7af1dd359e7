"""A fighter's values and kit, as his card in the dock shows them."""

from collections import Counter
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from combat.lineup import Lineup
from rules.battle import Fighter
from rules.effects import Trait
from rules.tables import Faction, Item, Profile, Skill
from web.markup import stat_line
from web.wording import local


@lru_cache(maxsize=1024)
def kit_card(lineup: Lineup, fighter: Fighter) -> SafeString:
    """His values in force, and each item with its state and its properties."""
    sheet, gear, stats = fighter.in_force, fighter.gear, fighter.sheet.stats
    values = (stats.melee, stats.shooting, stats.toughness, stats.attacks, stats.wounds)
    kit = [
        {
            "item": item,
            "state": state,
            "count": count,
            "reach": fighter.sheet.range_of(item),
            "damage": local(fighter.sheet.damage_phrase(item.damage)) if item.damage else "",
        }
        for (item, state), count in Counter(zip(sheet.items, gear, strict=True)).items()
    ]
    owners: tuple[Profile | Skill | Trait, ...] = (sheet.profile, *sheet.all_skills, *sheet.traits)
    described: tuple[Faction | Profile | Skill | Item, ...] = (
        *filter(None, [lineup.side_rosters[fighter.side].roster.faction]),
        sheet.profile,
        *sheet.all_skills,
        *sheet.items,
    )
    context = {
        "stats": stat_line(fighter.mobility, *values),
        "sheet": sheet,
        "paces": fighter if fighter.carries else sheet,
        "kit": kit,
        "other_skills": [skill for skill in sheet.all_skills if not skill.effects],
        "with_effects": Counter(owner for owner in owners if owner.effects).items(),
        "special_rules": dict.fromkeys(rule for one in described for rule in one.special_rules),
    }
    return render_to_string("combat/page/kit.html", context)
