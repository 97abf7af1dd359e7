"""Who may do what, for every route. A route that is missing here fails the tests.

The spectator fills `{warband}` and a battle's key from the links that he was sent. Everybody else
uses the owner's own addresses, so knowing an address is shown to be not enough.
"""

from accounts.models import User
from tests.access.admin_table import ADMIN_RULES
from tests.access.rule import COOKIE, MAIL, get, post
from tests.access.world import (
    ADMIN,
    ANONYMOUS,
    COEDITOR,
    OPPONENT,
    OWNER,
    ROLES,
    SPECTATOR,
    STAFF,
    STRANGER,
)

ANYONE = set(ROLES)
SIGNED_IN = ANYONE - {ANONYMOUS}
SIGNED_UP = SIGNED_IN - {SPECTATOR}
NEWCOMERS = {ANONYMOUS, SPECTATOR}
MANAGERS = {OWNER, ADMIN}
EDITORS = {*MANAGERS, COEDITOR}
READERS = {OWNER, SPECTATOR}
PLAYERS = {OWNER, OPPONENT}
WATCHERS = {*PLAYERS, SPECTATOR}
NOBODY = set()

# All that a GET may write: a rate limit's count, or a reset token that Django hides in the session.
COUNTED = {"may_write": "Allowance"}
TOKEN_KEPT = {"may_write": "Session"}


def no_admin_yet(visit):
    User.objects.update(is_superuser=False)


def owner_opened_reset_link(visit):
    if visit.role == OWNER:
        visit.client.get(visit.fill("/accounts/reset/{uid}/{reset_token}/"))


NEW_ACCOUNT = {"username": "Осип", "password1": "{password}", "password2": "{password}"}
NEW_PASSWORD = {"new_password1": "flint and steel", "new_password2": "flint and steel"}
SIGN_IN = {"username": "stranger", "password": "{password}"}
SWORD = {"fighter": "f2", "item": "sword"}
SHOT = {"kind": "shot", "distance": 8, "a": {"profile": "marksman", "ranged": "rifle"}}
SCENARIOS = {"json": [SHOT | {"b": {"profile": "fighter"}}]}
DUEL = {"a-profile": "fighter", "a-main": "sword", "b-profile": "fighter", "b-main": "axe"}
MUSKET = {"price": "12", "damage": "2D6", "range": "20", "properties": "", "name_en": "Gun"}
CELLS = {"seen": "{head}"} | {f"items.musket.{name}": text for name, text in MUSKET.items()}
GUNMAN = {"f0-wounds": 1, "f0-burning": 0, "f0-gear0": "ready"}
TARGET = {"f4-wounds": 1, "f4-burning": 0, "f4-gear0": "ready"}


def edit(action, **data):
    return post(f"/warbands/{{warband}}/do/{action}/", {OWNER}, "Warband", data)


def move(command, allowed, **data):
    return post("/battles/{battle}/", allowed, "Battle", {"do": command, "step": "{step}", **data})


def answer(command, allowed, **data):
    fields = {"do": command, "step": "{rolling_step}", **data}
    return post("/battles/{rolling}/", allowed, "Battle", fields)


SITE = [
    get("/", ANYONE),
    get("/rules/", ANYONE),
    get("/healthz", ANYONE),
    get("/robots.txt", ANYONE),
    get("/favicon.ico", ANYONE),
    get("/manifest.webmanifest", ANYONE),
    get("/service-worker.js", ANYONE),
    get("/offline/", ANYONE),
    get("/language/", ANYONE),
    post("/language/", ANYONE, COOKIE, {"language": "ru", "next": "/rules/"}),
]

ACCOUNTS = [
    get("/accounts/", SIGNED_IN),
    post("/accounts/", SIGNED_UP, "User", {"email": "new@club.example", "password": "{password}"}),
    get("/accounts/data/", SIGNED_IN, **COUNTED),
    get("/accounts/delete/", SIGNED_IN),
    post("/accounts/delete/", SIGNED_IN, "User", {"password": "{password}"}),
    get("/accounts/sign-in/", ANYONE),
    post("/accounts/sign-in/", ANYONE, "User", SIGN_IN),
    get("/accounts/sign-up/", ANYONE),
    post("/accounts/sign-up/", NEWCOMERS, "User", NEW_ACCOUNT),
    post("/accounts/sign-out/", SIGNED_IN, "Session"),
    get("/accounts/first-admin/{admin_token}/", NOBODY),
    post("/accounts/first-admin/{admin_token}/", NOBODY, "", NEW_ACCOUNT),
    get("/accounts/first-admin/{admin_token}/?fresh", ANYONE, given=no_admin_yet),
    post(
        "/accounts/first-admin/{admin_token}/?fresh",
        ANYONE,
        "User",
        NEW_ACCOUNT,
        given=no_admin_yet,
    ),
    get("/accounts/password/", SIGNED_IN),
    post("/accounts/password/", SIGNED_UP, "User", {"old_password": "{password}", **NEW_PASSWORD}),
    get("/accounts/reset/", ANYONE),
    post("/accounts/reset/", ANYONE, MAIL, {"email": "stranger@club.example"}),
    get("/accounts/reset/sent/", ANYONE),
    get("/accounts/reset/{uid}/{reset_token}/", ANYONE, **TOKEN_KEPT),
    post(
        "/accounts/reset/{uid}/set-password/",
        {OWNER},
        "User",
        NEW_PASSWORD,
        given=owner_opened_reset_link,
    ),
]

# House rules are unlisted, and can be read by anyone who has their link.
ARSENAL = [
    get("/arsenal/", ANYONE),
    get("/arsenal/{club}/", ANYONE),
    get("/arsenal/{club}/changes/", ANYONE),
    get("/arsenal/{club}/changes/2/", ANYONE),
    get("/arsenal/{club}/export.csv", ANYONE, **COUNTED),
    get("/arsenal/{club}/export.xlsx", ANYONE, **COUNTED),
    get("/arsenal/rulesets/", ANYONE),
    post("/arsenal/rulesets/", SIGNED_UP, "Ruleset", {"name": "Ours", "original": "{club}"}),
    get("/arsenal/{club}/manage/", EDITORS),
    post("/arsenal/{club}/rename/", MANAGERS, "Ruleset", {"name": "Ours"}),
    post("/arsenal/{unused}/delete/", MANAGERS, "Ruleset"),
    post("/arsenal/{club}/editors/", MANAGERS, "Ruleset_editors", {"username": "stranger"}),
    post("/arsenal/{club}/editors/{coeditor}/", EDITORS, "Ruleset_editors"),
    get("/arsenal/{club}/edit/", EDITORS),
    get("/arsenal/{club}/edit/picker/?seen={head}&cell=items.sword.properties", EDITORS),
    post(
        "/arsenal/{club}/edit/draft/",
        EDITORS,
        "Draft",
        CELLS,
    ),
    post(
        "/arsenal/default/edit/draft/",
        {STAFF, ADMIN},
        "Draft",
        {"seen": "{standard_head}", "action": "add", "target": "melee"},
    ),
    post("/arsenal/{club}/edit/discard/", EDITORS, "Draft"),
    get("/arsenal/{club}/preview/{proposal}/", EDITORS),
    post(
        "/arsenal/{club}/preview/{proposal}/", EDITORS, "Revision", {"seen": "{head}", "apply": ""}
    ),
    post("/arsenal/{club}/preview/{proposal}/impact/", EDITORS, ""),
    post("/arsenal/{club}/preview/{proposal}/adjust/", EDITORS, "Draft"),
    post("/arsenal/{club}/changes/3/revert/", EDITORS, "Proposal"),
    get("/arsenal/{club}/import/", EDITORS),
    post("/arsenal/{club}/import/", EDITORS, "Proposal", {"text": "name;price\nHalberd;33"}),
]

WARBANDS = [
    get("/warbands/", ANYONE),
    get("/warbands/deleted/", ANYONE),
    get("/warbands/new/", ANYONE),
    post("/warbands/new/", ANYONE, "Warband", {"name": "Hounds", "ruleset": "default"}),
    get("/warbands/files/import/", ANYONE),
    post(
        "/warbands/files/import/",
        ANYONE,
        "Warband",
        {"text": "{file}", "ruleset": "{club}", "confirm": "{head}"},
    ),
    get("/warbands/table/reference/", ANYONE),
    get("/warbands/table/templates/", ANYONE),
    get("/warbands/{private}/", {OWNER}),
    get("/warbands/{deleted}/", NOBODY),
    get("/warbands/{share_token}/", ANYONE),
    get("/warbands/{warband}/", READERS),
    get("/warbands/{warband}/prices/", READERS),
    get("/warbands/{warband}/print/", READERS),
    get("/warbands/{warband}/print/?layout=sheet", READERS),
    get("/warbands/{warband}/share/", READERS),
    get("/warbands/{warband}/export.json", READERS, **COUNTED),
    get("/warbands/{warband}/export.csv", READERS, **COUNTED),
    get("/warbands/{warband}/export.xlsx", READERS, **COUNTED),
    post("/warbands/{warband}/copy/", READERS, "Warband"),
    edit("hire", profile="fighter"),
    edit("dismiss", fighter="f2"),
    edit("buy-item", **SWORD),
    edit("give", **SWORD, to="f3"),
    edit("buy-skill", fighter="f3", skill="hardy"),
    edit("hands", fighter="f2", main="", off=""),
    post("/warbands/{warband}/undo/1/", {OWNER}, "Warband", {"stamp": "{stamp}"}),
    get("/warbands/{warband}/outfit/f1/", {OWNER}),
    get("/warbands/{warband}/outfit/f1/state/", {OWNER}),
    post("/warbands/{warband}/outfit/f1/name/", {OWNER}, "Warband", {"name": "Pyotr"}),
    get("/warbands/{warband}/settings/", {OWNER}),
    post("/warbands/{warband}/settings/", {OWNER}, "Warband", {"name": "Hounds"}),
    get("/warbands/{warband}/history/", {OWNER}),
    get("/warbands/{warband}/tables/default/", {OWNER}),
    post(
        "/warbands/{warband}/tables/default/", {OWNER}, "Warband", {"revision": "{standard_head}"}
    ),
    post("/warbands/{private}/share/link/", {OWNER}, "Warband"),
    post("/warbands/{warband}/share/revoke/", {OWNER}, "Warband"),
    post("/warbands/{warband}/delete/", {OWNER}, "Warband"),
    post("/warbands/{deleted}/restore/", {OWNER}, "Warband"),
]

# It is the owner's activation. His fighters are 0-2, and the opponent's 3-5.
BATTLES = [
    get("/battles/", ANYONE),
    get("/battles/new/", ANYONE),
    post(
        "/battles/new/",
        {OWNER},
        "Battle",
        {"warband": "{red}", "devices": "one", "opponent": "{red}"},
    ),
    post("/battles/try/", ANYONE, "Battle"),
    get("/battles/quick/", ANYONE),
    post("/battles/quick/", ANYONE, "Battle", DUEL),
    get("/battles/quick/{club}/", ANYONE),
    post("/battles/quick/{club}/", {OWNER}, "Battle", DUEL | {"a-source": "{private}:f1"}),
    get("/battles/of/{warband}/", READERS),
    get("/battles/of/{red}/", {OWNER}),
    get("/battles/{lobby}/", {OWNER, SPECTATOR}),
    post("/battles/{lobby}/withdraw/", {OWNER}, "Battle"),
    # A seat's link is for whoever holds it, except the player of the other side.
    get("/battles/seat/{invitation}/", ANYONE, tells=("cellar",)),
    post(
        "/battles/seat/{invitation}/",
        {OPPONENT},
        "Seat",
        {"warband": "{blue}"},
        tells=("cellar", "lobby"),
    ),
    get("/battles/seat/{owner_seat}/", ANYONE),
    post("/battles/seat/{owner_seat}/", ANYONE - PLAYERS, "Seat", tells=("battle",)),
    get("/battles/{battle_watch_key}/", ANYONE, tells=("stream",)),
    get("/battles/{battle}/", WATCHERS),
    get("/battles/{battle}/?panel=devices", WATCHERS),
    get("/battles/{battle}/?fighter=0&weapon=0&target=4", WATCHERS),
    get("/battles/{battle}/?fighter=0&panel=card", WATCHERS),
    get("/battles/{battle}/?fighter=0&panel=correct", WATCHERS),
    get("/battles/{rolling}/", WATCHERS),
    get("/battles/{battle}/before/9/", WATCHERS),
    get("/battles/{battle}/odds/?do=shoot:0:0:4&distance=12", WATCHERS, **COUNTED),
    get("/battles/{battle}/odds/?do=charge:1:4", WATCHERS, **COUNTED),
    get("{stream}", ANYONE - {STRANGER, ANONYMOUS}),  # These two sign its address themselves.
    move("shoot:0:0:4", {OWNER}, distance="12"),
    move("charge:1:4", {OWNER}),
    move("record_shot:0:0:4", {OWNER}, **GUNMAN, **TARGET),
    move("end", {OWNER}),
    move("points:1", {OPPONENT}, **{"s1-points": "3"}),
    move("concede:1", {OPPONENT}),
    move("real_dice:1:0", {OPPONENT}),
    move("correct:0", PLAYERS, **GUNMAN),  # The opponent can only ask for it.
    move("turn_limit", PLAYERS, turns="5"),
    move("undo", PLAYERS),
    move("hand_over", PLAYERS),
    move("shut_out", PLAYERS),
    answer("faces", {OWNER}, die0="4"),
    answer("for_me", {OWNER}),
    get("/battles/{finished}/", WATCHERS),
    get("/battles/{finished}/result/", WATCHERS),
    get("/battles/{finished}/replay/?step=2", WATCHERS),
    get("/battles/{finished}/dice/", WATCHERS),
    get("/battles/{finished}/log.txt", WATCHERS),
    post("/battles/{finished}/result/losses/0/", {OWNER}, "Warband", {"remove": ""}),
]

ODDS = [
    get("/odds/?a=marksman&a.ranged=rifle&b=fighter", ANYONE, **COUNTED),
    get("/odds/hints/{warband}/f1/", READERS, **COUNTED),
    get("/odds/lab/{club}/", ANYONE),
    get("/odds/lab/{club}/progress/", ANYONE),
    post("/odds/lab/{club}/run/", EDITORS, "LabRun"),
    post("/odds/lab/default/run/", ANYONE, "LabRun"),  # Only the site's first run.
    post("/odds/lab/{club}/take/2/", EDITORS, "Proposal", {"item": ["sword", "axe", "musket"]}),
]

# It reads no cookie and stores nothing, so the odds route alone takes a POST without a CSRF token.
STATELESS = post("/api/v1/odds", ANYONE, "", SCENARIOS)
API = [
    STATELESS,
    get("/api/v1/", NOBODY),
    get("/api/v1/docs", ANYONE),
    get("/api/v1/openapi.json", ANYONE),
    get("/api/v1/rulesets", ANYONE),
    get("/api/v1/rulesets/{club}?revision=2", ANYONE),
    get("/api/v1/warbands/{share_token}", ANYONE),
    get("/api/v1/warbands/{warband}", {SPECTATOR}),
]

RULES = [*SITE, *ACCOUNTS, *ARSENAL, *WARBANDS, *BATTLES, *ODDS, *API, *ADMIN_RULES]


def rule_for(name):
    return next(rule for rule in RULES if str(rule) == name)
