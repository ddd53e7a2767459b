"""From a count of outs to the chance of hitting one: the shortcuts, and the exact figure."""


def rule_of_two(outs: float) -> float:
    """For one card."""
    return min(1.0, 2 * outs / 100)


def rule_of_four(outs: float) -> float:
    """For both the turn and the river, so only when no more betting follows."""
    return min(1.0, 4 * outs / 100)


def corrected_rule_of_four(outs: float) -> float:
    """4N − (N − 8), because times 4 runs high above eight outs."""
    return min(1.0, (4 * outs - max(0, outs - 8)) / 100)


def hit_chance(outs: float, unseen: int, cards: int) -> float:
    """The chance that at least one of the next `cards` is an out.

    `unseen` is 47 on the flop and 46 on the turn, and two fewer against a known hand.
    `outs` may be a fraction, as discounted outs are.
    """
    if not 0 <= outs <= unseen:
        raise ValueError(f"{outs} outs cannot lie among {unseen} cards.")
    miss = 1.0
    for dealt in range(cards):
        miss *= max(0, unseen - dealt - outs) / (unseen - dealt)
    return 1 - miss
