"""Which drills a player can take, and the one to take next."""

from trainer.core.words import _
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.count_settings import METHOD
from trainer.practice.blackjack.settings import RULES
from trainer.practice.course.outline import Goal
from trainer.practice.drills.catalogue import DRILLS
from trainer.store.drill_runs import latest_answers
from trainer.store.profile import Profile
from trainer.store.settings import Settings

_RUNS, _ENOUGH_ANSWERS, _GOOD_ENOUGH = 3, 20, 0.9


def drill_refusal(key: str, settings: Settings) -> str | None:
    drill = DRILLS[key]
    if drill.needs_true_count and not settings[METHOD].system.is_balanced:
        return _("An unbalanced count needs no division")
    if drill.needs_tactics and not BetChoices.of(settings).tactics:
        return _("Choose tactics on the Betting page first")
    return drill.refusal(settings[RULES])


def recommended_drill(profile: Profile, goal: Goal) -> tuple[str, str]:
    """Its key, and why: the easiest that is not yet done well, or else the one left longest."""
    latest = latest_answers(profile.database, _RUNS)
    keys = [k for level in goal.drills for k in level if not drill_refusal(k, profile.settings)]
    for key in keys:
        right, answered = latest.get(key, (0, 0))
        if answered < _ENOUGH_ANSWERS:
            return key, _("This is the easiest one that you have not practised much.")
        if right < _GOOD_ENOUGH * answered:
            why = _("You got {right} of your last {answered} right here.")
            return key, why.format(right=right, answered=answered)
    stalest = next(key for key in latest if key in keys)
    return stalest, _("You do well at them all. You have left this one the longest.")
