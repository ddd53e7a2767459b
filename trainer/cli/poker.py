"""`trainer poker …`"""

import argparse
from collections.abc import Sequence
from math import isfinite

from trainer.cli import coach, histories, preflop_chart, solve
from trainer.cli.command import Commands, Report, add_command, add_group, columns, terminal_progress
from trainer.core.cards import Card, cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import counted, listed, number, percent
from trainer.core.numbers import parse_amount, parse_percent


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "poker", "poker calculations")

    equity = add_command(group, "equity", "each player's share of the pot", _equity)
    equity.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help='2 to 9 hands or ranges, such as AsKs or "QQ+,AKo"',
    )
    equity.add_argument("--board", nargs="+", default=[], metavar="CARDS", help="3 to 5 cards")
    equity.add_argument("--dead", nargs="+", default=[], metavar="CARDS", help="cards out of play")

    outs = add_command(group, "outs", "the next cards that improve a hand", _outs)
    outs.add_argument("hand", nargs="+", metavar="HAND", help="your two cards, such as AhKh")
    outs.add_argument("--board", nargs="+", required=True, metavar="CARDS", help="3 or 4 cards")
    outs.add_argument("--against", nargs="+", metavar="HAND", help="the opponent's two cards")

    odds = add_command(group, "odds", "the price of a call", _odds)
    odds.add_argument("--pot", required=True, help="the pot, including the bet you face")
    odds.add_argument("--call", required=True, help="what it costs to call")
    odds.add_argument("--equity", help="your share of the pot, as 0.35 or 35%%")

    coach.add_commands(group)
    preflop_chart.add_commands(group)
    solve.add_commands(group)
    histories.add_commands(group)


def _cards(words: Sequence[str]) -> tuple[Card, ...]:
    return parse_cards(" ".join(words))


def _names(cards: Sequence[Card]) -> list[str]:
    return [str(card) for card in cards]


def _equity(options: argparse.Namespace) -> Report:
    import numpy as np

    from trainer.poker.equity.calculator import range_equity
    from trainer.poker.hands.table_cards import require_table
    from trainer.poker.ranges.notation import parse_range, range_text

    board, dead = _cards(options.board), _cards(options.dead)
    require_table(len(options.players), board, dead)
    ranges = [parse_range(text) for text in options.players]
    rng = np.random.default_rng(None if options.seed is None else options.seed % 2**64)
    with terminal_progress() as progress:
        result = range_equity(ranges, board, dead, rng=rng, progress=progress)
    names = [range_text(hands) for hands in ranges]
    data: dict[str, object] = {
        "players": names,
        "equity": result.shares,
        "win": result.wins,
        "tie": result.ties,
        "exact": result.exact,
    }
    rows = [["Player", "Equity", "Win", "Tie"]] + [
        [name if len(name) <= 40 else name[:37] + "…", *(percent(share, 2) for share in figures)]
        for name, *figures in zip(names, result.shares, result.wins, result.ties, strict=True)
    ]
    note = "Exact."
    if result.standard_errors:
        error = max(result.standard_errors)
        data |= {"standard_error": error, "standard_errors": result.standard_errors}
        note = f"Sampled: the standard error is at most {number(100 * error)} points."
    return Report(data, f"{columns(rows, '<>>>')}\n\n{note}")


def _outs(options: argparse.Namespace) -> Report:
    from trainer.poker.audit.outs import Standing, group_outs, outs_against, textbook_outs
    from trainer.poker.hands.draws import draws
    from trainer.poker.hands.made_hand import made_hand

    hand, board = _cards(options.hand), _cards(options.board)
    made, drawing = made_hand(hand, board).name, [draw.label for draw in draws(hand, board)]
    data: dict[str, object] = {"hand": made, "draws": drawing}
    lines = [f"You have {made}.", *([f"Draws: {listed(drawing)}."] if drawing else [])]

    def show(title: str, whose: Sequence[Card], cards: Sequence[Card]) -> None:
        if cards:
            groups = group_outs(whose, board, cards)
            rows = [
                [f"  {of.makes}", str(len(of.cards)), cards_text(of.cards, " ")] for of in groups
            ]
            lines.extend(["", title, columns(rows, "<><")])

    if options.against is None:
        outs, unseen = textbook_outs(hand, board), 50 - len(board)
        data |= {"outs": _names(outs), "ties": []}
        show(f"{counted(len(outs), 'out')}:", hand, outs)
        if not outs:
            lines.append("No outs.")
    else:
        against = _cards(options.against)
        found = outs_against(hand, board, against)
        outs, unseen = found.outs, 48 - len(board)
        data |= {
            "standing": found.standing.value,
            "outs": _names(outs),
            "ties": _names(found.ties),
            "feared": _names(found.feared),
            "feared_ties": _names(found.feared_ties),
        }
        theirs = made_hand(against, board).name
        lines.append(f"The opponent has {theirs}. You are {found.standing.value}.")
        show(f"{counted(len(outs), 'out')}:", hand, outs)
        show(f"{counted(len(found.ties), 'card')} to tie:", hand, found.ties)
        show(f"{counted(len(found.feared), 'card')} to fear, giving them:", against, found.feared)
        show(f"{counted(len(found.feared_ties), 'card')} to tie:", against, found.feared_ties)
        if found.standing is Standing.AHEAD and not found.feared:
            lines.append("No next card puts you behind.")
        if found.standing is not Standing.AHEAD and not outs:
            lines.append("No next card puts you ahead.")
    if outs:
        lines += ["", _chances_table(len(outs), unseen, on_flop=len(board) == 3)]
    return Report(data, "\n".join(lines))


def _chances_table(outs: int, unseen: int, *, on_flop: bool) -> str:
    from trainer.poker.audit.chances import (
        corrected_rule_of_four,
        hit_chance,
        rule_of_four,
        rule_of_two,
    )

    rows = [
        ["Chance to hit", "Exact", "Shortcut"],
        [
            "next card",
            percent(hit_chance(outs, unseen, 1), 1),
            f"×2 = {percent(rule_of_two(outs))}",
        ],
    ]
    if on_flop:
        shortcut = f"×4 = {percent(rule_of_four(outs))}"
        if outs > 8:
            shortcut += f", corrected {percent(corrected_rule_of_four(outs))}"
        rows.append(["by the river", percent(hit_chance(outs, unseen, 2), 1), shortcut])
    return columns(rows, "<><")


def _parse_equity(text: str) -> float:
    if text.strip().endswith("%"):
        return parse_percent(text, "Equity")
    share = parse_amount(text, "Equity")
    if share > 1:
        raise ImpossibleInputError("Equity is at most 1: write a share like 0.35, or 35%.")
    return float(share)


def _odds(options: argparse.Namespace) -> Report:
    from trainer.poker.audit.odds import PotOdds

    odds = PotOdds(
        float(parse_amount(options.pot, "The pot")), float(parse_amount(options.call, "The call"))
    )
    data: dict[str, object] = {"break_even": odds.break_even}
    rows = [
        ["Pot odds", f"{number(odds.ratio)} to 1" if odds.call else "free"],
        ["Break-even equity", percent(odds.break_even, 1)],
    ]
    if options.equity is not None:
        equity = _parse_equity(options.equity)
        data["ev"] = ev = float(f"{odds.ev(equity):.14g}")
        rows += [["Your equity", percent(equity, 1)], ["EV of calling", number(ev, signed=True)]]
        for key, label, amount, endless in (
            ("largest_call", "Largest call for this pot", odds.largest_call(equity), "any"),
            ("implied_needed", "Needed from later bets", odds.implied_needed(equity), "hopeless"),
        ):
            data[key] = amount if isfinite(amount) else None
            rows.append([label, number(amount) if isfinite(amount) else endless])
        rows.append(["Best", "call" if ev > 0 or not odds.call else "fold" if ev else "either"])
    return Report(data, columns(rows, "<>"))
