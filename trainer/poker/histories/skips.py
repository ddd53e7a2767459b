"""Why a hand or a file was left out: an id and some facts, worded only when they are shown."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import NamedTuple, Self

from trainer.core.errors import TrainerError
from trainer.core.words import _


class Cause(StrEnum):
    DUPLICATE = "duplicate"
    CANCELLED = "cancelled"
    TRUNCATED = "truncated"
    OTHER_GAME = "other-game"
    CHIPS = "chips"
    MALFORMED = "malformed"
    UNSUPPORTED = "unsupported"
    TOO_LARGE = "too-large"
    UNREADABLE = "unreadable"


class SkipReason(Enum):
    REPEATED = Cause.DUPLICATE, _("A duplicate: hand {hand} has been read already.")
    CANCELLED = Cause.CANCELLED, _("The hand was cancelled.")
    CUT_OFF = Cause.TRUNCATED, _("The hand is truncated: it is cut off before its result.")
    NO_RESULT = (
        Cause.TRUNCATED,
        _("The winner is unknown: the hand has hidden cards and no result."),
    )
    OTHER_GAME = Cause.OTHER_GAME, _("Another game, not Texas Hold'em: {game}.")

    POT_DIFFERS = Cause.CHIPS, _("The chips do not add up: the pot is {pot}, but {won} is won.")
    RAKED_POT_DIFFERS = (
        Cause.CHIPS,
        _("The chips do not add up: the pot is {pot}, but {won} is won and {rake} raked."),
    )
    WRONG_CALL = (
        Cause.CHIPS,
        _("The chips do not add up: the call by {name} does not match the bet."),
    )
    LOW_RAISE = Cause.CHIPS, _("The chips do not add up: {name} raises to less than their own bet.")
    OVER_STACK = Cause.CHIPS, _("The chips do not add up: {name} puts in more than their stack.")
    FOLDER_WINS = Cause.CHIPS, _("The chips do not add up: {name} wins after folding.")
    WRONG_FINISH = Cause.CHIPS, _("The chips do not add up: {name} loses more than they put in.")

    UNKNOWN_LINE = Cause.MALFORMED, _("A line moves money, and is not understood: {text}.")
    UNKNOWN_ACTION = Cause.MALFORMED, _("The format does not define the action {text}.")
    BAD_TITLE = Cause.MALFORMED, _("The line that names the blinds and the game cannot be read.")
    NO_BIG_BLIND = Cause.MALFORMED, _("The hand has no big blind.")
    NO_STACKS = Cause.MALFORMED, _("The hand does not list the players' stacks.")
    NOT_SEATED = Cause.MALFORMED, _("{name} has no seat in the hand, or took no part in it.")
    TWO_SEATS = Cause.MALFORMED, _("{name} has two seats.")
    BAD_SEAT = Cause.MALFORMED, _("A seat's number is out of range.")
    TOO_MANY_PLAYERS = Cause.MALFORMED, _("A hand has at most {most} players.")
    LONG_NAME = Cause.MALFORMED, _("A name has at most {most} characters.")
    ACTS_AFTER_FOLD = Cause.MALFORMED, _("{name} acts after folding.")
    OUT_OF_TURN = Cause.MALFORMED, _("The action {text} comes out of turn.")
    NOT_A_CARD = Cause.MALFORMED, _("{text} is not a card.")
    SUIT_LOST = (
        Cause.MALFORMED,
        _("{text} is not a card. If its suit was lost in saving, export the file again."),
    )
    CARD_TWICE = Cause.MALFORMED, _("The card {card} is used twice.")
    TOO_MANY_CARDS = Cause.MALFORMED, _("{name} has more than two cards.")
    BAD_BOARD = Cause.MALFORMED, _("The board's cards do not follow from one street to the next.")
    UNEVEN_BOARDS = Cause.MALFORMED, _("One of the boards is not complete.")
    NOT_AN_AMOUNT = Cause.MALFORMED, _("{text} is not an amount.")
    FINE_AMOUNT = Cause.MALFORMED, _("The amount {text} has more than two decimals.")
    LARGE_AMOUNT = Cause.MALFORMED, _("An amount is over the limit of {most:,}.")
    BAD_SYNTAX = Cause.MALFORMED, _("The hand's {language} is cut off or damaged: {error}.")
    MISSING_FIELD = Cause.MALFORMED, _("The hand lacks {field}.")
    WRONG_FIELD = Cause.MALFORMED, _("A field of the hand holds the wrong kind of value.")

    EMPTY_FILE = Cause.UNSUPPORTED, _("The file is empty.")
    BINARY_FILE = Cause.UNSUPPORTED, _("This is a binary file, not a hand history.")
    OTHER_SITE = Cause.UNSUPPORTED, _("{site} is not a supported site.")
    OTHER_LAYOUT = (
        Cause.UNSUPPORTED,
        _("The hands begin with {text}, and are in no supported site's layout."),
    )
    SUMMARY_ONLY = Cause.UNSUPPORTED, _("This is a tournament summary, which holds no hands.")
    UNKNOWN_FORMAT = (
        Cause.UNSUPPORTED,
        _("No hands were found: the format is unknown. Supported, in English: {formats}."),
    )
    EMPTY_ARCHIVE = Cause.UNSUPPORTED, _("The archive is empty.")
    NESTED_ARCHIVE = Cause.UNSUPPORTED, _("This is an archive in an archive: unpack it first.")

    LINE_TOO_LONG = (
        Cause.TOO_LARGE,
        _(
            "A line is longer than the limit of {most:,} characters, so the file was read no "
            "further."
        ),
    )
    HAND_TOO_LARGE = (
        Cause.TOO_LARGE,
        _("The hand is over the limit of {lines:,} lines or {characters:,} characters."),
    )
    LOG_TOO_LARGE = Cause.TOO_LARGE, _("The log is over the limit of {most:,} characters.")
    ARCHIVE_TOO_LARGE = (
        Cause.TOO_LARGE,
        _(
            "The archive is over the limit of {files:,} files, {gigabytes} GB unpacked, or "
            "{times} times its own size."
        ),
    )

    NOT_A_FILE = Cause.UNREADABLE, _("This is not an ordinary file.")
    READ_FAILED = Cause.UNREADABLE, _("The file cannot be read: {error}.")
    DAMAGED_ARCHIVE = Cause.UNREADABLE, _("The archive is damaged or cut off.")
    LOCKED_ARCHIVE = Cause.UNREADABLE, _("The archive has a password: unpack it first.")
    UNKNOWN_PACKING = (
        Cause.UNREADABLE,
        _("The archive is packed in a way that is not supported: unpack it first."),
    )

    def __new__(cls, cause: Cause, sentence: str) -> Self:
        """Its value is its place, since the sentence changes with the language."""
        reason = object.__new__(cls)
        reason._value_ = len(cls.__members__)
        return reason

    def __init__(self, cause: Cause, sentence: str) -> None:
        self.cause, self.sentence = cause, sentence

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


class Skip(NamedTuple):
    file: str
    line: int  # where the hand starts; 0 for the file as a whole
    why: SkipReason
    facts: Mapping[str, object]

    @property
    def cause(self) -> Cause:
        return self.why.cause

    @property
    def reason(self) -> str:
        return self.why.sentence.format_map(self.facts)


class SkipError(TrainerError):
    def __init__(self, why: SkipReason, **facts: object) -> None:
        super().__init__(why)
        self.why, self.facts = why, facts

    def __str__(self) -> str:
        return self.at("", 0).reason

    def at(self, file: str, line: int) -> Skip:
        return Skip(file, line, self.why, self.facts)
