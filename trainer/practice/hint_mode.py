"""When a table gives its advice."""

from enum import StrEnum


class HintMode(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    TEST = "test"

    @property
    def label(self) -> str:
        return {"before": "Hint first", "after": "Correct me", "test": "Test"}[self]

    @property
    def description(self) -> str:
        return {
            "before": "See the best play before you act. These decisions stay out of your score.",
            "after": "Act first, then see the best play and what yours cost.",
            "test": "No help until you ask for the summary.",
        }[self]
