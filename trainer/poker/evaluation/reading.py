"""Turns what the hero knows into a spot that can be priced."""

from collections.abc import Sequence

from trainer.poker.bots.estimate import Narrowing, estimate_range, staying
from trainer.poker.bots.styles import estimate_style
from trainer.poker.evaluation.call_spot import CallSpot, Rival, packed
from trainer.poker.game.hand_record import Action, Move
from trainer.poker.game.narration import story
from trainer.poker.game.table_state import TableState
from trainer.poker.game.turn import Turn
from trainer.poker.opponents.figure_words import figures_text
from trainer.poker.opponents.statistics import Counts

_LEANS = (0.0, -1.0, 1.0)  # in standard errors of every observed figure at once


def main_rival(turn: Turn) -> int:
    """The last to bet or raise, or failing that the last to put chips in."""
    rivals = turn.state.rivals(turn.player)
    actions = [action for action in reversed(turn.state.actions) if action.player in rivals]
    leader = max(actions, key=lambda a: (a.move.is_aggressive, a.amount > 0), default=None)
    return leader.player if leader else rivals[0]


def narrowing(turn: Turn, counts: Sequence[Counts]) -> list[Narrowing]:
    rival = main_rival(turn)
    return estimate_range(turn.state, rival, estimate_style(counts[rival], len(counts)))[1]


def read_spot(turn: Turn, names: Sequence[str], counts: Sequence[Counts]) -> CallSpot:
    """`names` and `counts` have one entry for each player of the hand."""
    state, hero, first = turn.state, turn.player, main_rival(turn)
    called = state.after(Action(state.street, hero, turn.passive, turn.to_call))
    rivals = sorted(state.rivals(hero), key=lambda rival: rival != first)
    deepest = max(called.stacks[rival] - called.to_call(rival) for rival in rivals)
    return CallSpot(
        hand=turn.cards,
        board=state.board,
        big_blind=state.big_blind,
        paid=state.paid[hero],
        call=turn.to_call,
        behind=min(called.stacks[hero], deepest),
        folded=(*(state.paid[p] for p in sorted(state.folded) if state.paid[p]), state.dead),
        rivals=tuple(_rival(called, rival, names[rival], counts[rival]) for rival in rivals),
        can_raise=turn.raise_refusal is None,
        is_raised=any(a.move in (Move.BET, Move.RAISE) for a in state.moves(state.street)),
        position=state.position(hero),
        story=story(state, names),
        read=figures_text(counts[first]),
    )


def _rival(state: TableState, player: int, name: str, counts: Counts) -> Rival:
    styles = [estimate_style(counts, len(state.stacks), lean) for lean in _LEANS]
    owes, stays = state.to_call(player), 1.0
    if owes:
        before = estimate_range(state, player, styles[0])[0]
        ranges = [before * staying(state, player, styles[0]).clip(1e-6)]
        stays = round(float(ranges[0].sum() / before.sum()), 3)
    else:
        ranges = [estimate_range(state, player, style)[0] for style in styles]
    return Rival(name, state.paid[player], owes, stays, tuple(map(packed, ranges)))
