"""The simulation that ramps are built on. Its seed is fixed, so a game always gets one ramp."""

from collections.abc import Callable

from trainer.blackjack.counting.cache import RowCache
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.simulation.game import SimulatedGame
from trainer.blackjack.simulation.tally import AtCount, Tally

ROUNDS = 30_000_000
_SEED = 21
_INDEX_SHARE = 0.6
_CACHE = RowCache[AtCount]("surveys", list, AtCount._make)


def survey(
    game: SimulatedGame,
    progress: Callable[[float], None] = lambda share: None,
    *,
    quick: bool = False,
) -> Tally:
    """Runs the engine and the simulator, so keep it off the window's thread."""
    rounds = ROUNDS // 2 if quick else ROUNDS
    if game.method:
        indexed_chart(game.rules, game.method, lambda share: progress(share * _INDEX_SHARE))

    def simulate() -> tuple[AtCount, ...]:
        from trainer.blackjack.simulation.simulator import Simulator

        def tell(share: float) -> None:
            progress(_INDEX_SHARE + share * (1 - _INDEX_SHARE))

        return Simulator(game).run(rounds, _SEED, tell).counts

    return Tally(_CACHE.get(f"{rounds} {game!r}", simulate))
