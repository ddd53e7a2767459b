"""When a table gives its advice."""

from enum import StrEnum

from trainer.core.words import _


class HintMode(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    TEST = "test"

    @property
    def label(self) -> str:
        return {"before": _("Hint first"), "after": _("Correct me"), "test": _("Test")}[self]

    @property
    def description(self) -> str:
        return {
            "before": _(
                "See the best play before you act. These decisions stay out of your score."
            ),
            "after": _("Act first, then see the best play and what yours cost."),
            "test": _("No help until you ask for the summary."),
        }[self]
