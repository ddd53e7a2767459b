"""Whole-hand training: the same betting before the flop every hand, against the solver's play."""

from dataclasses import dataclass, replace
from random import Random

from trainer.core.cards import Card
from trainer.core.words import _
from trainer.poker.bots.ring import FULL_STACK
from trainer.poker.bots.styles import profiles
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.game.betting import after_play, next_to_act, turn_at, with_blinds
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import HandRecord, Move, Player
from trainer.poker.game.narration import YOU
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play, Turn
from trainer.poker.ranges.hand_range import COMBOS, Range
from trainer.practice.holdem.betting import priced_plays

SOLVER = _("Solver")
_PLACES = ("SB", "BB", "UTG", "HJ", "CO", "BTN")  # clockwise, as in a record


@dataclass(frozen=True)
class TrainingLine:
    label: str
    opener: str
    defender: str
    raises: int

    @property
    def places(self) -> tuple[str, str]:
        return self.opener, self.defender


LINES = (
    TrainingLine(_("Button opens, big blind calls"), "BTN", "BB", 1),
    TrainingLine(_("Cutoff opens, big blind calls"), "CO", "BB", 1),
    TrainingLine(_("Under the gun opens, big blind calls"), "UTG", "BB", 1),
    TrainingLine(_("Small blind opens, big blind calls"), "SB", "BB", 1),
    TrainingLine(_("Button opens, and calls the big blind's 3-bet"), "BTN", "BB", 2),
    TrainingLine(_("Button opens, and calls the small blind's 3-bet"), "BTN", "SB", 2),
    TrainingLine(_("Cutoff opens, and calls the button's 3-bet"), "CO", "BTN", 2),
    TrainingLine(_("Small blind opens, and calls the big blind's 3-bet"), "SB", "BB", 2),
)


@dataclass(frozen=True)
class LineTraining:
    line: TrainingLine
    side: int | None = None
    """The player's place in `line.places`. With none, it changes every hand."""

    def seating(self, like: HandRecord, number: int) -> HandRecord:
        """Six full stacks, at the stakes of `like`."""
        place = self.line.places[number % 2 if self.side is None else self.side]
        hero, names = _PLACES.index(place), list(profiles()["names"][: len(_PLACES)])
        for each in self.line.places:
            names[_PLACES.index(each)] = YOU if each == place else SOLVER
        players = tuple(
            Player(name, (player - hero) % len(names), FULL_STACK)
            for player, name in enumerate(names)
        )
        return replace(like, hand_id=f"L{number + 1}", seats=len(names), players=players, hero=hero)

    def dealt(self, seating: HandRecord, rake: Rake, rng: Random) -> Dealer:
        """At the flop, with both hands drawn from the solved ranges. It runs the engine."""
        from trainer.poker.evaluation.preflop_source import flop_ranges

        state, plays = with_blinds(first_state(seating), seating.stakes.small_blind), []
        while (player := next_to_act(state)) is not None:
            plays.append(self._scripted(turn := turn_at(state, player)))
            state = after_play(turn, plays[-1])
        ranges = {player: each.hands for player, each in flop_ranges(state, rake).items()}
        dealer = Dealer(seating, rng, rake, _drawn(ranges, rng))
        for play in plays:
            dealer.play(play)
        return dealer

    def _scripted(self, turn: Turn) -> Play:
        if _PLACES[turn.player] not in self.line.places:
            return Play(Move.FOLD)
        if sum(action.move is Move.RAISE for action in turn.state.actions) == self.line.raises:
            return Play(Move.CALL)
        return next(play for play in priced_plays(turn) if play.move is Move.RAISE)


def _drawn(ranges: dict[int, Range], rng: Random) -> dict[int, tuple[Card, ...]]:
    """A clash deals both hands again, so that neither range is bent towards the other."""
    while True:
        hands: dict[int, tuple[Card, ...]] = {
            player: rng.choices(COMBOS, each.weights.tolist())[0] for player, each in ranges.items()
        }
        if len({card for hand in hands.values() for card in hand}) == 2 * len(hands):
            return hands


def solver_play(turn: Turn, rake: Rake, rng: Random) -> Play:
    """Drawn from the solution's mix. It runs the engine."""
    from trainer.poker.evaluation.evaluate import evaluate

    evaluation = evaluate(DecisionPoint(turn, rake))
    mix = [option.frequency for option in evaluation.options]
    return (rng.choices(evaluation.options, mix)[0] if any(mix) else evaluation.best).play
