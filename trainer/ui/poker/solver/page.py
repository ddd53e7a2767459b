"""The solver: four pages about one solve, under its title, its state and its file."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QVBoxLayout

from trainer.analysis.solver.controller import SolveController
from trainer.analysis.solver.exploiter import Exploiter
from trainer.analysis.solver.from_hand import Moment, open_moment
from trainer.analysis.solver.opening import open_case
from trainer.analysis.solver.ready_spots import ready_case, ready_rows
from trainer.core.errors import IllegalActionError
from trainer.core.formatting import sentences
from trainer.core.glossary import define
from trainer.core.words import _, pgettext
from trainer.ui import routes
from trainer.ui.context import Context, UnsavedWork
from trainer.ui.poker.solver.shared import SolverContext
from trainer.ui.routes import Route, SolveReadySpot
from trainer.ui.widgets.basics import ElidedLabel, boxed, label, row, set_tone, tip
from trainer.ui.widgets.buttons import KeyButton
from trainer.ui.widgets.dialog import confirm, file_to_open, file_to_save
from trainer.ui.widgets.pages import PageEntry, Tab

PAGES = {
    "spot": PageEntry(_("Spot"), "trainer.ui.poker.solver.spot_page:SpotPage"),
    "study": PageEntry(
        pgettext("solver page", "Study"), "trainer.ui.poker.solver.study_page:StudyPage"
    ),
    "exploit": PageEntry(_("Exploit"), "trainer.ui.poker.solver.exploit_page:ExploitPage"),
    "train": PageEntry(_("Train"), "trainer.ui.poker.solver.train_page:TrainPage"),
}
_UNSAVED = _("Your solve took a while, and has not been saved.")
_STOPPING_SECONDS = 30
_SOLVES = _("Solves") + " (*.solve)"
_ANY = ";;".join(
    [
        _("Solves, spots and TexasSolver input") + " (*.solve *.json *.txt)",
        _SOLVES,
        _("All files") + " (*)",
    ]
)


class SolverPage(Tab):
    def __init__(self, context: Context) -> None:
        controller = SolveController(context.runner, context.profile.clock)
        shared = SolverContext(
            context.profile,
            context.runner,
            context.upkeep,
            context.go,
            context.unsaved,
            read_lesson=context.read_lesson,
            controller=controller,
            exploiter=Exploiter(controller),
            replace_solve=lambda act: self._replace_solve(act),
        )
        title, status = ElidedLabel("strong"), label("", "muted")
        bar = QProgressBar(maximum=1000, textVisible=False)
        bar.setAccessibleName(_("Progress of the solve"))
        bar.setFixedWidth(70)
        run = KeyButton(
            _("Continue"),
            "X",
            lambda: controller.stop() if controller.is_solving else controller.resume(),
        )
        save = KeyButton(_("Save"), "S", lambda: self._save())
        load = KeyButton(
            pgettext("a file", "Open"), "O", lambda: self._replace_solve(self._open_file)
        )
        super().__init__(shared, PAGES, title, bar, status, row(run, load, save, spacing=6))
        self.controller = controller
        self.title, self.status, self.bar, self.run, self.save = title, status, bar, run, save
        run.setFixedWidth(run.sizeHint().width())
        status.setToolTip(tip(sentences(_("In percent of the pot."), define("Exploitability"))))
        load.setToolTip(tip(_("A saved solve, a spot as JSON, or TexasSolver's console input.")))
        self.notice = label(wrap=True)
        self.notice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        dismiss = KeyButton(_("Dismiss"), "Esc", controller.dismiss, "quiet")
        notice = row(10, self.notice, dismiss)
        notice.setStretchFactor(self.notice, 1)
        self._notice_bar = boxed(notice, "callout")
        self._lay_out()
        self.pages.current = "study"
        self._turns_to_study = False
        controller.listeners.append(self._refresh)
        controller.on_replaced.append(self._show_solution)
        save.refused.connect(lambda reason: controller.fail(IllegalActionError(reason)))
        context.unsaved.append(lambda: controller.is_saving)
        context.unsaved_work.append(
            UnsavedWork(
                _("Save the solve?"),
                _UNSAVED,
                lambda: controller.is_worth_saving,
                self._stop_and_save,
            )
        )

    def open(self, route: Route) -> None:
        super().open(route)  # the page is built first, or the solver would slow that down
        spot = route.payload
        if isinstance(spot, Moment):
            self._open_moment(spot)
        elif isinstance(spot, SolveReadySpot):
            self._replace_solve(lambda: self._start(spot.key))
        elif self.controller.case is None and not (
            self.controller.errand or self.controller.notice.text
        ):
            self._start(next(iter(ready_rows())))

    def _lay_out(self) -> None:
        layout = self.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(8)
        layout.insertWidget(1, self._notice_bar)
        layout.setStretchFactor(self.pages, 1)
        self._refresh()

    def _start(self, key: str) -> None:
        self.controller.open(lambda _: open_case(ready_case(key)))

    def _open_moment(self, moment: Moment) -> None:
        self._replace_solve(lambda: self.controller.open(lambda _: open_moment(moment)))

    def _replace_solve(self, act: Callable[[], None]) -> None:
        def go_on() -> None:
            self._turns_to_study = True
            act()

        if self.controller.is_worth_saving:
            confirm(self, _("Replace this solve?"), _UNSAVED, _("Replace it"), go_on)
        else:
            go_on()

    def _show_solution(self) -> None:
        if self._turns_to_study and self.isVisible() and self.pages.current == "spot":
            self.turn_to("study")
        self._turns_to_study = False

    def _open_file(self) -> None:
        if path := file_to_open(self, _("Open a solve or a spot"), _ANY):
            self.controller.open_file(path)

    def _save(self) -> bool:
        case = self.controller.case
        path = file_to_save(self, _("Save the solve"), case.file_name, _SOLVES) if case else None
        if path:
            self.controller.save(path)
        return path is not None

    def _stop_and_save(self) -> bool:
        self.context.go(routes.SOLVER)  # where a failure to save is shown
        self.controller.stop()
        self.context.runner.wait_until(lambda: not self.controller.is_solving, _STOPPING_SECONDS)
        return self._save()

    def _refresh(self) -> None:
        controller = self.controller
        self.title.setText(controller.case.title if controller.case else "")
        self.status.setText(controller.status)
        self.bar.setVisible(controller.is_solving)
        self.bar.setValue(round(controller.share_done * self.bar.maximum()))
        self.run.setText(_("Stop") if controller.is_solving else _("Continue"))
        self.run.allow(None if controller.solve else _("There is no solve yet."))
        self.save.allow(controller.save_refusal)
        self._notice_bar.setVisible(bool(controller.notice.text))
        self.notice.setText("✗ " * controller.notice.is_error + controller.notice.text)
        set_tone(self._notice_bar, "bad" if controller.notice.is_error else "accent")
