"""The live table: the shoe, the bankroll, the bet and the round in play."""

from dataclasses import replace

from trainer.blackjack.game.composition import fresh_shoe
from trainer.blackjack.game.frames import Cents, Frame, HandView
from trainer.blackjack.game.round import Round, player_seat
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.game.shoe import Shoe
from trainer.blackjack.game.situation import Action, Situation
from trainer.core.errors import IllegalActionError, ImpossibleInputError
from trainer.core.formatting import money
from trainer.core.numbers import parse_amount
from trainer.core.tasks import Runner
from trainer.practice.blackjack.coach import BlackjackCoach
from trainer.practice.blackjack.settings import BANKROLL, BET, LIMITS, OTHERS, RULES
from trainer.store.profile import Profile


class BlackjackTable:
    """A change of rules waits for the next round. A round left unfinished is void."""

    def __init__(self, profile: Profile, runner: Runner) -> None:
        self._settings, self._rng = profile.settings, profile.random("blackjack table")
        self.coach = BlackjackCoach(profile, runner)
        self.rules: Rules = self._settings[RULES]
        self.shoe = Shoe(self.rules, self._rng)
        self._round: Round | None = None

    @property
    def situation(self) -> Situation | None:
        return self._round.situation if self._round else None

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
                f"A bet of {money(dollars)} is more than your {money(self.bankroll / 100)}."
            )
        if dollars > maximum:
            raise ImpossibleInputError(f"The table maximum is {money(maximum)}.")
        self._settings[BET] = dollars

    def type_bet(self, text: str) -> None:
        amount = parse_amount(text, "The bet")
        if amount != int(amount):
            raise ImpossibleInputError("The bet must be whole dollars.")
        self.set_bet(int(amount))

    def rebuy(self) -> None:
        if not self.can_rebuy:
            raise IllegalActionError("You can rebuy between rounds, when you are short of money.")
        self._settings[BANKROLL] = self._settings[LIMITS].buy_in

    def clear(self) -> Frame:
        """Sweep the cards into the tray, and take up any change of rules or players."""
        self._require_no_round()
        if self._round:
            self.shoe.discards += self._round.cards_on_table()
            self._round = None
        notice = ""
        if self.rules != self._settings[RULES]:
            self.rules = self._settings[RULES]
            self.shoe, notice = Shoe(self.rules, self._rng), "New rules, and a fresh shoe."
        elif self.shoe.needs_shuffle:
            self.shoe.shuffle()
            notice = "The shoe is shuffled, and one card burned."
        self.coach.counter.await_bet(self.shoe.unseen())
        others = self._settings[OTHERS]
        seats = ((HandView(),),) * (others + 1)
        return Frame(
            HandView(),
            seats,
            player_seat(others),
            self.bankroll,
            cards_left=len(self.shoe.cards),
            tray_size=self.shoe.tray_size,
            notice=notice,
            unseen=self.shoe.unseen(),
        )

    def deal(self) -> list[Frame]:
        if self.coach.counter.check:
            raise IllegalActionError("Give the running count first, or press Esc to skip it.")
        minimum = self._settings[LIMITS].minimum
        if self.bankroll < minimum * 100:
            raise ImpossibleInputError(f"The table minimum is {money(minimum)}: rebuy to play on.")
        self.set_bet(self.bet)
        if self.bet < minimum:
            raise ImpossibleInputError(f"The table minimum is {money(minimum)}.")
        cleared = self.clear()
        self.coach.counter.grade_bet(self.bet, self.bankroll)
        self.coach.begin_round()
        others = self._settings[OTHERS]
        self._round = Round(
            self.rules, self.shoe, self.bet * 100, self.bankroll, others, self._play_for_others
        )
        frames = self._moved_on(self._round)
        return [cleared, *(replace(f, notice=f.notice or cleared.notice) for f in frames)]

    def act(self, action: Action) -> list[Frame]:
        if self._round is None:
            raise IllegalActionError("Deal a round first.")
        self._round.act(action)
        self.coach.grade(action)
        return self._moved_on(self._round)

    def _moved_on(self, played: Round) -> list[Frame]:
        if played.situation:
            self.coach.consider_hand(played.situation, self.rules, played.bet // 100)
        elif played.net is not None:
            net = played.net
            self._settings.change(BANKROLL, lambda cents: max(cents + net, 0))
            self.coach.settle(self.rules, played.bet // 100, played.net / played.bet)
            unseen, rules = self.shoe.unseen(), self._settings[RULES]
            self.coach.counter.end_round(played.cards_on_table(), unseen)
            is_last = self.shoe.needs_shuffle or rules != self.rules
            self.coach.counter.await_bet(fresh_shoe(rules.decks) if is_last else unseen)
        return played.take_frames()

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

    def _require_no_round(self) -> None:
        if self.situation:
            raise IllegalActionError("Finish this round first.")
