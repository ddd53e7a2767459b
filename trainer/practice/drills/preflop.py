"""The drills for play before the flop."""

from functools import partial

from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.poker.game.situations import BettingSituation
from trainer.practice.drills.drill import Drill, Setup, Syllabus

_SITUATIONS = {
    "open": (BettingSituation.FIRST_IN,),
    "limpers": (BettingSituation.LIMPERS, BettingSituation.LIMP_RAISED),
    "facing-an-open": (BettingSituation.OPEN, BettingSituation.OPEN_AND_CALL),
    "re-raises": (
        BettingSituation.THREE_BET,
        BettingSituation.COLD_THREE_BET,
        BettingSituation.FOUR_BET,
        BettingSituation.ALL_IN,
    ),
}


def drill_of(situation: str) -> str:
    return next(key for key, situations in _SITUATIONS.items() if situation in situations)


def _syllabus(key: str, setup: Setup) -> Syllabus:
    from trainer.questions.poker.preflop_deals import PreflopDeals

    deals = PreflopDeals(_SITUATIONS[key])
    return Syllabus(deals.weights, deals.ask)


def _drill(key: str, title: str, summary: str) -> Drill:
    return Drill(title, summary, Game.POKER, partial(_syllabus, key))


FIRST_IN = _drill("open", _("Open or fold"), _("First in, by position"))
LIMPERS = _drill("limpers", _("Limped pots"), _("Raise, limp behind or fold"))
OPENS = _drill("facing-an-open", _("Facing an open"), _("Fold, call, 3-bet or squeeze"))
RE_RAISES = _drill("re-raises", _("Facing a re-raise"), _("3-bets, 4-bets and all-ins"))
