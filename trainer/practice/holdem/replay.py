"""An imported hand, made ready for the table view and its coach panel."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from trainer.analysis.histories.filters import game_text
from trainer.analysis.histories.grading import names_in, read_real_spot
from trainer.analysis.histories.sample import Sample
from trainer.learning.decision import IMPORT, Timing
from trainer.poker.game.frames import frames
from trainer.poker.game.hand_record import HandRecord
from trainer.poker.game.recorded_turns import own_turns, why_ungraded
from trainer.poker.histories.reader import hides_names
from trainer.poker.histories.survey import table_class
from trainer.practice.holdem.played_hand import Graded, Origin, PlayedHand
from trainer.practice.holdem.players import observe
from trainer.questions.poker.advice import advise
from trainer.questions.question import judged
from trainer.store.database import Database
from trainer.store.hands import records

_IN_CHIPS = "Tournament hand: graded in chips, and not in prize money."
_HIDDEN = "The opponents' ids may not last, so each is taken as a stranger."


def replayed(database: Database, sample: Sample, hand: int, now: datetime) -> PlayedHand:
    """The figures at the seats, and those behind the grades, are from earlier hands only."""
    record = _for_the_felt(records.records(database, [hand])[hand])
    names, known = names_in(record), sample.seat_index.known_before(hand)
    thresholds = sample.thresholds[table_class(len(names))]
    graded = []
    for turn, play in own_turns(record):
        advice = advise(turn, names, known, thresholds, partial(read_real_spot, record))
        answered = judged(advice.question, advice.answer(play), IMPORT, Timing(now))
        graded.append(Graded(advice, answered))
    seen = [
        observe(seat, name, counts, thresholds) if counts.hands else None
        for seat, (name, counts) in enumerate(zip(names, known, strict=True))
    ]
    played = f" · {record.played_at:%d %b %Y}" if record.played_at else ""
    caveat = why_ungraded(record) or _IN_CHIPS * bool(record.tournament)
    caveat = f"{caveat} {_HIDDEN * hides_names(record)}".strip()
    origin = Origin(game_text(record) + played, caveat, seen)
    return PlayedHand(record, frames(record), graded, origin)


def _for_the_felt(record: HandRecord) -> HandRecord:
    """Sites number seats in their own ways, so the players are spread round the table afresh."""
    players = tuple(
        player._replace(name=name, seat=seat)
        for seat, (player, name) in enumerate(zip(record.players, names_in(record), strict=True))
    )
    return replace(record, players=players, seats=len(players))
