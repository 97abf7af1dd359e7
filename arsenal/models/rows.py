"""The newest tables of each ruleset as ordinary rows. Only `publish` writes them.

They serve the admin's lists. Its forms read the revision, so a new column needs no field here.
"""

from typing import ClassVar, Self

from django.db import models
from django.utils.translation import pgettext_lazy

from arsenal.models.rulesets import Ruleset
from arsenal.values.wording import LABELS, TITLES, WORDS
from rules.tables_format import bounds
from rules.text import Text
from web.wording import local


class TableRow(models.Model):
    ruleset = models.ForeignKey(
        Ruleset, models.CASCADE, verbose_name=pgettext_lazy("tables", "ruleset")
    )
    objects: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(self.ruleset)


class NamedRow(TableRow):
    name_en = models.CharField(LABELS["name_en"], max_length=bounds.NAME_LENGTH)
    name_ru = models.CharField(LABELS["name_ru"], max_length=bounds.NAME_LENGTH)
    provisional = models.JSONField(default=list)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return local(Text(self.name_en, self.name_ru))


class PricedRow(NamedRow):
    slug = models.SlugField(LABELS["slug"], max_length=bounds.SLUG_LENGTH)
    price = models.PositiveIntegerField(LABELS["price"])
    aliases = models.JSONField(default=list)
    note = models.TextField(blank=True)
    retired = models.BooleanField(LABELS["retired"], default=False)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(fields=["ruleset", "slug"], name="one_%(class)s_per_slug")
        ]


class Strike(models.Model):
    damage = models.CharField(LABELS["damage"], max_length=80, blank=True)
    properties = models.JSONField(default=dict)
    critical_damage = models.CharField(LABELS["critical_damage"], max_length=80, blank=True)
    critical_properties = models.JSONField(default=dict)

    class Meta:
        abstract = True


class Item(PricedRow, Strike):
    table = models.CharField(LABELS["table"], max_length=20, choices=WORDS["table"])
    slot = models.CharField(max_length=20, blank=True)
    range = models.CharField(LABELS["range"], max_length=20, blank=True)
    short_modifier = models.SmallIntegerField(default=0)
    long_modifier = models.SmallIntegerField(default=0)
    misfire_table = models.CharField(max_length=20, blank=True)

    class Meta(PricedRow.Meta):
        verbose_name = pgettext_lazy("tables", "item")
        verbose_name_plural = pgettext_lazy("tables", "Items")


class Profile(PricedRow):
    mobility = models.PositiveSmallIntegerField()
    melee = models.PositiveSmallIntegerField()
    shooting = models.PositiveSmallIntegerField()
    toughness = models.PositiveSmallIntegerField()
    attacks = models.PositiveSmallIntegerField()
    wounds = models.PositiveSmallIntegerField()
    skills = models.JSONField(default=list)
    min = models.PositiveSmallIntegerField(LABELS["min"])
    max = models.PositiveSmallIntegerField(LABELS["max"], null=True)

    class Meta(PricedRow.Meta):
        verbose_name = pgettext_lazy("tables", "profile")
        verbose_name_plural = TITLES["profiles"]


class Skill(PricedRow):
    properties = models.JSONField(default=dict)
    bonuses = models.JSONField(default=dict)

    class Meta(PricedRow.Meta):
        verbose_name = pgettext_lazy("tables", "skill")
        verbose_name_plural = TITLES["skills"]


class Unarmed(NamedRow, Strike):
    class Meta:
        verbose_name = verbose_name_plural = TITLES["unarmed"]
        constraints = [models.UniqueConstraint(fields=["ruleset"], name="one_unarmed_row")]


class Limits(TableRow):
    budget = models.PositiveIntegerField(LABELS["budget"])
    min_fighters = models.PositiveSmallIntegerField(LABELS["min_fighters"])
    max_fighters = models.PositiveSmallIntegerField(LABELS["max_fighters"])
    melee_weapons = models.PositiveSmallIntegerField()
    daggers = models.PositiveSmallIntegerField()
    ranged_weapons = models.PositiveSmallIntegerField()
    single_use_stack = models.PositiveSmallIntegerField()
    provisional = models.JSONField(default=list)

    class Meta:
        verbose_name = verbose_name_plural = TITLES["limits"]
        constraints = [models.UniqueConstraint(fields=["ruleset"], name="one_limits_row")]


class Options(TableRow):
    armour = models.CharField(LABELS["armour"], max_length=20, choices=WORDS["armour"])
    dodge = models.BooleanField(LABELS["dodge"])
    misfire_tables = models.BooleanField(LABELS["misfire_tables"])

    class Meta:
        verbose_name = verbose_name_plural = TITLES["options"]
        constraints = [models.UniqueConstraint(fields=["ruleset"], name="one_options_row")]


class OtherRow(TableRow):
    """A row of any section that has no model of its own."""

    section = models.CharField(LABELS["table"], max_length=40)
    slug = models.SlugField(LABELS["slug"], max_length=bounds.SLUG_LENGTH, blank=True)
    name_en = models.CharField(LABELS["name_en"], max_length=bounds.NAME_LENGTH, blank=True)
    name_ru = models.CharField(LABELS["name_ru"], max_length=bounds.NAME_LENGTH, blank=True)
    retired = models.BooleanField(LABELS["retired"], default=False)

    class Meta:
        verbose_name = pgettext_lazy("tables", "row")
        verbose_name_plural = pgettext_lazy("tables", "Factions, lists and rules")
        constraints = [
            models.UniqueConstraint(
                fields=["ruleset", "section", "slug"], name="one_otherrow_per_slug"
            )
        ]

    def __str__(self) -> str:
        return local(Text(self.name_en, self.name_ru)) or str(TITLES[self.section])


ROW_MODELS: dict[str, type[TableRow]] = {
    "items": Item,
    "profiles": Profile,
    "skills": Skill,
    "unarmed": Unarmed,
    "limits": Limits,
    "options": Options,
}
