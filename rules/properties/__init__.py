"""Every property that an item or a skill can carry, each declared once."""

from rules.properties import defence, hits, melee, ranged
from rules.properties.declaration import (
    IGNORES_ARMOUR_VALUE,
    Parameter,
    Place,
    Properties,
    Property,
    Value,
)

PROPERTIES: dict[str, Property] = {
    prop.key: prop
    for module in (melee, ranged, hits, defence)
    for prop in vars(module).values()
    if isinstance(prop, Property)
}


def allowed(place: Place, *, critical: bool = False) -> list[Property]:
    """The properties that may stand in this place, for an editor to offer."""
    return [prop for prop in PROPERTIES.values() if prop.may_stand(place, critical=critical)]


def declared(properties: Properties) -> list[tuple[Property, Value]]:
    """An item's properties with their declarations, for a card to show."""
    return [(PROPERTIES[key], value) for key, value in properties.items()]
