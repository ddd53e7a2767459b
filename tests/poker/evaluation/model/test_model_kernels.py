"""Each kernel against a plain twin, or against a game whose solution is known."""

from itertools import product
from math import hypot, prod
from random import Random

import numpy as np
import pytest

from trainer.core.cards import DECK, parse_cards
from trainer.poker.equity.showdown import hand_equity
from trainer.poker.evaluation.model.endings import add_winnings, endings
from trainer.poker.evaluation.model.expectimax import Expectimax
from trainer.poker.evaluation.model.groups import GROUPS
from trainer.poker.evaluation.model.matchups import PAID, WEAK, WINS, group_matchups, hand_matchups
from trainer.poker.evaluation.model.outlook import BAND_STARTS, BANDS, outlook, pooled
from trainer.poker.evaluation.model.round_tree import Detail, RoundTree
from trainer.poker.evaluation.model.sound_play import SoundPlay
from trainer.poker.evaluation.plays import offered_plays
from trainer.poker.game.action_text import parse_turn
from trainer.poker.game.betting import after_play, next_to_act, turn_at, with_uncalled_returned
from trainer.poker.game.hand_record import Move
from trainer.poker.game.rake import NO_RAKE, Rake
from trainer.poker.game.turn import Play
from trainer.poker.hands.evaluator import strength
from trainer.poker.ranges.hand_range import COMBOS, combo_index
from trainer.poker.ranges.notation import parse_range

RIVER = "c c x / Ks7h2d x x x / 9c x x x / 4s"
WHOLE = Detail(99, (0.5, 1.0))


def weights(text, board=()):
    return parse_range(text).without(board).weights


def held(range_):
    return [(COMBOS[combo], range_[combo]) for combo in np.flatnonzero(range_)]


def beats(hand, other, board):
    return (1 + np.sign(strength([*hand, *board]) - strength([*other, *board]))) / 2


def test_match_ups_on_the_turn_equal_a_count_over_every_river():
    board, own = parse_cards("Kh7h2d9c"), parse_cards("Ah5h")
    pool = weights("AhKd,QsQd:0.5,8s6s,Th3h:0.25,7s7c,JsTs", board) + weights("Ah5h")
    view, counts, bands = outlook(board, pool), {}, np.zeros(BANDS)
    rows = hand_matchups(view, combo_index(own)).rows[:, :, 0]

    def band(hand, full):
        field = [(other, weight) for other, weight in held(pool) if full[-1] not in other]
        place = np.average([beats(hand, o, full) for o, _ in field], weights=[w for _, w in field])
        return sum(place >= start for start in BAND_STARTS)

    for full in ([*board, river] for river in DECK if river not in (*board, *own)):
        bands[band(own, full)] += 1 / 46
        for other, _ in held(pool):
            if len({*own, *other, *full}) == 9:
                count = counts.setdefault(other, np.zeros(WEAK + 1))
                count[WINS + band(own, full)] += beats(own, other, full) / 44
                count[PAID + band(other, full)] += beats(own, other, full) / 44
                count[WEAK] += (band(other, full) == 0) / 44
    assert len(counts) == 5 and not rows[combo_index(parse_cards("AhKd"))].any()
    for other, count in counts.items():
        found = rows[combo_index(other)]
        assert [*found[:PAID] * bands, *found[PAID : WEAK + 1]] == pytest.approx(count, abs=1e-6)

    # Hands that share no card, each in a group of its own, fare as they do alone.
    hands = [combo_index(hand) for hand in (own, *counts)]
    groups = np.full(len(COMBOS), GROUPS - 1)
    groups[hands] = range(len(hands))
    grouped = group_matchups(view, groups, pool).rows
    assert grouped[1 : len(hands), :PAID, 0] == pytest.approx(rows[hands[1:], :PAID], abs=1e-5)


def test_equities_on_the_flop_are_near_the_known_ones():
    board = parse_cards("Qh7h2c")
    overpair = weights("KsKd")
    own = parse_cards("Ah5h")
    exact = hand_equity([own, parse_cards("KsKd")], board).shares[0]
    rows = hand_matchups(outlook(board, overpair + 1e-3), combo_index(own))
    sampled = rows.rows[combo_index(parse_cards("KsKd")), WINS:PAID, 0] @ rows.bands[:, 0]
    assert sampled == pytest.approx(exact, abs=0.025)


def plain_payoff(state, hands, player, rake):
    state = with_uncalled_returned(state).collected()
    kept, won = 1 - rake.of(state.pot / 100) * 100 / state.pot, 0.0
    for amount, players in state.pots():
        strengths = {each: strength([*hands[each], *state.board]) for each in players}
        if strengths.get(player) == max(strengths.values()):
            won += kept * amount / list(strengths.values()).count(strengths[player])
    return won - state.paid[player]


@pytest.mark.parametrize("seed", range(3))
def test_expectimax_equals_playing_out_every_deal_with_side_pots_ties_and_rake(seed):
    turn = parse_turn(RIVER, parse_cards("KdQd"), (4, 12, 9))
    state, rake = turn.state, Rake(0.05, 0.6)
    ranges = {1: weights("KcQc,7s7c:0.3,8h8d"), 2: weights("KhQh:0.7,AsAd,6c5c")}
    tree = RoundTree(state, 0, WHOLE, first=offered_plays(turn))
    chances = np.zeros((len(tree.plays), len(COMBOS)), np.float32)
    for children in filter(None, map(tree.children, range(len(tree.plays)))):
        shares = np.random.default_rng([seed, children[0]]).random((len(children), len(COMBOS)))
        chances[children] = shares / shares.sum(axis=0)

    def plain(node, now, deals):
        """Summed over the deals, whose weights carry the plays so far."""
        if (actor := next_to_act(now)) is None:
            assert not tree.children(node)
            return sum(weight * plain_payoff(now, hands, 0, rake) for hands, weight in deals)
        assert tree.shape[node, 0] == actor
        values = []
        for child in tree.children(node):
            odds = [chances[child, combo_index(hands[actor])] if actor else 1 for hands, _ in deals]
            after = [(hands, w * chance) for (hands, w), chance in zip(deals, odds, strict=True)]
            values.append(plain(child, played(now, actor, tree.plays[child]), after))
        return values if not node else sum(values) if actor else max(values)

    deals = [((turn.cards, a, b), x * y) for (a, x), (b, y) in product(*map(held, ranges.values()))]
    total = sum(weight for _, weight in deals)
    expected = [(value / total + state.paid[0]) / 100 for value in plain(0, state, deals)]
    own = hand_matchups(outlook(state.board, pooled(ranges)), combo_index(turn.cards))
    search = Expectimax(tree, endings(tree, rake), own, ranges, np.arange(len(COMBOS)), chances)
    assert search.evs == pytest.approx(expected, abs=1e-4)


def played(state, player, play):
    """The tree bets no more than anyone can call, which the rules would call too small."""
    turn = turn_at(state, player)
    if play.to and (turn.raise_refusal or play.to < turn.least_raise):
        deepest = max(state.stacks[each] + state.bets[each] for each in state.rivals(player))
        assert turn.raise_refusal or play.to == deepest
        turn = type(turn)(state, player, (), play.to, None)
    return after_play(turn, play)


def test_the_later_betting_equals_its_formula():
    turn = parse_turn("c c x / Ks7h2d x x", parse_cards("KdQd"), (30, 12, 100))
    tree = RoundTree(turn.state, 2, WHOLE, first=[Play(Move.CHECK)])
    ends, rng = endings(tree, NO_RAKE), np.random.default_rng(0)
    seen = rng.random((len(tree.plays) + 3, WEAK + 1, 1), np.float32)
    bands = np.array([[0.4], [0.3], [0.2], [0.1]], np.float32)
    values, scratch = np.zeros((2, 3, 1), np.float32), np.zeros((4, 1), np.float32)
    add_winnings(ends, 1, 1, 0b111, bands, seen, tree.latest, values, scratch)

    rows = {other: seen[tree.latest[1, other], :, 0] for other in (0, 2)}
    edges, rooms, chance = {0: ends.position, 2: -ends.position}, {0: 11, 2: 29}, bands[:, 0]
    wins = chance * rows[0][WINS:PAID] * rows[2][WINS:PAID]
    bluffed = ends.bluffed[1]
    weak = prod(
        (1 - bluffed) * r[WINS] + bluffed * (0.5 + edges[o]) * r[WEAK] for o, r in rows.items()
    )
    expected = 3 * (chance[0] * weak + wins[1:].sum())
    for band, payoff in enumerate(ends.payoffs[1]):
        expected -= payoff * 29 / hypot(payoff, 29) * (chance[band] - wins[band])
        for other, row in rows.items():
            paid, is_best = payoff * (1 + edges[other]), wins[band:].sum()
            is_best /= (chance * row[WINS:PAID])[band:].sum()
            expected += paid * rooms[other] / hypot(paid, rooms[other]) * row[PAID + band] * is_best
    assert values[1, 1, 0] == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("bet", [1.0, 3.0, 9.0])
def test_self_play_solves_the_game_of_the_nuts_or_air_against_two_bluff_catchers(bet):
    """Both must fold bet / (pot + bet) of the time, and bet / (pot + 2 bet) of bets are bluffs."""
    turn = parse_turn(f"{RIVER} x x", (), (1 + bet,) * 3)
    board = turn.state.board
    ranges = {0: weights("QQ"), 1: weights("JJ"), 2: weights("KK,65s,63s", board)}
    tree = RoundTree(turn.state, 2, WHOLE, first=[Play(Move.CHECK), turn.all_in])
    sound = SoundPlay(board, ranges, ranges)
    chances, evs = sound.play(tree, endings(tree, NO_RAKE), 10**6)
    nuts, air = (sound.groups[combo_index(parse_cards(hand))] for hand in ("KhKd", "6h5h"))
    bluffs, value = ranges[2] @ chances[2, sound.groups] - 3 * chances[2, nuts], 3
    assert chances[2, nuts] > 0.95
    assert bluffs / (bluffs + value) == pytest.approx(bet / (3 + 2 * bet), abs=0.03)
    assert evs[2, air] == pytest.approx(0, abs=0.1)
    assert evs[2, nuts] == pytest.approx(3 + bet * 3 / (3 + bet), abs=0.15)


@pytest.mark.parametrize("seed", range(6))
def test_every_ending_pays_out_all_that_went_in(seed):
    rng = Random(seed)
    seats = rng.randint(3, 9)
    stacks = [rng.choice((1.5, 4, 20, 100)) for _ in range(seats - 2)] + [60, 100]
    turn = parse_turn("c " * (seats - 1) + "x / Ks7h2d", (), stacks)
    tree = RoundTree(turn.state, turn.player, Detail(1, (0.55,)), first=offered_plays(turn))
    ends, leaves = endings(tree, NO_RAKE), tree.shape[:, 2] == 0
    assert ends.pots[leaves].sum(axis=1) == pytest.approx(seats + ends.spent[leaves].sum(axis=1))
    assert (tree.spent <= turn.state.stacks).all()
    assert (ends.claims & ~tree.live[:, None] == 0).all() and ends.claims.all()
