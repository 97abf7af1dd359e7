from abc import ABC, abstractmethod
from typing import Annotated, ClassVar

from django.http import QueryDict
from pydantic import Field

from combat.play.loaded import LoadedBattle
from rules.battle import SIDES
from web.buttons import ButtonCommand

Side = Annotated[int, Field(le=max(SIDES))]


class BattleCommand(ButtonCommand, ABC):
    is_aside: ClassVar[bool] = False  # It goes by `make_aside`.

    @abstractmethod
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        """`form` has the fields around the button. Raises Refused or PermissionDenied."""
