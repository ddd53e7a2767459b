"""`trainer blackjack simulate`"""

import argparse
import re
from dataclasses import replace
from random import Random

from trainer.blackjack.counting.count import ALL_INDICES, Method
from trainer.blackjack.counting.systems import count_text, parse_signed
from trainer.blackjack.counting.tactics import MAX_COUNT, Tactics
from trainer.blackjack.game.rules import Rules
from trainer.blackjack.simulation.game import SimulatedGame, require_rounds
from trainer.blackjack.simulation.outlook import best_ramp, by_ramp, outlook
from trainer.blackjack.simulation.ramp import MAX_SPREAD, Ramp
from trainer.blackjack.simulation.survey import survey
from trainer.cli import counting
from trainer.cli.command import Report, terminal_progress
from trainer.cli.layout import columns
from trainer.cli.parser import Parser
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import clauses, number, percent, sentences
from trainer.core.numbers import parse_amount, parse_count
from trainer.core.words import _, ngettext


def add_flags(parser: Parser) -> None:
    parser.add_argument("--rounds", required=True, metavar="N", help=_("such as 1000000 or 1e8"))
    parser.add_argument(
        "--penetration", default="0.75", metavar="SHARE", help=_("dealt before the shuffle (0.75)")
    )
    parser.add_argument("--hands", type=int, choices=(1, 2), default=1, help=_("in each round (1)"))
    counting.add_flags(parser, str(Method().indices))
    parser.add_argument(
        "--leave-below",
        metavar="N",
        help=_("with --count: sit out the rest of a shoe below this count"),
    )
    parser.add_argument("--spread", metavar="1-N", help=_("with --count: least and top bet (1-12)"))


def run(options: argparse.Namespace, rules: Rules) -> Report:
    rounds = parse_count(options.rounds, _("The number of rounds"))
    require_rounds(rounds)
    if options.count is None:
        counting.refuse_flags(options, _("--count, such as --count hi-lo"))
    spread = _spread("1-12" if options.spread is None else options.spread)
    method = None if options.count is None else counting.method_from(options, Method().indices)
    rules = replace(rules, penetration=_penetration(options.penetration))
    always = Tactics(two_hands_from=-MAX_COUNT if options.hands > 1 else None)
    tactics = replace(always, leave_below=_leave_below(options.leave_below))
    game = SimulatedGame(rules, method, tactics=tactics, walk=None)
    seed = Random().getrandbits(64) if options.seed is None else options.seed

    from trainer.blackjack.simulation.simulator import Simulator

    with terminal_progress() as progress:
        ramp = Ramp(0, (1,))
        if method and spread > 1:
            every_round = SimulatedGame(rules, method, tactics=always)
            ramp = best_ramp(survey(every_round, progress or (lambda share: None)), spread)
        result = outlook(Simulator(game).run(rounds, seed, progress), by_ramp(ramp))
    data: dict[str, object] = {
        "rounds": rounds,
        "ev": result.ev,
        "sd": result.sd,
        "standard_error": result.standard_error,
        "average_bet": result.average_bet * result.played,
        "played": result.played,
        "edge": result.edge,
        "win": result.wins,
        "push": result.pushes,
        "lose": result.losses,
        "n0": result.n0,
        "score": result.score,
        "ramp": {str(count): ramp.bet(count) for count in ramp.counts},
    }
    shares = " / ".join(percent(each, 1) for each in (result.wins, result.pushes, result.losses))
    rows = [
        [
            _("EV per round"),
            f"{number(result.ev, 5, signed=True)} ± {number(result.standard_error, 5)}",
        ],
        [_("SD per round"), number(result.sd, 3)],
        [_("Bet per round"), number(result.average_bet * result.played, 3)],
        [_("Rounds played"), percent(result.played, 1)],
        [_("Edge on initial bets"), percent(result.edge, 3, signed=True)],
        [_("Win / push / lose"), shares],
        [
            "N0",
            _("{rounds} rounds").format(rounds=number(result.n0, 0)) if result.n0 else _("never"),
        ],
        ["SCORE", number(result.score) if result.score else _("none")],
    ]
    setting = clauses(
        *rules.phrases(),
        _("{penetration} dealt").format(penetration=percent(game.rules.penetration)),
    )
    length = ngettext(
        "{count:,} round, in minimum bets.", "{count:,} rounds, in minimum bets.", rounds
    )
    heading = sentences(length.format(count=rounds), _strategy(method, ramp))
    if options.hands > 1:
        heading += "\n" + _("Two hands in each round, each for that bet.")
    if tactics.leave_below is not None:
        count = count_text(tactics.leave_below)
        heading += "\n" + _("Below {count}, the rest of the shoe is sat out.").format(count=count)
    return Report(data, f"{setting}\n{heading}\n\n{columns(rows, '<>')}\n\n{result.verdict}")


def _strategy(method: Method | None, ramp: Ramp) -> str:
    if method is None:
        return _("Basic strategy, flat bets.")
    system, count = method.system.name, method.indices
    if not isinstance(count, int):
        plays = _("{system} with the indices that you chose.").format(system=system)
    elif count == ALL_INDICES:
        plays = _("{system} with all of its computed indices.").format(system=system)
    else:
        plays = _("{system} with its best {count} indices.").format(system=system, count=count)
    return (
        plays
        + "\n"
        + _("Bets by the {count}: {bets}.").format(
            count=method.system.count_name, bets=ramp.words()
        )
    )


def _leave_below(text: str | None) -> int | None:
    count = None if text is None else parse_signed(text, _("The count to leave below"))
    if count and count % 1:
        raise MalformedInputError(
            _("--leave-below takes a whole count, not {text}.").format(text=quoted(text or ""))
        )
    return None if count is None else int(count)


def _penetration(text: str) -> float:
    """`0.75`, `75` or `75%`."""
    share = float(parse_amount(text, _("The penetration"), "%"))
    return share / 100 if share > 1 or "%" in text else share


def _spread(text: str) -> int:
    match = re.fullmatch(r"\s*(?:(\d{1,9})\s*(?:[-–:]|to)\s*)?(\d{1,9})\s*", text.lower())
    if match is None:
        raise MalformedInputError(
            _("{text} is not a spread: write it as 1-12.").format(text=quoted(text))
        )
    least, top = int(match[1] or 1), int(match[2])
    if not 0 < least <= top <= least * MAX_SPREAD or top % least:
        raise ImpossibleInputError(
            _(
                "A spread's top bet is a whole number of its least, from 1 to {max_spread:,} "
                "times it."
            ).format(max_spread=MAX_SPREAD)
        )
    return top // least
