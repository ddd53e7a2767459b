"""What the house takes from a pot that sees a flop."""

from typing import NamedTuple


class Rake(NamedTuple):
    share: float = 0.0
    cap: float = 0.0  # in big blinds

    def of(self, pot: float) -> float:
        """In big blinds, as the pot is."""
        return min(self.share * pot, self.cap)


NO_RAKE, ONLINE_RAKE = Rake(), Rake(0.05, 3.0)
