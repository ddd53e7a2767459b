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
from trainer.core.formatting import amount, capitalised, listed, percent, sentences
from trainer.core.glossary import define
from trainer.core.words import _
from trainer.poker.audit.chain import Call, Chain, FearedCard, Mark, RatedOut
from trainer.poker.audit.chances import hit_chance, rule_of_four
from trainer.poker.audit.outs import Standing
from trainer.poker.audit.outs_audit import Audit
from trainer.poker.audit.verdicts import TELLING_GAP, Topic
from trainer.poker.game.hand_record import Move
from trainer.poker.hands.draws import Draw
from trainer.poker.hands.made_hand import MadeHand, made_hand

_ABOUT_HITTING = _("The exact chance that an out is among the cards that the call buys.")
_ABOUT_LEAD = _("The share of their hands that you beat at that moment, counting a tie as half.")
_NOTES = (Topic.OUTS, Topic.FEARS, Topic.RULE)


def audit_sheet(audit: Audit, fold_chance: float = USUAL_FOLD_CHANCE) -> Sheet:
    chain, said = audit.chain, {verdict.topic: verdict.text for verdict in audit.verdicts}
    odds, drawing = chain.spot.odds, chain.standing is Standing.BEHIND and chain.spot.cards_to_come
    outs = () if chain.standing is Standing.AHEAD else chain.outs
    advice, tone = call_advice(chain.call, free=not odds.call, settled=chain.settled)
    # The steps give the equity. Its note adds something only where hitting is not the whole story.
    has_gap = drawing and abs(chain.priced_equity - chain.hit_chance) > TELLING_GAP
    topics = (*_NOTES, Topic.EQUITY) if has_gap else _NOTES
    bettor = bettor_figures(odds, chain.priced_equity if drawing else None, fold_chance)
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
        notes=tuple(verdict for verdict in audit.verdicts if verdict.topic in topics),
        price=caller_figures(odds, chain.priced_equity, settled=chain.settled),
        price_note=said[Topic.PRICE],
        bettor=bettor,
        has_semi_bluff=bool(bettor and drawing),
        bettor_note=said.get(Topic.BETTOR, ""),
    )


def hand_title(made: MadeHand, draws: Sequence[Draw]) -> str:
    """Backdoors are named only when there is no better draw."""
    named = [draw for draw in draws if not draw.backdoor] or draws
    parts = [made.name, listed([draw.label for draw in named])]
    return " · ".join(capitalised(part) for part in parts if part)


def call_advice(call: Call, *, free: bool, settled: bool) -> tuple[str, str]:
    """The decision in a few words, and its tone."""
    if free:
        return _("Nothing to call"), ""
    return {
        Call.RIGHT: (Move.CALL.label if settled else _("Call on price"), "good"),
        Call.WRONG: (Move.FOLD.label if settled else _("Fold on price"), "bad"),
        Call.EVEN: (_("Break-even"), ""),
        Call.DEPENDS: (_("Depends on later bets"), "warn"),
    }[call]


def _drawing_steps(chain: Chain) -> tuple[Figure, ...]:
    outs, rule_note, exact_note = (
        chain.discounted_outs,
        _("on the discounted outs"),
        _("on the river"),
    )
    if chain.river_is_unpaid:
        rule_note = _("×4 on these: {chance}").format(chance=percent(rule_of_four(outs)))
        exact_note = _("{chance} with both cards").format(
            chance=percent(hit_chance(outs, chain.unseen, 2), 1)
        )
    elif chain.multiplier == 4:
        rule_note = _("corrected above 8 outs") if outs > 8 else rule_note
        exact_note = _("by the river")
    textbook = str(len(chain.textbook_outs))
    grew = outs > len(chain.textbook_outs)
    discount = _("with outs that textbooks miss") if grew else _("by how often each wins")
    rule = _("Rule of {multiplier}").format(multiplier=chain.multiplier)
    return (
        Figure(_("Outs"), textbook, _("as a textbook counts them"), define("Out")),
        Figure(_("Discounted"), amount(outs), discount, define("Discounted outs")),
        Figure(rule, percent(chain.shortcut), rule_note, define("Rule of 4 and 2")),
        Figure(_("Exact hit"), percent(chain.hit_chance, 1), exact_note, _ABOUT_HITTING),
    )


def _leading_steps(chain: Chain) -> tuple[Figure, ...]:
    now = Figure(_("You beat now"), percent(chain.lead_now, 1), _("a tie counts half"), _ABOUT_LEAD)
    if chain.spot.cards_to_come < 2:
        return (now,)
    after = percent(chain.lead_after_next_card, 1)
    return now, Figure(_("After the turn"), after, _("on average"), _ABOUT_LEAD)


def _equity_step(chain: Chain) -> Figure:
    figure = Figure(_("True equity"), percent(chain.equity, 1), _("at showdown"), define("Equity"))
    if chain.priced_equity == chain.equity:
        return figure
    bought = percent(chain.priced_equity, 1)
    return replace(figure, note=_("{bought} with the turn alone").format(bought=bought))


def _standing(chain: Chain, verdict: str) -> str:
    if theirs := chain.opponent.known_hand:
        made = made_hand(theirs, chain.spot.board)
        if made.name == chain.made.name and made.strength != chain.made.strength:
            yours, rival = (cards_label(each.best_five) for each in (chain.made, made))
            return sentences(
                verdict,
                _("They have the same, so the best five decide: {yours} against {rival}.").format(
                    yours=yours, rival=rival
                ),
            )
        return sentences(verdict, _("They have {hand}.").format(hand=made.name))
    return verdict


def _in_order(cards: Iterable[MarkedCard]) -> tuple[MarkedCard, ...]:
    """By badge, then from the highest card down."""
    falling = sorted(cards, key=lambda marked: marked.card, reverse=True)
    return tuple(sorted(falling, key=lambda marked: list(Badge).index(marked.badge)))


def _marked_out(out: RatedOut) -> MarkedCard:
    makes = _("The {card} makes {hand}.").format(card=out.card.name, hand=out.makes)
    if out.mark is Mark.BACKDOOR:
        worth = _("It needs the river too, so it is worth {worth} of an out.").format(
            worth=amount(out.worth)
        )
        return MarkedCard(out.card, Badge.BACKDOOR, sentences(_("Backdoor."), makes, worth))
    details = sentences(makes, _lead_words(out.worth))
    if out.spoiled_by:
        details = sentences(details, _("It runs into {hands}.").format(hands=out.spoiled_by))
    if out.mark is Mark.CLEAN:
        return MarkedCard(out.card, Badge.CLEAN, sentences(_("Clean."), details))
    return MarkedCard(
        out.card, Badge.TAINTED, sentences(_("Tainted."), details), percent(out.worth)
    )


def _lead_words(share: float) -> str:
    return _("You then beat {share} of their hands.").format(share=percent(share))


def _marked_fear(feared: FearedCard) -> MarkedCard:
    gives = _("The {card} can give them {hands}.").format(card=feared.card.name, hands=feared.gives)
    return MarkedCard(feared.card, Badge.FEARED, sentences(gives, _lead_words(feared.lead_after)))
