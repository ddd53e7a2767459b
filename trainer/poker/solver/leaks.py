"""Opponent types: one habit, applied at every decision of the tree."""

from enum import StrEnum

from trainer.core.formatting import percent

USUAL_SHARE = 0.3


class Leak(StrEnum):
    CALLS_TOO_MUCH = "calls-too-much"
    FOLDS_TOO_MUCH = "folds-too-much"
    BLUFFS_TOO_MUCH = "bluffs-too-much"

    @property
    def words(self) -> str:
        return self.replace("-", " ")

    def describe(self, share: float = USUAL_SHARE) -> str:
        return {
            Leak.CALLS_TOO_MUCH: "Calls with the strongest {} of the hands that should fold.",
            Leak.FOLDS_TOO_MUCH: "Folds the weakest {} of the hands that should call.",
            Leak.BLUFFS_TOO_MUCH: "Bets the weakest {} of the hands that should check.",
        }[self].format(percent(share))
