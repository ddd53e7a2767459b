"""PartyPoker. Winnings include the uncalled bet, and blinds or whole seats may be left out."""

import re
from collections.abc import Iterator

from trainer.poker.game.hand_record import Limit, Move
from trainer.poker.histories.amounts import amount, currency
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import bracketed, holdem_limit, moment
from trainer.poker.histories.sites.plain_actions import read_lines
from trainer.poker.histories.skips import cancelled, truncated

SITE = "PartyPoker"
START = r"\*\*\*\*\* Hand History [Ff]or Game \w+"

_BLINDS = re.compile(r"(?:^|Blinds(?:-Antes)? ?\()([^/()]{1,20})/(\D{0,3}\d[\d.,' ]*[kKM]?)")
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)(\d+)")
_SIZE = re.compile(r"Total number of players ?: ?\d+/(\d\d?)")
_DEAL = re.compile(r"\*\* dealing down", re.IGNORECASE)
_UNSEATED = re.compile(r"([^:]+) posts (?:big|small) blind")
_GLUED_WIN = re.compile(r"(?<=[a-z]\.)(?=\S.{0,40} wins )")


def read(lines: list[str]) -> HandDraft:
    if len(lines) < 4:
        raise truncated()
    draft = _header(lines)
    deal = next((n for n, line in enumerate(lines) if line[0] == "*" and _DEAL.match(line)), 0)
    read_lines(draft, _before_the_deal(draft, lines[2 : deal or None]))
    if deal:
        _post_omitted_blinds(draft, lines)
        read_lines(draft, _after_the_deal(draft, lines[deal:]))
    elif draft.won:
        raise cancelled()
    return draft


def _header(lines: list[str]) -> HandDraft:
    game = lines[1].rpartition(" - ")[0] or lines[1]
    hand_id = lines[0].partition("or Game ")[2].split()[0]
    draft = HandDraft(SITE, hand_id, holdem_limit(game), moment(lines[1]))
    draft.wins_include_uncalled, draft.currency = True, currency(game)
    draft.table = (
        lines[2].removeprefix("Table ").partition("(Real")[0].partition("( Real")[0].strip()
    )
    if tournament := _TOURNAMENT.search(game):
        draft.tournament = tournament[1]
    # A limit game's title gives the bets, and an old cash game's only the buy-in.
    if (blinds := _BLINDS.search(game)) and (draft.limit is not Limit.FIXED or blinds.start()):
        draft.small_blind, draft.big_blind = amount(blinds[1]), amount(blinds[2])
    return draft


def _before_the_deal(draft: HandDraft, lines: list[str]) -> Iterator[str]:
    for line in lines:
        if line[0] == "T" and (size := _SIZE.match(line)):
            draft.size = int(size[1])
            continue
        if " posts " in line and not draft.speaker(line)[0] and (poster := _UNSEATED.match(line)):
            # Someone who has just sat down, and comes next after the last to post.
            after = draft.seats[draft.actions[-1][1]] if draft.actions else draft.button
            draft.seat(poster[1], after + 0.5, None)
        yield line


def _after_the_deal(draft: HandDraft, lines: list[str]) -> Iterator[str]:
    for line in lines:
        if " wins " in line and line.count(" wins ") > 1 and draft.speaker(line)[0]:
            yield from _GLUED_WIN.split(line)
        elif " balance " in line and draft.speaker(line)[1].startswith("balance "):
            _balance_line(draft, line)
        else:
            yield line


def _post_omitted_blinds(draft: HandDraft, lines: list[str]) -> None:
    blind = Move.BLIND
    if len(draft.seats) < 2 or any(action[2] is blind for action in draft.actions):
        return
    names = sorted(draft.seats, key=lambda n: (draft.seats[n] <= draft.button, draft.seats[n]))
    posts = [(draft.post_small, draft.small_blind), (draft.post_big, draft.big_blind)]
    if len(names) == 2:
        names.reverse()
    has_small_blind = not any("no Small Blind" in line for line in lines)
    for name, (post, chips) in zip(names, posts if has_small_blind else posts[1:], strict=False):
        if chips := min(chips, draft.behind(name) or 0):
            post(name, chips)


def _balance_line(draft: HandDraft, line: str) -> None:
    """Newer files give the result only in the summary."""
    name, rest = draft.speaker(line)
    if name and " collected " in rest:
        draft.won[name] = amount(rest.partition(" collected ")[2])
    if name and "[" in rest:
        draft.show(name, bracketed(rest[: rest.find("]") + 1]))
