"""The lines that 888poker, PartyPoker and Winamax share: a name, a space and a verb."""

import re
from collections.abc import Iterable

from trainer.poker.histories.amounts import amount
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import bracketed

_SEAT = re.compile(r"[Ss]eat (\d\d?): (.+) \(([^()]*\d[^()]*)\)")
_BUTTON = re.compile(r"Seat #?(\d{1,9}) is the button")
_BOARD = re.compile(r"\*+ (?:Dealing )?(?:flop|turn|river) \*", re.IGNORECASE)


def read_lines(draft: HandDraft, lines: Iterable[str]) -> None:
    """Anything that is not part of the play is passed over."""
    actions = draft.actions
    for line in lines:
        if not actions and (seat := _SEAT.match(line)):
            draft.seat(seat[2], int(seat[1]), amount(seat[3]))
            continue
        name, said = draft.speaker(line)
        if said == "folds" and name:  # half of all actions
            draft.fold(name)
        elif name and _act(draft, name, said):
            continue
        elif line[:1] == "*":
            if _BOARD.match(line):
                draft.deal(bracketed(line))
        elif line[:9] == "Dealt to ":
            name, rest = draft.speaker(line[9:])
            if name:
                draft.hero = name
                draft.show(name, bracketed(rest))
        elif not actions and (button := _BUTTON.search(line)):
            draft.button = int(button[1])


def _act(draft: HandDraft, name: str, said: str) -> bool:
    verb, _, rest = said.rstrip(".").partition(" ")
    if verb == "posts":
        _post(draft, name, rest)
    elif verb == "folds":
        draft.fold(name)
    elif verb == "checks":
        draft.check(name)
    elif verb == "calls":
        draft.call(name, amount(rest))
    elif verb == "raises" and " to " in rest:
        draft.raise_to(name, amount(rest.partition(" to ")[2]))
    elif verb in ("raises", "bets"):
        draft.put_in(name, amount(rest))
    elif verb == "is" and rest.lower().startswith("all-in"):
        # With no amount, it may only repeat the line before.
        if chips := amount(rest) if rest[6:] else draft.behind(name):
            draft.put_in(name, chips)
    elif verb == "collected" or (verb == "wins" and not rest[:1].isalpha()):
        draft.win(name, amount(rest))
    elif said.startswith(("shows", "mucks", "doesn't show")) and "[" in rest:
        draft.show(name, bracketed(rest))
    else:
        return False
    return True


def _post(draft: HandDraft, name: str, what: str) -> None:
    if what.startswith("ante"):
        draft.post_ante(name, amount(what))
    elif what.startswith("small blind"):
        post = draft.post_dead if "out of position" in what else draft.post_small
        post(name, amount(what))
    elif what.startswith("big blind + dead"):
        draft.post_both(name, amount(what))
    elif what.startswith("dead blind"):
        dead, _, live = what.partition("+")
        draft.post_dead(name, amount(dead))
        if live:
            draft.post_big(name, amount(live))
    else:
        draft.post_big(name, amount(what))
