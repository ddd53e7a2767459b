"""The simulation that ramps are built on. Its seed is fixed, so a game always gets one ramp."""

import threading
from collections.abc import Callable

from trainer.blackjack.counting.game import Game
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.counting.tally import Tally

ROUNDS = 30_000_000
_SEED = 21
_INDEX_SHARE = 0.7
_known: dict[Game, Tally] = {}
_surveying = threading.Lock()


def survey(game: Game, progress: Callable[[float], None] = lambda share: None) -> Tally:
    """Runs the engine and the simulator, so keep it off the window's thread."""
    from trainer.blackjack.counting.simulator import Simulator

    if game not in _known and game.method:
        indexed_chart(game.rules, game.method, lambda share: progress(share * _INDEX_SHARE))
    with _surveying:
        if game not in _known:
            _known[game] = Simulator(game).run(
                ROUNDS, _SEED, lambda share: progress(_INDEX_SHARE + share * (1 - _INDEX_SHARE))
            )
    return _known[game]
