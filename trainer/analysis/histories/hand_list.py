"""Stored hands as a list: to replay, to tag, or to be asked again as a drill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from random import Random
from typing import NamedTuple

import numpy as np

from trainer.analysis.histories.counting import hands_text
from trainer.analysis.histories.grades.book import GradeBook
from trainer.analysis.histories.grades.decisions import question_at
from trainer.analysis.histories.grades.leaks import HandLeak
from trainer.analysis.histories.grades.passes import hands_to_grade
from trainer.analysis.histories.sample import Sample
from trainer.analysis.histories.search import HandOrder, HandSearch, HandSubset, find_hands
from trainer.analysis.histories.seat_index import SeatIndex
from trainer.core.cards import Card
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import clauses, number
from trainer.core.grades import Grade
from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.poker.game.hand_record import HandRecord, Player, Stakes
from trainer.poker.game.recorded_turns import own_turns
from trainer.poker.histories.record_text import parse_record
from trainer.poker.opponents.places import PLACES
from trainer.questions.question import Question
from trainer.store.database import Database
from trainer.store.hands import records, tags
from trainer.store.hands.grade_rows import GRADES, PlayKind
from trainer.store.hands.seat_rows import Role, Rows, chosen, marked, taken
from trainer.store.saver import Saver

MAX_TAGS, MAX_TAG_LENGTH = 10, 40
DRILL_LENGTH = 20
_HANDS_TO_DRILL = 2 * DRILL_LENGTH  # since some may have no decision that can be priced
_GONE = HandRecord(_("Removed"), "", None, 1, Stakes(1, 1), (Player("–", 0, 0),), ())


class HandMiss(NamedTuple):
    step: int  # the number of actions before it
    played: PlayKind
    best: PlayKind
    grade: Grade
    cost: float  # in big blinds


@dataclass(frozen=True)
class HandRow:
    """A hand from one player's seat."""

    id: int
    record: HandRecord
    player: int
    place: str
    pot: float
    miss: HandMiss | None = None  # the user's costliest
    cost: float | None = None  # of all the user's misses. None until the hand is graded.
    tags: Sequence[str] = ()

    @property
    def board_at_miss(self) -> tuple[Card, ...]:
        actions, step = self.record.actions, self.miss.step if self.miss else 0
        return self.record.board[: actions[step].street.board_size] if step < len(actions) else ()

    @property
    def net(self) -> float:
        return self.record.net(self.player) / self.record.stakes.big_blind


def _miss(row: np.void) -> HandMiss:
    plays = PlayKind(row["played"]), PlayKind(row["best"])
    return HandMiss(int(row["step"]), *plays, GRADES[row["grade"]], float(row["cost"]))


class HandList:
    def __init__(
        self, database: Database, sample: Sample, book: GradeBook, search: HandSearch
    ) -> None:
        self._seat_index, self.book, self.search = sample.seat_index, book, search
        self._seats, self._hands = seats, hands = find_hands(database, sample, book, search)
        order = search.order
        if order is HandOrder.COSTS:
            keys = book.costs.take(seats["hand"]).astype(np.float32)
        elif order is HandOrder.POTS:
            keys = hands["pot"]
        else:
            keys = seats["time" if order in (HandOrder.LATEST, HandOrder.OLDEST) else "net"]
        rising = np.ascontiguousarray(keys).argsort(kind="stable")
        self._order = rising if order in (HandOrder.OLDEST, HandOrder.LOSSES) else rising[::-1]
        self._net = float(seats["net"].sum(dtype=float))
        self.has_own = bool((hands["role"] == Role.HERO).any())

    def __len__(self) -> int:
        return len(self._order)

    def step_in(self, hand: HandRow) -> int | None:
        """The decision that the hand was found for, if any."""
        within = self.search.within
        if within and within.steps is not None:
            return int(within.steps[(within.hands == hand.id).argmax()])
        return hand.miss.step if hand.miss and self.search.least_cost is not None else None

    @property
    def summary(self) -> str:
        return clauses(hands_text(len(self)), f"{number(self._net, 1, signed=True)} bb")

    def row_of(self, hand: int) -> int | None:
        rows = np.flatnonzero(self._seats["hand"][self._order] == hand)
        return int(rows[0]) if len(rows) else None

    def rows(self, database: Database, start: int, count: int) -> list[HandRow]:
        places, book = self._order[start : start + count], self.book
        seats, hands = taken(self._seats, places), taken(self._hands, places)
        ids = seats["hand"].tolist()
        stored, tagged, rows = records.records(database, ids), tags.tags_of(database, ids), []
        is_waiting = book.waiting(hands, after_flop=False) | book.waiting(hands, after_flop=True)
        for hand, seat, table, waits in zip(ids, seats, hands, is_waiting, strict=True):
            cost = float(book.costs[hand])
            miss = _miss(book.misses[book.worst_misses[hand]]) if cost else None
            known = cost if cost or (book.priced_hands[hand] and not waits) else None
            where = int(seat["at"]), PLACES[seat["place"]], float(table["pot"])
            rows.append(
                _row(stored, HandRow(hand, _GONE, *where, miss, known, tagged.get(hand, ())))
            )
        return rows

    def drill(self, database: Database, rng: Random) -> list[Callable[[], Question]]:
        """The user's costliest misses in these hands, and then other decisions in them."""
        own = chosen(
            self._hands, (self._hands["role"] == Role.HERO) & marked(self._hands, "opportunities")
        )
        own = chosen(own, self._seat_index.in_games(own, lambda game: game.is_no_limit))
        misses = self.book.misses_in(own)
        if (within := self.search.within) and within.steps is not None:
            wanted = within.hands.astype(np.int64) << 16 | within.steps
            misses = chosen(
                misses, np.isin(misses["hand"].astype(np.int64) << 16 | misses["step"], wanted)
            )
        misses = taken(misses, (-misses["cost"]).argsort()[:DRILL_LENGTH])
        spots: list[tuple[int, int]] = misses[["hand", "step"]].tolist()
        others = own["hand"][~np.isin(own["hand"], misses["hand"])]
        picked = others[rng.sample(range(len(others)), min(len(others), _HANDS_TO_DRILL))].tolist()
        for hand, text in records.record_texts(database, picked).items():
            if len(spots) < DRILL_LENGTH and (turns := list(own_turns(parse_record(text)))):
                spots.append((hand, len(turns[-1][0].state.actions)))
        if not spots:
            raise ImpossibleInputError(
                _("These hands hold no decision of yours that can be priced.")
            )
        rng.shuffle(spots)
        ids = list({hand for hand, _step in spots})
        stored = {
            each.id: each
            for each in hands_to_grade(database, self._seat_index, ids, with_counts=True)
        }
        return [partial(question_at, stored[hand], step) for hand, step in spots]


def _row(stored: dict[int, HandRecord], blank: HandRow) -> HandRow:
    """It stays blank if the hand has just been removed."""
    return (
        replace(blank, record=stored[blank.id]) if blank.id in stored else replace(blank, player=0)
    )


def miss_rows(database: Database, seat_index: SeatIndex, misses: Rows) -> list[HandRow]:
    stored = records.records(database, misses["hand"].tolist())
    return [
        _row(stored, HandRow(hand, _GONE, at, PLACES[place], pot, _miss(miss)))
        for miss, (hand, at, place, pot) in zip(
            misses,
            seat_index.hand_rows(misses["hand"])[["hand", "at", "place", "pot"]].tolist(),
            strict=True,
        )
    ]


def leak_hands(leak: HandLeak) -> HandSubset:
    return HandSubset(leak.title, leak.misses["hand"], leak.misses["step"])


def save_tags(saver: Saver, hand: int, text: str) -> None:
    """The tags are separated by commas of any width, and stay as they were typed."""
    parts = ("".join(part) for is_comma, part in groupby(text, _is_comma) if not is_comma)
    named = list(filter(None, (" ".join(each.split()) for each in parts)))
    if len(named) > MAX_TAGS or any(len(each) > MAX_TAG_LENGTH for each in named):
        raise ImpossibleInputError(
            _(
                "Not saved: a hand has at most {max_tags} tags, of {max_tag_length} characters "
                "each."
            ).format(max_tags=MAX_TAGS, max_tag_length=MAX_TAG_LENGTH)
        )
    saver.replace(("tags", hand), lambda database: tags.set_tags(database, hand, named))


def _is_comma(letter: str) -> bool:
    return normalised(letter) == ","
