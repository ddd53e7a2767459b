"""The outs audit in plain words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from math import isfinite

from trainer.core.formatting import (
    amount,
    listed,
    mid_sentence,
    number,
    percent,
    sentences,
)
from trainer.core.words import _, ngettext
from trainer.poker.audit.chain import Call, Chain, Mark
from trainer.poker.audit.chances import rule_of_four
from trainer.poker.audit.outs import Standing, textbook_outs
from trainer.poker.game.hand_record import Move

TELLING_GAP = 0.02
"""Between the chance of hitting and the equity, from which it needs explaining."""


class Topic(Enum):
    STANDING = auto()
    OUTS = auto()
    FEARS = auto()
    RULE = auto()
    EQUITY = auto()
    PRICE = auto()
    TRAP = auto()  # a shortcut gives the wrong decision
    BETTOR = auto()


@dataclass(frozen=True)
class AuditVerdict:
    topic: Topic
    text: str


def verdicts(chain: Chain) -> tuple[AuditVerdict, ...]:
    """In the order of the chain. A topic with nothing to say is left out."""
    texts = {
        Topic.STANDING: _standing(chain),
        Topic.OUTS: _outs(chain),
        Topic.FEARS: _fears(chain),
        Topic.RULE: _rule(chain),
        Topic.EQUITY: _equity(chain),
        Topic.PRICE: _price(chain),
        Topic.TRAP: _trap(chain),
        Topic.BETTOR: _bettor(chain),
    }
    return tuple(AuditVerdict(topic, text) for topic, text in texts.items() if text)


def _outs_text(outs: float) -> str:
    rounded = round(outs, 1)
    figure = number(rounded, int(rounded % 1 > 0))
    return ngettext("{count} out", "{count} outs", 1 if rounded == 1 else 2).format(count=figure)


def _commonest(phrases: Iterable[str]) -> str:
    return listed([phrase for phrase, _count in Counter(phrases).most_common(2)], "or")


def _drawing(chain: Chain) -> bool:
    return chain.standing is Standing.BEHIND and chain.spot.cards_to_come > 0


def _standing(chain: Chain) -> str:
    is_known = chain.opponent.known_hand
    is_leading = chain.standing is Standing.AHEAD and chain.spot.cards_to_come
    level = (
        _("You are level with {hand}.")
        if is_known
        else _("You are neither clearly ahead nor behind with {hand}.")
    )
    template = {
        Standing.AHEAD: _("You are already ahead with {hand}.")
        if is_leading
        else _("You are ahead with {hand}."),
        Standing.LEVEL: level,
        Standing.BEHIND: _("You are behind with {hand}."),
    }[chain.standing]
    lead = percent(chain.lead_now)
    return sentences(
        template.format(hand=chain.made.name),
        ""
        if is_known
        else _("You beat {lead} of their range, counting a tie as half.").format(lead=lead),
        _("You are not drawing, so outs do not measure this hand.") if is_leading else "",
    )


def _outs(chain: Chain) -> str:
    if not _drawing(chain):
        return ""
    clean, tainted, backdoor = (chain.marked(mark) for mark in Mark)
    gone = len(textbook_outs(chain.spot.hand, chain.spot.board)) - len(chain.textbook_outs)
    outs = _outs_text(len(chain.textbook_outs))
    said = [
        _("The textbook count is {outs}, leaving out {gone} known to be gone.").format(
            outs=outs, gone=gone
        )
        if gone
        else _("The textbook count is {outs}.").format(outs=outs)
    ]
    if hidden := len(clean) + len(tainted) - len(chain.textbook_outs):
        said.append(
            ngettext(
                "Here, {count} other card can also put you ahead.",
                "Here, {count} other cards can also put you ahead.",
                hidden,
            ).format(count=hidden)
        )
    if tainted:
        said.append(
            _(
                "That is {clean} clean and {tainted} tainted: a tainted one still runs into "
                "{hands}."
            ).format(
                clean=len(clean),
                tainted=len(tainted),
                hands=_commonest(out.spoiled_by for out in tainted),
            )
        )
    elif clean:
        said.append(ngettext("It is clean.", "All are clean.", len(clean)))
    if (worth := sum(out.worth for out in backdoor)) >= 0.05:
        outs = _outs_text(worth)
        said.append(
            _("Backdoor draws add {outs}.").format(outs=outs)
            if chain.spot.cards_bought == 2
            else _("Backdoor draws would add {outs}, but they need the river too.").format(
                outs=outs
            )
        )
    outs = _outs_text(chain.discounted_outs)
    return sentences(*said, _("Discounted, you have {outs}.").format(outs=outs))


def _fears(chain: Chain) -> str:
    if chain.standing is Standing.BEHIND or not chain.spot.cards_to_come:
        return ""
    if not chain.feared:
        return _("No next card changes much.")
    gives = _commonest(card.gives for card in chain.feared)
    count = len(chain.feared)
    return ngettext(
        "Fear {count} card, which can give them {hands}.",
        "Fear {count} cards, which can give them {hands}.",
        count,
    ).format(count=count, hands=gives)


def _rule(chain: Chain) -> str:
    if not _drawing(chain) or chain.discounted_outs < 0.05:
        return ""
    if chain.multiplier == 4 and chain.discounted_outs > 8:
        why = _(
            "The bet is all-in, so the call buys both cards: multiply by 4, less one point for "
            "each out above eight."
        )
    elif chain.multiplier == 4:
        why = _("The bet is all-in, so the call buys both cards: multiply by 4.")
    elif chain.river_is_unpaid:
        why = _("More betting can follow, so the call buys only the turn: multiply by 2, not 4.")
    else:
        why = _("One card is to come: multiply by 2.")
    outs, rough = _outs_text(chain.discounted_outs), percent(chain.shortcut)
    exact = percent(chain.hit_chance, 1)
    return sentences(
        why,
        _("For {outs} that gives {rough}; the exact chance of hitting is {exact}.").format(
            outs=outs, rough=rough, exact=exact
        ),
    )


def _equity(chain: Chain) -> str:
    said = [
        _("Your share of the pot at showdown is {equity}.").format(equity=percent(chain.equity, 1))
    ]
    if not _drawing(chain):
        return said[0]
    if chain.priced_equity < chain.equity:
        said.append(
            _("With the turn alone it is {equity}.").format(equity=percent(chain.priced_equity, 1))
        )
    if chain.priced_equity > chain.hit_chance + TELLING_GAP:
        said.append(
            _("That is above your chance of hitting, as you can also win or split without an out.")
        )
    elif chain.priced_equity < chain.hit_chance - TELLING_GAP:
        said.append(_("That is below your chance of hitting, as you can hit and still lose."))
    return sentences(*said)


def _price(chain: Chain) -> str:
    if not chain.spot.call:
        return _("There is nothing to call, so never fold.")
    needed, equity = percent(chain.spot.odds.break_even, 1), percent(chain.priced_equity, 1)
    worth = _("You need {needed} and have {equity}, so calling is worth {ev}.").format(
        needed=needed, equity=equity, ev=amount(chain.ev, signed=True)
    )
    if chain.call is Call.EVEN:
        return sentences(worth, _("Calling and folding are equal."))
    if chain.settled:
        return sentences(worth, _("Call.") if chain.call is Call.RIGHT else _("Fold."))
    if chain.call is Call.RIGHT:
        return sentences(worth, _("The price is right, before any later betting."))
    fold = _("On price alone it is a fold.") if chain.equity else _("You are drawing dead.")
    if isfinite(chain.implied_needed):
        more = amount(chain.implied_needed)
        fold = _(
            "On price alone it is a fold: to break even you must win {more} more, on average, "
            "each time you win (implied odds)."
        ).format(more=more)
    ev = amount(chain.ev_to_showdown, signed=True)
    free_river = _("If the river came free, the call would be worth {ev}.").format(ev=ev)
    return sentences(worth, fold, free_river if chain.call is Call.DEPENDS else "")


def _trap(chain: Chain) -> str:
    """The first shortcut that flips the decision."""
    if not _drawing(chain) or not chain.spot.call or not chain.ev:
        return ""
    outs = len(chain.textbook_outs)
    shortcuts = [
        (
            _(
                "Counting the textbook's {outs}, times {times} gives {share} and says {play}, "
                "valuing the call at {ev}."
            ),
            outs,
            chain.textbook_shortcut,
        ),
        (
            _(
                "Even on {outs} after discounts, times {times} gives {share} and says {play}, "
                "valuing the call at {ev}."
            ),
            chain.discounted_outs,
            chain.shortcut,
        ),
    ]
    if chain.river_is_unpaid and chain.ev < 0:
        misapplied = _(
            "Times 4 does not apply here. On the textbook's {outs} it gives {share} and says "
            "{play}, valuing the call at {ev}."
        )
        shortcuts.append((misapplied, outs, rule_of_four(outs)))
    ev = amount(chain.ev, signed=True)
    truth = (
        _("It is really worth {ev}.").format(ev=ev)
        if chain.settled
        else _("On price alone it is worth {ev}.").format(ev=ev)
    )
    for template, counted_outs, estimate in shortcuts:
        claimed = chain.spot.odds.ev(estimate)
        if claimed * chain.ev < 0:
            claim = template.format(
                outs=_outs_text(counted_outs),
                times=chain.multiplier,
                share=percent(estimate),
                play=mid_sentence((Move.CALL if claimed > 0 else Move.FOLD).label),
                ev=amount(claimed, signed=True),
            )
            return sentences(claim, truth)
    return ""


def _bettor(chain: Chain) -> str:
    bettor = chain.bettor
    if not bettor.bet or not bettor.pot:
        return ""
    folds, defence = percent(bettor.bluff_must_work), percent(bettor.minimum_defence)
    bluff = _(
        "A bluff of {bet} into {pot} must work {folds} of the time, so the minimum defence is "
        "{defence} of hands."
    ).format(bet=amount(bettor.bet), pot=amount(bettor.pot), folds=folds, defence=defence)
    if not _drawing(chain) or not chain.priced_equity:
        return bluff
    needed = bettor.folds_needed(chain.priced_equity)
    return sentences(
        bluff,
        _("As your semi-bluff, it would need {needed} folds to beat giving up.").format(
            needed=percent(needed)
        )
        if needed
        else _("As your semi-bluff, it would need no folds to beat giving up."),
    )
