"""The play before the flop: its prices, and the ranges that it sends on."""

from collections.abc import Iterable, Mapping

from trainer.poker.evaluation.result import (
    Basis,
    Evaluation,
    Facts,
    OpponentRange,
    PricedPlay,
    RangeStep,
    Response,
)
from trainer.poker.game.action_text import play_text
from trainer.poker.game.hand_record import Move, Street
from trainer.poker.game.rake import Rake
from trainer.poker.game.table_state import TableState, history
from trainer.poker.game.turn import Play, Turn
from trainer.poker.preflop.cells import cell_index
from trainer.poker.preflop.pricing import PreflopOption, preflop_ranges, price_preflop
from trainer.poker.ranges.hand_range import Range


def price_before_flop(turn: Turn, rake: Rake, played: Play | None) -> Evaluation:
    state, cell = turn.state, cell_index(turn.cards)
    extra = played.to if played and played.move.is_aggressive else None
    prices = price_preflop(state, turn.player, rake, extra)
    options = tuple(
        PricedPlay(
            option.play,
            play_text(turn, option.play),
            float(option.evs[cell]),
            float(option.frequencies[cell]),
            _response(option, cell),
            prices.range_share(option),
        )
        for option in prices.options
    )
    facts = Facts(
        pot=state.pot_for(turn.player) / state.big_blind,
        to_call=turn.to_call / state.big_blind,
        equity=float(prices.equities[cell]),
        is_off_chart=not prices.is_exact,
    )
    return Evaluation(options, prices.tolerance, Basis.EQUILIBRIUM, facts)


def entered_ranges(turn: Turn, rake: Rake) -> tuple[OpponentRange, ...]:
    """Of the opponents who have acted before the flop, and are still in."""
    state = turn.state
    acted = {action.player for action in state.moves(Street.PREFLOP)}
    ranges = _ranges(state, rake, [rival for rival in state.rivals(turn.player) if rival in acted])
    return tuple(ranges.values())


def _response(option: PreflopOption, cell: int) -> Response | None:
    if option.folds is None or option.called_equities is None:
        return None
    return Response(option.folds, equity_called=float(option.called_equities[cell]))


def flop_ranges(state: TableState, rake: Rake) -> Mapping[int, OpponentRange]:
    """Each range that saw the flop, from the actions before it alone."""
    flop = next((before for before, _ in history(state) if before.board), state)
    return _ranges(flop, rake, flop.live)


def _ranges(state: TableState, rake: Rake, players: Iterable[int]) -> dict[int, OpponentRange]:
    steps: dict[int, list[RangeStep]] = {player: [] for player in players}
    if not steps:
        return {}
    for before, action in history(state):
        if action.player in steps and action.move.is_decision and action.move is not Move.FOLD:
            share = float(preflop_ranges(before.after(action), rake)[action.player].mean())
            steps[action.player].append(RangeStep(Street.PREFLOP, action.move, share))
    weights = preflop_ranges(state, rake)
    return {
        player: OpponentRange(player, Range(weights[player]), tuple(narrowing))
        for player, narrowing in steps.items()
    }
