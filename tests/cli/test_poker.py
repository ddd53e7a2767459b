import pytest


def test_equity(trainer):
    result = trainer("poker", "equity", "A♥ K♥", "qs,qd", "--board", "Jh7h2c", "--json").json
    assert result["exact"] is True
    assert result["equity"] == pytest.approx([0.544444444444, 0.455555555556])
    assert "54.44%" in trainer("poker", "equity", "AhKh", "QsQd", "--board", "Jh", "7h", "2c").out


def test_equity_of_ranges(trainer):
    result = trainer("poker", "equity", "JsJh", "qq+, ak", "--dead", "AdKd", "--json").json
    assert (result["exact"], result["players"]) == (True, ["JsJh", "QQ+,AKs,AKo"])
    assert result["equity"] == pytest.approx([0.393683104683, 0.606316895317], abs=1e-9)


def test_sampled_equity_says_so_and_repeats(trainer):
    command = ("poker", "equity", "15%", "15%", "15%", "--board", "Qh7h2c", "--seed", "-3")
    result = trainer(*command, "--json").json
    assert result["exact"] is False
    assert result["equity"] == pytest.approx([1 / 3] * 3, abs=4 * result["standard_error"])
    text = trainer(*command).out
    assert "Sampled" in text
    assert all(f"{share:.2%}" in text for share in result["equity"])


def test_textbook_outs(trainer):
    command = ("poker", "outs", "AhKh", "--board", "Qh7h2c")
    result = trainer(*command, "--json").json
    assert (len(result["outs"]), result["ties"]) == (15, [])
    assert "54.1%  x4 = 60%, corrected 53%" in trainer(*command).out


def test_outs_against_a_hand(trainer):
    behind = trainer("poker", "outs", "4s4d", "--board", "Jh8c2d", "--against", "AsJd", "--json")
    assert behind.json["outs"] == ["4c", "4h"]
    ahead = trainer("poker", "outs", "AsJd", "--board", "Jh8c2d", "--against", "4s4d").out
    assert "You are ahead" in ahead
    assert "a set  2  4h 4c" in ahead


@pytest.mark.parametrize("equity", ["0.35", "35%"])
def test_odds(trainer, equity):
    result = trainer("poker", "odds", "--pot", "150", "--call", "50", "--equity", equity, "--json")
    assert (result.json["break_even"], result.json["ev"]) == (0.25, 20)


def test_an_endless_amount_is_null_in_json(trainer):
    result = trainer("poker", "odds", "--pot", "150", "--call", "50", "--equity", "1", "--json")
    assert result.json["largest_call"] is None


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("equity AsKs", "2 to 9 players"),
        ("equity AsKs AsQd", "ace of spades"),
        ("equity AsKs QdQc --board Jh7h", "A board is"),
        ("equity AsKs QQ+,AXo", "'AXo'"),
        ("equity AsAh AA AA", "cannot be dealt together"),
        ("equity KK AA --board AsAhAd", "Player 2's range has no hand left"),
        ("outs AhKh --board Qh7h2c3s4d", "river is out"),
        ("outs AhKx --board Qh7h2c", "'Kx'"),
        ("outs AhKh --board Qh7h2c --against Qh2d", "queen of hearts"),
        ("odds --pot 150 --call 50 --equity 35", "35%"),
        ("odds --pot lots --call 50", "The pot must be a number"),
        ("odds --pot 10 --call 50", "includes the bet"),
    ],
)
def test_bad_input(trainer, command, cause):
    assert cause in trainer("poker", *command.split()).refusal
