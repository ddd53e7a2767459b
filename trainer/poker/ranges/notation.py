"""The usual range notation, read and written."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby

import numpy as np

from trainer.core.cards import ACE, RANK_LETTERS, RANKS, cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.numbers import parse_amount, parse_percent
from trainer.core.typed import normalised
from trainer.core.words import _
from trainer.poker.ranges.hand_range import CELLS, COMBOS, WEIGHT_STEPS, Cell, Range, combo_index
from trainer.poker.ranges.hand_ranking import top_range

MAX_RANGE_TEXT = 100_000

_RANK = "10|[2-9tjqka]"
_CARD = f"(?:{_RANK})[cdhs♣♦♥♠♧♢♡♤]"
_HANDS = re.compile(f"({_RANK})({_RANK})([so]?)", re.IGNORECASE)
_SPACED_CARDS = re.compile(rf"(?<!\w)({_CARD}) ({_CARD})(?!\w)", re.IGNORECASE)
_LOOSE_SPACE = re.compile(r" (?=[-:+%])|(?<=[-:]) |\btop ?(?=\d)", re.IGNORECASE)
_GROUP = re.compile(r"\[ ?([\d.,]+) ?%? ?\]([^][]*)\[ ?/ ?(?:([\d.,]+) ?%? ?)?\]")
_PASTED_MARKS = str.maketrans("–—−", "---", "\ufe0e\ufe0f\ufeff\u200b")


def parse_range(text: str) -> Range:
    """Read `QQ+, AKs, A5s-A2s:0.5, AhKd, 15%, random`. Where parts overlap, the later one wins."""
    if len(text) > MAX_RANGE_TEXT:
        raise MalformedInputError(
            _("A range is at most {max_range_text:,} characters.").format(
                max_range_text=MAX_RANGE_TEXT
            )
        )
    text = normalised(text).translate(_PASTED_MARKS)
    if (hand := _as_one_hand(text)) is not None:
        return hand
    tidy = _SPACED_CARDS.sub(r"\1\2", _LOOSE_SPACE.sub("", " ".join(text.split())))
    weights = np.zeros(len(COMBOS))
    combos_of: dict[str, list[int]] = {}
    for token, share in _tokens(tidy):
        hands, colon, weight = token.partition(":")
        if hands not in combos_of:
            combos_of[hands] = _combos(hands, token)
        weights[combos_of[hands]] = share * (_weight(weight, token) if colon else 1)
    # Solvers export weights finer than ours, and such a hand is still in the range.
    return Range(np.where(weights > 0, np.maximum(weights, 1 / WEIGHT_STEPS), 0))


def _tokens(text: str) -> Iterator[tuple[str, float]]:
    """Each with the weight of its group: GTO+ and Flopzilla write 25% as `[25]AKs,AQs[/25]`."""
    done = 0
    for group in (*_GROUP.finditer(text), None):
        plain = text[done : group.start() if group else None]
        if unpaired := re.search(r"\[ ?/?[\d.,% ]*\]", plain):
            raise MalformedInputError(
                _("The weight {text} has no partner: write it like [50]KK,QQ[/50].").format(
                    text=quoted(unpaired[0])
                )
            )
        yield from ((token, 1.0) for token in re.findall("[^ ,;]+", plain))
        if group:
            what = _("The weight in {text}").format(text=quoted(group[0]))
            share, done = parse_percent(group[1], what), group.end()
            if group[3] and parse_percent(group[3], what) != share:
                raise MalformedInputError(
                    _("{what} is not the same at both ends.").format(what=what)
                )
            yield from ((token, share) for token in re.findall("[^ ,;]+", group[2]))


def _as_one_hand(text: str) -> Range | None:
    try:
        cards = parse_cards(text)
    except MalformedInputError:
        return None
    return Range.of_hand(cards) if len(cards) == 2 else None


def _weight(text: str, token: str) -> float:
    what = _("The weight in {text}").format(text=quoted(token))
    weight = parse_percent(text, what) if text.endswith("%") else float(parse_amount(text, what))
    if round(weight * WEIGHT_STEPS) > WEIGHT_STEPS:
        raise ImpossibleInputError(_("{what} must be from 0 to 1, as in AA:0.5.").format(what=what))
    return min(weight, 1)


def _combos(text: str, token: str) -> list[int]:
    if text.lower() in ("random", "any"):
        return list(range(len(COMBOS)))
    if text.endswith("%"):
        top: list[int] = top_range(parse_percent(text, quoted(token))).combos.tolist()
        return top
    if re.fullmatch(f"(?:{_CARD})+", text, re.IGNORECASE):
        cards = parse_cards(text)
        if len(cards) != 2 or cards[0] == cards[1]:
            raise MalformedInputError(
                _("{text} is not a hand of two different cards.").format(text=quoted(token))
            )
        return [combo_index(cards)]
    first, dash, last = text.partition("-")
    if dash:
        high, low, suits = _hands(first, token)
        *end, end_suits = _hands(last, token)
        if suits != end_suits or not (high == end[0] or high - low == end[0] - end[1]):
            raise _not_a_run(token)
        if (high == low) != (end[0] == end[1]):
            raise _not_a_run(token)
        end_high, end_low = end
    else:
        high, low, suits = _hands(text.removesuffix("+"), token)
        end_high, end_low = _top_of_plus(high, low) if text.endswith("+") else (high, low)
    kickers = range(min(low, end_low), max(low, end_low) + 1)
    return [
        combo
        for kicker in kickers
        for suited in suits
        for combo in Cell(high if high == end_high else kicker + high - low, kicker, suited).combos
    ]


def _top_of_plus(high: int, low: int) -> tuple[int, int]:
    """The kicker rises. Pairs and connectors have no room for that, so both cards rise."""
    return (ACE, ACE - (high - low)) if high - low <= 1 else (high, high - 1)


def _hands(text: str, token: str) -> tuple[int, int, tuple[bool, ...]]:
    """The two ranks of `AK`, `AKs` or `AKo`, and whether suited or offsuit hands are meant."""
    match = _HANDS.fullmatch(text)
    if match is None:
        raise MalformedInputError(
            _("{text} is not a hand or a range: write it like AhKh, QQ+, ATs+ or JJ-77.").format(
                text=quoted(token)
            )
        )
    low, high = sorted(
        RANK_LETTERS.index(r.upper().replace("10", "T")) + 2 for r in match.group(1, 2)
    )
    suits = {"s": (True,), "o": (False,), "": (True, False)}[match[3].lower()]
    if high == low and suits == (True,):
        raise ImpossibleInputError(
            _("{text} cannot be dealt: a pair is never suited.").format(text=quoted(token))
        )
    return high, low, (False,) if high == low else suits


def _not_a_run(token: str) -> MalformedInputError:
    return MalformedInputError(
        _(
            "{text} is not a run: its ends must be of one kind and share their top card or their "
            "gap, like JJ-77, A5s-A2s or T9s-54s."
        ).format(text=quoted(token))
    )


def range_text(hands: Range) -> str:
    """A short form that `parse_range` reads back exactly."""
    steps: list[int] = hands.steps.tolist()
    if len(set(steps)) == 1:
        return _weighted("random", steps[0]) if hands else ""
    even = {c: steps[c.combos[0]] for c in CELLS if len({steps[i] for i in c.combos}) == 1}
    tokens = list(_runs([Cell(rank, rank, False) for rank in reversed(RANKS)], even))
    for suited in (True, False):
        for high in reversed(RANKS):
            tokens += _runs([Cell(high, low, suited) for low in range(high - 1, 1, -1)], even)
    for cell in CELLS:
        if cell not in even:
            tokens += [_weighted(cards_text(COMBOS[i]), steps[i]) for i in cell.combos if steps[i]]
    return ",".join(tokens)


def _runs(line: Sequence[Cell], even: dict[Cell, int]) -> Iterator[str]:
    for steps, run in groupby(line, lambda cell: even.get(cell, 0)):
        first, *rest = run
        if steps and not rest:
            yield _weighted(str(first), steps)
        elif steps:
            yield _weighted(f"{rest[-1]}+" if first == line[0] else f"{first}-{rest[-1]}", steps)


def _weighted(text: str, steps: int) -> str:
    return text if steps == WEIGHT_STEPS else f"{text}:{Decimal(steps) / WEIGHT_STEPS:f}"
