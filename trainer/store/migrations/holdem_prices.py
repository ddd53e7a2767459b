"""Format 1 kept a solver's decision with its button labels, and one at the table with its ranges.

Format 2 keeps both as prices on a decision point, with each play under its id. The sentences that
told the betting become the decision's introduction, since the actions behind them were not kept.
"""

import json
import sqlite3
from typing import Any

_BIG_BLIND = 100
_IDS = {"fold": "f", "check": "x", "call": "c", "push": "a"}


def migrate(connection: sqlite3.Connection) -> None:
    """The labels in `evs` are in lower case by now."""
    query = """SELECT id, kind, situation, lesson, frequency, evs, best, choice FROM decisions
        WHERE kind IN ('solver', 'table-call', 'call-or-fold', 'push-fold') AND id > ?
        ORDER BY id LIMIT 1000"""
    number = 0
    while rows := connection.execute(query, [number]).fetchall():
        for number, kind, situation, lesson, frequency, stored_evs, *answers in rows:
            ids, evs = _IDS, json.loads(stored_evs)
            if kind in ("solver", "table-call"):
                old = json.loads(situation)
                new, ids = _solved(old) if kind == "solver" else (_call(old, evs, lesson), ids)
                new |= {"lesson": lesson, "frequency": frequency, "rival": ""}
                situation = json.dumps(new, separators=(",", ":"), ensure_ascii=False)
            evs = json.dumps({ids[label]: ev for label, ev in evs.items()})
            best, choice = (ids.get(each.lower(), each) for each in answers)
            connection.execute(
                "UPDATE decisions SET situation = ?, evs = ?, best = ?, choice = ? WHERE id = ?",
                [situation, evs, best, choice, number],
            )


def _solved(old: dict[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """Also each label's id. Labels and facts were in the spot's own unit, which may be chips."""
    facts = dict(old["facts"])
    scale = old["pot"] * _BIG_BLIND / _figure(facts["Pot"])
    pot, call = round(old["pot"] * _BIG_BLIND), round(old["call"] * _BIG_BLIND)
    behind = round(_figure(facts["Behind"]) * scale)
    sizes = [round(_figure(play["label"]) * scale) for play in old["plays"]]
    is_all_in = [play["key"] == "A" for play in old["plays"]]
    own_bet = max(sizes[-1] - behind, 0) if is_all_in[-1] and call else 0
    plays, ids = [], {}
    for play, size, all_in in zip(old["plays"], sizes, is_all_in, strict=True):
        to = behind + own_bet if all_in else size if play["verb"] in ("bet", "raise") else 0
        plays.append((play["verb"], to))
        sized = "r" + f"{to / _BIG_BLIND:.2f}".rstrip("0").removesuffix(".")
        ids[play["label"].lower()] = "a" if all_in else _IDS.get(play["verb"], sized)
    names = "cards", "mix", "evs", "equity", "folds", "raises", "when_called"
    cards, player = old["hands"][0]["cards"], int(old["is_last"])
    return {
        "point": _point(cards, old["board"], player, pot, call, behind, own_bet),
        "plays": plays,
        "range_shares": [play["share"] for play in old["plays"]],
        "hands": [[hand[name] for name in names] for hand in old["hands"]],
        "slack": 0.01 if old["is_on_path"] else 0.06,
        "basis": "equilibrium" if old["is_on_path"] else "model",
        "seat": facts["You are"],
        "introduction": _story(old),
    }, ids


def _call(old: dict[str, Any], evs: dict[str, float], lesson: str) -> dict[str, Any]:
    """A decision that had no price keeps its cards and its betting, and is never asked again."""
    paid = [old["paid"], *old["folded"], *(rival["paid"] for rival in old["rivals"])]
    pot, call, behind = (
        round(chips / old["big_blind"] * _BIG_BLIND)
        for chips in (
            sum(min(each, old["paid"] + old["call"]) for each in paid),
            old["call"],
            old["behind"] + old["call"],
        )
    )
    ev = evs.get("call", 0.0)
    equity = min(max((ev * _BIG_BLIND + call) / max(pot + call, 1), 0), 1)
    hand = [old["hand"], [ev < 0, ev >= 0], [0.0, ev], equity, [0, 0], [0, 0], [None, None]]
    return {
        "point": _point(old["hand"], old["board"], 0, pot, call, behind, 0),
        "plays": [("fold", 0), ("call", 0)] if evs else [],
        "range_shares": [0, 0],
        "hands": [hand] if evs else [],
        "slack": 1.0 if lesson.split("/")[3] == "close" else 0.01,
        "basis": "model",
        "seat": old["position"],
        "introduction": _story(old),
    }


def _story(old: dict[str, Any]) -> object:
    from trainer.poker.solver.files.english_story import story_from_english

    return story_from_english(old["story"])


def _point(
    cards: str, board: str, player: int, pot: int, call: int, behind: int, own_bet: int
) -> str:
    """The text of a heads-up decision point that has this pot and this price."""
    streets = [[], *([part] for part in (board[:6], board[6:8], board[8:]) if part)]
    if own_bet:
        streets[-1].append(f"{player}b{own_bet}")
    if call:
        streets[-1].append(f"{1 - player}{'r' if own_bet or not board else 'b'}{own_bet + call}")
    actions = "/".join(",".join(words) for words in streets) or f"{1 - player}x"
    dead = max(pot - call - 2 * own_bet, 0)
    return f"1 {cards} {player} {_BIG_BLIND} {behind + own_bet}*2 {dead} {actions} 0,0 c"


def _figure(words: str) -> float:
    """The amount in "Raise to 1,250" or "20 bb", and 0 in "Check"."""
    amounts = [word for word in words.replace(",", "").split() if word[0].isdigit()]
    return float(amounts[0]) if amounts else 0.0
