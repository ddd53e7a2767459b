"""The poker drills."""

from functools import partial

from trainer.core.words import _
from trainer.learning.grades import Game
from trainer.practice.drills.drill import Drill, Setup, Syllabus
from trainer.questions.poker import push_fold
from trainer.questions.poker.call_or_fold import CallQuestion
from trainer.questions.poker.estimates import EquityQuestion, PotOddsQuestion, RuleQuestion
from trainer.questions.poker.opponents import ExploitQuestion, HudQuestion, TypeQuestion
from trainer.questions.poker.outs import OutsQuestion
from trainer.questions.poker.poker_spots import SpotQuestion
from trainer.questions.poker.showdown import ShowdownQuestion


def _spots(kinds: tuple[type[SpotQuestion], ...], setup: Setup) -> Syllabus:
    """Each kind gets an equal share."""
    by_lesson = {lesson: kind for kind in kinds for lesson in kind.lesson_keys()}
    weights = {lesson: 1 / len(kind.titles) for lesson, kind in by_lesson.items()}
    return Syllabus(weights, lambda lesson, rng: by_lesson[lesson].deal(rng, lesson))


def _reads(kind: type[HudQuestion], setup: Setup) -> Syllabus:
    weights = dict.fromkeys(kind.lesson_keys(setup.thresholds), 1.0)
    return Syllabus(weights, lambda lesson, rng: kind.deal(rng, lesson, setup.thresholds))


def _short_stacks(setup: Setup) -> Syllabus:
    weights = dict.fromkeys(push_fold.lesson_keys(), 1.0)
    return Syllabus(weights, lambda lesson, rng: push_fold.PushFoldQuestion.deal(rng, lesson))


def _drill(title: str, summary: str, *kinds: type[SpotQuestion]) -> Drill:
    return Drill(title, summary, Game.POKER, partial(_spots, kinds))


SHOWDOWN = _drill(_("Who wins"), _("Read two hands at the showdown"), ShowdownQuestion)
OUTS = _drill(_("Pick the outs"), _("Find them in the deck"), OutsQuestion)
RULE = _drill(_("Rule of 4 and 2"), _("Which applies, and the figure"), RuleQuestion)
EQUITY = _drill(_("Guess the equity"), _("Your share against a known hand"), EquityQuestion)
POT_ODDS = _drill(_("Pot odds"), _("The equity that a call needs"), PotOddsQuestion)
CALL_OR_FOLD = _drill(_("Call or fold"), _("Put the outs and the price together"), CallQuestion)
OUTS_AND_ODDS = _drill(
    _("Outs and odds"),
    _("A mix of outs, odds and calls"),
    OutsQuestion,
    RuleQuestion,
    PotOddsQuestion,
    CallQuestion,
)
OPPONENT = Drill(
    _("Name the opponent"), _("From VPIP and PFR"), Game.POKER, partial(_reads, TypeQuestion)
)
EXPLOIT = Drill(
    _("Choose the exploit"),
    _("What beats this player"),
    Game.POKER,
    partial(_reads, ExploitQuestion),
)
PUSH_FOLD = Drill(_("Push or fold"), _("Heads-up, up to 25 big blinds"), Game.POKER, _short_stacks)
