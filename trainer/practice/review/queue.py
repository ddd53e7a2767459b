"""The player's mistakes: listing them, and asking them again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from trainer.blackjack.game.rules import Rules
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import money, number, series
from trainer.core.tasks import Runner
from trainer.core.words import _
from trainer.learning.decision import REVIEW, Decision
from trainer.learning.grades import Game
from trainer.practice.blackjack.settings import RULES
from trainer.practice.quiz import ListSupply, Quiz
from trainer.questions.kinds import KINDS, lesson_title, question_for
from trainer.questions.question import Answered, Question
from trainer.store import log, review_items
from trainer.store.profile import Profile
from trainer.store.review_items import Order, ReviewItem, Selection

BATCH = 30
"""Questions in one review, so that a long queue stays bearable."""
_VARIATIONS = 6
MAX_NOTE = 2000


class Mistakes:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._database = profile, profile.database
        self._edits: dict[int, dict[str, Any]] = {}
        """By item. They show in the list even while they wait to be saved."""

    @property
    def now(self) -> float:
        return self._profile.clock.now().timestamp()

    def due_count(self) -> int:
        return review_items.due_count(self._database, self.now)

    def items(self, selection: Selection, offset: int = 0, limit: int = -1) -> list[ReviewItem]:
        stakes = self._profile.stakes
        stored = review_items.select(self._database, selection, self.now, stakes, offset, limit)
        return [replace(item, **self._edits.get(item.id, {})) for item in stored]

    def usual_cost(self, item: ReviewItem) -> float:
        return item.cost * self._profile.stakes[item.ref.game]

    def last_miss(self, item: ReviewItem) -> Decision:
        return log.decision_numbered(self._database, item.decision)

    def explain(self, item: ReviewItem) -> Callable[[], Answered]:
        """Work for the background: the item's last miss, judged under its own rules."""
        decision = self.last_miss(item)

        def work() -> Answered:
            question = question_for(decision.ref, decision.stake).able_to_judge(decision.choice)
            return Answered(question, question.judge(decision.choice), decision)

        return work

    @property
    def todays_rules(self) -> str:
        return self._profile.settings[RULES].strategy_key

    def due(self, selection: Selection) -> list[ReviewItem]:
        """One review's worth of those selected, the ones that cost most in real play first."""
        wanted = replace(selection, due_only=True, order=Order.PRIORITY, descending=True)
        return self.items(wanted, limit=BATCH)

    def review(self, runner: Runner, items: Sequence[ReviewItem] | None = None) -> Quiz:
        """By default, of all that are due."""
        items = self.due(Selection()) if items is None else items
        rng = self._profile.fresh_random("review")
        supply = ListSupply([self.question_maker(item, rng) for item in items])
        return Quiz(self._profile, runner, _("Review"), REVIEW, supply)

    def drill(self, runner: Runner, lesson: str) -> Quiz:
        """Variations of the lesson's last miss. They leave its place in the schedule alone."""
        rng = self._profile.fresh_random("review")
        items = [item for item in self.items(Selection()) if item.lesson.key == lesson][:1]
        makers = [self.question_maker(replace(item, solved=True), rng) for item in items]
        title = list_title(replace(items[0], is_due=True)) if items else ""
        return Quiz(self._profile, runner, title, "drill:mistake", ListSupply(makers * _VARIATIONS))

    def question_maker(self, item: ReviewItem, rng: Random) -> Callable[[], Question]:
        decision, warning = self.last_miss(item), self.rules_warning(item)

        def make() -> Question:
            question = question_for(decision.ref, decision.stake)
            if item.solved:
                question = question.variation(rng)
            # The answer counts for this item, even if a later grader would file it elsewhere.
            if question.ref.kind == item.ref.kind:
                question.ref = replace(question.ref, rules=item.ref.rules)
                question.lesson = item.lesson
            question.warning = warning
            return question

        return make

    def rules_warning(self, item: ReviewItem) -> str:
        """Empty unless the item's answer may differ from today's chart."""
        if item.ref.game is not Game.BLACKJACK or item.ref.rules in ("", self.todays_rules):
            return ""
        today, then = self._profile.settings[RULES].phrases(), Rules.parse(item.ref.rules).phrases()
        differences = [phrase for phrase in then if phrase not in today] or then
        warning = _("Answer by the rules that you had then, not today's: {rules}.")
        return warning.format(rules=series(differences))

    def set_note(self, item: ReviewItem, note: str) -> None:
        if len(note) > MAX_NOTE:
            raise ImpossibleInputError(
                _("A note is at most {most:,} characters.").format(most=MAX_NOTE)
            )
        self._update(item, note=note)

    def set_suspended(self, item: ReviewItem, suspended: bool) -> None:
        self._update(item, suspended=suspended)

    def _update(self, item: ReviewItem, **changes: object) -> None:
        edits = self._edits[item.id] = self._edits.get(item.id, {}) | changes
        self._profile.saver.replace(
            ("review item", item.id),
            lambda database: review_items.update(database, item.id, **edits),
        )
        self._profile.on_recorded()


def list_title(item: ReviewItem) -> str:
    """While an item is due, its title must not name the answer."""
    kind = item.ref.kind
    return (KINDS[kind].discreet_title * item.is_due) or lesson_title(kind, item.lesson)


def cost_text(item: ReviewItem) -> str:
    """Chips are not money, so they stay in big blinds."""
    if not item.currency:
        return f"{number(item.cost, 1)} bb"
    return money(item.money, cents=True, currency=item.currency)


def due_text(item: ReviewItem, now: float) -> str:
    if item.suspended or item.is_due:
        return _("Suspended") if item.suspended else _("Now")
    minutes = max((item.due - now) / 60, 1)
    for words, size in ((_("In {count} d"), 24 * 60), (_("In {count} h"), 60)):
        if minutes >= 0.98 * size:
            return words.format(count=round(minutes / size))
    return _("In {count} min").format(count=round(minutes))
