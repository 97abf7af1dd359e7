"""The rules for Django's admin. Each row tried here belongs to the club, not to the site."""

from arsenal.models import OtherRow
from rules.naming import STAT_NAMES
from tests.access.roles import ADMIN, NOBODY, ROLES, STAFF
from tests.access.rule import get, post

CREW, CHIEF = {STAFF, ADMIN}, {ADMIN}
PASSWORDS = {"password1": "flint and steel", "password2": "flint and steel"}
NEW_PASSWORD = {f"new_{name}": value for name, value in PASSWORDS.items()}
NEW_ROW = {"ruleset": "{ruleset_id}", "name_en": "Novelty", "name_ru": "Новинка", "price": "5"}
STATS = dict.fromkeys(STAT_NAMES, "3")
SIGN_IN = {"username": ADMIN, "password": "{password}"}
# All its fields are read-only, so saving one only adds to the admin's log.
SIGN_IN_RECORD = {"change": {"_save": ""}, "saves": "LogEntry", "delete": CHIEF}


def furnish(world):
    world.values["otherrow_id"] = OtherRow.objects.get(ruleset=world.club, slug="nerve").pk


def over_the_form(visit):
    """Send what a browser would: the form as the admin sees it, under the rule's own fields."""
    visit.defaults = visit.as_role(ADMIN).form_fields()


def model(path, name, *, lists=CHIEF, add=None, change=None, saves=None, delete=NOBODY):
    """The admin's six routes for one model. Without data to add or change, nobody may."""
    home = f"/admin/{path}/"
    row = f"{home}{{{name.lower()}_id}}/"
    adders, changers = (CHIEF if data else NOBODY for data in (add, change))
    # Staff get the form for a new row of the tables, but no club's rules to put it in.
    shown_form = lists if add and "ruleset" in add else adders
    return [
        get(home, lists),
        get(f"{home}add/", shown_form),
        post(f"{home}add/", adders, name, add),
        get(row, CREW),  # Only a redirect.
        get(f"{row}change/", CHIEF),
        post(
            f"{row}change/",
            changers,
            saves or name,
            change,
            given=over_the_form if change else None,
        ),
        get(f"{row}history/", CHIEF),
        get(f"{row}delete/", delete),
        post(f"{row}delete/", delete, name, {"post": "yes"}),
    ]


def on_ticked(path, name, action, allowed=CHIEF):
    ticked = {"action": action, "_selected_action": f"{{{name.lower()}_id}}", "post": "yes"}
    return post(f"/admin/{path}/", allowed, name, ticked)


RULES = [
    get("/admin/", CREW),
    get("/admin/arsenal/", CREW),
    get("/admin/accounts/", CHIEF),
    get("/admin/jsi18n/", CREW),
    get("/admin/nothing/here", NOBODY),
    get("/admin/r/{ruleset_type}/{ruleset_id}/", NOBODY),  # Django's would give away its link.
    get("/admin/autocomplete/?app_label=arsenal&model_name=ruleset&field_name=owner", CHIEF),
    get("/admin/login/", ROLES),
    post("/admin/login/", ROLES, "User", SIGN_IN),
    post("/admin/logout/", CREW, "Session"),
    get("/admin/password_change/", CREW),
    post("/admin/password_change/", CREW, "User", {"old_password": "{password}", **NEW_PASSWORD}),
    get("/admin/password_change/done/", CREW),
    get("/admin/accounts/user/{user_id}/password/", CHIEF),
    post("/admin/accounts/user/{user_id}/password/", CHIEF, "User", PASSWORDS),
    *model(
        "accounts/user",
        "User",
        add={"username": "Осип", **PASSWORDS},
        change={"email": ""},
        delete=CHIEF,
    ),
    *model("auth/group", "Group", add={"name": "Judges"}, change={"name": "Judges"}, delete=CHIEF),
    *model("warbands/warband", "Warband", change={"name": "Hounds"}, delete=CHIEF),
    *model("arsenal/ruleset", "Ruleset", lists=CREW, add={"name": "Ours"}, change={"name": "Ours"}),
    *model("arsenal/revision", "Revision", lists=CREW),
    *model(
        "arsenal/item",
        "Item",
        lists=CREW,
        add=NEW_ROW | {"table": "melee", "damage": "D3", "critical_damage": "D6"},
        change={"price": "55"},
    ),
    *model("arsenal/profile", "Profile", lists=CREW, add=NEW_ROW | STATS, change={"price": "55"}),
    *model("arsenal/skill", "Skill", lists=CREW, add=NEW_ROW, change={"price": "55"}),
    *model(
        "arsenal/otherrow",
        "OtherRow",
        lists=CREW,
        add={"ruleset": "{ruleset_id}", "table": "characteristics", "name_en": "Luck"},
        change={"name_en": "Nerve"},
    ),
    *model("arsenal/unarmed", "Unarmed", lists=CREW, change={"damage": "2D6"}),
    *model("arsenal/limits", "Limits", lists=CREW, change={"budget": "555"}),
    *model("arsenal/options", "Options", lists=CREW, change={"dodge": "no"}),
    *model("axes/accessattempt", "AccessAttempt", **SIGN_IN_RECORD),
    *model("axes/accesslog", "AccessLog", **SIGN_IN_RECORD),
    *model("axes/accessfailurelog", "AccessFailureLog", **SIGN_IN_RECORD),
    get("/admin/arsenal/item/?ruleset__id__exact={ruleset_id}&retired__exact=0&o=1", CREW),
    get("/admin/warbands/warband/?deleted_at__isempty=1", CHIEF),
    get("/admin/axes/accessattempt/?attempt_time__year=2026", CHIEF),
    on_ticked("accounts/user", "User", "delete_selected"),
    on_ticked("warbands/warband", "Warband", "stop_sharing"),
    on_ticked("arsenal/item", "Item", "delete_selected", NOBODY),
]
