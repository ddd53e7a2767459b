import pytest

from trainer.core.errors import TrainerError
from trainer.core.formatting import money, number, percent
from trainer.core.numbers import parse_amount, parse_count, parse_percent


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1500", 1500),
        ("$1,500", 1500),
        ("1 500", 1500),
        ("12,5", 12.5),
        ("0,125", 0.125),
        (".5", 0.5),
    ],
)
def test_amounts(text, value):
    assert parse_amount(text, "The pot") == value


@pytest.mark.parametrize("text", ["", "-5", "nan", "inf", "1e99", "1.2.3", "ten", "9" * 5000])
def test_bad_amounts_say_which_field(text):
    with pytest.raises(TrainerError, match=r"^The pot"):
        parse_amount(text, "The pot")


def test_percentages_and_counts():
    assert parse_percent("35,5 %", "VPIP") == 0.355
    assert parse_count("1,200", "Hands") == 1200
    with pytest.raises(TrainerError, match="at most 100"):
        parse_percent("101", "VPIP")
    with pytest.raises(TrainerError, match="whole"):
        parse_count("2.5", "Hands")


def test_no_figure_is_shown_as_minus_zero():
    assert (number(-0.001), percent(-1e-9, signed=True), money(-0.001)) == ("0.00", "0%", "$0")
    assert (money(-7.5), money(1500, signed=True)) == ("−$7.50", "+$1,500")
