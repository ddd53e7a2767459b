"""A hand written out, a line to an action, with the verdict beside each of the player's."""

from dataclasses import dataclass

from trainer.core.cards import cards_label
from trainer.core.formatting import big_blinds, clauses
from trainer.core.grades import Grade
from trainer.core.words import _
from trainer.poker.game.frames import HandFrame
from trainer.poker.game.hand_record import Action, Move, Street
from trainer.poker.game.narration import action_words, shown_name
from trainer.poker.game.table_state import TableState, history
from trainer.practice.holdem.played_hand import HandVerdict, PlayedHand


@dataclass(frozen=True)
class HistoryLine:
    step: int  # the frame that shows it
    words: str
    remark: str = ""
    is_heading: bool = False
    is_own: bool = False
    verdict: HandVerdict | None = None
    refusal: str = ""  # why the player's action has no grade

    @property
    def grade(self) -> Grade:
        return self.verdict.answered.verdict.grade if self.verdict else Grade.NOT_GRADED

    @property
    def reason(self) -> str:
        if self.verdict is None:
            return self.refusal
        answered = self.verdict.answered
        best = _("Best: {play}.").format(play=answered.best_label)
        return f"{best}\n" * self.grade.is_miss + answered.verdict.explanation


def line_at(
    lines: list[HistoryLine], current: int, step: int | None, verdict: HandVerdict | None
) -> int:
    """The line to mark, or −1: that of a replay's step, or else the chosen one or the verdict's."""
    if current >= 0 and step in (None, lines[current].step):
        return current
    if step is not None:
        return max((n for n, line in enumerate(lines) if line.step <= step), default=-1)
    return next((n for n, line in enumerate(lines) if verdict and line.verdict == verdict), -1)


def written_history(hand: PlayedHand, frame: HandFrame, *, graded: bool) -> list[HistoryLine]:
    """As far as that frame, so that it gives nothing away."""
    verdicts = {each.actions: each for each in hand.verdicts} if graded else {}
    lines, folds = [_heading(hand, frame, Street.PREFLOP)], 0
    street = Street.PREFLOP
    for before, action in history(frame.state):
        while street < action.street:
            lines.append(_heading(hand, frame, street := Street(street + 1)))
        if not action.move.is_decision:
            continue
        count = len(before.actions)
        step, words = hand.step_at(count), _words(hand, before, action)
        is_own = action.player == hand.record.hero
        folds = folds + 1 if not is_own and not before.board and action.move is Move.FOLD else 0
        if folds > 1:
            lines[-1] = HistoryLine(lines[-1].step, _("{folds} players fold").format(folds=folds))
        elif is_own and graded and (before.board or not hand.is_training):
            verdict, refusal = verdicts.get(count), hand.refusals.get(count, "")
            remark = _remark(verdict) if verdict else _("Not graded") if refusal else _("Pricing…")
            lines.append(HistoryLine(step, words, remark, False, True, verdict, refusal))
        else:
            lines.append(HistoryLine(step, words, is_own=is_own))
    later = range(street + 1, frame.state.street + 1)
    return [*lines, *(_heading(hand, frame, Street(each)) for each in later), *_ending(hand, frame)]


def _words(hand: PlayedHand, before: TableState, action: Action) -> str:
    name = hand.names[action.player]
    if action.player != hand.record.hero:
        name = f"{name} ({before.position(action.player)})"
    return action_words(before, action, name)


def _remark(graded: HandVerdict) -> str:
    verdict = graded.answered.verdict
    if not verdict.grade.is_miss:
        return f"✓ {verdict.grade.label}"
    return f"✗ {clauses(verdict.grade.label, big_blinds(-verdict.cost))}"


def _heading(hand: PlayedHand, frame: HandFrame, street: Street) -> HistoryLine:
    step, start = next((n, f.state) for n, f in enumerate(hand.frames) if f.state.street is street)
    cards = frame.state.board[: street.board_size]
    if not cards and hand.record.hero is not None:
        words = f"{street.label} · {hand.position} · {cards_label(hand.cards)}"
    else:
        words = f"{street.label} · {cards_label(cards)}"
    pot = _("Pot {amount}").format(amount=big_blinds(start.pot / start.big_blind))
    return HistoryLine(step, words.strip(" ·"), pot, is_heading=True)


def _ending(hand: PlayedHand, frame: HandFrame) -> list[HistoryLine]:
    if not frame.is_paid:
        return []
    record, last = hand.record, len(hand.frames) - 1
    net = (
        "" if record.hero is None else _("You: {net}").format(net=big_blinds(hand.net, signed=True))
    )
    shown = [
        HistoryLine(
            last, f"{shown_name(hand.names[player])}: {cards_label(cards)}", frame.showing(player)
        )
        for player in record.showdown
        if (cards := record.players[player].cards)
    ]
    return [HistoryLine(last, _("Result"), net, True), *shown, HistoryLine(last, frame.words)]
