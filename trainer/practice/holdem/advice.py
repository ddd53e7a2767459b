"""What the coach has to say about one turn, from what the player can know and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass

from trainer.core.cards import cards_label
from trainer.core.formatting import percent
from trainer.poker.audit import Audit, audit_outs
from trainer.poker.hand_record import Move
from trainer.poker.live.holdings import starting_ranks
from trainer.poker.live.opening_chart import chart_range
from trainer.poker.live.reading import main_rival, narrowing, read_spot
from trainer.poker.live.styles import profiles
from trainer.poker.live.turn import Play, Turn
from trainer.poker.opponent_read import read_opponent
from trainer.poker.opponent_types import OpponentType, Thresholds
from trainer.poker.ranges import Range, cell_of, combo_index
from trainer.poker.statistics import Counts
from trainer.practice.questions import opening
from trainer.practice.questions.opening import OpeningQuestion
from trainer.practice.questions.table_call import TableCallQuestion

CHART_DEPTH = 40  # in big blinds; with less, the chart for 100 no longer applies
_LIKELY = 0.5
_MOVES = {"fold": Move.FOLD, "call": Move.CALL, "open": Move.RAISE, "raise": Move.RAISE}


@dataclass(frozen=True)
class Advice:
    turn: Turn
    question: OpeningQuestion | TableCallQuestion
    headline: str
    reason: str
    assumption: str
    hands: Range  # the chart, or the rival's estimated range
    hands_heading: str
    rival: str = ""  # their name and likely type
    range_steps: str = ""
    exploit: str = ""
    audit: Audit | None = None
    audit_heading: str = ""
    audit_caution: str = ""

    @property
    def subject(self) -> str:
        state = self.turn.state
        place = state.position(self.turn.player)
        return f"{state.street.name.capitalize()} · {place} · {cards_label(self.turn.cards)}"

    @property
    def moves(self) -> tuple[Move, ...]:
        """The plays that the headline recommends."""
        return tuple(_MOVES[play] for play in self.headline.lower().split(" or ") if play in _MOVES)

    def answer(self, play: Play) -> str:
        """The play in the question's terms."""
        if isinstance(self.question, TableCallQuestion) or play.move is Move.FOLD:
            return play.move.value
        if play.move is Move.CALL:
            return opening.LIMP
        is_huge = play.to > opening.LARGEST_OPEN * self.turn.state.big_blind
        return opening.OVERBET if is_huge else opening.OPEN


def advise(
    turn: Turn, names: Sequence[str], counts: Sequence[Counts], thresholds: Thresholds
) -> Advice:
    if _chart_applies(turn):
        chart = OpeningQuestion(turn.cards, len(names), turn.state.position(turn.player))
        verdict = chart.judge(chart.right_answer)
        hands = chart_range(chart.seats, chart.place)
        heading = f"The {chart.place} chart · half-filled is borderline"
        return Advice(turn, chart, verdict.best, verdict.explanation, verdict.note, hands, heading)
    question, rival = TableCallQuestion(read_spot(turn, names, counts)), main_rival(turn)
    seen, reason, audit = counts[rival], question.explanation, None
    read = read_opponent(seen.vpip.share, seen.pfr.share, seen.opportunities, thresholds)
    likely = [kind for kind, chance in read.chances if chance >= _LIKELY]
    moment = "facing_bet" if turn.to_call else "nothing_to_call"
    exploits = profiles()["exploits"][likely[0] if likely else OpponentType.UNKNOWN]
    if turn.state.board:
        audit = audit_outs(*question.spot.against_first_rival())
    else:
        rank = float(starting_ranks()[combo_index(turn.cards)])
        end = f"{'top' if rank < 0.5 else 'bottom'} {percent(min(rank, 1 - rank) + 0.005)}"
        reason += f" {cell_of(turn.cards)} is in the {end} of starting hands."
    steps = [
        f"{step.street.name.lower()} {step.move} {percent(step.share, int(step.share < 0.1))}"
        for step in narrowing(turn, counts)
    ]
    caution = ""
    if audit and len(question.spot.rivals) > 1:
        caution = "It leaves out the other players, so where it differs, go by the figures above."
    return Advice(
        turn,
        question,
        question.advice,
        reason,
        question.note,
        Range(question.spot.rivals[0].weights(0).round(1)),
        f"{names[rival]}'s estimated range",
        f"{names[rival]}: {read.summary}",
        " → ".join(["Range: all hands", *steps]),
        exploits[moment if turn.state.board else "before_flop"],
        audit,
        f"The outs audit, against {names[rival]}",
        caution,
    )


def _chart_applies(turn: Turn) -> bool:
    state = turn.state
    deepest = max(state.stacks[rival] + state.bets[rival] for rival in state.rivals(turn.player))
    is_deep = min(turn.most_raise, deepest) >= CHART_DEPTH * state.big_blind
    return state.is_unopened and is_deep and state.position(turn.player) != "BB"
