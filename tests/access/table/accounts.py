from accounts.models import AdminInvitation, User
from tests.access.roles import (
    ANYONE,
    NEWCOMERS,
    NOBODY,
    OWNER,
    SIGNED_IN,
    SIGNED_UP,
    SPECTATOR,
)
from tests.access.rule import COUNTED, MAIL, TOKEN_KEPT, get, post

NEW_ACCOUNT = {"username": "Осип", "password1": "{password}", "password2": "{password}"}
NEW_PASSWORD = {"new_password1": "flint and steel", "new_password2": "flint and steel"}
CARRY_TOKEN = "c" * 22
SIGN_IN = {"username": "stranger", "password": "{password}"}


def no_admin_yet(visit):
    User.objects.update(is_superuser=False)
    AdminInvitation.objects.get_or_create(token=visit.values["admin_token"])


def owner_opened_reset_link(visit):
    if visit.role == OWNER:
        visit.client.get(visit.fill("/accounts/reset/{uid}/{reset_token}/"))


def a_guest_made_a_link(visit):
    User.objects.create_user("guest-2", is_guest=True, carry_token=CARRY_TOKEN)


RULES = [
    get("/accounts/", SIGNED_IN),
    post("/accounts/", SIGNED_UP, "User", {"email": "new@club.example", "password": "{password}"}),
    get("/accounts/data/", SIGNED_IN, **COUNTED),
    get("/accounts/delete/", SIGNED_IN),
    post("/accounts/delete/", SIGNED_IN, "User", {"password": "{password}"}),
    post("/accounts/name/", SIGNED_IN, "User", {"nickname": "Вера"}),
    post("/accounts/link/", {SPECTATOR}, "User"),
    get("/accounts/carry/", ANYONE),
    post(
        "/accounts/carry/",
        ANYONE,
        "User",
        {"link": CARRY_TOKEN, "merge": "on"},
        given=a_guest_made_a_link,
    ),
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
