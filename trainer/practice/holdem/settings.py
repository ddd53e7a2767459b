"""What the player chooses about the hold'em table."""

from trainer.poker.game.positions import require_table_size
from trainer.practice.hint_mode import HintMode
from trainer.store.settings import Setting, flag


def _table_size(text: str) -> int:
    require_table_size(int(text))
    return int(text)


SEATS = Setting("poker.seats", 6, _table_size)
HINT_MODE = Setting("poker.hint-mode", HintMode.BEFORE, HintMode)
RAKED = Setting("poker.raked", False, flag)
