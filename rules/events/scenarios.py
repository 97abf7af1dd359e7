"""Events of deployment (9.13) and of scenarios (chapter 10)."""

from rules.battlefield import Hex
from rules.events.base import Event, event


@event("placed")
class Placed(Event):
    """He is put on a hex by hand: while his side deploys, or in a correction."""

    fighter: int
    hex: Hex


@event("deployed", "9.13")
class Deployed(Event):
    side: int


@event("markers_held", "10.4")
class MarkersHeld(Event):
    side: int
    markers: int


@event("broke_through", "10.4")
class BrokeThrough(Event):
    side: int
    fighters: tuple[int, ...]


@event("scored", "10.4")
class Scored(Event):
    """`points` is below zero if they are lost again, as for a marker that is dropped."""

    side: int
    number: int  # of the objective in the scenario
    objective: str  # its kind
    points: int


@event("field_held", "10.3")
class FieldHeld(Event):
    side: int


@event("deed_done", "10.4")
class DeedDone(Event):
    fighter: int
    deed: str  # a key of `rules.scenarios.DEEDS`


@event("marker_dropped", "10.4")
class MarkerDropped(Event):
    fighter: int
