"""Changes that are not published yet."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse

from arsenal.models.rulesets import COMMENT_LENGTH, Revision, Ruleset, Source


class Draft(models.Model):
    """What one editor has typed into one ruleset, mistakes included."""

    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="drafts")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    document = models.TextField(blank=True)  # JSON: see arsenal.editor.drafts

    class Meta:
        # Guests cannot edit, so signing in never has two drafts to merge.
        constraints = [models.UniqueConstraint(fields=["ruleset", "author"], name="one_draft_each")]

    def __str__(self) -> str:
        return f"{self.ruleset}: {self.author}"


class Proposal(models.Model):
    """A set of edits, to be previewed and applied by any of the ruleset's editors."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="proposals")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    created_at = models.DateTimeField(auto_now_add=True)
    source = models.CharField(max_length=20, choices=Source)
    comment = models.CharField(max_length=COMMENT_LENGTH, blank=True)
    reverts = models.ForeignKey(Revision, models.CASCADE, null=True, blank=True, related_name="+")
    applied_as = models.ForeignKey(
        Revision, models.CASCADE, null=True, blank=True, related_name="+"
    )
    document = models.TextField()  # JSON: see arsenal.revisions.proposals

    def __str__(self) -> str:
        return f"{self.ruleset}: {self.get_source_display()}"

    def get_absolute_url(self) -> str:
        return reverse("arsenal:preview", args=[self.ruleset.slug, self.pk])
