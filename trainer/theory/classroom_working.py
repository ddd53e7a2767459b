"""Each figure of classroom blackjack as its recursion, with the numbers filled in."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.core.formatting import capitalised, number, percent
from trainer.core.words import _, pgettext
from trainer.theory import classroom as model
from trainer.theory.classroom import BUST, CARDS, DEALT, Table, after, card_chance


class Term(NamedTuple):
    label: str
    value: float
    weight: float | None = None
    """The chance that `value` is multiplied by, if there is one."""

    @property
    def product(self) -> float:
        return self.value * (1 if self.weight is None else self.weight)

    @property
    def factors(self) -> str:
        if self.weight is None:
            return ""
        return f"{fraction_text(self.weight)} × {fraction_text(self.value)}"


@dataclass(frozen=True)
class Working:
    subject: str
    result: float
    formula: str
    terms: tuple[Term, ...] = ()
    is_sum: bool = True
    """Whether the terms add up to the result."""
    in_words: bool = False
    """Whether the subject is a phrase, and not a symbol such as Q(10)."""

    @property
    def heading(self) -> str:
        form = _("{subject}: {result}") if self.in_words else "{subject} = {result}"
        return form.format(subject=self.subject, result=percent(self.result, 2))


def fraction_text(chance: float) -> str:
    """In thirteenths or 169ths where that is exact."""
    for denominator in (1, 13, 169):
        count = round(chance * denominator)
        if abs(chance * denominator - count) < 1e-9:
            return f"{count}/{denominator}".removesuffix("/1")
    return number(chance, 4)


def total_name(total: int) -> str:
    return _("bust") if total == BUST else str(total)


def _makes(card: int, start: int) -> str:
    return _("{card} makes {total}").format(card=card, total=start + card)


def _of_hand(total: int, up: int, result: float, formula: str, terms: tuple[Term, ...]) -> Working:
    subject = _("{hand} against {card}").format(hand=total, card=up)
    return Working(subject, result, formula, terms, is_sum=False, in_words=True)


def one_card(card: int) -> Working:
    ranks = {1: ["A"], 10: ["10", "J", "Q", "K"]}.get(card, [str(card)])
    terms = tuple(Term(rank, card_chance(1)) for rank in ranks)
    formula = _("One thirteenth for each rank that counts {card}.").format(card=card)
    return Working(f"Q({card})", card_chance(card), formula, terms)


def two_cards(total: int) -> Working:
    terms = tuple(
        Term(
            _("{first}, then {second}").format(first=first, second=total - first),
            card_chance(total - first),
            card_chance(first),
        )
        for first in CARDS
        if total - first in CARDS
    )
    formula = _("The sum of Q(c) × Q({total} − c), over each first card c.").format(total=total)
    return Working(f"R({total})", model.two_card_chance(total), formula, terms)


def one_step(start: int, end: int) -> Working:
    terms = tuple(Term(f"Q({c})", card_chance(c)) for c in CARDS if after(start, c) == end)
    formula = (
        _("The sum over the cards that lead there.") if terms else _("No one card leads there.")
    )
    subject = _("from {start} to {end}").format(start=start, end=total_name(end))
    return Working(
        capitalised(subject), model.step_chance(start, end), formula, terms, in_words=True
    )


def dealer(final: int, start: int) -> Working:
    name = total_name(final)
    terms = tuple(
        Term(_makes(card, start), chance, card_chance(card))
        for card in CARDS
        if (chance := model.dealer_chance(final, after(start, card)))
    )
    formula = _("The sum of Q(c) × P({name}, {start} + c), over each next card c.").format(
        name=name, start=start
    )
    return Working(f"P({name}, {start})", model.dealer_chance(final, start), formula, terms)


def dealer_by_first_card(final: int) -> Working:
    name = total_name(final)
    terms = tuple(
        Term(_("Up card {up}").format(up=up), model.dealer_chance(final, up), card_chance(up))
        for up in CARDS
    )
    formula = _("The sum of Q(d) × P({name}, d), over each up card d.").format(name=name)
    return Working(f"P({name}, 0)", model.dealer_by_first_card(final), formula, terms)


def dealer_by_two_cards(final: int) -> Working:
    name = total_name(final)
    terms = tuple(
        Term(_("Total {total}").format(total=total), chance, model.two_card_chance(total))
        for total in DEALT
        if (chance := model.dealer_chance(final, total))
    )
    formula = _("The sum of R(n) × P({name}, n), over each two-card total n.").format(name=name)
    return Working(f"P({name}, 0)", model.dealer_by_two_cards(final), formula, terms)


def stand(total: int, up: int) -> Working:
    terms = tuple(
        Term(f"P({total_name(final)}, {up})", model.dealer_chance(final, up))
        for final in model.beaten_finals(total)
    )
    formula = _("The dealer starts from {up}, and busts or ends below {total}.").format(
        up=up, total=total
    )
    return Working(f"S({total}, {up})", model.stand_chance(total, up), formula, terms)


def hit(total: int, up: int) -> Working:
    terms = tuple(
        Term(_makes(card, total), model.win_chance(total + card, up), card_chance(card))
        for card in CARDS
        if total + card < BUST
    )
    formula = _(
        "The sum of Q(c) × W({total} + c, {up}), over each card c that does not bust."
    ).format(total=total, up=up)
    formula = formula if terms else _("Every card busts.")
    return Working(f"H({total}, {up})", model.hit_chance(total, up), formula, terms)


def decision(total: int, up: int) -> Working:
    terms = (
        Term(
            _("Stand: S({total}, {up})").format(total=total, up=up), model.stand_chance(total, up)
        ),
        Term(_("Hit: H({total}, {up})").format(total=total, up=up), model.hit_chance(total, up)),
    )
    formula = (
        _("The larger of the two, so hit.")
        if model.should_hit(total, up)
        else _("The larger of the two, so stand.")
    )
    return Working(f"W({total}, {up})", model.win_chance(total, up), formula, terms, is_sum=False)


def average(table: Table, symbol: str, up: int | None) -> Working:
    """Against one up card, or against them all."""
    if up is None:
        terms = [
            Term(_("Up card {up}").format(up=d), model.against(table, d), card_chance(d))
            for d in CARDS
        ]
        formula = _("The sum of Q(d) × R(n) × {symbol}(n, d), over every deal.").format(
            symbol=symbol
        )
        return Working(_("All deals"), model.overall(table), formula, tuple(terms), in_words=True)
    terms = [
        Term(_("Total {total}").format(total=n), table(n, up), model.two_card_chance(n))
        for n in DEALT
    ]
    formula = _("The sum of R(n) × {symbol}(n, {up}), over each two-card total n.").format(
        symbol=symbol, up=up
    )
    return Working(
        _("Against {up}").format(up=up),
        model.against(table, up),
        formula,
        tuple(terms),
        in_words=True,
    )


def simulated(total: int, up: int, wins: int, games: int) -> Working:
    exact = model.win_chance(total, up)
    terms = (
        Term(_("Simulated"), wins / games),
        Term(_("Theory: W({total}, {up})").format(total=total, up=up), exact),
        Term(pgettext("working", "Error"), wins / games - exact),
    )
    formula = _("The player won {wins:,} of {games:,} games.").format(wins=wins, games=games)
    return _of_hand(total, up, wins / games, formula, terms)


def kelly(total: int, up: int) -> Working:
    win, lose = model.win_chance(total, up), model.lose_chance(total, up)
    terms = (
        Term(_("Win, w"), win),
        Term(pgettext("blackjack", "Push"), 1 - win - lose),
        Term(_("Lose, l"), lose),
    )
    w, lost = number(win, 4), number(lose, 4)
    formula = f"(w − l) / (w + l)\n= ({w} − {lost}) / ({w} + {lost})"
    if win <= lose:
        formula = _("It wins {win} and loses {lose}, so stake nothing.").format(
            win=percent(win, 1), lose=percent(lose, 1)
        )
    return _of_hand(total, up, model.kelly_stake(total, up), formula, terms)
