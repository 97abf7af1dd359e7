"""A club's own copy of a ruleset, and who edits it."""

from django.db import transaction
from django.db.models import ProtectedError, RestrictedError
from django.utils.translation import gettext

from accounts.models import User
from arsenal.models import Ruleset, Source
from arsenal.revisions import newest_tables, publish
from web.refusals import Refused

MOST_RULESETS = 30
MOST_EDITORS = 30


@transaction.atomic
def copy_ruleset(original: Ruleset, owner: User, name: str) -> Ruleset:
    if owner.rulesets.count() >= MOST_RULESETS:
        message = gettext("You have reached the limit on rulesets: %(most)d. Delete one first.")
        raise Refused(message % {"most": MOST_RULESETS})
    copy = Ruleset.objects.create(name=name, owner=owner)
    publish(copy, newest_tables(original), base=None, author=owner, source=Source.COPY)
    return copy


def rename(ruleset: Ruleset, name: str) -> None:
    ruleset.name = name
    ruleset.save(update_fields=["name"])


def add_editor(ruleset: Ruleset, username: str) -> None:
    user = User.objects.member_named(username)
    if user == ruleset.owner:
        raise Refused(gettext("The owner can edit already."))
    if ruleset.editors.count() >= MOST_EDITORS:
        message = gettext("These rules have reached the limit on co-editors: %(most)d.")
        raise Refused(message % {"most": MOST_EDITORS})
    ruleset.editors.add(user)


def delete_ruleset(ruleset: Ruleset) -> None:
    try:
        with transaction.atomic():
            ruleset.warbands.filter(is_demo=True).delete()
            ruleset.delete()
    except (ProtectedError, RestrictedError):
        message = gettext(
            "Warbands, battles or campaigns use these rules, so they cannot be deleted."
        )
        raise Refused(message) from None
