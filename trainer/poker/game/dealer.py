"""Deals one hand. pokerkit keeps the order of play and the size of a raise, and sees no card."""

from dataclasses import replace
from random import Random

from pokerkit import Automation, NoLimitTexasHoldem

from trainer.core.cards import DECK
from trainer.core.errors import IllegalActionError
from trainer.poker.game.hand_record import Action, HandRecord, Money, Move, Street
from trainer.poker.game.table_state import first_state
from trainer.poker.game.turn import Play, Turn
from trainer.poker.hands.evaluator import strength

_AUTOMATIC = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
)
_UNKNOWN = "??"


class Dealer:
    def __init__(self, seating: HandRecord, rng: Random) -> None:
        """`seating` is a record with players and stakes, and as yet no cards or actions."""
        self._seating, stakes, count = seating, seating.stakes, len(seating.players)
        deck = rng.sample(DECK, 2 * count + 5)
        self._board = deck[-5:]
        self._cards = [tuple(sorted(deck[2 * p : 2 * p + 2], reverse=True)) for p in range(count)]
        self.state = first_state(seating)
        self.turn: Turn | None = None
        self._won = [0] * count
        small, big = (1, 0) if count == 2 else (0, 1)
        stacks = list(self.state.stacks)
        self._add(small, Move.BLIND, min(stakes.small_blind, stacks[small]))
        self._add(big, Move.BLIND, min(stakes.big_blind, stacks[big]))
        # pokerkit would let a short big blind lower the call, so it is told of a full one.
        stacks[big] = max(stacks[big], stakes.big_blind)
        blinds = stakes.small_blind, stakes.big_blind
        self._rules = NoLimitTexasHoldem.create_state(
            _AUTOMATIC, True, 0, blinds, stakes.big_blind, stacks, count
        )
        for _ in range(count):
            self._rules.deal_hole(_UNKNOWN * 2)
        self._move_on()

    def play(self, play: Play) -> None:
        turn = self.turn
        if turn is None:
            raise IllegalActionError("The hand is over.")
        turn.require(play)
        if play.move is Move.FOLD:
            self._rules.fold()
            self._add(turn.player, play.move, 0)
        elif play.move.is_aggressive:
            self._rules.complete_bet_or_raise_to(play.to)
            self._add(turn.player, play.move, play.to - self.state.bets[turn.player])
        else:
            self._rules.check_or_call()
            self._add(turn.player, play.move, turn.to_call)
        self._move_on()

    def record(self) -> HandRecord:
        """The hand so far, with the hero's cards and any shown down."""
        live = self.state.live
        seen = [self._seating.hero, *(live if self.turn is None and len(live) > 1 else ())]
        players = tuple(
            player._replace(cards=self._cards[p] if p in seen else (), won=self._won[p])
            for p, player in enumerate(self._seating.players)
        )
        state = self.state
        return replace(self._seating, players=players, actions=state.actions, board=state.board)

    def _add(self, player: int, move: Move, amount: Money) -> None:
        self.state = self.state.after(Action(self.state.street, player, move, amount))

    def _move_on(self) -> None:
        while (player := self._next_to_act()) is None:
            self._return_uncalled()
            state = self.state
            if len(state.live) == 1 or state.street is Street.RIVER:
                self.turn = None
                self._pay()
                return
            self.state = state.on_next_street(self._board)
            if self._rules.can_burn_card(_UNKNOWN):
                self._rules.burn_card(_UNKNOWN)
                self._rules.deal_board(_UNKNOWN * (len(self.state.board) - len(state.board)))
        least = self._rules.min_completion_betting_or_raising_to_amount
        self.turn = Turn(
            self.state, player, self._cards[player], least or 0, self._raise_refusal(player, least)
        )

    def _next_to_act(self) -> int | None:
        """Nobody has a decision who owes nothing and has only all-in players to bet against."""
        state, player = self.state, self._rules.actor_index
        if player is None or state.to_call(player):
            return player
        if any(state.stacks[other] for other in state.rivals(player)):
            return player
        self._rules.check_or_call()
        return None

    def _raise_refusal(self, player: int, least: Money | None) -> str | None:
        state = self.state
        if state.stacks[player] <= state.to_call(player):
            return "Calling takes all your chips."
        owed = state.bet_to_match(player)
        if all(state.stacks[other] + state.bets[other] <= owed for other in state.rivals(player)):
            return "Nobody has the chips to call a raise."
        # pokerkit lets a player who limped or checked raise a short all-in.
        has_acted = any(action.player == player for action in state.moves(state.street))
        if least is None or (has_acted and state.to_call(player) < state.big_blind):
            return "The all-in was less than a full raise, so it does not reopen the betting."
        return None

    def _return_uncalled(self) -> None:
        *_, called, highest = sorted(self.state.bets)
        if highest > called:
            self._add(self.state.bets.index(highest), Move.RETURN, highest - called)

    def _pay(self) -> None:
        """Odd chips go one each to the winners nearest the button's left."""
        strengths = {p: strength([*self._cards[p], *self._board]) for p in self.state.live}
        for amount, players in self.state.collected().pots():
            best = max(strengths[player] for player in players)
            winners = [player for player in players if strengths[player] == best]
            share, odd = divmod(amount, len(winners))
            for place, winner in enumerate(winners):
                self._won[winner] += share + (place < odd)
