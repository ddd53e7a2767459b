"""Pays the one-off costs ahead of time. The window runs this in the background."""


def warm_up() -> None:
    """Build the evaluator's tables. Importing this module costs nothing."""
    from trainer.core.cards import parse_cards
    from trainer.poker.showdown import hand_equity

    hand_equity([parse_cards("AsKs"), parse_cards("QdQc")])
