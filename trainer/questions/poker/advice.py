"""What the coach has to say about one turn, from what the player can know and nothing else."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trainer.core.cards import cards_label
from trainer.core.formatting import percent
from trainer.poker.audit.outs_audit import Audit, audit_outs
from trainer.poker.bots.holdings import starting_ranks
from trainer.poker.bots.styles import profiles
from trainer.poker.evaluation.call_spot import CallSpot
from trainer.poker.evaluation.opening_chart import chart_range
from trainer.poker.evaluation.reading import main_rival, narrowing, read_spot
from trainer.poker.game.hand_record import Move
from trainer.poker.game.positions import TABLE_SIZES, position_names
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Play, Turn
from trainer.poker.opponents.opponent_read import contradiction, read_opponent
from trainer.poker.opponents.opponent_types import OpponentType, Thresholds
from trainer.poker.opponents.statistics import Counts
from trainer.poker.ranges.hand_range import Range, cell_of, combo_index
from trainer.questions.poker import opening
from trainer.questions.poker.opening import OpeningQuestion
from trainer.questions.poker.table_call import TableCallQuestion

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
        return answer_to(self.question, self.turn, play)


def answer_to(question: OpeningQuestion | TableCallQuestion, turn: Turn, play: Play) -> str:
    """The play in the question's terms."""
    if isinstance(question, TableCallQuestion) or play.move is Move.FOLD:
        return play.move.value
    if play.move is Move.CALL:
        return opening.LIMP
    is_huge = play.to > opening.LARGEST_OPEN * turn.state.big_blind
    return opening.OVERBET if is_huge else opening.OPEN


def advise(
    turn: Turn,
    names: Sequence[str],
    counts: Sequence[Counts],
    thresholds: Thresholds,
    read_as: Callable[[Turn, Sequence[str], Sequence[Counts]], CallSpot] = read_spot,
) -> Advice:
    if chart := chart_question(turn):
        verdict = chart.judge(chart.right_answer)
        hands = chart_range(chart.seats, chart.place)
        heading = f"The {chart.place} chart · half-filled is borderline"
        best = "Open or fold" if chart.play.borderline else chart.label(verdict.best)
        return Advice(turn, chart, best, verdict.explanation, verdict.note, hands, heading)
    question, rival = TableCallQuestion(read_as(turn, names, counts)), main_rival(turn)
    seen, reason, audit = counts[rival], question.explanation, None
    read = read_opponent(seen.vpip.share, seen.pfr.share, seen.opportunities, thresholds)
    likely = [each for each, chance in read.chances if chance >= _LIKELY]
    moment = "facing_bet" if turn.to_call else "nothing_to_call"
    kind = likely[0] if likely else OpponentType.UNKNOWN
    exploits = profiles()["exploits"][kind]
    exploit = exploits["before_flop"]
    if turn.state.board:
        exploit = contradiction(kind, seen) or exploits[moment]
        audit = audit_outs(*question.spot.against_first_rival())
    else:
        rank = float(starting_ranks()[combo_index(turn.cards)])
        end = f"{'top' if rank < 0.5 else 'bottom'} {percent(min(rank, 1 - rank) + 0.005)}"
        reason += f" By showdown strength, {cell_of(turn.cards)} is in the {end} of starting hands."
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
        exploit,
        audit,
        f"The outs audit, against {names[rival]}",
        caution,
    )


def chart_question(turn: Turn) -> OpeningQuestion | None:
    """A table with empty seats takes the chart that has as many players behind."""
    state, behind = turn.state, turn.state.players_behind(turn.player)
    seats = next((size for size in TABLE_SIZES if size >= len(state.stacks)), TABLE_SIZES[-1])
    if not (state.is_unopened and 0 < behind < seats and behind == len(state.live) - 1):
        return None
    deepest = max(state.stacks[rival] + state.bets[rival] for rival in state.rivals(turn.player))
    if min(turn.most_raise, deepest) < CHART_DEPTH * state.big_blind or not _plain_blinds(state):
        return None
    return OpeningQuestion(turn.cards, seats, position_names(seats)[-1 - behind])


def _plain_blinds(state: TableState) -> bool:
    """The chart knows nothing of antes, straddles, or blinds that are extra or missing."""
    small, big = (1, 0) if len(state.stacks) == 2 else (0, 1)
    return (
        0 < state.bets[small] < state.bets[big] == state.big_blind
        and state.pot == state.bets[small] + state.bets[big]
    )
