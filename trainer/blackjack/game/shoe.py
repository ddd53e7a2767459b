"""A physical shoe: the burn card, the cut card and the discard tray."""

from collections.abc import Iterable, Mapping
from random import Random

from trainer.blackjack.game.composition import Composition, composition_of
from trainer.blackjack.game.hand import value_of, values_of
from trainer.blackjack.game.rules import Rules
from trainer.core.cards import DECK, Card


class Shoe:
    def __init__(self, rules: Rules, rng: Random) -> None:
        self.size = len(DECK) * rules.decks
        self.behind_cut = self.size - round(self.size * rules.penetration)
        self._rng = rng
        self.cards: list[Card] = list(DECK * rules.decks)
        """The next card is the last."""
        self.discards: list[Card] = []
        self._burned: list[Card] = []
        self.shuffle()

    @property
    def tray_size(self) -> int:
        return len(self.discards) + len(self._burned)

    def shuffle(self) -> None:
        """Only between rounds, when the table is clear."""
        self._mix_in_discards()
        self._burned = [self.cards.pop()]
        self.needs_shuffle = False

    def draw(self) -> Card:
        if not self.cards:
            self._mix_in_discards()
        self.needs_shuffle |= len(self.cards) <= self.behind_cut
        return self.cards.pop()

    def bring_to_top(self, wanted: Mapping[int, int]) -> None:
        """Put a card of each value so many cards from the top, if the shoe still has one.

        The rest are shuffled, so they remain a fair sample of the cards that nobody has seen.
        """
        self._rng.shuffle(self.cards)
        chosen = {}
        for depth, value in sorted(wanted.items()):
            if card := next((card for card in self.cards if value_of(card) == value), None):
                self.cards.remove(card)
                chosen[depth] = card
        self._rng.shuffle(self.cards)  # taking the first of a value left fewer of it at that end
        for depth, card in chosen.items():
            self.cards.insert(max(len(self.cards) - depth, 0), card)

    def unseen(self, face_down: Iterable[Card] = ()) -> Composition:
        """What a player with perfect memory has not seen, the burn card included."""
        return composition_of(values_of([*self.cards, *self._burned, *face_down]))

    def _mix_in_discards(self) -> None:
        self.cards += self.discards + self._burned
        self.discards, self._burned = [], []
        self._rng.shuffle(self.cards)
