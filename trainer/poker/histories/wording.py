"""Reading lines of play by a table of what a site's words mean."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from trainer.core.errors import quoted
from trainer.poker.histories.amounts import amount
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import bracketed
from trainer.poker.histories.skips import SkipError, SkipReason

_REMEMBERED = 20_000
_GROUP = re.compile(r"(?<![\\^])\((?![?)])")
_NUMBER = re.compile(r"(?<![\w#+])(?!\d+(?:st|nd|rd|th|[cdhs])\b)\d|[$€£₹¥]\d")
_MONEY = re.compile(
    r"[$€£₹¥] ?\d|\d ?[$€£₹¥]|\b(?:chips|pots?|pays?|paid|posts?|bets?|calls?|raises?|wins?|won"
    r"|collect\w*|receives?|return\w*|refund\w*|jackpot|bonus|fee)\b",
    re.IGNORECASE,
)
# These have numbers, or change a stack only between hands.
_BETWEEN_HANDS = re.compile(
    r"\b(?:joins?|joined|leaves|left) the\b|\bsec(?:ond)?s\b|time ?bank|connect|re-?buy|add-?on"
    r"|deposit|stack of|\btop(?:s|ped) up|\b(?:buys|bought) in\b"
    r"|\b(?:adds|added) \S+ (?:chips$|to \w+ stack)",
    re.IGNORECASE,
)
_PRIZE = re.compile(
    r"tournament|finish|\bplace\b|eliminat|bount|knock|ticket|prize|entry|award", re.IGNORECASE
)


class Phrase(NamedTuple):
    pattern: str
    """In any letter case, from the start. It has at most one group, which gives the value."""
    step: Callable[..., None]
    """It takes the draft, the seat if a player is speaking, and the value."""
    value: Callable[[str], Any] = amount


class Phrases(dict[str, tuple[Callable[..., None] | None, Any]]):
    """The step and value of the first phrase that fits. Most recur, so each is worked out once."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._phrases = [
            each if _GROUP.search(each.pattern) else Phrase(f"{each.pattern}()", each.step, str)
            for each in phrases
        ]

    @cached_property
    def _match(self) -> Callable[[str], re.Match[str] | None]:
        """Compiled on first use, since most runs meet only one site."""
        pattern = re.compile("|".join(each.pattern for each in self._phrases), re.IGNORECASE)
        assert pattern.groups == len(self._phrases)
        return pattern.match

    def __missing__(self, text: str) -> tuple[Callable[..., None] | None, Any]:
        if len(self) > _REMEMBERED:
            self.clear()
        if (found := self._match(text)) and (group := found.lastindex):
            _, step, value = self._phrases[group - 1]
            meaning = self[text] = step, value(found[group])
            return meaning
        return None, None


class Wording:
    """A site's lines: a seat, a name followed by one of `actions`, or one of `others`."""

    def __init__(
        self, seat: str, separator: str, actions: Sequence[Phrase], others: Sequence[Phrase]
    ) -> None:
        """`seat` is a pattern with groups for the number, the name and the stack."""
        self._seat, self._separator = re.compile(seat, re.IGNORECASE).match, separator
        self._actions, self._others = Phrases(actions), Phrases(others)

    def read(self, draft: HandDraft, lines: Iterable[str]) -> None:
        seats, taken, separator, actions = (
            draft.seats,
            draft.actions,
            self._separator,
            self._actions,
        )
        # Only a name with the separator in it makes a line hard to split.
        unclear = {name.partition(separator)[0] for name in seats if separator in name}
        for line in lines:
            first, _, said = line.partition(separator)
            seat = seats.get(first)
            if first in unclear:
                seat, said = speaker(draft, line, separator)
            if seat:
                step, value = actions[said]
                if step:
                    step(draft, seat, value)
                    continue
            if not taken and (found := self._seat(line)):
                number, name, stack = found.groups()
                draft.seat(name, int(number), amount(stack))
                if separator in name:
                    unclear.add(name.partition(separator)[0])
                continue
            step, value = self._others[line]
            if step:
                step(draft, value)
            else:
                self._read_rare(draft, line)

    def _read_rare(self, draft: HandDraft, line: str) -> None:
        seat, said = speaker(draft, line, self._separator)
        step, value = self._actions[said] if seat else (None, None)
        if step:
            step(draft, seat, value)
        elif self._separator != " " or line.partition(": ")[0] not in draft.seats:  # else, chat
            refuse_money(draft, line, said if seat else None)


def speaker(draft: HandDraft, line: str, separator: str = " ") -> tuple[DraftSeat | None, str]:
    """The longest seated name that starts the line before a separator or a space, and the rest."""
    longest = None
    for name in draft.seats:
        fits = name in line and line.startswith((name + separator, name + " "))
        if fits and (longest is None or len(name) > len(longest)):
            longest = name
    if longest is None:
        return None, line
    return draft.seats[longest], line[len(longest) :].removeprefix(separator).lstrip()


def refuse_money(draft: HandDraft, line: str, said: str | None) -> None:
    """Raises if a line that is not understood may move money. `said` follows a seated name."""
    words = line if said is None else said
    if not _NUMBER.search(words) or ' said, "' in line:
        return
    named = sorted((name for name in draft.seats if name in words), key=len, reverse=True)
    for name in named:
        words = re.sub(rf"(?<![\w$€£.,]){re.escape(name)}(?![\w$€£]|[.,]\d)", "", words)
    if not _NUMBER.search(words) or _BETWEEN_HANDS.search(words):
        return
    if draft.tournament and _PRIZE.search(words):
        return
    # Some formats do not mark a hand's end, so whatever else is in the file comes here too.
    is_elsewhere = draft.has_result and not named and "pot" not in words.lower()
    if said is not None or (_MONEY.search(words) and not is_elsewhere):
        raise SkipError(SkipReason.UNKNOWN_LINE, text=quoted(line, 120))


def ignore(*_: object) -> None:
    """The step for words that change nothing."""


def _start_play(draft: HandDraft, _: str) -> None:
    draft.is_dealt = True


def _deal_to(draft: HandDraft, text: str) -> None:
    """The hero is the first to be dealt cards that can be seen."""
    name, bracket, held = text.rpartition(" [")
    if seat := draft.seats.get(name.strip()) if text not in draft.seats else None:
        draft.show(seat, bracketed(bracket + held))
        draft.hero = draft.hero or (seat if seat.cards else None)


def _say_returned(draft: HandDraft, text: str) -> None:
    chips, _, name = text.partition(" returned to ")
    if seat := draft.seats.get(name):
        seat.said_returned += amount(chips)


def _add_to_pot(draft: HandDraft, chips: int) -> None:
    draft.added += chips


def _place_button(draft: HandDraft, seat: int) -> None:
    draft.button = seat


def _cancel(*_: object) -> None:
    raise SkipError(SkipReason.CANCELLED)


ACTIONS = (
    Phrase(r"folds?\b", HandDraft.fold),
    Phrase(r"checks?\b", HandDraft.check),
    Phrase(r"calls?\b(.*)", HandDraft.call),
    Phrase(r"raises\b.*? to (.*)", HandDraft.raise_to),
    Phrase(r"(?:bets|raises)\b(.*)", HandDraft.put_in),
    Phrase(r"posts (?:the |an )?ante(.*)", HandDraft.post_ante),
    Phrase(r"posts small blind(.*) out of position", HandDraft.post_dead),
    Phrase(r"posts (?:the |a )?small blind(.*)", HandDraft.post_small),
    Phrase(r"posts (?:small & big blinds|big blind \+ dead)(.*)", HandDraft.post_both),
    Phrase(r"posts (?:the |a )?big blind(.*)", HandDraft.post_big),
    Phrase(r"(?:posts (?:the |a )?)?straddles?(.*)", HandDraft.post_to),
    Phrase(r"collected (.*)", HandDraft.win),
    Phrase(r"(?:shows|mucks|doesn't show)[^[]*(\[[^]]*\]?)", HandDraft.show, bracketed),
    Phrase(r"(?:shows|mucks|(?:doesn't|does not|did not) show|said, \")", ignore),
)
"""What most sites' players do."""

_STREET = "(?:flop|turn|river)"
OTHERS = (
    Phrase(rf"\*+ ?(?:dealing |first )?{_STREET}(?: ?1)? ?\*(.*)", HandDraft.deal, bracketed),
    Phrase(
        rf"\*+ ?(?:second {_STREET}|{_STREET} ?2) ?\*(.*)",
        partial(HandDraft.deal_again, run=0),
        bracketed,
    ),
    Phrase(
        rf"\*+ ?(?:third {_STREET}|{_STREET} ?3) ?\*(.*)",
        partial(HandDraft.deal_again, run=1),
        bracketed,
    ),
    Phrase(r"\*+ ?(?:hole cards|dealing down|pre-?flop)", _start_play),
    Phrase(r"\*+ ?(?:(?:first |second |third )?show ?down|summary|ante/blinds) ?\d? ?\*", ignore),
    Phrase(r"dealt to (.*)", _deal_to, str),
    Phrase(r"uncalled bet (\(.*)", _say_returned, str),
    Phrase(r"(?:cash drop|escape|hold-up|splash)(?: to| the)? pot\b(.*)", _add_to_pot),
    Phrase(r"seat #?(\d{1,9}) is the button", _place_button, int),
    Phrase(r"hand cancell?ed", _cancel),
    Phrase(r"(?:creating )?(?:main|side) pot\b", ignore),
)
"""Most sites' other lines."""
