"""Starts a drill for this player."""

from trainer.analysis.poker_settings import thresholds_for
from trainer.core.tasks import Runner
from trainer.practice.blackjack.betting import BetChoices
from trainer.practice.blackjack.count_settings import PACE
from trainer.practice.blackjack.settings import RULES
from trainer.practice.drills.catalogue import DRILLS
from trainer.practice.drills.drill import Setup
from trainer.practice.drills.supply import DrillSupply
from trainer.practice.quiz import Mode, Quiz
from trainer.questions.kinds import lesson_title
from trainer.questions.poker.opponents import SEATS
from trainer.store import totals
from trainer.store.profile import USUAL_BET, Profile
from trainer.store.settings import Settings


def setup_of(settings: Settings) -> Setup:
    return Setup(
        settings[RULES],
        settings[USUAL_BET],
        thresholds_for(settings, SEATS),
        BetChoices.of(settings),
        settings[PACE],
    )


def start_drill(
    profile: Profile, runner: Runner, key: str, mode: Mode, focus: str = "", title: str = ""
) -> Quiz:
    drill, setup = DRILLS[key], setup_of(profile.settings)
    known = {m.lesson.key: m for m in totals.masteries(profile.database) if m.game is drill.game}
    supply = DrillSupply(drill, setup, known, profile.fresh_random("drill"), focus)
    if focus in known:
        title = lesson_title(known[focus].kind, known[focus].lesson)
    # A focused run is easier than the drill itself, so it sets no personal best.
    best_under = "" if focus else key
    return Quiz(profile, runner, title or drill.title, f"drill:{key}", supply, mode, best_under)
