import pytest
from PySide6.QtCore import Qt

from tests.ui.poker.entry import enter
from trainer.analysis.poker_settings import thresholds_for
from trainer.poker.opponents.opponent_types import default_thresholds

FIRST_PAGE = "poker/opponents"


@pytest.fixture
def page(app):
    return app.go("poker/opponents")


def test_figures_name_the_type_for_the_table_size(app, page):
    assert "Calling station" in app.words() and "Do not bluff" in app.words()
    enter(app, page.fields, vpip="25%", pfr="20", hands="100")
    assert page.read.name.text() == "Tight-aggressive"
    assert "likely 18–34%" in app.words() and "Inside the band" in app.words()
    app.press("Tab", "Right", "Right")
    assert page.table_size.value == 9
    assert page.read.name.text() == "Loose-aggressive"
    enter(app, page.fields, hands="5")
    assert page.read.name.text() == "Too few hands"


def test_pfr_above_vpip_changes_nothing_until_vpip_follows(app, page):
    enter(app, page.fields, pfr="45")
    assert "PFR cannot be above VPIP" in page.fields["pfr"].complaint.text()
    assert (page.read.name.text(), page.map.points[0].pfr) == ("Calling station", 0.14)
    enter(app, page.fields, vpip="55")
    assert page.read.name.text() == "Maniac"
    assert not page.fields["pfr"].complaint.isVisible()


def test_the_map_takes_clicks_and_arrows(app, page):
    impossible = page.map.ground.at(0.1, 0.4).toPoint()
    app.qtbot.mouseClick(page.map, Qt.MouseButton.LeftButton, pos=impossible)
    app.settle()
    assert (page.fields["vpip"].text(), page.fields["pfr"].text()) == ("10", "10")
    app.press("Right", "Down")
    assert (page.fields["vpip"].text(), page.fields["pfr"].text()) == ("11", "9")
    assert page.read.name.text() == "Nit"


def test_thresholds_are_checked_kept_and_reset(launch):
    app = launch()
    page = app.go("poker/opponents")
    enter(app, page.limits, station_vpip="36", tight_vpip="90")
    assert "cannot be above" in page.limits["tight_vpip"].complaint.text()
    assert page.read.name.text() == "Loose-passive"

    app = launch()
    page = app.go("poker/opponents")
    assert (page.limits["station_vpip"].text(), page.limits["tight_vpip"].text()) == ("36", "18")
    assert thresholds_for(app.settings, 9) == default_thresholds(9)
    app.press("R")
    assert thresholds_for(app.settings, 6) == default_thresholds(6)
    assert page.read.name.text() == "Calling station"
