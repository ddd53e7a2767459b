"""PHH and PHHS. The file lists only decisions, so pokerkit plays the hand out."""

import hashlib
import re
import tomllib
import warnings
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, time
from decimal import Decimal
from functools import partial
from typing import Any

from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.amounts import UNIT, currency, exact
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import cards
from trainer.poker.histories.limits import MAX_HAND_LINES, MAX_PLAYERS
from trainer.poker.histories.skips import SkipError, malformed, other_game, truncated
from trainer.poker.histories.splitting import require_hand_size

SITE = "PHH"
SIGN = re.compile(r"^[ \t]*(?:variant|starting_stacks) *=", re.MULTILINE)

_SECTION = re.compile(r"\[[\w\"' -]+\]\s*(#.*)?")
_LIMITS = {"NT": Limit.NO_LIMIT, "FT": Limit.FIXED}
_OTHER_GAMES = {
    "NS": "short deck",
    "PO": "Omaha",
    "FO/8": "Omaha Hi/Lo",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud Hi/Lo",
    "FR": "razz",
    "N2L1D": "single draw",
    "F2L3D": "triple draw",
    "FB": "badugi",
}


def hands(lines: Iterable[str]) -> Iterator[tuple[int, Callable[[], HandDraft]]]:
    start, kept = 1, list[str]()
    for number, line in enumerate(lines, 1):
        if _SECTION.fullmatch(line):
            if kept:
                yield start, partial(_read, kept)
            start, kept = number, []
        elif line and not line.startswith("#") and len(kept) <= MAX_HAND_LINES:
            kept.append(line)
    if kept:
        yield start, partial(_read, kept)


def _read(lines: list[str]) -> HandDraft:
    require_hand_size(lines)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _hand(tomllib.loads("\n".join(lines), parse_float=Decimal))
    except SkipError:
        raise
    except KeyError as error:
        raise malformed(f"The hand lacks {quoted(str(error.args[0]))}.") from None
    except Exception as error:  # pokerkit refuses a hand with many kinds of error
        raise malformed(f"The hand is not valid PHH: {quoted(str(error), 120)}.") from None


def _hand(fields: dict[str, Any]) -> HandDraft:
    import pokerkit

    variant = fields["variant"]
    if variant not in _LIMITS:
        raise other_game(_OTHER_GAMES.get(variant, quoted(variant)))
    draft = _seated(fields)
    names = list(draft.seats)
    required = ("variant", "ante_trimming_status", "antes", "blinds_or_straddles", "min_bet")
    play = (*required, "small_bet", "big_bet", "starting_stacks", "actions")
    *_, state = pokerkit.HandHistory(**{key: fields[key] for key in play if key in fields})
    if state.status:
        raise truncated()
    posts = [each for each in state.operations if isinstance(each, pokerkit.BlindOrStraddlePosting)]
    small = int(len(names) == 2)
    for step in state.operations:
        name = names[getattr(step, "player_index", 0)]
        if isinstance(step, pokerkit.AntePosting):
            draft.post_ante(name, exact(step.amount))
        elif posts and step is posts[0]:
            for post in sorted(posts, key=lambda post: post.player_index != small):
                place = draft.post_small if post.player_index == small else draft.post_big
                place(names[post.player_index], exact(post.amount))
        elif isinstance(step, pokerkit.Folding):
            draft.fold(name)
        elif isinstance(step, pokerkit.CheckingOrCalling) and not step.amount:
            draft.check(name)
        elif isinstance(step, pokerkit.CheckingOrCalling):
            draft.call(name, exact(step.amount))
        elif isinstance(step, pokerkit.CompletionBettingOrRaisingTo):
            draft.raise_to(name, exact(step.amount))
        elif isinstance(step, pokerkit.BoardDealing):
            draft.deal(cards(" ".join(map(repr, step.cards))))
        elif isinstance(step, pokerkit.HoleDealing | pokerkit.HoleCardsShowingOrMucking):
            held = step.cards if isinstance(step, pokerkit.HoleDealing) else step.hole_cards
            draft.show(name, cards(" ".join(repr(c) for c in held if "?" not in repr(c))))
    draft.end_street()
    for name, payoff in zip(names, state.payoffs, strict=True):
        if (won := int(payoff * UNIT // 1) + draft.paid.get(name, 0)) > 0:
            draft.win(name, won)
    return draft


def _seated(fields: dict[str, Any]) -> HandDraft:
    stacks = fields["starting_stacks"]
    names = fields.get("players") or [f"Player {n + 1}" for n in range(len(stacks))]
    identity = [names, stacks, fields["actions"], fields.get("hand"), fields.get("event")]
    played_at = None
    if all(key in fields for key in ("year", "month", "day")):
        day = datetime(fields["year"], fields["month"], fields["day"])
        clock = fields.get("time")
        played_at = datetime.combine(day, clock) if isinstance(clock, time) else day
    hand_id = hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
    draft = HandDraft(
        str(fields.get("venue") or SITE), hand_id, _LIMITS[fields["variant"]], played_at
    )
    for number, (name, stack) in enumerate(zip(names, stacks, strict=True), 1):
        draft.seat(str(name), number, None if stack == Decimal("inf") else exact(stack))
    draft.button, draft.size = len(names), min(int(fields.get("seat_count", 0)), MAX_PLAYERS)
    draft.small_blind, draft.big_blind = sorted(map(exact, fields["blinds_or_straddles"][:2]))
    draft.currency, draft.table = (
        currency(f"{fields.get('currency')} {fields.get('currency_symbol')}"),
        str(fields.get("table", "")),
    )
    return draft
