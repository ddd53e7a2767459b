"""888poker, under all its names. A raise gives the chips added, and the rake is not stated."""

import re
from functools import lru_cache

from trainer.poker.game.hand_record import Limit, Money
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import CARD_WORD, holdem_limit, moment
from trainer.poker.histories.sites import HistoryFormat
from trainer.poker.histories.skips import SkipError, SkipReason
from trainer.poker.histories.splitting import hand_lines
from trainer.poker.histories.wording import ACTIONS, OTHERS, Phrase, Wording, ignore

SITE = "888poker"

_ID = re.compile(r"for game (\d+)", re.IGNORECASE)
_GAME = re.compile(r"([^/]+)/(.+?) Blinds (.+)", re.IGNORECASE)
_TOURNAMENT = re.compile(r"Tournament #(\d+)", re.IGNORECASE)
_SIZE = re.compile(r"\b(\d\d?) Max\b", re.IGNORECASE)
_CARD_LIST = re.compile(r"\[([^]\[\n]{1,60})\]")
_DEALS = re.compile(r"\*\* dealing|dealt to |.* (?:shows|mucks) \[", re.IGNORECASE)

# The client translates cards and nothing else. The same letter means different things: a Spanish
# `c` is a heart. Each has its names for T, J, Q, K and A, and then for c, d, h and s.
_LANGUAGES = (
    ("T B D K A", "Kreuz Karo Herz Pik"),  # German
    ("T В Д К Т", "c d h s"),  # Russian
    ("T Â Ä Ê Ò", "c d h s"),  # Russian, as Windows' Western page shows it
    ("T Kn D K E", "c d h s"),  # Swedish
    ("T Kn D K E", "k r h s"),
    ("T B V H A", "c d h s"),  # Dutch
    ("T B V H A", "k r h s"),
    ("T B D K A", "c d h s"),  # German ranks alone
    ("D J Q K A", "t d c p"),  # Spanish
    ("D J Q K A", "p o c e"),  # Portuguese
)


def _post_dead(draft: HandDraft, seat: DraftSeat, amounts: str) -> None:
    dead, _, live = amounts.partition("+")
    draft.post_dead(seat, amount(dead))
    if live and amount(live):
        draft.post_live(seat, amount(live))


_WORDING = Wording(
    r"seat (\d\d?): (.+) \(([^()]*\d[^()]*)\)",
    " ",
    [
        Phrase(r"collected \[[^]]*$", ignore),  # cut off, so the hand has no result
        *ACTIONS,
        Phrase(r"posts dead blind(.*)", _post_dead, str),
    ],
    [*OTHERS, Phrase("(?:total number of players|#game no)", ignore)],
)


def read(text: str) -> HandDraft:
    lines = hand_lines(text)
    try:
        return _read_english(lines)
    except SkipError as error:
        if error.why is not SkipReason.NOT_A_CARD or not (english := _translated(lines)):
            raise
    return _read_english(english)


def _read_english(lines: list[str]) -> HandDraft:
    if len(lines) < 4 or not (hand_id := _ID.search(lines[0])):
        raise SkipError(SkipReason.CUT_OFF)
    game, _, date = lines[1].partition(" - ***")
    draft = HandDraft(SITE, hand_id[1], moment(date, is_day_first=True), *_game(game, lines[2]))
    try:
        _WORDING.read(draft, lines[3:])
    except SkipError:
        if not any("collected [" in line.lower() for line in lines):  # which is the real trouble
            raise SkipError(SkipReason.CUT_OFF) from None
        raise
    # A hand that was only watched has no line for the deal either.
    if draft.has_result and not (draft.is_dealt or draft.big_blind_poster or draft.board):
        raise SkipError(SkipReason.CANCELLED)
    return draft


@lru_cache(maxsize=256)
def _game(title: str, table: str) -> tuple[Limit, Money, Money, str, str, Money, str, int]:
    """The fields of a `HandDraft` from its limit to its size."""
    if not (game := _GAME.match(title)):
        raise SkipError(SkipReason.BAD_TITLE)
    tournament, size = _TOURNAMENT.match(table), _SIZE.search(table)
    return (
        holdem_limit(game[3]),
        amount(game[1]),
        amount(game[2]),
        "" if "practice play" in table.lower() else currency(game[2]),
        tournament[1] if tournament else "",
        0,
        table.removeprefix("Table ").rpartition(" (")[0],
        int(size[1]) if size else 0,
    )


def _translated(lines: list[str]) -> list[str] | None:
    """With the cards in English, from the first language that has every one of them."""
    lists = {n: _CARD_LIST.findall(line)[-1:] for n, line in enumerate(lines) if _DEALS.match(line)}
    words = {n: CARD_WORD.findall(found[0].lower()) for n, found in lists.items() if found}
    for english in map(_dictionary, _LANGUAGES):
        if all(word in english for each in words.values() for word in each):
            return [
                f"{line.rpartition('[')[0]}[{' '.join(english[word] for word in words[n])}]"
                if n in words
                else line
                for n, line in enumerate(lines)
            ]
    return None


@lru_cache
def _dictionary(language: tuple[str, str]) -> dict[str, str]:
    faces, suits = (names.lower().split() for names in language)
    ranks = {rank: rank for rank in (*"23456789tjqka", "10")} | dict(
        zip(faces, "tjqka", strict=True)
    )
    return {
        rank + suit: ranks[rank] + letter
        for rank in ranks
        for suit, letter in zip(suits, "cdhs", strict=True)
    }


FORMAT = HistoryFormat(SITE, (r"\*\*\*\*\* [^*\s][^*\n]{0,40} hand history for game \d+",), read)
