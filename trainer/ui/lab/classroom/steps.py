"""The steps of the classroom lesson, in order."""

from functools import cache

from trainer.core.formatting import number, percent
from trainer.core.words import _, pgettext
from trainer.theory import classroom as model
from trainer.theory import classroom_working as working
from trainer.theory.classroom import BUST, CARDS, DEALER_STANDS, DEALT, FINALS, TOTALS
from trainer.theory.classroom_check import GAMES, Verification
from trainer.theory.classroom_working import Working, total_name
from trainer.ui.lab.classroom.step import Axis, Step, points
from trainer.ui.lab.grid import Shape, TableCell

VERIFY = "verify"
TITLES = {
    "card": _("One card"),
    "two-cards": _("Two cards"),
    "step": _("One more card"),
    "dealer": _("The dealer"),
    "check": _("A cross-check"),
    "stand": pgettext("blackjack", "Standing"),
    "hit": pgettext("blackjack", "Hitting"),
    "decision": _("The decision"),
    "overall": pgettext("working", "Overall"),
    VERIFY: _("Verify"),
    "kelly": _("The stake"),
}

_ONE_ROW = Axis("", [0], lambda _choice: "")
_YOUR_TOTAL, _UP_CARD = Axis(_("Your total"), TOTALS), Axis(_("Dealer shows"), CARDS)
_FINAL = Axis(_("Dealer ends on"), FINALS, total_name)
_ALL = 0
_WAYS = {
    pgettext("working", "Directly"): lambda final: working.dealer(final, 0),
    _("By up card"): working.dealer_by_first_card,
    _("By two cards"): working.dealer_by_two_cards,
}
_PLAYS: dict[str, tuple[model.Table, str]] = {
    _("Never hit"): (model.stand_chance, "S"),
    _("Best play"): (model.win_chance, "W"),
}


@cache
def steps() -> dict[str, Step]:
    return _card_steps() | _player_steps()


def _card_steps() -> dict[str, Step]:
    return {
        "card": Step(
            _("A simpler blackjack"),
            _(
                "The deck is endless, an ace counts 1, and you can only hit or stand. That is "
                "small enough to solve by hand. It all starts from Q(c), the chance of each card. "
                "Click any bar or cell, or use the arrow keys, to see where its number comes from."
            ),
            _("Chance of each card, %"),
            _ONE_ROW,
            Axis(pgettext("working", "Card"), CARDS),
            lambda _row, card: working.one_card(card),
            (0, 10),
            Shape.COLUMN,
        ),
        "two-cards": Step(
            _("The first two cards"),
            _(
                "R(n) is the chance that two cards add up to n. In an endless deck the first card "
                "says nothing about the second, so their chances multiply."
            ),
            _("Chance of each total, %"),
            _ONE_ROW,
            Axis(pgettext("working", "Total"), DEALT),
            lambda _row, total: working.two_cards(total),
            (0, 11),
            Shape.COLUMN,
        ),
        "step": Step(
            _("One more card"),
            _(
                "Each row is the same pattern of card chances, moved one place along. Whatever is "
                "pushed past 21 piles up in the last column, as a bust."
            ),
            _("Chance, in thirteenths"),
            Axis(pgettext("working", "From"), range(2, 22)),
            Axis(pgettext("working", "To"), range(3, BUST + 1), total_name),
            working.one_step,
            (16, BUST),
            text=lambda chance: number(chance * 13, 0),
        ),
        "dealer": Step(
            _("Where the dealer ends"),
            _(
                "The dealer draws to 17. P(m, n) is the chance of ending on m from a total of n. "
                "From 16 one card settles it, and each row above follows from the rows below it."
            ),
            _("Chance, %"),
            Axis(_("Dealer holds"), range(DEALER_STANDS)),
            _FINAL,
            lambda start, final: working.dealer(final, start),
            (15, 17),
        ),
        "check": Step(
            _("Three ways to one answer"),
            _(
                "Split the dealer's hand by its first card, or by its first two, and add the cases "
                "up. By the law of total probability, both must match the direct answer."
            ),
            _("Chance from no cards, %"),
            Axis("", range(len(_WAYS)), list(_WAYS).__getitem__),
            _FINAL,
            lambda way, final: list(_WAYS.values())[way](final),
            (1, BUST),
            Shape.COLUMN,
            lambda chance: number(chance * 100, 4),
        ),
    }


def _player_steps() -> dict[str, Step]:
    never, best = (percent(model.overall(table), 1) for table, _unused in _PLAYS.values())
    return {
        "stand": Step(
            _("If you stand"),
            _(
                "S(n, d) is the chance of winning by standing on n against an up card d. A push is "
                "not a win. Up to 17, you win only when the dealer busts."
            ),
            _("Chance of winning, %"),
            _YOUR_TOTAL,
            _UP_CARD,
            working.stand,
            (19, 8),
        ),
        "hit": Step(
            _("If you hit"),
            _(
                "H(n, d) is the chance of winning by taking a card and playing on as well as you "
                "can. "
                "It needs W, the better of S and H, for each higher total. So work down from 21."
            ),
            _("Chance of winning, %"),
            _YOUR_TOTAL,
            _UP_CARD,
            working.hit,
            (12, 2),
        ),
        "decision": Step(
            _("Hit or stand"),
            _(
                "Take whichever wins more often. This table is for the classroom only: at a real "
                "table, pushes and soft aces change several cells. The next lesson shows why."
            ),
            _("H hit, S stand, and the chance of winning, %"),
            _YOUR_TOTAL,
            _UP_CARD,
            working.decision,
            (15, 8),
            cell=_decision_cell,
        ),
        "overall": Step(
            _("{never} against {best}").format(never=never, best=best),
            _(
                "Weight each cell by how often it is dealt. A player who never hits wins {never} "
                "of the games. One who follows the table wins {best}."
            ).format(never=never, best=best),
            _("Chance of winning, %"),
            Axis("", range(len(_PLAYS)), list(_PLAYS).__getitem__),
            Axis(
                _("Dealer shows"), [*CARDS, _ALL], lambda up: str(up or pgettext("working", "All"))
            ),
            lambda play, up: working.average(*list(_PLAYS.values())[play], up or None),
            (1, _ALL),
            Shape.COLUMN,
        ),
        "kelly": Step(
            _("How much to stake"),
            _(
                "In the classroom you see three cards before you bet. Kelly's rule stakes the "
                "share of the bankroll that makes it grow fastest, and nothing on a hand that "
                "loses more often than it wins. A casino takes your bet before the deal."
            ),
            _("Stake, % of the bankroll. Blank is none."),
            Axis(_("Your total"), DEALT),
            _UP_CARD,
            working.kelly,
            (19, 8),
        ),
    }


def _decision_cell(total: int, up: int) -> TableCell:
    letter, token = ("H", "info") if model.should_hit(total, up) else ("S", "bad")
    text = f"{letter} {points(model.win_chance(total, up))}"
    return TableCell(text, None, Shape.HEAT, 0.65, token)


def verify_step(check: Verification | None) -> Step:
    """With no result yet, the map is blank and each cell gives the theory."""
    largest = check.largest_error if check else 0.0

    def cell(total: int, up: int) -> TableCell:
        if check is None:
            return TableCell()
        error = check.error(total, up)
        text, token = number(error * 100, 2, signed=True), "accent" if error > 0 else "info"
        return TableCell(text, error, Shape.HEAT, abs(error) / largest, token)

    def explain(total: int, up: int) -> Working:
        if check is None:
            return working.decision(total, up)
        return working.simulated(total, up, check.wins[total, up], check.games)

    return Step(
        _("Does it hold up?"),
        _(
            "Deal {games:,} games in every cell, play them by the table, and count the wins. If "
            "the theory is right, the errors are small and have no pattern."
        ).format(games=GAMES),
        _("Simulated less theory, in points"),
        _YOUR_TOTAL,
        _UP_CARD,
        explain,
        (12, 2),
        cell=cell,
    )
