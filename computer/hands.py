"""What a fighter should hold. Changing it costs nothing before his action (2.2)."""

from computer.outlook import Outlook, ready_weapons
from rules.battle import Fighter, hand_offers

Grip = tuple[int | None, int | None]
_WORTH_CHANGING = 0.01


def grips(outlook: Outlook, fighter: Fighter) -> list[Grip]:
    """The best for a melee, and then, if a shield in it bars a weapon, the best with no shield."""
    now = fighter.main, fighter.off
    if fighter.acted or fighter.id in outlook.engaged:
        return [now]
    items = fighter.sheet.items
    spare = [
        i
        for i, item in enumerate(items)
        if item.can_be_held and i not in now and not fighter.gear[i].is_gone
    ]
    if not (spare or _is_a_weapon_barred(fighter)):
        return [now]

    # Always the same enemy, so that he does not change his mind with every step.
    rival = max(outlook.enemies, key=lambda enemy: enemy.body.sheet.price)
    held = {grip: holding(fighter, grip) for grip in hand_offers(outlook.battle, fighter.id)}

    def strength(grip: Grip) -> float:
        return outlook.edge(held[grip], rival) + _WORTH_CHANGING * (grip == now)

    offers = sorted(held, key=strength, reverse=True)
    armed = max(offers, key=lambda grip: len(ready_weapons(held[grip])))
    return list(dict.fromkeys((offers[0], armed)))


def _is_a_weapon_barred(fighter: Fighter) -> bool:
    if not (fighter.body.shield and any(item.is_ranged for item in fighter.sheet.items)):
        return False
    return len(ready_weapons(holding(fighter, (fighter.main, None)))) > len(ready_weapons(fighter))


def holding(fighter: Fighter, grip: Grip) -> Fighter:
    if grip == (fighter.main, fighter.off):
        return fighter
    return fighter._replace(body=fighter.body._replace(main=grip[0], off=grip[1]))
