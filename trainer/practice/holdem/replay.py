"""An imported hand, made ready for the table view and its coach panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from trainer.analysis.histories.filters import game_text
from trainer.analysis.histories.sample import Sample
from trainer.core.errors import TrainerError
from trainer.core.formatting import day_text, sentences
from trainer.core.tasks import Progress, Runner
from trainer.core.words import _
from trainer.learning.decision import IMPORT, Timing
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.frames import frames
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.game.narration import YOU
from trainer.poker.game.recorded_turns import rake_of, recorded_turns, why_ungraded, why_unsound
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play
from trainer.poker.histories.reader import hides_names
from trainer.poker.histories.survey import table_class
from trainer.practice.holdem.played_hand import Origin, PlayedHand
from trainer.practice.holdem.players import observe
from trainer.questions.poker.play import HoldemQuestion
from trainer.questions.question import Answered, judged
from trainer.store.database import Database
from trainer.store.hands import records
from trainer.store.profile import Clock

_LANE = "hold'em replay"
_IN_CHIPS = _("Tournament hand: graded in chips, and not in prize money.")
_HIDDEN = _("The opponents have no lasting names, so each has the figures of the site's pool.")


def replayed(database: Database, sample: Sample, number: int) -> PlayedHand:
    """Without its grades. The players' figures are from earlier hands only."""
    record = _for_the_felt(records.records(database, [number])[number])
    known = sample.seat_index.known_before(number)
    thresholds = sample.thresholds[table_class(len(record.players))]
    seen = [
        observe(player.seat, player.name, counts, thresholds) if counts.hands else None
        for player, counts in zip(record.players, known, strict=True)
    ]
    played = f" · {day_text(record.played_at)}" if record.played_at else ""
    caveat = why_ungraded(record) or _IN_CHIPS * bool(record.tournament)
    caveat = sentences(caveat, _HIDDEN * hides_names(record))
    origin = Origin(game_text(record) + played, caveat, seen, [])
    hand = PlayedHand(record, frames(record), rake=rake_of(record), origin=origin)
    for turn, play in () if record.hero is None else recorded_turns(record, record.hero):
        if refusal := why_ungraded(record) or why_unsound(turn, play):
            hand.refusals[len(turn.state.actions)] = refusal
        else:
            point = DecisionPoint(turn, hand.rake, bool(record.tournament), tuple(known))
            origin.decisions.append((point, play))
    return hand


def grade_replay(
    hand: PlayedHand | None, runner: Runner, clock: Clock, changed: Callable[[], None]
) -> None:
    """Stops grading any earlier replay. The grades join the hand, and nothing is recorded."""
    runner.cancel(_LANE)
    if hand is None or hand.origin is None:
        return
    timing, done = Timing(clock.now()), {each.actions for each in hand.verdicts}

    def grade(point: DecisionPoint, play: Play, progress: Progress) -> Answered:
        from trainer.poker.evaluation.evaluate import evaluate

        question = HoldemQuestion(point, evaluate(point, play, progress))
        return judged(question, question.answer_of(play), IMPORT, timing)

    def take(answered: Answered) -> None:
        hand.answers.append(answered)
        changed()

    def refuse(actions: int, error: TrainerError) -> None:
        hand.refusals[actions] = str(error)
        changed()

    for point, play in hand.origin.decisions:
        if (actions := len(point.turn.state.actions)) not in done:
            work, failed = partial(grade, point, play), partial(refuse, actions)
            runner.submit(_LANE, work, take, failed=failed, replace=False)


def _for_the_felt(record: HandRecord) -> HandRecord:
    """Sites number seats in their own ways, so the players are spread round the table afresh."""
    position = first_state(record).position  # for a seat with no name
    players = tuple(
        player._replace(
            name=YOU if seat == record.hero else player.name or position(seat), seat=seat
        )
        for seat, player in enumerate(record.players)
    )
    return replace(record, players=players, seats=len(players))
