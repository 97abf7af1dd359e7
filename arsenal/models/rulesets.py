import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import Visitor
from web.tokens import new_token

DEFAULT_SLUG = "default"
EXAMPLE_SLUG = "example"
LESSONS_SLUG = "lessons"
BUILT_IN = (EXAMPLE_SLUG, LESSONS_SLUG)  # They follow the version, and nobody edits them.
NAME_LENGTH = 80
COMMENT_LENGTH = 200


class Source(models.TextChoices):
    """Where a change was made."""

    SHIPPED = "shipped", pgettext_lazy("tables", "The tables as shipped")
    COPY = "copy", pgettext_lazy("tables", "Copied from another ruleset")
    EDITOR = "editor", pgettext_lazy("tables", "Edit")
    IMPORT = "import", pgettext_lazy("tables", "Import")
    LAB = "lab", pgettext_lazy("tables", "Prices from the lab")
    ADMIN = "admin", pgettext_lazy("tables", "Edit in the admin")
    SCENARIOS = "scenarios", pgettext_lazy("tables", "Scenarios and battlefields")
    READY_MADE = "ready_made", pgettext_lazy("tables", "Ready-made warbands")
    BOOK = "book", pgettext_lazy("tables", "The book’s text")
    REVERT = "revert", pgettext_lazy("tables", "Revert")


class Ruleset(models.Model):
    """The site's default tables, or a club's house rules, which anyone with the link may read."""

    slug = models.SlugField(unique=True, default=new_token, editable=False)
    name = models.CharField(pgettext_lazy("tables", "name"), max_length=NAME_LENGTH)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="rulesets",
        verbose_name=pgettext_lazy("tables", "owner"),
    )
    editors = models.ManyToManyField(
        settings.AUTH_USER_MODEL,
        blank=True,
        related_name="edited_rulesets",
        verbose_name=pgettext_lazy("tables", "co-editors"),
    )
    # Empty only inside the transaction that creates the ruleset.
    head = models.ForeignKey(
        "Revision", models.RESTRICT, null=True, editable=False, related_name="+"
    )
    # A digest of the shipped tables, if its editors have said no to their values.
    declined_values = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name = pgettext_lazy("tables", "ruleset")
        verbose_name_plural = pgettext_lazy("tables", "Rulesets")

    def __str__(self) -> str:
        if self.is_example:
            return gettext("Our example: two factions")
        if self.slug == LESSONS_SLUG:
            return gettext("Lessons")
        return gettext("Standard rules") if self.is_default else self.name

    def get_absolute_url(self) -> str:
        return reverse("arsenal:ruleset", args=[self.slug])

    @property
    def is_default(self) -> bool:
        return self.slug == DEFAULT_SLUG

    @property
    def is_example(self) -> bool:
        return self.slug == EXAMPLE_SLUG

    @property
    def newest_revision_id(self) -> uuid.UUID:
        assert self.head_id is not None
        return self.head_id

    def may_be_edited_by(self, user: Visitor) -> bool:
        if not user.is_authenticated or self.slug in BUILT_IN:
            return False
        if user.is_superuser:
            return True
        if self.is_default:
            return user.is_staff
        return self.owner_id == user.pk or self.editors.filter(pk=user.pk).exists()

    def may_be_managed_by(self, user: Visitor) -> bool:
        """Rename, delete, choose co-editors: the owner, or the co-editors once he is gone."""
        if self.is_default or not self.may_be_edited_by(user):
            return False
        return user.is_superuser or self.owner_id in (user.pk, None)


class Revision(models.Model):
    """A whole ruleset as it stood after one change. Never edited."""

    # Random, so that a cache keyed on it stays right across restores and rolled-back writes.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    ruleset = models.ForeignKey(
        Ruleset,
        models.CASCADE,
        related_name="revisions",
        verbose_name=pgettext_lazy("tables", "ruleset"),
    )
    number = models.PositiveIntegerField(pgettext_lazy("tables", "number"))
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=pgettext_lazy("tables", "author"),
    )
    created_at = models.DateTimeField(pgettext_lazy("tables", "published"), auto_now_add=True)
    source = models.CharField(pgettext_lazy("tables", "source"), max_length=20, choices=Source)
    comment = models.CharField(
        pgettext_lazy("tables", "comment"), max_length=COMMENT_LENGTH, blank=True
    )
    reverts = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    # A tables file, kept as text because Postgres would reorder the properties in JSON.
    document = models.TextField()

    class Meta:
        verbose_name = pgettext_lazy("tables", "revision")
        verbose_name_plural = pgettext_lazy("tables", "Revisions")
        constraints = [
            models.UniqueConstraint(fields=["ruleset", "number"], name="one_revision_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.ruleset} #{self.number}"

    def get_absolute_url(self) -> str:
        return reverse("arsenal:revision", args=[self.ruleset.slug, self.number])
