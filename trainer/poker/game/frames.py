"""A hand record as a series of pictures, for the live table and the replayer alike."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.core.cards import Card, cards_label
from trainer.core.formatting import big_blinds, capitalised, sentences
from trainer.core.words import _
from trainer.poker.game.hand_record import HandRecord, Move
from trainer.poker.game.narration import YOU, ActionTag, action_tag, action_words
from trainer.poker.game.table_state import TableState, first_state
from trainer.poker.hands.evaluator import best_five, strength
from trainer.poker.hands.hand_classes import HAND_CLASSES
from trainer.poker.hands.made_hand import category_phrase


@dataclass(frozen=True)
class HandFrame:
    record: HandRecord
    state: TableState
    words: str = ""
    tags: tuple[
        tuple[int, ActionTag], ...
    ] = ()  # players and their actions on this street, in order
    actor: int | None = None
    is_dealt: bool = True
    is_shown_down: bool = False
    is_paid: bool = False

    def cards(self, player: int) -> tuple[Card | None, ...]:
        """None is face down. The hero goes on seeing a hand that they folded.

        With no hero, nothing is gained by hiding a hand that the record has.
        """
        is_hero = player == self.record.hero
        if not self.is_dealt or (player in self.state.folded and not is_hero):
            return ()
        known = self.record.players[player].cards
        is_open = is_hero or self.is_shown_down or self.record.hero is None
        return known if known and is_open else (None, None)

    def stack(self, player: int) -> int:
        return self.state.stacks[player] + self.won(player)

    def won(self, player: int) -> int:
        return self.record.players[player].won if self.is_paid else 0

    def tag(self, player: int) -> ActionTag | None:
        return None if player == self.actor else dict(self.tags).get(player)

    def is_all_in(self, player: int) -> bool:
        return not self.state.stacks[player] and not self.is_paid

    def showing(self, player: int) -> str:
        """The hand that they have turned up, such as `Two pair`."""
        shown = self._shown(player) if player in self.state.live else []
        return capitalised(HAND_CLASSES[strength(shown)].category.label) if shown else ""

    @property
    def winning_cards(self) -> set[Card]:
        if self.record.other_boards:
            return set()
        winners = [self._shown(player) for player in self.state.live if self.won(player)]
        return {card for shown in winners if shown for card in best_five(shown)}

    def _shown(self, player: int) -> list[Card]:
        cards = self.record.players[player].cards
        is_known = self.is_shown_down and cards and self.state.board
        return [*self.state.board, *cards] if is_known else []


def empty_frame(seating: HandRecord) -> HandFrame:
    return HandFrame(seating, first_state(seating), is_dealt=False)


def frames(record: HandRecord, to_act: int | None = None) -> list[HandFrame]:
    """For a hand still in play, `to_act` has the turn. Later frames then only add to these."""
    shown = list(_betting(record))
    if to_act is None:
        return [*shown, *_ending(shown[-1])]
    if shown[-1].state.board != record.board:
        shown.append(_next_street(shown[-1]))
    return [*shown[:-1], replace(shown[-1], actor=to_act)]


def _betting(record: HandRecord) -> Iterator[HandFrame]:
    frame = HandFrame(record, first_state(record), _("The cards are dealt."))
    for action in record.actions:
        while frame.state.street < action.street:
            yield frame
            frame = _next_street(frame)
        before, after = frame.state, frame.state.after(action)
        if action.move.is_decision:
            yield replace(frame, actor=action.player)
            words = action_words(before, action, record.players[action.player].name)
            tags = (*frame.tags, (action.player, action_tag(before, action)))
            frame = replace(
                frame, state=after, words=_("{action}.").format(action=words), tags=tags
            )
        elif action.move is Move.RETURN:
            yield frame
            frame = replace(frame, state=after.collected(), tags=())
        else:
            frame = replace(frame, state=after)
    yield frame


def _next_street(frame: HandFrame) -> HandFrame:
    state = frame.state.on_next_street(frame.record.board)
    dealt = cards_label(state.board[len(frame.state.board) :])
    words = _("{street}: {cards}").format(street=state.street.label, cards=dealt)
    return replace(frame, state=state, words=words, tags=())


def _ending(frame: HandFrame) -> Iterator[HandFrame]:
    record = frame.record
    frame = replace(frame, state=frame.state.collected(), tags=())
    if record.showdown:
        yield (frame := replace(frame, words=_("The cards are turned up."), is_shown_down=True))
    while len(frame.state.board) < len(record.board):
        yield (frame := _next_street(frame))
    for board in record.other_boards:
        state = replace(frame.state, board=board)
        yield replace(
            frame, state=state, words=_("Run again: {cards}").format(cards=cards_label(board))
        )
    frame = replace(frame, is_paid=True)
    winners = [player for player in range(len(record.players)) if frame.won(player)]
    yield replace(frame, words=sentences(*(_win_words(frame, winner) for winner in winners)))


def _win_words(frame: HandFrame, player: int) -> str:
    name, cards = frame.record.players[player].name, frame.record.players[player].cards
    theirs, yours, hand = _("{name} takes {pot}."), _("You take {pot}."), ""
    if frame.record.other_boards:
        theirs, yours = (
            _("{name} takes {pot} over {boards} boards."),
            _("You take {pot} over {boards} boards."),
        )
    elif frame.is_shown_down and cards and frame.state.board:
        theirs, yours = _("{name} takes {pot} with {hand}."), _("You take {pot} with {hand}.")
        hand = category_phrase(HAND_CLASSES[strength([*cards, *frame.state.board])].category)
    pot, boards = frame.won(player) / frame.state.big_blind, len(frame.record.other_boards) + 1
    template = yours if name == YOU else theirs
    return template.format(name=name, pot=big_blinds(pot), boards=boards, hand=hand)
