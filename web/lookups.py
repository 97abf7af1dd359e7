"""Lookups that replace Django's own."""

from typing import Any

from django.db.models.lookups import In

STORABLE_BELOW = 2**63


class IntegerIn(In):  # type: ignore[type-arg]
    """Leaves out numbers too large to store, as `exact` does: SQLite raises on them."""

    def get_prep_lookup(self) -> Any:
        values = super().get_prep_lookup()
        if not isinstance(values, list):  # A subquery.
            return values
        return [
            value for value in values if not isinstance(value, int) or abs(value) < STORABLE_BELOW
        ]
