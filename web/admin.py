"""What the apps' pages in Django's admin share."""

from functools import cached_property
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet

MOST_LISTED = 1000


class ShortPaginator(Paginator[Any]):
    """Counts no further than anyone would page: search finds the rest."""

    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[:MOST_LISTED].count()
