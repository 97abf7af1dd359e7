"""Where a person wants his notices, and those that wait to be sent."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from web.tokens import new_token


class Channel(models.TextChoices):
    PUSH = "push"
    MAIL = "mail"


class Subscription(models.Model):
    """One browser, or one mailbox."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscriptions")
    channel = models.CharField(max_length=4, choices=Channel)
    address = models.TextField()  # A push service's URL, or an email.
    keys = models.JSONField(default=dict)  # The browser's, to encrypt with.
    is_confirmed = models.BooleanField(default=False)
    # Confirms a mailbox and unsubscribes it, so it is never shown but in a mail.
    token = models.SlugField(unique=True, default=new_token, editable=False)
    language = models.CharField(max_length=10)
    origin = models.TextField()  # The site's address, as its reader reached it.
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["address"], condition=models.Q(channel="push"), name="one_reader_a_browser"
            )
        ]

    def __str__(self) -> str:
        return self.channel

    @property
    def site(self) -> str:
        return settings.SITE_URL or self.origin

    @property
    def stop_link(self) -> str:
        return self.site + reverse("notices:stop", args=[self.token])

    @property
    def is_current(self) -> bool:
        """Mail stops when the account's email changes."""
        is_his = self.channel == Channel.PUSH or self.address == self.user.email
        return is_his and self.user.is_active


class Notice(models.Model):
    """A row of the outbox. It holds no words: they are chosen when it is sent."""

    # No constraint, or a move would fail if the subscription ended while it was being made.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="notices", db_constraint=False
    )
    kind = models.CharField(max_length=30)
    about = models.BigIntegerField()  # The id of a battle, a game or a campaign, by its kind.
    mark = models.PositiveIntegerField(default=0)  # How far that had got: a step, or a round.
    due = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return self.kind
