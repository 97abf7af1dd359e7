import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import FACES, MAX_BONUS, MAX_DICE, Dice, InvalidDice, parse_dice
from rules.text import Text

rolled = st.builds(
    Dice, st.integers(1, MAX_DICE), st.sampled_from(FACES), st.integers(-MAX_BONUS, MAX_BONUS)
).filter(lambda dice: dice.maximum >= 1)
gaps = st.sampled_from(["", " ", "  ", "\u00a0", "\t"])


@given(rolled | st.integers(1, MAX_BONUS).map(Dice.fixed))
def test_dice_read_back_from_their_own_text(dice):
    assert parse_dice(str(dice)) == dice


@given(rolled, st.sampled_from("dDдДкК"), st.sampled_from("-−–—‑"), gaps, st.booleans())
def test_any_letter_dash_and_spacing_mean_the_same(dice, letter, dash, gap, omit_one):
    count = "" if omit_one and dice.count == 1 else str(dice.count)
    bonus = ["+" if dice.bonus > 0 else dash, str(abs(dice.bonus))] if dice.bonus else []
    assert parse_dice(gap.join(["", count, letter, str(dice.faces), *bonus, ""])) == dice


@given(st.text() | st.text("0123456789dк+- "))
def test_any_text_is_either_playable_dice_or_refused_with_a_reason(text):
    try:
        dice = parse_dice(text)
    except InvalidDice as error:
        reason = error.reason
    else:
        assert 0 <= dice.minimum <= dice.maximum
        return
    assert reason.en != reason.ru


@pytest.mark.parametrize(
    "text", ["", "0", "-1", "0D6", "1D0", "1D1", "1D7", "11D6", "1D3-3", "D6+51", "1 2", "9" * 5000]
)
def test_dice_that_make_no_sense_are_refused(text):
    with pytest.raises(InvalidDice):
        parse_dice(text)


def test_a_text_fills_its_arguments_in_the_matching_language():
    text = Text("{} x{n}", "{}: {n} шт.").format(Text("Axe {0}", "Топор"), n=2)
    assert (text.say("en-gb"), text.say("ru"), text.say("de")) == (
        "Axe {0} x2",
        "Топор: 2 шт.",
        text.en,
    )
