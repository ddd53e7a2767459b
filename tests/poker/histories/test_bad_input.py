import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.poker.histories.samples import NETWORKS, ONE_HAND, WRITTEN, changed, read
from trainer.poker.game.frames import frames
from trainer.poker.game.recorded_turns import own_turns
from trainer.poker.histories import limits
from trainer.poker.histories.reader import Found, read_histories
from trainer.poker.histories.record_text import parse_record, record_text
from trainer.poker.histories.skips import Cause, Skip
from trainer.store.hands.records import prepare
from trainer.store.hands.seat_rows import seat_rows_of

STARS = ONE_HAND["PokerStars"]
EVERY_FORMAT = ONE_HAND | NETWORKS
TEXTS = [*EVERY_FORMAT.values(), *WRITTEN.values()]
SAVED_AGAIN = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "blank lines and spaces": lambda text: ("\n\n" + text.replace("\n", "  \n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("site", EVERY_FORMAT)
def test_a_file_saved_again_gives_the_same_hand(site):
    text = EVERY_FORMAT[site]
    for way, saved in SAVED_AGAIN.items():
        assert read(saved(text)) == read(text), way


@pytest.mark.parametrize(
    ("site", "old", "new"),
    [
        ("Winamax", " - ", " – "),
        ("PokerStars", "Zoë", "Zoe\u0308"),
        ("OHH", "Zoë", "Zoe\\u0308"),
        ("OHH", "02T21:30:00Z", "03T03:00:00+05:30"),
        ("OHH", '"table_size": 6', '"table_size": 6.0'),
        ("PokerNow", "21:30:00.000Z", "16:30:00.000-05:00"),
        ("PokerNow", "-- ending hand #1 --,", '"-- ending hand #1 --\nthanks",'),
        ("PHH", '"NT"', '"nt"'),
        ("PHH", "[0.05, 0.10, 0]", '["0.05", "0.10", "0"]'),
        ("PHH", "variant", "```toml\nvariant"),
    ],
)
def test_another_spelling_gives_the_same_hand(site, old, new):
    text = ONE_HAND[site].replace("Orla", "Zoë")
    assert read(changed(text, old, new)) == read(text)


def test_windows_text_keeps_its_euro_signs_and_says_when_suits_are_lost():
    assert read(STARS.encode("cp1252")) == read(STARS)
    (skip,) = read(ONE_HAND["PokerNow"].encode("cp1252", "replace"))
    assert "suit was lost" in skip.reason


@pytest.mark.parametrize("separator", ";\t|")
def test_a_log_with_another_separator(separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(csv.reader(io.StringIO(ONE_HAND["PokerNow"])))
    assert read(saved.getvalue()) == read(ONE_HAND["PokerNow"])


@pytest.mark.parametrize(
    ("old", "new", "cause", "words"),
    [
        ("collected €2.90", "collected €2.95", Cause.CHIPS, "pot is 3.05, but 2.95 is won"),
        ("calls €0.80", "calls €0.70", Cause.CHIPS, "Brisk"),
        ("Quennel (€8", "Quennel (€2", Cause.CHIPS, "more than their stack"),
        ("[9c]", "[Ah]", Cause.MALFORMED, "A"),
        ("Hold'em No Limit", "Omaha Pot Limit", Cause.OTHER_GAME, "Omaha"),
        ("Hold'em", "6+ Hold'em", Cause.OTHER_GAME, "6+"),
        (STARS[STARS.index("eck") :], "eck", Cause.TRUNCATED, "cut off"),
        ("Orla: folds\n", "Orla: folds\n" + "chat\n" * 6000, Cause.TOO_LARGE, "5,000 lines"),
    ],
    ids=lambda value: value[:20],
)
def test_one_bad_hand_never_costs_the_others(old, new, cause, words):
    first, skip, last = read(WRITTEN["walk"] + STARS.replace(old, new) + WRITTEN["odd-names"])
    assert [first, last] == read(WRITTEN["walk"] + WRITTEN["odd-names"])
    assert (skip.line, skip.cause) == (WRITTEN["walk"].count("\n") + 1, cause)
    assert words in skip.reason


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 100, "binary"),
        (b"Full Tilt Poker Game #1: Table Larkspur\n", "Full Tilt Poker is not a supported site"),
        (b"Larkspur Hand #90001: Hold'em No Limit\n", "Larkspur"),
        (b"a shopping list\n", "format is unknown"),
        (b"x" * (limits.MAX_LINE + 200_000), "longer than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_whole_file_is_refused_by_name(content, words):
    (skip,) = read(content)
    assert skip.line == 0 and words in skip.reason


def test_folders_and_archives(tmp_path):
    (tmp_path / "inner").mkdir()
    with zipfile.ZipFile(tmp_path / "inner" / "hands.dat", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("march/stars.txt", STARS)
        archive.writestr("__MACOSX/._stars.txt", bytes(99))
    (tmp_path / "cut.zip").write_bytes((tmp_path / "inner" / "hands.dat").read_bytes()[:200])
    with zipfile.ZipFile(tmp_path / "huge.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("blank.txt", b" " * 51_000_000)
    shares = []
    cut, huge, found = read_histories([tmp_path], shares.append)
    assert (cut.cause, huge.cause) == (Cause.UNREADABLE, Cause.TOO_LARGE)
    assert found == Found(f"{tmp_path / 'inner' / 'hands.dat'}/march/stars.txt", 1, *read(STARS))
    assert shares == sorted(shares)


@st.composite
def garbled(draw):
    text = draw(st.sampled_from(TEXTS))
    for _ in range(draw(st.integers(1, 3))):
        at, lines = draw(st.integers(0, len(text))), text.split("\n")
        one, other = (draw(st.integers(0, len(lines) - 1)) for _ in range(2))
        noise = draw(st.text(' :[]()$0159.,"\nAKhs-', max_size=4) | st.text(max_size=3))
        moved = [*lines[:one], *lines[one + 1 :]]
        moved.insert(other, lines[one])
        changes = (
            text[:at],
            text[at:],
            text[:at] + noise + text[at + draw(st.integers(0, 6)) :],
            "\n".join(lines[:one] + lines[one + 1 :]),
            "\n".join([*lines[:one], lines[other], *lines[one:]]),
            "\n".join(moved),
        )
        text = draw(st.sampled_from(changes))
    return text


def check_hand_or_reason(text):
    found = read(text)
    assert found
    for item in found:
        if isinstance(item, Skip):
            assert item.reason
            continue
        item.check_chips()
        assert parse_record(record_text(item)) == item
        assert len(seat_rows_of([prepare(item).seats])) == len(item.players)
        assert frames(item)[-1].is_paid
        assert all(turn.cards for turn, _ in own_turns(item))


@settings(max_examples=300)
@given(garbled())
def test_a_garbled_file_gives_sound_hands_or_reasons(text):
    check_hand_or_reason(text)


@pytest.mark.parametrize("site", EVERY_FORMAT)
def test_a_file_cut_anywhere_never_gives_another_hand(site):
    text, (whole,) = EVERY_FORMAT[site], read(EVERY_FORMAT[site])
    ends = {*range(0, len(text), 37), *range(len(text) - 60, len(text))}
    for end in sorted(ends):
        for item in read(text[:end]):
            if not isinstance(item, Skip):
                assert (item.actions, item.rake) == (whole.actions, whole.rake), text[:end][-30:]
