from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.battle import Forbidden
from rules.campaign import limits, refusals, storage
from rules.campaign.trade import buy, dismiss, hand_over, hire, hold, sell, why_not
from rules.kit import Hands
from rules.warband.force import STARTING_KIT
from tests.rules.campaign.bands import LEADER, after, band, funded, injured, whats
from tests.rules.game import TABLES, item, sheet

SWORD, RIFLE = item("sword"), item("rifle")
RECRUIT, FIGHTER = TABLES.profile("recruit"), TABLES.profile("fighter")
THREE = [("Anna", sheet("leader", "sword")), ("", sheet()), ("", sheet())]


def broke(warband):
    return funded(warband, -warband.treasury)


def test_what_was_not_spent_is_the_treasury_and_the_stash_is_no_part_of_the_rating():
    warband = limits.join(THREE, TABLES, 300, [RIFLE]).warband

    assert warband.rating == sum(one.price for _, one in THREE)
    assert warband.treasury == 300 - warband.rating - RIFLE.price
    assert [one.label.en for one in warband.fighters] == ["Anna", "Fighter 2", "Fighter 3"]


@pytest.mark.parametrize(
    ("fighters", "budget"),
    [(THREE, 100), (THREE[:2], 500), ([*THREE, ("", sheet("fighter", *["rifle"] * 3))], 500)],
)
def test_an_illegal_warband_cannot_join(fighters, budget):
    with pytest.raises(Forbidden):
        limits.join(fighters, TABLES, budget)


def test_a_purchase_is_returned_in_full_until_the_next_battle_and_then_sells_for_half():
    armed = buy(band(money=50), TABLES, item("pistol"), 1).warband
    later = after(armed).warband

    assert sell(armed, TABLES, item("pistol"), 1).warband.treasury == 50
    assert sell(later, TABLES, item("pistol"), 1).warband.treasury == later.treasury + 7


def test_one_receipt_returns_one_item_at_the_price_that_was_paid():
    warband = buy(band(sheet("fighter", SWORD), money=10), TABLES, SWORD).warband
    dearer = replace(SWORD, price=40)
    tables = replace(TABLES, items=tuple(dearer if one == SWORD else one for one in TABLES.items))

    once = sell(storage.moved_to(warband, tables), tables, dearer, 1).warband

    assert (once.treasury, sell(once, tables, dearer).warband.treasury) == (10, 30)


def test_a_dismissed_fighter_leaves_his_kit_and_only_a_new_one_brings_money():
    hired = hire(band(sheet("fighter", RIFLE), money=25), TABLES, FIGHTER, "Oleg").warband

    old, new = (dismiss(hired, TABLES, id_).warband for id_ in (1, hired.last_id))

    assert (old.treasury, old.stash) == (0, (RIFLE,))
    assert new.treasury == 25
    assert hire(new, TABLES, FIGHTER).warband.last_id == hired.last_id + 1


def test_every_limit_holds_but_the_budget():
    rich = band(sheet("fighter", RIFLE, RIFLE), money=10_000)
    rare = replace(SWORD, most_per_warband=1)

    assert why_not(buy, rich, TABLES, RIFLE, 1).rule == "2.1"
    assert why_not(hand_over, buy(rich, TABLES, RIFLE).warband, TABLES, RIFLE, None, 1)
    assert why_not(buy, buy(rich, TABLES, rare).warband, TABLES, rare, 2).rule == "2.8"
    assert why_not(buy, rich, TABLES, replace(SWORD, most_per_warband=0))
    assert why_not(buy, rich, TABLES, replace(SWORD, retired=True))
    assert why_not(hire, rich, TABLES, LEADER)
    assert why_not(hold, rich, 1, Hands(SWORD, None))
    while not why_not(hire, rich, TABLES, FIGHTER):
        rich = buy(hire(rich, TABLES, FIGHTER).warband, TABLES, RIFLE, rich.last_id + 1).warband
    assert len(rich.fighters) == TABLES.limits.max_fighters
    assert rich.rating > TABLES.limits.budget
    assert limits.why_not_fight(rich, TABLES) is None


def test_nothing_is_bought_without_the_money():
    assert why_not(buy, band(money=9), TABLES, SWORD) == refusals.TOO_DEAR.format(10, 9)
    assert why_not(hire, band(money=9), TABLES, RECRUIT) == refusals.TOO_DEAR.format(15, 9)


def test_a_dead_leader_is_replaced_on_credit_and_nothing_else_is_bought_until_it_is_paid():
    bereft = injured(band(sheet("leader")), 2).warband

    assert limits.why_not_fight(bereft, TABLES)
    assert why_not(buy, bereft, TABLES, SWORD) == refusals.KEPT_FOR_HIRING.format(LEADER.price)
    update = hire(bereft, TABLES, LEADER)
    assert whats(update) == ["on_credit"]
    assert update.warband.treasury == bereft.treasury - LEADER.price < 0
    assert limits.why_not_fight(update.warband, TABLES) is None
    assert why_not(buy, update.warband, TABLES, item("dagger")) == refusals.IN_DEBT
    assert why_not(hire, update.warband, TABLES, RECRUIT) == refusals.IN_DEBT


def test_credit_is_only_for_the_cheapest():
    short = broke(injured(band(), 2).warband)

    assert limits.cheapest_recruits(short, TABLES) == [RECRUIT]
    assert why_not(hire, short, TABLES, FIGHTER)
    assert why_not(hire, short, TABLES, RECRUIT) is None


def test_a_dismissal_never_opens_credit():
    assert why_not(dismiss, band(sheet("leader"), money=LEADER.price - 1), TABLES, 1)
    leaderless = dismiss(band(sheet("leader"), money=LEADER.price), TABLES, 1).warband
    assert why_not(buy, leaderless, TABLES, SWORD)
    assert hire(leaderless, TABLES, LEADER).warband.treasury == 0


def test_the_last_place_is_kept_for_the_leader():
    crowd = band(sheet("leader"), *[sheet()] * (TABLES.limits.max_fighters - 1), money=500)

    assert why_not(hire, injured(crowd, 2).warband, TABLES, RECRUIT)


def test_starting_kit_is_neither_sold_nor_left_behind():
    armed = replace(sheet("fighter", SWORD), profile=replace(FIGHTER, starting_kit=(SWORD,)))
    warband = band(armed, money=100)

    assert why_not(sell, warband, TABLES, SWORD, 1) == STARTING_KIT
    assert why_not(hand_over, warband, TABLES, SWORD, 1, 2) == STARTING_KIT
    assert dismiss(warband, TABLES, 1).warband.stash == ()


things = st.sampled_from([SWORD, RIFLE, item("pistol"), item("shield")])
ids = st.integers(1, 5)
owners = st.none() | ids
trades = st.one_of(
    st.tuples(st.just(hire), st.sampled_from(TABLES.profiles)),
    st.tuples(st.just(dismiss), ids),
    st.tuples(st.sampled_from([buy, sell]), things, owners),
    st.tuples(st.just(hand_over), things, owners, owners),
)


@given(st.lists(trades, max_size=25))
def test_no_run_of_trades_makes_money_or_debt(run):
    def wealth(warband):
        return warband.treasury + warband.rating + sum(one.price for one in warband.stash)

    warband = band(sheet("fighter", RIFLE, SWORD), money=120)
    for trade, *args in run:
        if not why_not(trade, warband, TABLES, *args):
            update = trade(warband, TABLES, *args)
            moved = sum(entry.money for entry in update.entries)
            assert update.warband.treasury == warband.treasury + moved
            assert wealth(update.warband) <= wealth(warband)
            warband = update.warband
            assert limits.spare_money(warband, TABLES) >= 0
