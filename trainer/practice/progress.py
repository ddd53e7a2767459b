"""All that the Progress page shows, from the running totals."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from trainer.blackjack.evaluation.evaluate import place_key_of
from trainer.core.formatting import counted, money, number
from trainer.learning.grades import Game
from trainer.learning.mastery import LEAKS_SHOWN, Leak, Mastery, costliest_leaks
from trainer.learning.progress import DayTotal, RoundTotal, daily_streak
from trainer.practice.activities import (
    Activity,
    DrillMistake,
    DrillRealLeak,
    PlayHoldem,
    ReviewDue,
    TakeDrill,
)
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.review.queue import Mistakes
from trainer.questions.kinds import KINDS, drill_for, lesson_title
from trainer.questions.poker import play_lessons
from trainer.store import totals
from trainer.store.hands.findings import RealLeak, real_leaks
from trainer.store.profile import Profile

KNOWN, SHAKY = 0.9, 0.6
"""The recent accuracy from which a lesson counts as each."""
_DAYS_SHOWN = 90
_ENOUGH_ANSWERS = 30
_STREET_TOPICS = {
    "preflop": "Play before the flop",
    "flop": "Play on the flop",
    "turn": "Play on the turn",
    "river": "Play on the river",
}
_COURSES = {
    Game.BLACKJACK: {"hard": "hard-", "soft": "soft-", "pairs": "pair-"},
    Game.POKER: {"outs": "outs:", "pot-odds": "pot-odds:", "call-or-fold": "call-or-fold:"},
}
"""A newcomer's drills in order, each with how its lesson keys start."""


@dataclass(frozen=True)
class NextStep:
    title: str
    why: str
    activity: Activity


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
    """The one with more decisions lately."""
    days: dict[Game, list[DayTotal]]
    """The recent days that have a scored decision."""
    overall: dict[Game, DayTotal]
    rounds: dict[Game, RoundTotal]
    cells: dict[str, LessonsRecord]
    """By `Place.key`. A cell never seen is left out."""
    poker_topics: dict[str, LessonsRecord]
    """By the street for plays at the table, and by the kind of question for the rest."""
    leaks: list[ListedLeak]
    next_step: NextStep


def progress_report(profile: Profile) -> ProgressReport:
    database, today = profile.database, profile.clock.now().date()
    masteries, days = totals.masteries(database), totals.days(database)
    leaks = costliest_leaks(masteries, profile.stakes)
    listed = [_practice_leak(leak) for leak in leaks]
    listed += [_real_leak(leak, profile.stakes[Game.POKER]) for leak in real_leaks(database)]
    scored = {game: [day for day in days if day.game is game and day.answered] for game in Game}
    # Flying west can leave a day one ahead. Any later one is from a wrong clock.
    first, last = today - timedelta(days=_DAYS_SHOWN - 1), today + timedelta(days=1)
    overall = {
        game: DayTotal(
            today,
            game,
            *(
                sum(getattr(day, name) for day in each)
                for name in ("made", "answered", "missed", "cost")
            ),
        )
        for game in Game
        if (each := [day for day in days if day.game is game])
    }
    lately = [day for day in days if first <= day.day <= last] or days
    main_game = max(Game, key=lambda game: sum(day.made for day in lately if day.game is game))
    if listed and not days:  # so far the player has only imported hands
        main_game = Game.POKER
    return ProgressReport(
        daily_streak((day.day for day in days), today),
        main_game,
        {game: [day for day in each if first <= day.day <= last] for game, each in scored.items()},
        overall,
        totals.rounds(database),
        _records(masteries, Game.BLACKJACK, lambda each: place_key_of(each.lesson.key)),
        _records(masteries, Game.POKER, _poker_topic),
        sorted(listed, key=lambda leak: -leak.money_per_100)[:LEAKS_SHOWN],
        _next_step(Mistakes(profile).due_count(), leaks, masteries, main_game),
    )


def _practice_leak(leak: Leak) -> ListedLeak:
    return ListedLeak(leak_title(leak), leak_words(leak), leak_activity(leak), leak.money_per_100)


def _real_leak(leak: RealLeak, usual_blind: float) -> ListedLeak:
    """Chips are not money, so a leak in them is ranked at the usual stake, and shown in blinds."""
    times, blinds = counted(leak.times, "miss", "misses"), 100 * leak.blinds / leak.hands
    amount = 100 * leak.money / leak.hands if leak.currency else blinds * usual_blind
    words = f"{times} in your real hands. {number(blinds, 1)} bb in every 100, in chips."
    if leak.currency:
        cost = money(max(amount, 0.01), cents=True, currency=leak.currency)
        words = f"{times} in your real hands. {cost} in every 100 hands."
    activity = DrillRealLeak(leak.key, leak.currency)
    return ListedLeak(play_lessons.leak_title(leak.key), words, activity, amount)


def leak_activity(leak: Leak) -> Activity:
    drill, lesson = drill_for(leak.mastery.kind), leak.mastery.lesson.key
    return TakeDrill(drill, lesson) if drill in DRILLS else DrillMistake(lesson)


def leak_title(leak: Leak) -> str:
    return lesson_title(leak.mastery.kind, leak.mastery.lesson)


def leak_words(leak: Leak) -> str:
    mastery = leak.mastery
    unit = "rounds" if mastery.game is Game.BLACKJACK else "hands"
    cost = money(leak.money_per_100, cents=True) if leak.money_per_100 >= 0.005 else "Under 1¢"
    return f"Missed {mastery.missed:,} of {mastery.answered:,}. {cost} in every 100 {unit}."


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


def _next_step(due: int, leaks: list[Leak], masteries: list[Mastery], game: Game) -> NextStep:
    if due:
        why = "Each comes back just before you would forget it."
        return NextStep(f"Review {counted(due, 'mistake')}", why, ReviewDue())
    if repeated := [
        leak for leak in leaks if leak.mastery.missed > 1 and leak.mastery.miss_rate > 0.3
    ]:
        leak = repeated[0]
        return NextStep(
            f"Mend a leak: {leak_title(leak).lower()}",
            leak_words(leak),
            leak_activity(leak),
        )
    for drill, start in _COURSES[game].items():
        if sum(m.answered for m in masteries if m.lesson.key.startswith(start)) < _ENOUGH_ANSWERS:
            why = (
                "You have not practised these much yet."
                if masteries or game is Game.POKER
                else "The commonest hands in blackjack. Every answer is explained."
            )
            return NextStep(f"Drill: {DRILLS[drill].title.lower()}", why, TakeDrill(drill))
    if game is Game.POKER:
        why = "Nothing is due. At the table, the coach prices every decision."
        return NextStep("Play hold'em", why, PlayHoldem())
    return NextStep(
        "Drill: everything",
        "Nothing is due, so keep your basic strategy sharp.",
        TakeDrill("everything"),
    )
