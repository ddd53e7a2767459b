"""Open Hand History: one JSON object for each hand."""

import json
from decimal import Decimal
from typing import Any

from trainer.core.errors import quoted
from trainer.poker.game.hand_record import Limit
from trainer.poker.histories.amounts import currency, exact
from trainer.poker.histories.draft import HandDraft
from trainer.poker.histories.fields import cards, holdem_limit, moment
from trainer.poker.histories.skips import malformed

START = r'"ohh"\s{0,9}:'

_DECODER = json.JSONDecoder(parse_float=Decimal)
_LIMITS = {"NL": Limit.NO_LIMIT, "PL": Limit.POT_LIMIT, "FL": Limit.FIXED}
_SITES = {name.lower(): name for name in ("PokerStars", "GGPoker", "888poker", "PartyPoker")}
_SITES |= {"winamax": "Winamax", "pacificpoker": "888poker"}
_WAGERS = {
    "post ante": HandDraft.post_ante,
    "post sb": HandDraft.post_small,
    "post bb": HandDraft.post_big,
    "post extra blind": HandDraft.post_big,
    "straddle": HandDraft.post_big,
    "post dead": HandDraft.post_dead,
    "call": HandDraft.call,
    "bet": HandDraft.put_in,
    "raise": HandDraft.put_in,
}


def read(lines: list[str]) -> HandDraft:
    try:
        return _hand(_DECODER.raw_decode("\n".join(lines).partition(":")[2].lstrip())[0])
    except json.JSONDecodeError as error:
        raise malformed(f"The hand's JSON is cut off or damaged: {error.msg}.") from None
    except KeyError as error:
        raise malformed(f"The hand lacks {quoted(str(error.args[0]))}.") from None
    except (TypeError, ValueError, AttributeError, ArithmeticError, RecursionError):
        raise malformed("A field of the hand holds the wrong kind of value.") from None


def _text(value: object) -> str:
    """JSON can spell half of a surrogate pair, which no file or database will take."""
    return str(value).encode(errors="replace").decode()


def _hand(hand: dict[str, Any]) -> HandDraft:
    holdem_limit(hand["game_type"])
    site = _text(hand.get("site_name") or hand.get("network_name") or "Open Hand History")
    draft = HandDraft(
        _SITES.get(site.lower().replace(" ", ""), site),
        _text(hand["game_number"]),
        _LIMITS[hand["bet_limit"]["bet_type"].upper()],
        moment(hand.get("start_date_utc") or ""),
    )
    draft.table, draft.size = _text(hand.get("table_name", "")), _seat(hand.get("table_size"))
    draft.button, draft.currency = (
        _seat(hand.get("dealer_seat")),
        currency(hand.get("currency") or ""),
    )
    draft.small_blind = exact(hand["small_blind_amount"])
    draft.big_blind = exact(hand["big_blind_amount"])
    if hand.get("tournament"):
        draft.tournament = _text((hand.get("tournament_info") or {}).get("tournament_number", "?"))
    names = {player["id"]: _text(player["name"]) for player in hand["players"]}
    for player in hand["players"]:
        draft.seat(names[player["id"]], _seat(player["seat"]), exact(player["starting_stack"]))
    draft.hero = names.get(hand.get("hero_player_id"), "")
    run = 0
    for street in hand["rounds"]:
        if dealt := cards(" ".join(street.get("cards") or ())):
            if len(draft.boards[-1]) == 5:  # run again, from this street
                run, name = run + 1, street["street"].lower()
                dealt = draft.boards[0][: {"flop": 0, "turn": 3}.get(name, 4)] + dealt
            draft.deal(dealt, run)
        for action in street.get("actions") or ():
            _act(draft, names, action)
    draft.rake = 0
    for pot in hand["pots"]:
        draft.rake += exact(pot.get("rake") or 0) + exact(pot.get("jackpot") or 0)
        for win in pot["player_wins"]:
            draft.win(names[win["player_id"]], exact(win["win_amount"]))
            if win.get("cashout_amount"):
                draft.sold[names[win["player_id"]]] = exact(win["cashout_amount"])
    return draft


def _seat(number: int | str | None) -> int:
    if not 0 <= int(str(number or 0)) < 100:
        raise malformed("A seat's number is out of range.")
    return int(number or 0)


def _act(draft: HandDraft, names: dict[object, str], action: dict[str, Any]) -> None:
    verb = action["action"].lower()
    if verb in _WAGERS:
        _WAGERS[verb](draft, names[action["player_id"]], exact(action["amount"]))
    elif verb in ("fold", "check"):
        (draft.fold if verb == "fold" else draft.check)(names[action["player_id"]])
    elif verb == "added to pot":
        draft.added += exact(action["amount"])
    elif known := [card for card in action.get("cards") or () if card.strip("?Xx")]:
        draft.show(names[action["player_id"]], cards(" ".join(known)))
