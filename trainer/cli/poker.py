"""`trainer poker …`"""

import argparse
from collections.abc import Callable, Sequence
from math import isfinite

from trainer.cli import coach, histories, preflop_chart, solve
from trainer.cli.command import Commands, Report, add_command, add_group, terminal_progress
from trainer.cli.layout import columns
from trainer.core.cards import Card, cards_text, parse_cards
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import clauses, listed, number, percent, sentences
from trainer.core.numbers import parse_amount, parse_percent
from trainer.core.words import _, ngettext, pgettext


def add_commands(commands: Commands) -> None:
    group = add_group(commands, "poker", _("poker calculations"))

    equity = add_command(group, "equity", _("each player's share of the pot"), _equity)
    equity.add_argument(
        "players",
        nargs="+",
        metavar="PLAYER",
        help=_('2 to 9 hands or ranges, such as AsKs or "QQ+,AKo"'),
    )
    equity.add_argument("--board", nargs="+", default=[], metavar="CARDS", help=_("3 to 5 cards"))
    equity.add_argument(
        "--dead", nargs="+", default=[], metavar="CARDS", help=_("cards out of play")
    )

    outs = add_command(group, "outs", _("the next cards that improve a hand"), _outs)
    outs.add_argument("hand", nargs="+", metavar="HAND", help=_("your two cards, such as AhKh"))
    outs.add_argument("--board", nargs="+", required=True, metavar="CARDS", help=_("3 or 4 cards"))
    outs.add_argument("--against", nargs="+", metavar="HAND", help=_("the opponent's two cards"))

    odds = add_command(group, "odds", _("the price of a call"), _odds)
    odds.add_argument("--pot", required=True, help=_("the pot, including the bet you face"))
    odds.add_argument("--call", required=True, help=_("what it costs to call"))
    odds.add_argument("--equity", help=_("your share of the pot, as 0.35 or 35%%"))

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
    rows = [
        [_("Player"), _("Equity"), pgettext("showdown", "Win"), pgettext("showdown", "Tie")]
    ] + [
        [name if len(name) <= 40 else name[:37] + "…", *(percent(share, 2) for share in figures)]
        for name, *figures in zip(names, result.shares, result.wins, result.ties, strict=True)
    ]
    note = _("Exact.")
    if result.standard_errors:
        error = max(result.standard_errors)
        data |= {"standard_error": error, "standard_errors": result.standard_errors}
        note = _("Sampled: the standard error is at most {error} points.").format(
            error=number(100 * error)
        )
    return Report(data, f"{columns(rows, '<>>>')}\n\n{note}")


def _outs(options: argparse.Namespace) -> Report:
    from trainer.poker.audit.outs import Standing, group_outs, outs_against, textbook_outs
    from trainer.poker.hands.draws import draws
    from trainer.poker.hands.made_hand import made_hand

    hand, board = _cards(options.hand), _cards(options.board)
    made, drawing = made_hand(hand, board).name, [draw.label for draw in draws(hand, board)]
    data: dict[str, object] = {"hand": made, "draws": [draw.value for draw in draws(hand, board)]}
    lines = [
        _("You have {made}.").format(made=made),
        *([_("Draws: {drawing}.").format(drawing=listed(drawing))] if drawing else []),
    ]

    def show(title: Callable[[int], str], whose: Sequence[Card], cards: Sequence[Card]) -> None:
        if cards:
            groups = group_outs(whose, board, cards)
            rows = [
                [f"  {of.makes}", str(len(of.cards)), cards_text(of.cards, " ")] for of in groups
            ]
            lines.extend(["", title(len(cards)).format(count=len(cards)), columns(rows, "<><")])

    if options.against is None:
        outs, unseen = textbook_outs(hand, board), 50 - len(board)
        data |= {"outs": _names(outs), "ties": []}
        show(_outs_title, hand, outs)
        if not outs:
            lines.append(_("No outs."))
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
        standing = {Standing.AHEAD: _("You are ahead."), Standing.BEHIND: _("You are behind.")}.get(
            found.standing, _("You are level.")
        )
        lines.append(sentences(_("The opponent has {theirs}.").format(theirs=theirs), standing))
        show(_outs_title, hand, outs)
        show(_ties_title, hand, found.ties)
        show(_feared_title, against, found.feared)
        show(_ties_title, against, found.feared_ties)
        if found.standing is Standing.AHEAD and not found.feared:
            lines.append(_("No next card puts you behind."))
        if found.standing is not Standing.AHEAD and not outs:
            lines.append(_("No next card puts you ahead."))
    if outs:
        lines += ["", _chances_table(len(outs), unseen, on_flop=len(board) == 3)]
    return Report(data, "\n".join(lines))


def _outs_title(count: int) -> str:
    return ngettext("{count} out:", "{count} outs:", count)


def _ties_title(count: int) -> str:
    return ngettext("{count} card to tie:", "{count} cards to tie:", count)


def _feared_title(count: int) -> str:
    return ngettext(
        "{count} card to fear, giving them:", "{count} cards to fear, giving them:", count
    )


def _chances_table(outs: int, unseen: int, *, on_flop: bool) -> str:
    from trainer.poker.audit.chances import (
        corrected_rule_of_four,
        hit_chance,
        rule_of_four,
        rule_of_two,
    )

    rows = [
        [_("Chance to hit"), _("Exact"), _("Shortcut")],
        [
            _("next card"),
            percent(hit_chance(outs, unseen, 1), 1),
            f"×2 = {percent(rule_of_two(outs))}",
        ],
    ]
    if on_flop:
        shortcut = f"×4 = {percent(rule_of_four(outs))}"
        if outs > 8:
            corrected = percent(corrected_rule_of_four(outs))
            shortcut = clauses(shortcut, _("corrected {chance}").format(chance=corrected))
        rows.append([_("by the river"), percent(hit_chance(outs, unseen, 2), 1), shortcut])
    return columns(rows, "<><")


def _parse_equity(text: str) -> float:
    if text.strip().endswith("%"):
        return parse_percent(text, _("Equity"))
    share = parse_amount(text, _("Equity"))
    if share > 1:
        raise ImpossibleInputError(_("Equity is at most 1: write a share like 0.35, or 35%."))
    return float(share)


def _odds(options: argparse.Namespace) -> Report:
    from trainer.poker.audit.odds import PotOdds

    odds = PotOdds(
        float(parse_amount(options.pot, _("The pot"))),
        float(parse_amount(options.call, _("The call"))),
    )
    data: dict[str, object] = {"break_even": odds.break_even}
    rows = [
        [
            _("Pot odds"),
            _("{ratio} to 1").format(ratio=number(odds.ratio)) if odds.call else _("free"),
        ],
        [_("Break-even equity"), percent(odds.break_even, 1)],
    ]
    if options.equity is not None:
        equity = _parse_equity(options.equity)
        data["ev"] = ev = float(f"{odds.ev(equity):.14g}")
        rows += [
            [_("Your equity"), percent(equity, 1)],
            [_("EV of calling"), number(ev, signed=True)],
        ]
        for key, label, amount, endless in (
            (
                "largest_call",
                _("Largest call for this pot"),
                odds.largest_call(equity),
                pgettext("amount", "any"),
            ),
            (
                "implied_needed",
                _("Needed from later bets"),
                odds.implied_needed(equity),
                _("hopeless"),
            ),
        ):
            data[key] = amount if isfinite(amount) else None
            rows.append([label, number(amount) if isfinite(amount) else endless])
        rows.append(
            [_("Best"), _("call") if ev > 0 or not odds.call else _("fold") if ev else _("either")]
        )
    return Report(data, columns(rows, "<>"))
