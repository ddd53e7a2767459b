"""Groups the table's calls and folds into lessons: a street, a kind of hand and the right play."""

from trainer.core.cards import Card
from trainer.learning.decision import Lesson
from trainer.poker.evaluation.call_spot import CallSpot
from trainer.poker.evaluation.call_value import Finding
from trainer.poker.hands.draws import Draw, draws
from trainer.poker.hands.made_hand import Holding, holding

_STRONG_DRAWS = {Draw.NUT_FLUSH, Draw.FLUSH, Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT}
_STREETS = {0: "before the flop", 3: "on the flop", 4: "on the turn", 5: "on the river"}
# Model-labelled guesses at how often one lesson comes up, per hand dealt. They only rank leaks.
_FREQUENCIES = {0: 0.01, 3: 0.01, 4: 0.005, 5: 0.004}
_ALL_IN_SHARE = 0.2


def hand_kind(hand: tuple[Card, ...], board: tuple[Card, ...]) -> str:
    if not board:
        if hand[0].rank == hand[1].rank:
            return "a pocket pair"
        return "two high cards" if min(hand).rank >= 10 else "an unpaired hand"
    held, drawing = holding(hand, board), set(draws(hand, board))
    if held >= Holding.TOP_PAIR:
        return "two pair or better" if held >= Holding.TWO_PAIR else "top pair or an overpair"
    if drawing & _STRONG_DRAWS:
        return "a strong draw"
    if held > Holding.NOTHING:
        return "a weak pair"
    return "a gutshot" if Draw.GUTSHOT in drawing else "no pair"


def call_lesson(spot: CallSpot, finding: Finding) -> Lesson:
    size, kind = len(spot.board), hand_kind(spot.hand, spot.board)
    all_in = not spot.behind and size < 5
    play = {Finding.CALL: "When to call with", Finding.FOLD: "When to fold"}.get(finding, "Playing")
    title = f"{play} {kind} {_STREETS[size]}"
    title += ", against an all-in" * all_in
    return Lesson(
        f"table-call/{size}/{kind}/{finding.value}{'/all-in' * all_in}",
        title,
        _FREQUENCIES[size] * (_ALL_IN_SHARE if all_in else 1),
    )
