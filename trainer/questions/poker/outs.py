"""Pick the cards that put you ahead."""

from typing import ClassVar

from trainer.core.cards import cards_label, cards_text, parse_cards
from trainer.core.errors import IllegalActionError
from trainer.core.formatting import listed, sentences
from trainer.core.words import _
from trainer.poker.audit.outs import group_outs, outs_against
from trainer.poker.audit.spot import Spot
from trainer.poker.hands.made_hand import made_hand
from trainer.questions.poker.poker_spots import DrawTheme, SpotQuestion, outs_text
from trainer.questions.question import PickCards, Verdict


class OutsQuestion(SpotQuestion):
    kind = "outs"
    titles: ClassVar = {
        theme: _("Outs with {draw}").format(draw=theme.words) for theme in DrawTheme
    }

    def __init__(self, spot: Spot) -> None:
        super().__init__(spot)
        assert spot.against is not None
        self._against = spot.against
        self._changes = outs_against(spot.hand, spot.board, spot.against)
        self.prompt = _("Pick every card that puts you ahead if it comes next.")
        self.form = PickCards(spot.seen)
        self.right_answer = cards_text(self._changes.outs)

    def judge(self, answer: str) -> Verdict:
        spot, outs, picked = self.spot, set(self._changes.outs), set(parse_cards(answer))
        if not picked:
            raise IllegalActionError(_("Pick at least one card from the deck."))
        # A card that only ties may be picked or left.
        missed, wrong = outs - picked, picked - outs - set(self._changes.ties)
        groups = group_outs(spot.hand, spot.board, outs)
        ways = (_("{hand} ({outs})").format(hand=g.makes, outs=len(g.cards)) for g in groups)
        said = [
            _("They hold {hand}.").format(hand=made_hand(self._against, spot.board).name),
            _("You overtake that with {hands}.").format(hands=listed(ways)),
        ]
        for cards, template in (
            (missed, _("You missed {cards}.")),
            (wrong, _("You are still behind after {cards}.")),
        ):
            if cards:
                said.append(template.format(cards=cards_label(sorted(cards, reverse=True))))
        shown = [card for group in groups for card in group.cards]
        return self.verdict(not missed and not wrong, sentences(*said), shown)

    def label(self, answer: str) -> str:
        outs, picked = set(self._changes.outs), set(parse_cards(answer))
        right, wrong = len(picked & outs), len(picked - outs - set(self._changes.ties))
        if wrong:
            return _("{right} right, {wrong} wrong").format(right=right, wrong=wrong)
        return outs_text(right) if right == len(outs) else _("{right} right").format(right=right)
