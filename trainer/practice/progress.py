"""All that the Progress page shows, from the running totals."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from trainer.blackjack.evaluation.evaluate import place_key_of
from trainer.blackjack.strategy.chart import Matrix, Place
from trainer.blackjack.strategy.chart_rules import row_name
from trainer.core.formatting import capitalised, money, number, sentences
from trainer.core.words import _, ngettext
from trainer.learning.grades import Game
from trainer.learning.mastery import LEAKS_SHOWN, Leak, Mastery, costliest_leaks
from trainer.learning.progress import DayTotal, RoundTotal, daily_streak
from trainer.practice.activities import (
    Activity,
    DrillMistake,
    DrillRealLeak,
    TakeDrill,
)
from trainer.practice.course.outline import goal_named
from trainer.practice.course.settings import GOAL
from trainer.practice.drills.catalogue import DRILLS
from trainer.questions.kinds import KINDS, drill_for, lesson_title
from trainer.questions.poker import play_lessons
from trainer.store import totals
from trainer.store.hands.findings import RealLeak, real_leaks
from trainer.store.profile import Profile

KNOWN, SHAKY = 0.9, 0.6
"""The recent accuracy from which a lesson counts as each."""
_DAYS_SHOWN = 90
_STREET_TOPICS = {
    "preflop": _("Play before the flop"),
    "flop": _("Play on the flop"),
    "turn": _("Play on the turn"),
    "river": _("Play on the river"),
}


@dataclass(frozen=True)
class ListedLeak:
    """One from practice, or from the player's real hands."""

    title: str
    words: str
    activity: Activity
    money_per_100: float


@dataclass(frozen=True)
class LessonsRecord:
    """The scored answers on some lessons that belong together."""

    answered: int
    missed: int
    recent_accuracy: float


@dataclass(frozen=True)
class ProgressReport:
    streak: int
    main_game: Game
    """That of the player's goal, or else the one with more decisions lately."""
    days: dict[Game, list[DayTotal]]
    """The recent days that have a scored decision."""
    overall: dict[Game, DayTotal]
    rounds: dict[Game, RoundTotal]
    cells: dict[str, LessonsRecord]
    """By `Place.key`. A cell never seen is left out."""
    poker_topics: dict[str, LessonsRecord]
    """By the street for plays at the table, and by the kind of question for the rest."""
    leaks: list[ListedLeak]


def progress_report(profile: Profile) -> ProgressReport:
    database, today = profile.database, profile.clock.now().date()
    masteries, overall = totals.masteries(database), totals.overall(database)
    leaks = costliest_leaks(masteries, profile.stakes)
    listed = [_practice_leak(leak) for leak in leaks]
    listed += [_real_leak(leak, profile.stakes[Game.POKER]) for leak in real_leaks(database)]
    # Flying west can leave a day one ahead. Any later one is from a wrong clock.
    days = totals.days(database, today - timedelta(_DAYS_SHOWN - 1), today + timedelta(1))
    lately = days or overall.values()
    main_game = max(Game, key=lambda game: sum(day.made for day in lately if day.game is game))
    if listed and not overall:  # so far the player has only imported hands
        main_game = Game.POKER
    if goal := profile.settings[GOAL]:
        main_game = goal_named(goal).game
    return ProgressReport(
        daily_streak(totals.days_played(database), today),
        main_game,
        {game: [day for day in days if day.game is game and day.answered] for game in Game},
        overall,
        totals.rounds(database),
        _records(masteries, Game.BLACKJACK, lambda each: place_key_of(each.lesson.key)),
        _records(masteries, Game.POKER, _poker_topic),
        sorted(listed, key=lambda leak: -leak.money_per_100)[:LEAKS_SHOWN],
    )


def _practice_leak(leak: Leak) -> ListedLeak:
    return ListedLeak(leak_title(leak), leak_words(leak), leak_activity(leak), leak.money_per_100)


def _real_leak(leak: RealLeak, usual_blind: float) -> ListedLeak:
    """Chips are not money, so a leak in them is ranked at the usual stake, and shown in blinds."""
    blinds = 100 * leak.blinds / leak.hands
    amount = 100 * leak.money / leak.hands if leak.currency else blinds * usual_blind
    cost = _("{loss} bb in every 100 hands, in chips.").format(loss=number(blinds, 1))
    if leak.currency:
        lost = money(max(amount, 0.01), cents=True, currency=leak.currency)
        cost = _("{cost} in every 100 hands.").format(cost=lost)
    times = ngettext(
        "{count:,} miss in your real hands.", "{count:,} misses in your real hands.", leak.times
    )
    words = sentences(times.format(count=leak.times), cost)
    activity = DrillRealLeak(leak.key, leak.currency)
    return ListedLeak(play_lessons.leak_title(leak.key), words, activity, amount)


def leak_activity(leak: Leak) -> Activity:
    drill, lesson = drill_for(leak.mastery.kind), leak.mastery.lesson.key
    return TakeDrill(drill, lesson) if drill in DRILLS else DrillMistake(lesson)


def leak_title(leak: Leak) -> str:
    return lesson_title(leak.mastery.kind, leak.mastery.lesson)


def leak_words(leak: Leak) -> str:
    mastery = leak.mastery
    missed = _("Missed {missed:,} of {answered:,}.")
    cost = _("{cost} in every 100 hands.")
    if mastery.game is Game.BLACKJACK:
        cost = _("{cost} in every 100 rounds.")
    amount = money(leak.money_per_100, cents=True) if leak.money_per_100 >= 0.005 else _("Under 1¢")
    return sentences(
        missed.format(missed=mastery.missed, answered=mastery.answered), cost.format(cost=amount)
    )


def cell_drill(place: Place) -> TakeDrill:
    return TakeDrill("everything", f"{place.key}:", place.title)


def row_drill(matrix: Matrix, row: int) -> TakeDrill:
    start = Place(matrix, row, 2).key.removesuffix("2")
    return TakeDrill("everything", start, capitalised(row_name(matrix, row)))


def topic_title(topic: str) -> str:
    return _STREET_TOPICS.get(topic) or KINDS[topic].label


def _poker_topic(mastery: Mastery) -> str:
    return mastery.lesson.key.split("/")[1] if mastery.kind == "holdem-play" else mastery.kind


def _records(
    masteries: list[Mastery], game: Game, group: Callable[[Mastery], str]
) -> dict[str, LessonsRecord]:
    grouped: dict[str, list[Mastery]] = defaultdict(list)
    for mastery in masteries:
        if mastery.game is game:
            grouped[group(mastery)].append(mastery)
    return {
        key: LessonsRecord(
            sum(each.answered for each in lessons),
            sum(each.missed for each in lessons),
            1
            - sum(each.recent_missed for each in lessons)
            / sum(each.recent_weight for each in lessons),
        )
        for key, lessons in grouped.items()
    }
