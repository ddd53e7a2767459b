"""What an evaluation says of the opponents: the play that exploits one, and their ranges."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.core.formatting import big_blinds, mid_sentence, percent, sentences, series
from trainer.core.words import _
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
    Move.CHECK: _("{street} check {share}"),
    Move.CALL: _("{street} call {share}"),
    Move.BET: _("{street} bet {share}"),
    Move.RAISE: _("{street} raise {share}"),
}
_KINDS = 5
_TRACE = 0.03  # a range keeps a trace of every hand, which would fill the grid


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
    heading = _("Against {name}, {type}").format(
        name=names[exploit.player], type=mid_sentence(exploit.kind.label)
    )
    sure = percent(min(exploit.confidence, 0.99))
    doubt = _("That type is {sure} likely.").format(sure=sure)
    if counts:
        doubt = figures.say(
            _(
                "In {hands:,} hands they have played {vpip} and raised {pfr}, so that type is "
                "{sure} likely."
            ),
            hands=counts.hands,
            vpip=percent(counts.vpip.share),
            pfr=percent(counts.pfr.share),
            sure=sure,
        )
    if exploit.best.id in (evaluation.best.id, evaluation.advised.id):
        return ExploitWords(heading, _("No change gains enough to matter"), "", doubt)
    why = sentences(_why(figures, exploit), doubt, _("The gain is a model's estimate."))
    gain = _("{gain} better").format(gain=big_blinds(exploit.gain))
    return ExploitWords(heading, play_label(point.turn, exploit.best.play), gain, why)


def _why(figures: ReasonFigures, exploit: ExploitAnswer) -> str:
    """Empty when no figure shows it."""
    sound, best = figures.evaluation.best, exploit.best
    if best.play.move.is_aggressive:
        return _why_bet(figures, best)
    if sound.play.move is Move.CALL and best.play.move is Move.FOLD:
        return _("A call loses money against the hands that this player has here.")
    if sound.play.move is Move.FOLD and best.play.move is Move.CALL:
        return _("A call makes money against the hands that this player has here.")
    seen = next((each.response for each in exploit.options if each.id == sound.id), None)
    if not seen or not sound.response or abs(seen.folds - sound.response.folds) < CLEARLY:
        return ""
    template = _("{play} earns less here: they fold {seen} of the time, against the usual {folds}.")
    if seen.folds > sound.response.folds:
        template = _(
            "{play} drives them out: they fold {seen} of the time, against the usual {folds}."
        )
    return figures.say(template, sound, seen=percent(seen.folds))


def _why_bet(figures: ReasonFigures, bet: PricedPlay) -> str:
    seen, usual = bet.response, figures.evaluation.option(bet.id).response
    if not seen or not usual:
        return ""
    if seen.folds - usual.folds >= CLEARLY:
        template = _(
            "They give up too much: they fold {folds} of the time, against the usual {usual}."
        )
    elif seen.equity_called is not None and seen.equity_called >= 0.5:
        template = _("They pay you off with worse hands: you have {called} equity when called.")
    elif (seen.equity_called or 0.0) - (usual.equity_called or 1.0) >= CLEARLY:
        template = _(
            "They go on with weaker hands than most: you have {called} equity when called."
        )
    else:
        return ""
    return figures.say(template, bet, usual=percent(usual.folds))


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
        return RangeWords(
            _("Their ranges"), _("Nobody has played yet, so each can hold any two cards.")
        )
    main = ranges.pop(rival)
    hands, contents = main.hands.without([*turn.cards, *turn.state.board]), ""
    if turn.state.board and hands:
        kinds = Opposition(turn.cards, turn.state.board, hands.weights).kinds()
        shares = series(f"{kind_name(kind)} {percent(share)}" for kind, share in kinds[:_KINDS])
        contents = _("Most often: {shares}.").format(shares=shares)
    others = [f"{names[player]}: {_narrowing(each.steps)}" for player, each in ranges.items()]
    heading = _("The range of {name} ({position})").format(
        name=names[rival], position=turn.state.position(rival)
    )
    likely = hands.weights / hands.weights.max() if hands else hands.weights
    hands = Range(likely * (likely >= _TRACE))
    return RangeWords(heading, _narrowing(main.steps), hands, contents, "\n".join(others))


def _narrowing(steps: Sequence[RangeStep]) -> str:
    """Such as `All hands → preflop raise 42% → flop bet 28%`."""
    parts = [
        _STEPS[move].format(
            street=mid_sentence(street.label), share=percent(share, int(share < 0.1))
        )
        for street, move, share in steps
        if move in _STEPS
    ]
    return " → ".join([_("All hands"), *parts])
