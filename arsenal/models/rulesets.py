import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import Visitor
from web.tokens import new_token

DEFAULT_SLUG = "default"


class Ruleset(models.Model):
    """The site's default tables, or a club's house rules, which anyone with the link may read."""

    slug = models.SlugField(unique=True, default=new_token, editable=False)
    name = models.CharField(max_length=80)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="rulesets"
    )
    editors = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="edited_rulesets"
    )
    # Empty only inside the transaction that creates the ruleset.
    head = models.ForeignKey(
        "Revision", models.RESTRICT, null=True, editable=False, related_name="+"
    )

    def __str__(self) -> str:
        return gettext("Standard rules") if self.is_default else self.name

    def get_absolute_url(self) -> str:
        return reverse("arsenal:ruleset", args=[self.slug])

    @property
    def is_default(self) -> bool:
        return self.slug == DEFAULT_SLUG

    @property
    def newest_revision_id(self) -> uuid.UUID:
        assert self.head_id is not None
        return self.head_id

    def may_be_edited_by(self, user: Visitor) -> bool:
        if not user.is_authenticated:
            return False
        if user.is_superuser:
            return True
        if self.is_default:
            return user.is_staff
        return self.owner_id == user.pk or self.editors.filter(pk=user.pk).exists()


class Revision(models.Model):
    """A whole ruleset as it stood after one change. Never edited."""

    # Random, so that a cache keyed on it stays right across restores and rolled-back writes.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    comment = models.CharField(max_length=200, blank=True)
    document = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ruleset", "number"], name="one_revision_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.ruleset} #{self.number}"
