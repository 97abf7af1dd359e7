from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext, gettext_lazy

from web.refusals import Refused
from web.search import search_key
from web.tokens import new_token

NICKNAME_LENGTH = 40
NAME_TAKEN = gettext_lazy("Another player has that name.")


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=search_key(username or ""))

    def member_named(self, username: str) -> "User":
        """Raises Refused."""
        if user := self.filter(
            name_key=search_key(username), is_active=True, is_guest=False
        ).first():
            return user
        raise Refused(gettext("Nobody has signed up under this name."))


class User(auth.AbstractUser):
    """A player. A guest is a user with a made-up name and no password."""

    is_guest = models.BooleanField(gettext_lazy("Guest"), default=False)
    # The name as it is compared, since SQLite folds the case of Latin letters only.
    name_key = models.TextField(unique=True, editable=False)
    # Empty until he gives it. His sign-in name is private, so it is never copied here unasked.
    nickname = models.CharField(
        gettext_lazy("Name to show"), max_length=NICKNAME_LENGTH, blank=True
    )
    # Of a guest's private link, if he has made one: see accounts.carrying.
    carry_token = models.SlugField(null=True, blank=True, unique=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    class Meta(auth.AbstractUser.Meta):  # type: ignore[name-defined,misc]
        indexes = [
            models.Index(fields=["is_guest", "name_key"], name="users_as_listed"),
            models.Index(Lower("email"), name="users_by_email"),
        ]

    def save(self, **options: Any) -> None:
        self.name_key = search_key(self.username)
        super().save(**options)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(name_key=search_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    def end_push(self) -> None:
        """For when his other devices are signed out: they must learn no more of his games."""
        self.subscriptions.filter(channel="push").delete()

    @property
    def public_name(self) -> str:
        """What other players see."""
        return self.nickname or gettext("Player")

    @property
    def display_name(self) -> str:
        return gettext("Guest") if self.is_guest else self.username


Visitor = User | auth.AnonymousUser


class Allowance(models.Model):
    """How much of one rate limit one address has used."""

    key = models.CharField(primary_key=True, max_length=100)
    used = models.PositiveIntegerField(default=0)
    renews_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key


class AdminInvitation(models.Model):
    """The link that creates a site's first admin. There is one row at most."""

    token = models.SlugField(default=new_token)

    def __str__(self) -> str:
        return "invitation of the first admin"
