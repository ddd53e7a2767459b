"""The columns of a table of figures."""

from trainer.analysis.histories.figure_rows import FigureRow
from trainer.core.words import _, pgettext
from trainer.poker.opponents.figure_words import rate_text
from trainer.ui.widgets.models import Field

NAME: Field[FigureRow] = Field(_("Figure"), lambda row: row.label)
SEAT: Field[FigureRow] = Field(_("Seat"), lambda row: row.seat)
CHANCES: Field[FigureRow] = Field(
    pgettext("to make a play", "Chances"), lambda row: f"{row.rate.chances:,}", 84, numeric=True
)
COACH: Field[FigureRow] = Field(_("Coach"), lambda row: row.coach_text, 68, numeric=True)
COST: Field[FigureRow] = Field(_("Cost bb/100"), lambda row: row.cost_text, 104, numeric=True)
VERDICT: Field[FigureRow] = Field(
    _("Verdict"), lambda row: row.verdict, 104, tone=lambda row: "warn"
)


def rate_field(heading: str) -> Field[FigureRow]:
    return Field(
        heading, lambda row: rate_text(row.rate), 132, True, lambda row: "warn" * bool(row.side)
    )
