"""The price of each play after the flop against the model's sound players, however many."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from trainer.core.cards import parse_cards
from trainer.core.tasks import Progress
from trainer.poker.evaluation.kinds import Opposition
from trainer.poker.evaluation.model.endings import Endings, endings
from trainer.poker.evaluation.model.expectimax import Expectimax
from trainer.poker.evaluation.model.matchups import Singles, hand_matchups
from trainer.poker.evaluation.model.narrowing import ranges_at, street_start, weights_of
from trainer.poker.evaluation.model.outlook import pooled
from trainer.poker.evaluation.model.responses import response
from trainer.poker.evaluation.model.round_tree import Detail, RoundTree
from trainer.poker.evaluation.model.sound_play import SoundPlay
from trainer.poker.evaluation.plays import offered_plays, tolerance
from trainer.poker.evaluation.point import DecisionPoint
from trainer.poker.evaluation.result import Basis, Evaluation, Facts, PricedPlay, Response
from trainer.poker.game.action_text import parse_turn, play_text
from trainer.poker.game.hand_record import Street
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import Floats
from trainer.poker.ranges.hand_range import combo_index

_TOLERANCE, _TOLERANCE_FACING_A_BET = 0.1, 0.13
"""Shares of the pot after a call. A bettor's range is the least certain part of the model."""
_OVERBET, _MORE_CALLS = 1.6, 0.3  # pots, and the share by which calls of more may be too few
_SWING = 0.4  # the least share of a called bet that one opposing hand wins or loses on average
_HOPELESS, _BLUFF_LEAD = 0.1, 0.5  # a bluff's equity when called, and its most lead in tolerances
_EFFORT = 55_000
_DETAILS = {2: Detail(3, (0.33, 0.8)), 3: Detail(2, (0.33, 0.8)), 4: Detail(2, (0.55,))}
_CROWDED = Detail(1, (0.55,))


def price_multiway(point: DecisionPoint, played: Play | None, progress: Progress) -> Evaluation:
    """An unusual size is priced in a tree of its own, so that it changes no other price."""
    turn = point.turn
    ranges_at(turn.state, point.rake)
    progress(0.4)
    usual = _priced(turn, point.rake, tuple(offered_plays(turn)))
    plays = tuple(offered_plays(turn, played))
    if len(plays) == len(usual.options):
        return usual
    progress(0.7)
    known = {option.play: option for option in usual.options}
    wider = _priced(turn, point.rake, plays).options
    shift = usual.best.ev - max(option.ev for option in wider if option.play in known)
    options = tuple(
        known.get(each.play) or replace(each, ev=min(each.ev + shift, usual.best.ev), frequency=0.0)
        for each in wider
    )
    return replace(usual, options=options)


def warm_up() -> None:
    """Compile the kernels, or load them."""
    turn = parse_turn("c c x / Qh7h2c x x x / 9s x x x / 3d", parse_cards("AsKs"), (2, 2, 2))
    _priced(turn, NO_RAKE, tuple(offered_plays(turn)))


@lru_cache(maxsize=4)
def _played(
    turn: Turn, rake: Rake, plays: tuple[Play, ...]
) -> tuple[RoundTree, Endings, SoundPlay, Singles]:
    """The turn has no cards in it, so the opponents cannot play as if they saw them."""
    state = turn.state
    with_chips = sum(state.stacks[player] > 0 for player in state.live)
    tree = RoundTree(state, turn.player, _DETAILS.get(max(with_chips, 2), _CROWDED), first=plays)
    now, first = (weights_of(ranges_at(each, rake)) for each in (state, street_start(state)))
    sound, ends = SoundPlay(state.board, now, first), endings(tree, rake)
    return tree, ends, sound, sound.play(tree, ends, _EFFORT).chances


def _priced(turn: Turn, rake: Rake, plays: tuple[Play, ...]) -> Evaluation:
    state, own = turn.state, combo_index(turn.cards)
    known = ranges_at(state, rake)
    ranges = weights_of(known)
    rivals = {player: ranges[player] for player in state.rivals(turn.player)}
    tree, ends, sound, chances = _played(replace(turn, cards=()), rake, plays)
    search = Expectimax(tree, ends, hand_matchups(sound.view, own), rivals, sound.groups, chances)
    allowed = tolerance(turn, _TOLERANCE_FACING_A_BET if turn.to_call else _TOLERANCE)
    nodes = dict(zip(plays, tree.children(0), strict=True))
    met = {play: response(search, turn, node) for play, node in nodes.items() if play.to}
    # The later streets' formula can charge a hand more than it would lose by folding there.
    found = {
        play: max(ev, -turn.price_of(play) / state.big_blind)
        for play, ev in zip(plays, search.evs, strict=True)
    }
    evs = _with_overbets_doubted(turn, _with_river_bluffs_capped(turn, found, met, allowed), met)
    liked = _without_overbets(turn, plays, chances[tree.children(0), sound.groups[own]].tolist())
    mix = _mix(liked, evs, allowed)
    options = tuple(
        PricedPlay(
            play,
            play_text(turn, play),
            ev,
            share,
            met.get(play),
            range_share=float(np.average(search.chances(nodes[play]), weights=ranges[turn.player])),
        )
        for play, ev, share in zip(plays, evs, mix, strict=True)
    )
    facts = _facts(turn, rivals, search.equity(0))
    return Evaluation(options, allowed, Basis.MODEL, facts, tuple(known[each] for each in rivals))


def _with_river_bluffs_capped(
    turn: Turn, evs: Mapping[Play, float], met: Mapping[Play, Response], allowed: float
) -> dict[Play, float]:
    """The model's players do not allow for blockers, which flatters a bluff that holds one. So
    giving up is never a miss beside it."""
    cap = max(ev for play, ev in evs.items() if not play.to) + _BLUFF_LEAD * allowed
    bluffs = [play for play, reply in met.items() if _is_hopeless(reply)]
    capped = {play: min(evs[play], cap) for play in bluffs if turn.state.street is Street.RIVER}
    return {**evs, **capped}


def _is_hopeless(reply: Response) -> bool:
    return reply.equity_called is not None and reply.equity_called < _HOPELESS


def _with_overbets_doubted(
    turn: Turn, evs: Mapping[Play, float], met: Mapping[Play, Response]
) -> list[float]:
    """A large overbet magnifies the model's least error, and its players do not allow for
    blockers. So one never beats the other plays, and what it loses when called counts for more.
    Where the calls about break even, some of them pay it, and those count for less."""
    cap = max(ev for play, ev in evs.items() if pots_bet(turn, play) <= _OVERBET)
    pot, doubted = (turn.state.pot + turn.to_call) / turn.state.big_blind, dict(evs)
    for play, reply in met.items():
        doubt = _MORE_CALLS * (1 - reply.folds) * pot * max(pots_bet(turn, play) - _OVERBET, 0)
        loss = max(1 - 2 * (reply.equity_called or 0), 0)
        doubted[play] = min(evs[play] - doubt * max(_SWING - loss, 0), cap) - doubt * loss
    return list(doubted.values())


def pots_bet(turn: Turn, play: Play) -> float:
    """As much of a bet or raise as can be called, in pots after a call."""
    state = turn.state
    deepest = max(state.stacks[each] + state.bets[each] for each in state.rivals(turn.player))
    raised_by = min(play.to, deepest) - state.bet_to_match(turn.player)
    return max(raised_by, 0) / (state.pot + turn.to_call)


def _without_overbets(turn: Turn, plays: Sequence[Play], chances: list[float]) -> list[float]:
    """The model likes an all-in too well, as the one play whose later streets it has exactly.
    So an overbet's share goes to the largest ordinary bet, where there is one."""
    last = max(place for place, play in enumerate(plays) if pots_bet(turn, play) <= _OVERBET)
    if not plays[last].to:
        return chances
    return [*chances[:last], sum(chances[last:]), *[0.0] * (len(plays) - last - 1)]


def _mix(group_chances: Sequence[float], evs: Sequence[float], allowed: float) -> list[float]:
    """The mix of the hand's group, less the plays that lose with this very hand."""
    losses = (max(evs) - np.array(evs)) / allowed
    shares = (np.array(group_chances) + 0.01) * np.exp(-3 * losses) * (losses <= 1)
    return [float(share) for share in shares / shares.sum()]


def _facts(turn: Turn, rivals: Mapping[int, Floats], equity: float) -> Facts:
    """The opposing range is the bettor's when there is one, and otherwise everyone's together."""
    state = turn.state
    bettors = [each.player for each in state.moves(state.street) if each.move.is_aggressive]
    opposing = rivals[bettors[-1]] if bettors and bettors[-1] in rivals else pooled(rivals)
    opposition = Opposition(turn.cards, state.board, opposing)
    return Facts(
        state.pot_for(turn.player) / state.big_blind,
        turn.to_call / state.big_blind,
        equity,
        opposition.ahead,
    )
