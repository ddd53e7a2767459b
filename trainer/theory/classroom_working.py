"""Each figure of classroom blackjack as its recursion, with the numbers filled in."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.core.formatting import number, percent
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


def fraction_text(chance: float) -> str:
    """In thirteenths or 169ths where that is exact."""
    for denominator in (1, 13, 169):
        count = round(chance * denominator)
        if abs(chance * denominator - count) < 1e-9:
            return f"{count}/{denominator}".removesuffix("/1")
    return number(chance, 4)


def total_name(total: int) -> str:
    return "bust" if total == BUST else str(total)


def one_card(card: int) -> Working:
    ranks = {1: ["Ace"], 10: ["Ten", "Jack", "Queen", "King"]}.get(card, [str(card)])
    terms = tuple(Term(rank, card_chance(1)) for rank in ranks)
    formula = f"One thirteenth for each rank that counts {card}."
    return Working(f"Q({card})", card_chance(card), formula, terms)


def two_cards(total: int) -> Working:
    terms = tuple(
        Term(f"{first}, then {total - first}", card_chance(total - first), card_chance(first))
        for first in CARDS
        if total - first in CARDS
    )
    formula = f"The sum of Q(c) × Q({total} − c), over each first card c."
    return Working(f"R({total})", model.two_card_chance(total), formula, terms)


def one_step(start: int, end: int) -> Working:
    terms = tuple(Term(f"Q({c})", card_chance(c)) for c in CARDS if after(start, c) == end)
    formula = "The sum over the cards that lead there." if terms else "No one card leads there."
    return Working(f"{start} to {total_name(end)}", model.step_chance(start, end), formula, terms)


def dealer(final: int, start: int) -> Working:
    name = total_name(final)
    terms = tuple(
        Term(f"{card} makes {start + card}", chance, card_chance(card))
        for card in CARDS
        if (chance := model.dealer_chance(final, after(start, card)))
    )
    formula = f"The sum of Q(c) × P({name}, {start} + c), over each next card c."
    return Working(f"P({name}, {start})", model.dealer_chance(final, start), formula, terms)


def dealer_by_first_card(final: int) -> Working:
    name = total_name(final)
    terms = tuple(
        Term(f"Up card {up}", model.dealer_chance(final, up), card_chance(up)) for up in CARDS
    )
    formula = f"The sum of Q(d) × P({name}, d), over each up card d."
    return Working(f"P({name}, 0)", model.dealer_by_first_card(final), formula, terms)


def dealer_by_two_cards(final: int) -> Working:
    name = total_name(final)
    terms = tuple(
        Term(f"Total {total}", chance, model.two_card_chance(total))
        for total in DEALT
        if (chance := model.dealer_chance(final, total))
    )
    formula = f"The sum of R(n) × P({name}, n), over each two-card total n."
    return Working(f"P({name}, 0)", model.dealer_by_two_cards(final), formula, terms)


def stand(total: int, up: int) -> Working:
    terms = tuple(
        Term(f"P({total_name(final)}, {up})", model.dealer_chance(final, up))
        for final in model.beaten_finals(total)
    )
    formula = f"The dealer starts from {up}, and busts or ends below {total}."
    return Working(f"S({total}, {up})", model.stand_chance(total, up), formula, terms)


def hit(total: int, up: int) -> Working:
    terms = tuple(
        Term(f"{card} makes {total + card}", model.win_chance(total + card, up), card_chance(card))
        for card in CARDS
        if total + card < BUST
    )
    formula = f"The sum of Q(c) × W({total} + c, {up}), over each card c that does not bust."
    formula = formula if terms else "Every card busts."
    return Working(f"H({total}, {up})", model.hit_chance(total, up), formula, terms)


def decision(total: int, up: int) -> Working:
    terms = (
        Term(f"Stand: S({total}, {up})", model.stand_chance(total, up)),
        Term(f"Hit: H({total}, {up})", model.hit_chance(total, up)),
    )
    formula = f"The larger of the two, so {'hit' if model.should_hit(total, up) else 'stand'}."
    return Working(f"W({total}, {up})", model.win_chance(total, up), formula, terms, is_sum=False)


def average(table: Table, symbol: str, up: int | None) -> Working:
    """Against one up card, or against them all."""
    if up is None:
        terms = [Term(f"Up card {d}", model.against(table, d), card_chance(d)) for d in CARDS]
        formula = f"The sum of Q(d) × R(n) × {symbol}(n, d), over every deal."
        return Working("All deals", model.overall(table), formula, tuple(terms))
    terms = [Term(f"Total {n}", table(n, up), model.two_card_chance(n)) for n in DEALT]
    formula = f"The sum of R(n) × {symbol}(n, {up}), over each two-card total n."
    return Working(f"Against {up}", model.against(table, up), formula, tuple(terms))


def simulated(total: int, up: int, wins: int, games: int) -> Working:
    exact = model.win_chance(total, up)
    terms = (
        Term("Simulated", wins / games),
        Term(f"Theory: W({total}, {up})", exact),
        Term("Error", wins / games - exact),
    )
    formula = f"The player won {wins:,} of {games:,} games."
    return Working(f"{total} against {up}", wins / games, formula, terms, is_sum=False)


def kelly(total: int, up: int) -> Working:
    win, lose = model.win_chance(total, up), model.lose_chance(total, up)
    terms = (Term("Win, w", win), Term("Push", 1 - win - lose), Term("Lose, l", lose))
    w, lost = number(win, 4), number(lose, 4)
    formula = f"(w − l) / (w + l)\n= ({w} − {lost}) / ({w} + {lost})"
    if win <= lose:
        formula = f"It wins {percent(win, 1)} and loses {percent(lose, 1)}, so stake nothing."
    stake = model.kelly_stake(total, up)
    return Working(f"{total} against {up}", stake, formula, terms, is_sum=False)
