"""A strategy that mixes several plays."""

from collections.abc import Sequence

from trainer.core.formatting import percent

IN_THE_MIX = 0.01
"""A smaller share is what the first iterations left behind."""
MOSTLY = 0.7


def mix_words(labels: Sequence[str], mix: Sequence[float]) -> str:
    """`Check 70% · Bet 2.75 30%`, the commonest first."""
    shares = sorted(zip(mix, labels, strict=True), key=lambda pair: -pair[0])
    return " · ".join(f"{label} {percent(share)}" for share, label in shares if share >= IN_THE_MIX)
