"""Groups the table's calls and folds into lessons: a street, a kind of hand and the right play."""

from trainer.core.cards import Card
from trainer.learning.decision import Lesson
from trainer.poker.evaluation.call_spot import CallSpot
from trainer.poker.evaluation.call_value import Finding
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import Holding, holding

_STRONG_DRAWS = {Draw.NUT_FLUSH, Draw.FLUSH, Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT}
_HANDS = {
    "pocket-pair": "a pocket pair",
    "high-cards": "two high cards",
    "unpaired": "an unpaired hand",
    "two-pair": "two pair or better",
    "top-pair": "top pair or an overpair",
    "strong-draw": "a strong draw",
    "weak-pair": "a weak pair",
    "gutshot": "a gutshot",
    "no-pair": "no pair",
}
_STREETS = {0: "before the flop", 3: "on the flop", 4: "on the turn", 5: "on the river"}
# Model-labelled guesses at how often one lesson comes up, per hand dealt. They only rank leaks.
_FREQUENCIES = {0: 0.01, 3: 0.01, 4: 0.005, 5: 0.004}
_ALL_IN_SHARE = 0.2


def hand_kind(hand: tuple[Card, ...], board: tuple[Card, ...]) -> str:
    if not board:
        if hand[0].rank == hand[1].rank:
            return "pocket-pair"
        return "high-cards" if min(hand).rank >= 10 else "unpaired"
    held, drawing = holding(hand, board), set(draws(hand, board))
    if held >= Holding.TOP_PAIR:
        return "two-pair" if held >= Holding.TWO_PAIR else "top-pair"
    if drawing & _STRONG_DRAWS:
        return "strong-draw"
    if held > Holding.NOTHING:
        return "weak-pair"
    return "gutshot" if Draw.GUTSHOT in drawing else "no-pair"


def call_lesson(spot: CallSpot, finding: Finding) -> Lesson:
    size, kind = len(spot.board), hand_kind(spot.hand, spot.board)
    all_in = not spot.behind and size < 5
    return Lesson(
        f"table-call/{size}/{kind}/{finding.value}{'/all-in' * all_in}",
        _FREQUENCIES[size] * (_ALL_IN_SHARE if all_in else 1),
    )


def call_title(lesson: Lesson) -> str:
    _, size, kind, finding, *all_in = lesson.key.split("/")
    play = {"call": "When to call with", "fold": "When to fold"}.get(finding, "Playing")
    return f"{play} {_HANDS[kind]} {_STREETS[int(size)]}" + ", against an all-in" * len(all_in)
