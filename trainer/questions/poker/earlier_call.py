"""A call or a fold that the first release priced at the table. No new one is ever made."""

from trainer.core.formatting import big_blinds, percent
from trainer.core.words import _
from trainer.learning.decision import Lesson
from trainer.questions.poker.play import verdict_on
from trainer.questions.poker.solved_play import SolvedQuestion
from trainer.questions.question import Verdict

_HANDS = {
    "pocket-pair": _("a pocket pair"),
    "high-cards": _("two high cards"),
    "unpaired": _("an unpaired hand"),
    "two-pair": _("two pair or better"),
    "top-pair": _("top pair or an overpair"),
    "strong-draw": _("a strong draw"),
    "weak-pair": _("a weak pair"),
    "gutshot": _("a gutshot"),
    "no-pair": _("no pair"),
}
_STREETS = {
    "0": _("before the flop"),
    "3": _("on the flop"),
    "4": _("on the turn"),
    "5": _("on the river"),
}
_TITLES = {
    "call": _("When to call with {hand} {street}"),
    "fold": _("When to fold {hand} {street}"),
}
_NOTE = _(
    "An earlier version priced this against a range that it estimated at the table. It left "
    "out raises and later betting."
)


class EarlierCallQuestion(SolvedQuestion):
    kind = "table-call"

    @classmethod
    def title_of(cls, lesson: Lesson) -> str:
        cards, hand, play, *all_in = lesson.key.split("/")[1:]
        template = _TITLES.get(play, _("Playing {hand} {street}"))
        title = template.format(hand=_HANDS[hand], street=_STREETS[cards])
        return _("{title}, against an all-in").format(title=title) if all_in else title

    def judge(self, answer: str) -> Verdict:
        facts, call = self.evaluation.facts, self.evaluation.option("c")
        why = _(
            "Calling {to_call} to win {pot} needs {price} equity. Against the estimated range, "
            "the call is worth {ev}."
        ).format(
            to_call=big_blinds(facts.to_call),
            pot=big_blinds(facts.pot),
            price=percent(facts.price),
            ev=big_blinds(call.ev, signed=True),
        )
        return verdict_on(self.evaluation, answer, why, _NOTE)
