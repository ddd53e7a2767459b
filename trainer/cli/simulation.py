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
from trainer.cli.command import Parser, Report, columns, terminal_progress
from trainer.core.errors import ImpossibleInputError, MalformedInputError, quoted
from trainer.core.formatting import counted, number, percent
from trainer.core.numbers import parse_amount, parse_count


def add_flags(parser: Parser) -> None:
    parser.add_argument("--rounds", required=True, metavar="N", help="such as 1000000 or 1e8")
    parser.add_argument(
        "--penetration", default="0.75", metavar="SHARE", help="dealt before the shuffle (0.75)"
    )
    parser.add_argument("--hands", type=int, choices=(1, 2), default=1, help="in each round (1)")
    counting.add_flags(parser, str(Method().indices))
    parser.add_argument(
        "--leave-below",
        metavar="N",
        help="with --count: sit out the rest of a shoe below this count",
    )
    parser.add_argument("--spread", metavar="1-N", help="with --count: least and top bet (1-12)")


def run(options: argparse.Namespace, rules: Rules) -> Report:
    rounds = parse_count(options.rounds, "The number of rounds")
    require_rounds(rounds)
    if options.count is None:
        counting.refuse_flags(options, "--count, such as --count hi-lo")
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
            "EV per round",
            f"{number(result.ev, 5, signed=True)} ± {number(result.standard_error, 5)}",
        ],
        ["SD per round", number(result.sd, 3)],
        ["Bet per round", number(result.average_bet * result.played, 3)],
        ["Rounds played", percent(result.played, 1)],
        ["Edge on initial bets", percent(result.edge, 3, signed=True)],
        ["Win / push / lose", shares],
        ["N0", f"{number(result.n0, 0)} rounds" if result.n0 else "never"],
        ["SCORE", number(result.score) if result.score else "none"],
    ]
    setting = f"{', '.join(rules.phrases())}, {percent(game.rules.penetration)} dealt"
    heading = f"{counted(rounds, 'round')}, in minimum bets. {_strategy(method, ramp)}"
    heading += "\nTwo hands in each round, each for that bet." * (options.hands > 1)
    if tactics.leave_below is not None:
        heading += f"\nBelow {count_text(tactics.leave_below)}, the rest of the shoe is sat out."
    return Report(data, f"{setting}\n{heading}\n\n{columns(rows, '<>')}\n\n{result.verdict}")


def _strategy(method: Method | None, ramp: Ramp) -> str:
    if method is None:
        return "Basic strategy, flat bets."
    bets = f"Bets by the {method.system.count_name}: {ramp.words()}."
    if not isinstance(method.indices, int):
        return f"{method.system.name} with the indices that you chose.\n{bets}"
    if method.indices == ALL_INDICES:
        return f"{method.system.name} with all of its computed indices.\n{bets}"
    return f"{method.system.name} with its best {method.indices} indices.\n{bets}"


def _leave_below(text: str | None) -> int | None:
    count = None if text is None else parse_signed(text, "The count to leave below")
    if count and count % 1:
        raise MalformedInputError(f"--leave-below takes a whole count, not {quoted(text or '')}.")
    return None if count is None else int(count)


def _penetration(text: str) -> float:
    """`0.75`, `75` or `75%`."""
    share = float(parse_amount(text.strip().removesuffix("%"), "The penetration"))
    return share / 100 if share > 1 or "%" in text else share


def _spread(text: str) -> int:
    match = re.fullmatch(r"\s*(?:(\d{1,9})\s*(?:[-–:]|to)\s*)?(\d{1,9})\s*", text.lower())
    if match is None:
        raise MalformedInputError(f"{quoted(text)} is not a spread: write it as 1-12.")
    least, top = int(match[1] or 1), int(match[2])
    if not 0 < least <= top <= least * MAX_SPREAD or top % least:
        raise ImpossibleInputError(
            f"A spread's top bet is a whole number of its least, from 1 to {MAX_SPREAD:,} times it."
        )
    return top // least
