"""Fills a site for `benchmarks.scale`. It runs in a process of that site."""

import random

from django.db import connection

from accounts.models import User
from arsenal.revisions import default_ruleset, newest_tables
from arsenal.revisions.proposals import propose
from arsenal.shipped import shipped_tables
from combat.models import Battle, Seat, Step
from combat.play import actions, consent
from combat.play.moves import make_move
from combat.starting import setup
from rules.battle.actions import Concede
from rules.playout import random_action, random_answer
from tests.warbands.helpers import warband_of, with_items
from warbands.models import Warband
from web.tokens import new_token

FEW = 10
ACTIONS_A_BATTLE = 20
USERS, WARBANDS, BATTLES = 20_000, 100_000, 10_000
OWN_WARBANDS, OWN_BATTLES = 500, 1000  # The first is all that an account may have.
NO_RIGHTS = {"is_staff": "false", "is_superuser": "false", "is_guest": "n %% 2 = 0"}


def seed_few():
    """Ten warbands and ten battles of one player. Returns what the pages' addresses need."""
    source, ruleset = random.Random(1), default_ruleset()
    fighters = [one for ready in shipped_tables().ready_made for one in ready.fighters]
    loadouts = [" ".join([one.profile, *one.kit, *one.skills]) for one in fighters]
    player = User.objects.create_superuser("player")
    for number in range(FEW - 2):
        User.objects.create_user(f"neighbour-{number}")
    own = [warband_of(player, *source.sample(loadouts, 8)) for _ in range(FEW)]
    warband, demo = own[0], Warband.objects.demos()[0]
    Warband.objects.filter(pk=warband.pk).update(share_token=(token := new_token()))
    battles = [setup.start_battle(player, [warband, demo]) for _ in range(FEW)]
    for battle in battles:
        play(player, battle, source, to_the_end=battle is not battles[-1])
    dearer = with_items(newest_tables(ruleset), sword={"price": 25})
    proposal = propose(ruleset, dearer, base=ruleset.head_id, author=player, comment="")
    invitation = setup.invite(User.objects.create_user("host"), demo).seats.get(side=1)
    return {
        "ruleset": ruleset.slug,
        "preview": proposal.get_absolute_url(),
        "impact": f"/warbands/impact/{ruleset.slug}/{proposal.pk}/",
        "warband": warband.key,
        "warband_id": warband.pk,
        "token": token,
        "demo": demo.key,
        "over": battles[0].key,
        "battle": battles[-1].key,
        "invitation": invitation.token,
    }


def play(player, battle, source, to_the_end):
    def move(game):
        if game.question:
            actions.answer(game, random_answer(game.question, source).value)
        else:
            consent.act(game, random_action(game.state, source))

    while battle.paused or battle.steps.count() <= ACTIONS_A_BATTLE:
        game = make_move(player, battle.key, battle.step, move)
        battle = game.battle
        if game.state.result:
            return
    if to_the_end:
        make_move(player, battle.key, battle.step, lambda game: consent.act(game, Concede(1)))


def multiply():
    """Copy those rows in SQL. Copy n of a row has the id `n * 1000 + id`.

    The player gets the first copies. Every battle has a demo warband on one side.
    """
    player = User.objects.get(username="player").pk
    anybody = f"(1 + (n * 7 + id) %% {USERS}) * 1000 + {player}"
    copy(User, USERS, f"id = {player}", username="'u' || n", name_key="'u' || n", **NO_RIGHTS)
    copy(
        Warband,
        WARBANDS // FEW - 1,
        "NOT is_demo",
        key="n || '-' || id",
        name="name || ' ' || n",
        share_token="NULL",
        owner_id=f"CASE WHEN n < {OWN_WARBANDS // FEW} THEN owner_id ELSE {anybody} END",
        updated_at="updated_at - n * interval '1 minute'",
    )
    copies, started = BATTLES // FEW - 1, "(SELECT id FROM combat_battle WHERE status <> 'waiting')"
    copy(
        Battle,
        copies,
        f"id IN {started}",
        key="n || '-' || id",
        watch_key="n || '_' || id",
        played_at="played_at - n * interval '1 minute'",
    )
    is_own = f"n < {OWN_BATTLES // FEW}"
    copy(
        Seat,
        copies,
        f"battle_id IN {started}",
        battle_id="n * 1000 + battle_id",
        token="n || '-' || id",
        user_id=f"CASE WHEN {is_own} THEN user_id ELSE {anybody} END",
        warband_id=f"CASE WHEN {is_own} OR side = 1 THEN warband_id ELSE n * 1000 + warband_id END",
    )
    copy(Step, copies, "true", battle_id="n * 1000 + battle_id")
    return {model.__name__: model.objects.count() for model in (User, Warband, Battle, Step)}


def copy(model, times, where, **changed):
    columns = {field.column: f'"{field.column}"' for field in model._meta.concrete_fields}
    values = columns | {"id": "n * 1000 + id"} | changed
    table = model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({', '.join(columns.values())}) "
            f"SELECT {', '.join(values.values())} "
            f"FROM generate_series(1, %s) n, {table} WHERE {where}",
            [times],
        )


def tidy():
    """What autovacuum would have done by the time that a site had grown so."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
