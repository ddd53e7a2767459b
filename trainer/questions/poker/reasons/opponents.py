"""What an evaluation says of the opponents: the play that exploits one, and their ranges."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.core.formatting import big_blinds, percent
from trainer.poker.evaluation.kinds import Opposition
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Evaluation, ExploitAnswer, PricedPlay, RangeStep
from trainer.poker.game.hand_record import Move
from trainer.poker.game.narration import play_label
from trainer.poker.game.situations import main_rival
from trainer.poker.ranges.hand_range import Range
from trainer.questions.poker.reasons.figures import ReasonFigures, kind_name
from trainer.questions.poker.reasons.sizes import CLEARLY

_STEPS = {
    Move.CHECK: "{street} check",
    Move.CALL: "{street} call",
    Move.BET: "{street} bet",
    Move.RAISE: "{street} raise",
}
_KINDS = 5


class ExploitWords(NamedTuple):
    heading: str
    play: str
    gain: str  # empty when it is the same play
    why: str


def exploit_words(
    point: DecisionPoint, evaluation: Evaluation, names: Sequence[str]
) -> ExploitWords | None:
    """It gives a gain and no EV, so that no play has two prices."""
    if (exploit := evaluation.exploit) is None:
        return None
    figures, counts = ReasonFigures(point, evaluation), point.counts_of(exploit.player)
    heading = f"Against {names[exploit.player]}, {exploit.kind.label.lower()}"
    hands, sure = counts.hands if counts else 0, percent(min(exploit.confidence, 0.99))
    doubt = f"After {hands:,} hands, that read is {sure} likely."
    if exploit.best.id == evaluation.best.id:
        return ExploitWords(heading, "The same play", "", doubt)
    gain = f"{big_blinds(exploit.gain, signed=True)} more"
    why = f"{_why(figures, exploit)} The gain is a model's estimate. {doubt}"
    return ExploitWords(heading, play_label(point.turn, exploit.best.play), gain, why)


def _why(figures: ReasonFigures, exploit: ExploitAnswer) -> str:
    sound, best = figures.evaluation.best, exploit.best
    bet = next((each for each in (best, sound) if each.play.move.is_aggressive), None)
    if bet and best.play.move is not Move.FOLD and (words := _folding(figures, exploit, bet)):
        return words
    if best.play.move is Move.FOLD:
        if figures.turn.state.is_unopened:
            return "This player gives up too seldom for this hand to be worth playing."
        return "This player needs a better hand than most to play this way."
    if sound.play.move is Move.FOLD and best.play.move is Move.CALL:
        return "This player gets here with weaker hands than most."
    return "This player answers the two plays differently from a sound opponent."


def _folding(figures: ReasonFigures, exploit: ExploitAnswer, bet: PricedPlay) -> str:
    usual = figures.evaluation.option(bet.id).response
    seen = next((each.response for each in exploit.options if each.id == bet.id), None)
    if not usual or not seen or abs(seen.folds - usual.folds) < CLEARLY:
        return ""
    return figures.say(
        "{play} gets folds {seen} of the time here, against {usual} from a sound opponent.",
        bet,
        seen=percent(seen.folds),
        usual=percent(usual.folds),
    )


class RangeWords(NamedTuple):
    heading: str
    steps: str
    hands: Range | None = None
    contents: str = ""
    others: str = ""


def range_words(point: DecisionPoint, evaluation: Evaluation, names: Sequence[str]) -> RangeWords:
    """Of the opponent who matters most, and in a line each of any others who have acted."""
    turn, rival = point.turn, main_rival(point.turn)
    ranges = {each.player: each for each in evaluation.ranges if each.steps}
    if rival not in ranges:
        return RangeWords("Their ranges", "Nobody has played yet, so each can hold any two cards.")
    main = ranges.pop(rival)
    hands, contents = main.hands.without([*turn.cards, *turn.state.board]), ""
    if turn.state.board and hands:
        kinds = Opposition(turn.cards, turn.state.board, hands.weights).kinds()
        shares = ", ".join(f"{kind_name(kind)} {percent(share)}" for kind, share in kinds[:_KINDS])
        contents = f"Most often: {shares}."
    others = [f"{names[player]}: {_narrowing(each.steps)}" for player, each in ranges.items()]
    heading = f"The range of {names[rival]} ({turn.state.position(rival)})"
    return RangeWords(heading, _narrowing(main.steps), hands, contents, "\n".join(others))


def _narrowing(steps: Sequence[RangeStep]) -> str:
    """Such as `All hands → preflop raise 42% → flop bet 28%`."""
    parts = [
        _STEPS[move].format(street=street.name.lower()) + f" {percent(share, int(share < 0.1))}"
        for street, move, share in steps
        if move in _STEPS
    ]
    return " → ".join(["All hands", *parts])
