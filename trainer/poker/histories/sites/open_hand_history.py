"""Open Hand History: one JSON object for each hand."""

import json
import unicodedata
from decimal import Decimal
from typing import Any

from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.amounts import currency_code, exact
from trainer.poker.histories.draft import DraftSeat, HandDraft
from trainer.poker.histories.fields import cards, checked_fields, holdem_limit, moment
from trainer.poker.histories.sites import HistoryFormat, ignition, ipoker, winning
from trainer.poker.histories.skips import SkipError, SkipReason

_DECODER = json.JSONDecoder(parse_float=Decimal)
_LIMITS = {"NL": Limit.NO_LIMIT, "PL": Limit.POT_LIMIT, "FL": Limit.FIXED}
# Under our own names, so that a converted copy of a hand is a repeat.
_SITES = {name.lower(): name for name in ("PokerStars", "GGPoker", "PartyPoker", "Winamax")} | {
    **dict.fromkeys(("888poker", "pacificpoker"), "888poker"),
    **dict.fromkeys(("ipoker", "ipokernetwork"), ipoker.SITE),
    **dict.fromkeys(("winningpokernetwork", "americascardroom"), winning.SITE),
    **dict.fromkeys(("ignition", "bovada", "bodog"), ignition.SITE),
}
_WAGERS = {
    "post ante": HandDraft.post_ante,
    "post sb": HandDraft.post_small,
    "post bb": HandDraft.post_big,
    "post extra blind": HandDraft.post_live,
    "straddle": HandDraft.post_live,
    "post dead": HandDraft.post_dead,
    "call": HandDraft.call,
    "bet": HandDraft.put_in,
    "raise": HandDraft.put_in,
}
_CARDS = ("dealt cards", "dealt card", "shows cards", "mucks cards")
_BETWEEN_HANDS = ("sits down", "stands up", "added chips", "add to stack", "added to stack")


def read(text: str) -> HandDraft:
    with checked_fields():
        try:
            hand, _ = _DECODER.raw_decode(text.partition(":")[2].lstrip())
        except json.JSONDecodeError as error:
            raise SkipError(SkipReason.BAD_SYNTAX, language="JSON", error=error.msg) from None
        draft = _header(hand)
        seats = {player["id"]: _seat(draft, player) for player in hand["players"]}
        draft.hero = seats.get(hand.get("hero_player_id"))
        if draft.site == ignition.SITE:  # whatever the converter calls its seats
            ignition.name_only_the_hero(draft)
        for street in hand["rounds"]:
            _deal(draft, street)
            actions = street.get("actions") or ()
            for action in sorted(actions, key=lambda each: int(each.get("action_number") or 0)):
                _act(draft, seats, action)
        _share_pots(draft, seats, hand["pots"])
    return draft


def own_site_name(site: str) -> str:
    return _SITES.get(site.lower().replace(" ", "").replace("'", ""), site)


def _text(value: object) -> str:
    """JSON can spell half of a surrogate pair, which no file or database will take."""
    text = "" if value is None else str(value).encode(errors="replace").decode()
    return unicodedata.normalize("NFC", text)


def _number(number: int | str | None) -> int:
    if not 0 <= Decimal(number or 0) < 100:
        raise SkipError(SkipReason.BAD_SEAT)
    return int(Decimal(number or 0))


def _header(hand: dict[str, Any]) -> HandDraft:
    holdem_limit(hand["game_type"])
    site = _text(hand.get("site_name") or hand.get("network_name") or FORMAT.name)
    tournament = (hand.get("tournament_info") or {}).get("tournament_number") or "?"
    return HandDraft(
        own_site_name(site),
        _text(hand["game_number"]),
        moment(hand.get("start_date_utc") or ""),
        _LIMITS[hand["bet_limit"]["bet_type"].upper()],
        exact(hand.get("small_blind_amount") or 0),
        exact(hand.get("big_blind_amount") or 0),
        currency_code(hand.get("currency") or ""),
        _text(tournament) if hand.get("tournament") else "",
        exact(hand["bet_limit"].get("bet_cap") or 0),
        _text(hand.get("table_name")),
        _number(hand.get("table_size")),
        _number(hand.get("dealer_seat")),
    )


def _seat(draft: HandDraft, player: dict[str, Any]) -> DraftSeat:
    name, number = _text(player["name"]), _number(player["seat"])
    return draft.seat_perhaps_nameless(name, number, exact(player["starting_stack"] or 0))


def _deal(draft: HandDraft, street: dict[str, Any]) -> None:
    if not (dealt := cards(" ".join(street.get("cards") or ()))):
        return
    last = (draft.board, *draft.other_boards)[-1]
    if len(last) == 5:  # run again, from this street
        shared = draft.board[: {"flop": 0, "turn": 3}.get(street["street"].lower(), 4)]
        draft.deal_again(shared + dealt, len(draft.other_boards))
    elif draft.other_boards:
        draft.deal_again(dealt, len(draft.other_boards) - 1)
    else:
        draft.deal(dealt)


def _act(draft: HandDraft, seats: dict[object, DraftSeat], action: dict[str, Any]) -> None:
    verb = action["action"].lower().strip()
    if verb in _WAGERS:
        _WAGERS[verb](draft, seats[action["player_id"]], exact(action["amount"]))
    elif verb in ("fold", "check"):
        (draft.fold if verb == "fold" else draft.check)(seats[action["player_id"]])
    elif verb in ("add to pot", "added to pot"):
        draft.added += exact(action["amount"])
    elif verb == "payout":  # an uncalled bet, in the specification's own example
        seats[action["player_id"]].said_returned += exact(action["amount"])
    elif verb in _CARDS:
        draft.show(seats[action["player_id"]], cards(" ".join(action.get("cards") or ())))
    elif verb not in _BETWEEN_HANDS:
        raise SkipError(SkipReason.UNKNOWN_ACTION, text=quoted(action["action"], 40))


def _share_pots(draft: HandDraft, seats: dict[object, DraftSeat], pots: list[Any]) -> None:
    fees = 0
    for pot in pots:
        wins = pot["player_wins"]
        for win in wins:
            seat = seats[win["player_id"]]
            draft.win(seat, exact(win["win_amount"] or 0))
            if win.get("cashout_amount"):
                draft.sell(seat, (seat.sold or 0) + exact(win["cashout_amount"]))
            draft.receive(seat, exact(win.get("bonus_amount") or 0))
        fees += exact(pot.get("rake") or 0) + exact(pot.get("jackpot") or 0)
    if any(pot.get("rake") is not None for pot in pots):
        draft.rakes = (fees,)


FORMAT = HistoryFormat("Open Hand History", (r'"ohh"\s{0,9}:',), read)
