"""A call or a fold that the first release priced at the table. No new one is ever made."""

from trainer.core.formatting import big_blinds, percent
from trainer.learning.decision import Lesson
from trainer.questions.poker.play import verdict_on
from trainer.questions.poker.solved_play import SolvedQuestion
from trainer.questions.question import Verdict

_HANDS = {
    "pocket-pair": "a pocket pair",
    "high-cards": "two high cards",
    "unpaired": "an unpaired hand",
    "two-pair": "two pair or better",
    "top-pair": "top pair or an overpair",
    "strong-draw": "a strong draw",
    "weak-pair": "a weak pair",
    "gutshot": "a gutshot",
    "no-pair": "no pair",
}
_STREETS = {"0": "before the flop", "3": "on the flop", "4": "on the turn", "5": "on the river"}
_TITLES = {"call": "When to call with {hand} {street}", "fold": "When to fold {hand} {street}"}
_NOTE = (
    "An earlier version priced this against a range that it estimated at the table. It left out "
    "raises and later betting."
)


class EarlierCallQuestion(SolvedQuestion):
    kind = "table-call"

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        _, cards, hand, play, *all_in = lesson.key.split("/")
        template = _TITLES.get(play, "Playing {hand} {street}")
        title = template.format(hand=_HANDS[hand], street=_STREETS[cards])
        return f"{title}, against an all-in" if all_in else title

    def judge(self, answer: str) -> Verdict:
        facts, call = self.evaluation.facts, self.evaluation.option("c")
        why = (
            f"Calling {big_blinds(facts.to_call)} to win {big_blinds(facts.pot)} needs "
            f"{percent(facts.price)} equity. Against the estimated range, the call is worth "
            f"{big_blinds(call.ev, signed=True)}."
        )
        return verdict_on(self.evaluation, answer, why, _NOTE)
