"""The name that other players see. It is asked where a person meets them, until he gives it."""

import unicodedata

from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.guests import user_for_write
from accounts.models import NICKNAME_LENGTH, User
from web.refusals import Refused

# They print nothing, but would reorder the words around a name.
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def clean_nickname(typed: str) -> str:
    """Raises Refused."""
    name = " ".join("".join(filter(_is_text, " ".join(typed.split()))).split())
    if len(name) > NICKNAME_LENGTH:
        raise Refused(
            gettext("A name has at most %(most)d characters.") % {"most": NICKNAME_LENGTH}
        )
    return name


def rename(user: User, nickname: str) -> None:
    user.nickname = nickname
    user.save(update_fields=["nickname"])


def introduced_user(request: HttpRequest) -> User:
    """`user_for_write`, for a form that includes accounts/name_field.html. Raises Refused."""
    nickname = clean_nickname(request.POST.get("nickname", ""))
    user = user_for_write(request)
    if nickname and not user.nickname:
        rename(user, nickname)
    return user


def _is_text(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cs")
    return not is_control and unicodedata.bidirectional(character) not in _DIRECTION_CONTROLS
