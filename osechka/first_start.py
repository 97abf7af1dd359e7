"""What a new site starts with. Safe to run again: it never overwrites an edit."""

from django.db import transaction

from arsenal.revisions import load_default_ruleset
from warbands.ready_made import load_demo_warbands


@transaction.atomic
def load_first_content() -> None:
    load_demo_warbands(load_default_ruleset())
