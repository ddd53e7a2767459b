"""What the banner says when the player's data is in trouble."""

from collections.abc import Callable
from pathlib import Path

from trainer.core.formatting import sentences
from trainer.core.words import _, ngettext
from trainer.store.profile import Profile
from trainer.store.recovery import Loss
from trainer.store.stand_in import StandIn
from trainer.ui.shell.banner import Note

SAVING, BACKING_UP = "saving", "backing-up"
"""Topics of notes that are withdrawn when the trouble ends."""


def damage_note(set_aside: Callable[[], None]) -> Note:
    words = _("Your data is damaged. Set it aside, and you can restore the last backup.")
    return Note(words, "bad", _("Set it aside"), set_aside)


def loss_note(loss: Loss, restore: Callable[[Path], None]) -> Note:
    words = _("Your data file was missing or empty, so you have a fresh start.")
    if place := loss.set_aside_in:
        words = _(
            "Your data was damaged. It is set aside in {place}, and you have a fresh start."
        ).format(place=place)
    if backup := loss.backup:
        remedy = _("Restore the backup of {when}").format(when=backup.when)
        return Note(words, "warn", remedy, lambda: restore(backup.path))
    return Note(words)


def saving_note(profile: Profile) -> Note:
    saver, database = profile.saver, profile.database
    if isinstance(database, StandIn) and not database.is_whole:
        outcome = _("You can play, but your history is not shown, and nothing is being saved.")
        return Note(sentences(str(saver.trouble), outcome), "bad", topic=SAVING)
    outcome = _("You can play, but nothing is being saved.")
    if saver.waiting:
        outcome = ngettext(
            "Waiting to be saved: {count:,} change.",
            "Waiting to be saved: {count:,} changes.",
            saver.waiting,
        ).format(count=saver.waiting)
    return Note(
        sentences(str(saver.trouble), outcome), "bad", _("Try again"), saver.retry, topic=SAVING
    )
