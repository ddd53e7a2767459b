"""An outs audit, laid out as a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trainer.analysis.study.price_figures import (
    USUAL_FOLD_CHANCE,
    bettor_figures,
    caller_figures,
    ev_figure,
)
from trainer.analysis.study.sheet import Badge, Figure, MarkedCard, Sheet
from trainer.core.cards import cards_label
from trainer.core.formatting import amount, listed, percent
from trainer.core.glossary import define
from trainer.poker.audit.chain import Call, Chain, FearedCard, Mark, RatedOut
from trainer.poker.audit.chances import hit_chance, rule_of_four
from trainer.poker.audit.outs import Standing
from trainer.poker.audit.outs_audit import Audit
from trainer.poker.audit.verdicts import Topic
from trainer.poker.hands.draws import Draw
from trainer.poker.hands.made_hand import MadeHand, made_hand

ABOUT_HITTING = "The exact chance that an out is among the cards that the call buys."
_ABOUT_LEAD = "The share of their hands that you beat at that moment, counting a tie as half."
_NOTES = (Topic.OUTS, Topic.FEARS, Topic.RULE, Topic.EQUITY)


def audit_sheet(audit: Audit, fold_chance: float = USUAL_FOLD_CHANCE) -> Sheet:
    chain, said = audit.chain, {verdict.topic: verdict.text for verdict in audit.verdicts}
    odds, drawing = chain.spot.odds, chain.standing is Standing.BEHIND and chain.spot.cards_to_come
    outs = () if chain.standing is Standing.AHEAD else chain.outs
    advice, tone = call_advice(chain.call, free=not odds.call, settled=chain.settled)
    return Sheet(
        title=hand_title(chain.made, chain.draws),
        standing=_standing(chain, said[Topic.STANDING]),
        advice=advice,
        tone=tone,
        warning=said.get(Topic.TRAP, ""),
        steps=(
            *(_drawing_steps(chain) if drawing else _leading_steps(chain)),
            _equity_step(chain),
            ev_figure(odds, chain.priced_equity),
        ),
        cards=_in_order([*map(_marked_out, outs), *map(_marked_fear, chain.feared)]),
        notes=tuple(verdict for verdict in audit.verdicts if verdict.topic in _NOTES),
        price=caller_figures(odds, chain.priced_equity, settled=chain.settled),
        price_note=said[Topic.PRICE],
        bettor=bettor_figures(odds, chain.priced_equity if drawing else None, fold_chance),
        bettor_note=said.get(Topic.BETTOR, ""),
    )


def hand_title(made: MadeHand, draws: Sequence[Draw]) -> str:
    """Backdoors are named only when there is no better draw."""
    named = [draw for draw in draws if not draw.backdoor] or draws
    parts = [made.name, listed([draw.label for draw in named])]
    return " · ".join(part[0].upper() + part[1:] for part in parts if part)


def call_advice(call: Call, *, free: bool, settled: bool) -> tuple[str, str]:
    """The decision in a few words, and its tone."""
    if free:
        return "Nothing to call", ""
    qualifier = "" if settled else " on price"
    return {
        Call.RIGHT: (f"Call{qualifier}", "good"),
        Call.WRONG: (f"Fold{qualifier}", "bad"),
        Call.EVEN: ("Break-even", ""),
        Call.DEPENDS: ("Depends on later bets", "warn"),
    }[call]


def _drawing_steps(chain: Chain) -> tuple[Figure, ...]:
    outs, rule_note, exact_note = chain.discounted_outs, "on the discounted outs", "on the river"
    if chain.river_is_unpaid:
        rule_note = f"×4 on these: {percent(rule_of_four(outs))}"
        exact_note = f"{percent(hit_chance(outs, chain.unseen, 2), 1)} with both cards"
    elif chain.multiplier == 4:
        rule_note = "corrected above 8 outs" if outs > 8 else rule_note
        exact_note = "by the river"
    textbook = str(len(chain.textbook_outs))
    grew = outs > len(chain.textbook_outs)
    discount = "with outs that textbooks miss" if grew else "by how often each wins"
    rule = f"Rule of {chain.multiplier}"
    return (
        Figure("Outs", textbook, "as a textbook counts them", define("Out")),
        Figure("Discounted", amount(outs), discount, define("Discounted outs")),
        Figure(rule, percent(chain.shortcut), rule_note, define("Rule of 4 and 2")),
        Figure("Exact hit", percent(chain.hit_chance, 1), exact_note, ABOUT_HITTING),
    )


def _leading_steps(chain: Chain) -> tuple[Figure, ...]:
    now = Figure("You beat now", percent(chain.lead_now, 1), "a tie counts half", _ABOUT_LEAD)
    if chain.spot.cards_to_come < 2:
        return (now,)
    after = percent(chain.lead_after_next_card, 1)
    return now, Figure("After the turn", after, "on average", _ABOUT_LEAD)


def _equity_step(chain: Chain) -> Figure:
    figure = Figure("True equity", percent(chain.equity, 1), "at showdown", define("Equity"))
    if chain.priced_equity == chain.equity:
        return figure
    bought = percent(chain.priced_equity, 1)
    return replace(figure, note=f"{bought} with the turn alone")


def _standing(chain: Chain, verdict: str) -> str:
    if theirs := chain.opponent.known_hand:
        made = made_hand(theirs, chain.spot.board)
        if made.name == chain.made.name and made.strength != chain.made.strength:
            yours, rival = (cards_label(each.best_five) for each in (chain.made, made))
            return (
                f"{verdict} They have the same, so the best five decide: {yours} against {rival}."
            )
        return f"{verdict} They have {made.name}."
    return verdict


def _in_order(cards: Iterable[MarkedCard]) -> tuple[MarkedCard, ...]:
    """By badge, then from the highest card down."""
    falling = sorted(cards, key=lambda marked: marked.card, reverse=True)
    return tuple(sorted(falling, key=lambda marked: list(Badge).index(marked.badge)))


def _marked_out(out: RatedOut) -> MarkedCard:
    makes = f"The {out.card.name} makes {out.makes}."
    if out.mark is Mark.BACKDOOR:
        worth = f"It needs the river too, so it is worth {amount(out.worth)} of an out."
        return MarkedCard(out.card, Badge.BACKDOOR, f"Backdoor. {makes} {worth}")
    details = f"{makes} You then beat {percent(out.worth)} of their hands."
    if out.spoiled_by:
        details += f" It runs into {out.spoiled_by}."
    if out.mark is Mark.CLEAN:
        return MarkedCard(out.card, Badge.CLEAN, f"Clean. {details}")
    return MarkedCard(out.card, Badge.TAINTED, f"Tainted. {details}", percent(out.worth))


def _marked_fear(feared: FearedCard) -> MarkedCard:
    details = (
        f"The {feared.card.name} can give them {feared.gives}. "
        f"You then beat {percent(feared.lead_after)} of their hands."
    )
    return MarkedCard(feared.card, Badge.FEARED, details)
