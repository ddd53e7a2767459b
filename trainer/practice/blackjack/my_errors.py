"""The player's own error rates, read from the log, for the simulator to replay."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from trainer.blackjack.counting.indices import IndexedChart, chart_takes
from trainer.blackjack.evaluation.evaluate import place_key_of
from trainer.blackjack.game.situation import Action
from trainer.blackjack.simulation.game import Slips
from trainer.blackjack.simulation.outlook import Wagers
from trainer.blackjack.simulation.ramp import BetLimits
from trainer.blackjack.strategy.chart import Place
from trainer.core.errors import ImpossibleInputError
from trainer.core.formatting import listed, percent
from trainer.core.numbers import parse_count
from trainer.core.words import _, ngettext
from trainer.learning.decision import REVIEW, TABLE, Decision
from trainer.learning.grades import Game
from trainer.practice.blackjack.exam import SOURCE as EXAM
from trainer.questions.blackjack import count_bet
from trainer.questions.blackjack.play import INDEX_KIND, KIND
from trainer.store.log import latest_decisions
from trainer.store.profile import Profile

RECENT, FEWEST = 2000, 20
_COUNT_KINDS = ("count-singles", "count-pairs", "count-tables", "discard-tray", "true-count")


@dataclass(frozen=True)
class MyErrors:
    slips: Slips
    miscounts: float
    bet_ratios: dict[bool, list[float]]
    """Each bet as a multiple of the ramp's, by whether the ramp's was above its least."""
    words: str

    def spoil(self, wagers: Wagers, stakes: BetLimits) -> Wagers:
        """A miscount bets as if the count were one point off. Then the bet itself may be wrong."""
        ratios = {raised: Counter(each or [1.0]) for raised, each in self.bet_ratios.items()}
        shifts = ((-1, self.miscounts / 2), (0, 1 - self.miscounts), (1, self.miscounts / 2))

        def spoiled(count: int, hands: int) -> list[tuple[float, float]]:
            made = []
            for shift, often in shifts:
                for chance, bet in wagers(count + shift, hands):
                    habits = ratios[bet > stakes.minimum]
                    for ratio, times in habits.items():
                        amount = bet and min(max(bet * ratio, stakes.minimum), stakes.maximum)
                        made.append((often * chance * times / habits.total(), amount))
            return made

        return spoiled


def recent_decisions(profile: Profile) -> list[Decision]:
    """Review asks only what was missed, so it is left out."""
    scored = [
        each
        for each in latest_decisions(profile.database, RECENT)
        if each.ref.game is Game.BLACKJACK and each.is_scored and each.source != REVIEW
    ]
    if len(scored) < FEWEST:
        raise ImpossibleInputError(
            _(
                "This needs at least {fewest} blackjack decisions made without a hint, and you "
                "have {count}. Play with Correct me, or take a drill."
            ).format(fewest=FEWEST, count=len(scored))
        )
    return scored


def measure_errors(scored: Sequence[Decision], strategy: IndexedChart) -> MyErrors:
    """A hand that was never asked is taken to be played right."""
    places: dict[str, Place | None] = {place.key: place for place in strategy.chart.cells}
    indices = {index.lesson: index for index in strategy.indices}
    by_place: dict[Place | None, list[Decision]] = defaultdict(list)
    due: list[Decision] = []
    for each in scored:
        if each.ref.kind == KIND:
            by_place[places.get(place_key_of(each.lesson.key))].append(each)
        elif each.ref.kind == INDEX_KIND and (index := indices.get(each.lesson.key)):
            if (each.best == index.action) is not chart_takes(strategy.chart, *index.question):
                due.append(each)
            elif each.source in (TABLE, EXAM):  # the drill asks only the hardest counts
                by_place[index.place].append(each)
    cells = {}
    for place, made in by_place.items():
        if wrong := Counter(each.choice for each in made if each.grade.is_miss):
            cells[place] = _miss_rate(made), Action(wrong.most_common(1)[0][0])

    counts = [each for each in scored if each.ref.kind in _COUNT_KINDS]
    bets = [each for each in scored if each.ref.kind == count_bet.KIND]
    ratios: dict[bool, list[float]] = {False: [], True: []}
    for each in bets:
        ratio = parse_count(each.choice, _("The bet")) / int(each.best)
        ratios[each.lesson.key.endswith("raised")].append(ratio)
    plays = [each for made in by_place.values() for each in made]
    groups = (
        (plays, ngettext("{share} of {count:,} play", "{share} of {count:,} plays", len(plays))),
        (
            due,
            ngettext("{share} of {count:,} deviation", "{share} of {count:,} deviations", len(due)),
        ),
        (
            counts,
            ngettext("{share} of {count:,} count", "{share} of {count:,} counts", len(counts)),
        ),
        (bets, ngettext("{share} of {count:,} bet", "{share} of {count:,} bets", len(bets))),
    )
    parts = [
        part.format(share=percent(_miss_rate(made)), count=len(made))
        for made, part in groups
        if made
    ]
    words = _("You missed {misses}.").format(misses=listed(parts)) if parts else ""
    return MyErrors(Slips(cells, _miss_rate(due)), _miss_rate(counts), ratios, words)


def _miss_rate(decisions: Sequence[Decision]) -> float:
    return sum(each.grade.is_miss for each in decisions) / max(len(decisions), 1)
