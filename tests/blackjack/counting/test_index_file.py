import pytest

from trainer.blackjack.counting.count import PublishedIndices
from trainer.blackjack.counting.index_file import parse_index, read_indices, write_indices
from trainer.blackjack.counting.library import published_indices
from trainer.blackjack.counting.systems import systems
from trainer.blackjack.game.rules import Rules
from trainer.core.errors import TrainerError

CLEAN = ["hard-16-v-10:stand>=0", "pair-10-v-5:split>=5", "insurance:insure>=3"]


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "set.csv").write_bytes(text.encode(encoding))
    return list(map(str, read_indices(path)))


def test_a_set_reads_back_as_it_was_exported(tmp_path):
    published = published_indices(PublishedIndices.ILLUSTRIOUS_18, Rules(), systems()["Hi-Lo"])
    indices = (*published, parse_index("17", "A", "surrender", "<2"))
    write_indices(tmp_path / "set.csv", indices)
    assert read_indices(tmp_path / "set.csv") == indices


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ('hand,dealer,play,index\n16,10,stand,0\n"10,10",5,split,5\nany,A,insure,3', "utf-8"),
        (
            "Über, by me;;;\r\n;;;\r\nHAND;Up card;Play;TC\r\n"
            "16;T;S;0,0\r\n\r\n10,10;5;P;+5\r\nInsurance;;;3",
            "cp1252",
        ),
        (
            "Index\tPlay\tDealer\tHand\n"
            "≥0\tStand\tK\tHard 16\n5+\tSplit\t5\tTT\n3\tInsure\tAce\t\n",
            "utf-16",
        ),
        ("16, 10, stand, 0\npair of 10s, 5, split, 5\n, A, insurance, 3 or more", "utf-8-sig"),
    ],
)
def test_a_set_saved_from_a_spreadsheet_just_works(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == CLEAN


@pytest.mark.parametrize(
    ("row", "index"),
    [
        ("13|2|hit|-1|below", "hard-13-v-2:stand>=-1"),
        ("12|4|H|0-", "hard-12-v-4:stand>=1"),
        ("11|A|hit|<1", "hard-11-v-A:double>=1"),
        ("A8|6|double|1", "soft-19-v-6:double>=1"),
        ("99|7|split|3|above", "pair-9-v-7:split>=4"),
        ("\uff11\uff16|10|\uff33tand.|0", "hard-16-v-10:stand>=0"),
        ("s18|a|stand|−1", "soft-18-v-A:stand>=-1"),
    ],
)
def test_an_index_is_read_as_counters_write_it(row, index):
    assert str(parse_index(*row.split("|"))) == index


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("25,10,stand,0", "'25' is not a hand"),
        ("16,12,stand,0", "'12' is not a card"),
        ("16,10,fold,0", "'fold' is not a play"),
        ("16,10,stand,lots", "must be a number"),
        ("16,10,stand,0.5", "whole number"),
        ("16,10,stand,400", "whole number from"),
        ("16,10,split,0", "not a pair"),
        ("13,2,hit,-1", "say when"),
        ("16,9,stand,4+,below", "contradict"),
        ("any,9,insure,3", "only against an ace"),
        ("15,10,stand,3", "Row 2 already gives"),
    ],
)
def test_nonsense_is_refused_with_its_row_and_its_cause(tmp_path, row, cause):
    with pytest.raises(TrainerError, match=f"Row 4 of set.csv: .*{cause}"):
        read(tmp_path, f"hand,dealer,play,index,when\n15,10,stand,4\n\n{row}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no index plays"), ("x" * 300_000, "over the limit")],
    ids=["empty", "huge"],
)
def test_an_empty_or_huge_file_is_refused(tmp_path, text, cause):
    with pytest.raises(TrainerError, match=cause):
        read(tmp_path, text)
