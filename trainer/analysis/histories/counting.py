"""Counts of hands and decisions, in words."""

from trainer.core.words import ngettext


def hands_text(count: int) -> str:
    return ngettext("{count:,} hand", "{count:,} hands", count).format(count=count)


def decisions_text(count: int) -> str:
    return ngettext("{count:,} decision", "{count:,} decisions", count).format(count=count)
