"""What the user keeps for hold'em: edited type thresholds, and ranges of their own."""

import json
from dataclasses import astuple

from trainer.core.errors import ImpossibleInputError, MalformedInputError
from trainer.core.words import _
from trainer.poker.game.positions import TABLE_SIZES, require_table_size
from trainer.poker.opponents.opponent_types import THRESHOLD_LABELS, Thresholds, default_thresholds
from trainer.poker.ranges.hand_range import Range
from trainer.poker.ranges.notation import range_text
from trainer.store.settings import Setting, Settings

MAX_SAVED_RANGES, MAX_RANGE_NAME = 500, 60


def _thresholds_from(text: str) -> Thresholds:
    values = [float(word) for word in text.split()]
    # Those of an earlier release lack the last.
    if len(THRESHOLD_LABELS) - len(values) not in (0, 1):
        raise ValueError(text)
    return Thresholds(*values)


def _checked_thresholds(text: str) -> str:
    if text:
        _thresholds_from(text)
    return text


def _checked_ranges(text: str) -> str:
    texts = json.loads(text)
    if not isinstance(texts, dict) or not all(isinstance(each, str) for each in texts.values()):
        raise ValueError(text)
    return text


THRESHOLDS = {
    seats: Setting(f"poker.thresholds.{seats}", "", _checked_thresholds) for seats in TABLE_SIZES
}
"""Empty while the defaults hold. Watch these to hear of an edit."""

SAVED_RANGES = Setting("poker.saved-ranges", "{}", _checked_ranges)


def thresholds_for(settings: Settings, seats: int) -> Thresholds:
    require_table_size(seats)
    text = settings[THRESHOLDS[seats]]
    return _thresholds_from(text) if text else default_thresholds(seats)


def set_thresholds(settings: Settings, seats: int, thresholds: Thresholds) -> None:
    edited = thresholds != default_thresholds(seats)
    settings[THRESHOLDS[seats]] = " ".join(map(str, astuple(thresholds))) if edited else ""


def saved_ranges(settings: Settings) -> dict[str, str]:
    """Each name with its range as text, in alphabetical order."""
    texts: dict[str, str] = json.loads(settings[SAVED_RANGES])
    return dict(sorted(texts.items(), key=lambda saved: saved[0].casefold()))


def saved_name(settings: Settings, name: str) -> str | None:
    """The saved range that goes by this name, whatever its case and spacing."""
    wanted = " ".join(name.split()).casefold()
    return next((each for each in saved_ranges(settings) if each.casefold() == wanted), None)


def save_range(settings: Settings, name: str, hands: Range) -> str:
    """Replaces a range of the same name. Returns the name that it is saved under."""
    name, texts = saved_name(settings, name) or " ".join(name.split()), saved_ranges(settings)
    if not name:
        raise MalformedInputError(_("Type a name for the range first."))
    if len(name) > MAX_RANGE_NAME:
        raise MalformedInputError(
            _("A name is at most {most} characters.").format(most=MAX_RANGE_NAME)
        )
    if not hands:
        raise ImpossibleInputError(_("The range is empty, so there is nothing to save."))
    if name not in texts and len(texts) >= MAX_SAVED_RANGES:
        raise ImpossibleInputError(
            _("You can keep {most} ranges: delete one first.").format(most=MAX_SAVED_RANGES)
        )
    added = {name: range_text(hands)}
    settings.change(SAVED_RANGES, lambda stored: json.dumps(json.loads(stored) | added))
    return name


def delete_range(settings: Settings, name: str) -> None:
    def without(stored: str) -> str:
        return json.dumps({each: text for each, text in json.loads(stored).items() if each != name})

    settings.change(SAVED_RANGES, without)
