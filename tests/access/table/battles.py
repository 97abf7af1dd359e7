from datetime import timedelta

from django.utils import timezone

from combat.models import Battle, Challenge
from tests.access.roles import (
    ADMIN,
    ANONYMOUS,
    ANYONE,
    OPPONENT,
    OWNER,
    PLAYERS,
    READERS,
    SPECTATOR,
    STRANGER,
    WATCHERS,
)
from tests.access.rule import COUNTED, get, post

DUEL = {"a-profile": "fighter", "a-main": "sword", "b-profile": "fighter", "b-main": "axe"}
GUNMAN = {"f0-wounds": 1, "f0-burning": 0, "f0-gear0": "ready"}
TARGET = {"f4-wounds": 1, "f4-burning": 0, "f4-gear0": "ready"}


def move(command, allowed, **data):
    return post("/battles/{battle}/", allowed, "Battle", {"do": command, "step": "{step}", **data})


def answer(command, allowed, **data):
    fields = {"do": command, "step": "{rolling_step}", **data}
    return post("/battles/{rolling}/", allowed, "Battle", fields)


def listed(visit):
    battle = Battle.objects.get(key=visit.world.values["lobby"])
    tomorrow = timezone.now() + timedelta(days=1)
    Challenge.objects.create(battle=battle, key="listed", expires_at=tomorrow)


# It is the owner's activation. His fighters are 0-2, and the opponent's 3-5.
RULES = [
    get("/battles/", ANYONE),
    get("/battles/new/", ANYONE),
    post(
        "/battles/new/",
        {OWNER},
        "Battle",
        {"warband": "{red}", "devices": "one", "opponent": "{red}"},
    ),
    post("/battles/try/", ANYONE, "Battle"),
    get("/battles/lessons/", ANYONE),
    post("/battles/lessons/", ANYONE, "Battle", {"lesson": "first-shot"}),
    get("/battles/quick/", ANYONE),
    post("/battles/quick/", ANYONE, "Battle", DUEL),
    get("/battles/quick/{club}/", ANYONE),
    post("/battles/quick/{club}/", {OWNER}, "Battle", DUEL | {"a-source": "{private}:f1"}),
    get("/battles/of/{warband}/", READERS),
    get("/battles/of/{red}/", {OWNER}),
    get("/battles/{lobby}/", {OWNER, SPECTATOR}),
    post("/battles/{lobby}/withdraw/", {OWNER}, "Battle"),
    post("/battles/{lobby}/listing/", {OWNER}, "Challenge"),
    get("/battles/open/", ANYONE, given=listed),
    get("/battles/open/listed/", ANYONE, given=listed, tells=("cellar",)),
    post(
        "/battles/open/listed/",
        {OPPONENT},
        "Seat",
        {"warband": "{blue}"},
        given=listed,
        tells=("cellar", "lobby"),
    ),
    post("/battles/open/listed/remove/", {ADMIN}, "Challenge", given=listed),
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
    get("/battles/{battle}/chances/?fighter=0", WATCHERS, **COUNTED),
    get("{stream}", ANYONE - {STRANGER, ANONYMOUS}),  # These two sign its address themselves.
    move("shoot:0:0:4", {OWNER}, distance="12"),
    move("charge:1:4", {OWNER}),
    move("record_shot:0:0:4", {OWNER}, **GUNMAN, **TARGET),
    move("end", {OWNER}),
    move("concede:1", {OPPONENT}),
    move("real_dice:1:0", {OPPONENT}),
    move("real_dice:1:2", {OPPONENT}),
    move("correct:0", PLAYERS, **GUNMAN),  # The opponent can only ask for it.
    move("score", PLAYERS, points0="3", points1="3", turns="5"),
    move("note", PLAYERS, text="Your move"),
    move("undo", PLAYERS),
    move("hand_over", PLAYERS),
    move("shut_out", PLAYERS),
    answer("faces", {OWNER}, die0="4"),
    answer("for_me", {OWNER}),
    get("/battles/{finished}/", WATCHERS),
    get("/battles/{finished}/result/", WATCHERS, **COUNTED),
    get("/battles/{finished}/result/preview.png", WATCHERS, **COUNTED),
    get("/battles/{finished}/replay/?step=2", WATCHERS),
    get("/battles/{finished}/dice/", WATCHERS, **COUNTED),
    get("/battles/{finished}/log.txt", WATCHERS, **COUNTED),
    post("/battles/{finished}/result/losses/0/", {OWNER}, "Warband", {"remove": ""}),
]
