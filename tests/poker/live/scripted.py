"""Hands played to a script. Amounts are in big blinds, and players end with the button."""

from random import Random

from trainer.core.cards import DECK, parse_cards
from trainer.poker.bots.ring import STAKES
from trainer.poker.game.dealer import Dealer
from trainer.poker.game.hand_record import HandRecord, Move, Player
from trainer.poker.game.rake import NO_RAKE
from trainer.poker.game.turn import Play


class Stacked(Random):
    def __init__(self, hands, board):
        self.hands, self.board = parse_cards(hands), parse_cards(board)

    def sample(self, deck, count):
        spare = [card for card in DECK if card not in self.hands + self.board]
        return [*[*self.hands, *spare][: count - 5], *[*self.board, *spare[::-1]][:5]]


def seating(stacks, hero=0):
    players = tuple(Player(f"P{n}", n, round(100 * stack)) for n, stack in enumerate(stacks))
    return HandRecord("test", "1", None, len(players), STAKES, players, (), hero=hero)


def scripted(stacks, script="", hands="", board="", hero=0, rake=NO_RAKE):
    """In the script, `f` folds, `c` checks or calls, and a number bets or raises to that."""
    dealer = Dealer(seating(stacks, hero), Stacked(hands, board), rake)
    for word in script.split():
        turn = dealer.turn
        plays = {"f": Play(Move.FOLD), "c": Play(turn.passive)}
        dealer.play(plays.get(word) or Play(turn.aggressive, round(100 * float(word))))
    return dealer


def random_play(turn, rng):
    sizes = turn.least_raise, turn.most_raise, turn.pot_sized(rng.random())
    plays = [Play(Move.FOLD), *[Play(turn.passive)] * 4, *(Play(turn.aggressive, s) for s in sizes)]
    return rng.choice([play for play in plays if turn.refusal(play) is None])
