"""The live table: the shoe, the bankroll, the bet and the round in play."""

from dataclasses import replace
from functools import partial

from trainer.blackjack.counting.arranging import arrange
from trainer.blackjack.counting.tactics import TableMove
from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.dealer import Arranger, BlackjackDealer
from trainer.blackjack.game.frames import Cents, Frame
from trainer.blackjack.game.round import Round
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Situation
from trainer.core.errors import IllegalActionError, ImpossibleInputError
from trainer.core.formatting import money, sentences
from trainer.core.numbers import parse_amount
from trainer.core.tasks import Runner
from trainer.core.words import _
from trainer.practice.blackjack.coach import BlackjackCoach
from trainer.practice.blackjack.count_settings import ARRANGED
from trainer.practice.blackjack.dealer_watch import DealerWatch
from trainer.practice.blackjack.settings import (
    BANKROLL,
    BET,
    LIMITS,
    LIVELY,
    RULES,
    seating_of,
)
from trainer.store.profile import Profile


class BlackjackTable:
    """A change of rules waits for the next round. A round left unfinished is void."""

    def __init__(self, profile: Profile, runner: Runner) -> None:
        self._settings, self._rng = profile.settings, profile.random("blackjack table")
        self.coach, self.watch = BlackjackCoach(profile, runner), DealerWatch(profile)
        seating = seating_of(self._settings)
        self.dealer = BlackjackDealer(
            self._settings[RULES], seating, self._play_for_others, self._rng
        )
        self.hands = 1
        """How many the player means to play, each for the same bet."""
        self._is_arranged = False

    @property
    def rules(self) -> Rules:
        return self.dealer.rules

    @property
    def shoe(self) -> Shoe:
        return self.dealer.shoe

    @property
    def situation(self) -> Situation | None:
        return self.dealer.situation

    @property
    def second_hand_refusal(self) -> str | None:
        return seating_of(self._settings).second_hand_refusal(self._settings[RULES])

    @property
    def bankroll(self) -> Cents:
        """Between rounds. During one, the frames have it."""
        return self._settings[BANKROLL]

    @property
    def bet(self) -> int:
        return self._settings[BET]

    @property
    def can_rebuy(self) -> bool:
        return not self.situation and self.bankroll < self._settings[LIMITS].buy_in

    def set_bet(self, dollars: int) -> None:
        """A bet may be under the minimum while chips are being added to it."""
        self._require_no_round()
        maximum = self._settings[LIMITS].maximum
        if dollars * 100 > self.bankroll:
            raise ImpossibleInputError(
                _("A bet of {dollars} is more than your {bankroll}.").format(
                    dollars=money(dollars), bankroll=money(self.bankroll / 100)
                )
            )
        if dollars > maximum:
            raise ImpossibleInputError(
                _("The table maximum is {maximum}.").format(maximum=money(maximum))
            )
        self._settings[BET] = dollars

    def type_bet(self, text: str) -> None:
        amount = parse_amount(text, _("The bet"))
        if amount != int(amount):
            raise ImpossibleInputError(_("The bet must be whole dollars."))
        self.set_bet(int(amount))

    def rebuy(self) -> None:
        if not self.can_rebuy:
            raise IllegalActionError(
                _("You can rebuy between rounds, when you are short of money.")
            )
        self._settings[BANKROLL] = self._settings[LIMITS].buy_in

    def spread_to(self, hands: int) -> None:
        self._require_no_round()
        if hands > 1 and (refusal := self.second_hand_refusal):
            raise IllegalActionError(refusal)
        self.hands = hands

    def clear(self, *, watching: bool = False) -> Frame:
        """Sweep the cards into the tray, and take up any change of rules or players."""
        self._require_no_round()
        notices, dealer = [self.watch.let_pass()], self.dealer
        dealer.seating, dealer.is_lively = seating_of(self._settings), self._settings[LIVELY]
        self.hands = 1 if self.second_hand_refusal else self.hands
        if self.rules != self._settings[RULES]:
            dealer.change_table(self._settings[RULES])
            notices.append(_("New rules, and a fresh shoe."))
        frame = dealer.clear([] if watching else [self.bet * 100] * self.hands, self.bankroll)
        self.coach.counter.await_bet(dealer.next_unseen, dealer.is_playing)
        return replace(frame, notice=sentences(*notices, frame.notice))

    def deal(self, *, watching: bool = False) -> list[Frame]:
        self._require_no_check()
        self.hands = 1 if self.second_hand_refusal else self.hands
        bets = [] if watching else [self._checked_bet() * 100] * self.hands
        cleared = self.clear(watching=watching)
        move = (TableMove.WATCH, TableMove.ONE_HAND, TableMove.TWO_HANDS)[len(bets)]
        self.coach.counter.grade_move(move, self.bet, self.bankroll)
        self.coach.begin_round()
        arranger = self._arranger()
        self._is_arranged = arranger is not None
        frames = self._moved_on(self.dealer.deal(bets, self.bankroll, arranger))
        return [cleared, *(replace(f, notice=f.notice or cleared.notice) for f in frames)]

    def leave(self) -> Frame:
        """For another table with the same rules, where the shoe has just been shuffled."""
        self._require_no_check()
        missed = self.watch.let_pass()
        self.clear()
        self.coach.counter.grade_move(TableMove.LEAVE, self.bet, self.bankroll)
        self.coach.begin_round()
        self.dealer.change_table(self.rules)
        return replace(self.clear(), notice=missed or _("A new table, and a fresh shoe."))

    def act(self, action: Action) -> list[Frame]:
        if self.dealer.round is None:
            raise IllegalActionError(_("Deal a round first."))
        self.dealer.round.act(action)
        self.coach.grade(action)
        return self._moved_on(self.dealer.round)

    def _checked_bet(self) -> int:
        minimum = self._settings[LIMITS].minimum
        if self.bankroll < minimum * 100:
            raise ImpossibleInputError(
                _("The table minimum is {minimum}: rebuy to play on.").format(
                    minimum=money(minimum)
                )
            )
        self.set_bet(self.bet)
        if self.bet < minimum:
            raise ImpossibleInputError(
                _("The table minimum is {minimum}.").format(minimum=money(minimum))
            )
        if self.hands * self.bet * 100 > self.bankroll:
            raise ImpossibleInputError(
                _("Two bets of {bet} are more than your {bankroll}.").format(
                    bet=money(self.bet), bankroll=money(self.bankroll / 100)
                )
            )
        return self.bet

    def _arranger(self) -> Arranger | None:
        plan = self.coach.counter.plan
        if plan is None or not self._settings[ARRANGED]:
            return None
        return partial(arrange, plan.strategy, plan.method, self._rng)

    def _moved_on(self, played: Round) -> list[Frame]:
        frames, counter = played.take_frames(), self.coach.counter
        if played.situation:
            self.coach.consider_hand(played.situation, self.rules, self.bet)
        elif played.net is not None:
            net, rules = played.net, self._settings[RULES]
            self._settings.change(BANKROLL, lambda cents: max(cents + net, 0))
            # Chosen cards are not luck, so an arranged round stays out of the results.
            if played.bet and not self._is_arranged:
                self.coach.settle(self.rules, self.bet, net / (self.bet * 100), self.hands)
            frames[-1] = self.watch.as_settled(self.rules, frames[-1])
            counter.end_round(played.cards_on_table(), self.shoe.unseen(), self.rules.decks)
            if rules == self.rules:
                counter.await_bet(self.dealer.next_unseen, self.dealer.is_playing)
            else:
                counter.await_bet(fresh_shoe(rules.decks), is_playing=False)
        return frames

    def _play_for_others(self, situation: Situation) -> Action:
        """By the chart. Until the engine has made it, they copy the dealer."""
        chart = self.coach.chart
        if chart and chart.rules == self.rules:
            return chart.action(situation)
        legal = situation.legal_actions(self.rules)
        if Action.PLAY_ON in legal:
            return Action.PLAY_ON
        draws = Action.HIT in legal and self.rules.dealer_draws(situation.total)
        return Action.HIT if draws else Action.STAND

    def _require_no_check(self) -> None:
        if self.coach.counter.check:
            raise IllegalActionError(_("Answer the count check first, or press Esc to skip it."))

    def _require_no_round(self) -> None:
        if self.situation:
            raise IllegalActionError(_("Finish this round first."))
