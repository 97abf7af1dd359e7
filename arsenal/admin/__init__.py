"""Django's admin for rulesets and their tables. Importing a module registers its pages."""

from arsenal.admin import rows, rulesets  # noqa: F401
