"""A set of indices beside the computed one: what each index is worth, and what the set gives up."""

from dataclasses import dataclass, replace

from trainer.blackjack.counting.computed import appraise
from trainer.blackjack.counting.count import ALL_INDICES, Method
from trainer.blackjack.counting.indices import Index
from trainer.blackjack.counting.library import indexed_chart
from trainer.blackjack.game.rules import Rules
from trainer.core.formatting import number, percent, sentences
from trainer.core.tasks import Progress
from trainer.core.words import _

_ROUNDS = 1000
WORTH_UNIT = _("Worth is minimum bets gained in 1,000 rounds, with a spread of 1 to 8.")


@dataclass(frozen=True)
class IndexRow:
    index: Index
    computed: Index | None
    """The computed index for the same play."""
    break_even: float | None
    worth: float
    """In the unit of `WORTH_UNIT`."""
    in_use: bool

    @property
    def loses(self) -> bool:
        return round(self.worth, 3) < 0

    @property
    def break_even_text(self) -> str:
        return "–" if self.break_even is None else number(self.break_even, 1, signed=True)


@dataclass(frozen=True)
class IndexSetReport:
    rows: list[IndexRow]
    """The set's own, the most valuable first, and then the computed ones that it lacks."""
    computed_worth: float
    idle: tuple[Index, ...] = ()
    """The player's own indices for plays that these rules do not allow."""

    @property
    def indices(self) -> tuple[Index, ...]:
        return (*(row.index for row in self.rows if row.in_use), *self.idle)

    @property
    def worth(self) -> float:
        return sum(row.worth for row in self.rows if row.in_use)

    @property
    def verdict(self) -> str:
        given_up = max(self.computed_worth - self.worth, 0)
        share = percent(given_up / self.computed_worth if self.computed_worth > 0 else 0)
        said = _(
            "This set is worth {worth}. It gives up {loss}, or {share}, against all of the "
            "computed indices, which are worth {computed}."
        ).format(
            worth=number(self.worth),
            loss=number(given_up),
            share=share,
            computed=number(self.computed_worth),
        )
        losing, idle = sum(row.in_use and row.loses for row in self.rows), len(self.idle)
        lost = _("Indices that lose money in this game: {count}.").format(count=losing)
        unused = _("Indices that these rules leave unused, and so unlisted: {count}.").format(
            count=idle
        )
        return sentences(said, lost * bool(losing), unused * bool(idle))


def report_on_set(
    rules: Rules, method: Method, progress: Progress = lambda share: None
) -> IndexSetReport:
    """Runs the engine, so keep it off the window's thread."""
    every = indexed_chart(rules, replace(method, indices=ALL_INDICES), progress).indices
    computed = {index.question: index for index in every}
    own, best = (
        appraise(indexed_chart(rules, method).indices, rules, method),
        appraise(every, rules, method),
    )
    used = {each.play.question for each in own}
    rows = [
        IndexRow(index, computed.get(index.question), even, _ROUNDS * worth, index.question in used)
        for index, worth, even in (
            *own,
            *(each for each in best if each.play.question not in used),
        )
    ]
    chosen = method.indices if isinstance(method.indices, tuple) else ()
    idle = tuple(index for index in chosen if not index.is_allowed_by(rules))
    return IndexSetReport(rows, _ROUNDS * sum(each.worth for each in best), idle)
