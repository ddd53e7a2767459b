"""The outs audit in plain words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from math import isfinite

from trainer.core.formatting import amount, counted, listed, number, percent
from trainer.poker.audit.chain import Call, Chain, Mark
from trainer.poker.audit.chances import rule_of_four
from trainer.poker.audit.outs import Standing, textbook_outs


class Topic(Enum):
    STANDING = "Where you stand"
    OUTS = "Outs"
    FEARS = "Cards to fear"
    RULE = "The rule that applies"
    EQUITY = "True equity"
    PRICE = "The price"
    TRAP = "The shortcut is wrong"  # the one to say loudly
    BETTOR = "The bettor's side"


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
    figure = number(outs, 1).removesuffix(".0")
    return f"{figure} {'out' if figure == '1' else 'outs'}"


def _commonest(phrases: Iterable[str]) -> str:
    return listed([phrase for phrase, _ in Counter(phrases).most_common(2)], "or")


def _drawing(chain: Chain) -> bool:
    return chain.standing is Standing.BEHIND and chain.spot.cards_to_come > 0


def _standing(chain: Chain) -> str:
    to_come, is_known = chain.spot.cards_to_come, chain.opponent.known_hand
    text = {
        Standing.AHEAD: "You are already ahead with {}." if to_come else "You are ahead with {}.",
        Standing.LEVEL: "You are level with {}."
        if is_known
        else "You are neither clearly ahead nor behind with {}.",
        Standing.BEHIND: "You are behind with {}.",
    }[chain.standing].format(chain.made.name)
    if not chain.opponent.known_hand:
        text += f" You beat {percent(chain.lead_now)} of their range, counting a tie as half."
    if chain.standing is Standing.AHEAD and chain.spot.cards_to_come:
        text += " You are not drawing, so outs do not measure this hand."
    return text


def _outs(chain: Chain) -> str:
    if not _drawing(chain):
        return ""
    clean, tainted, backdoor = (chain.marked(mark) for mark in Mark)
    held = len(textbook_outs(chain.spot.hand, chain.spot.board)) - len(chain.textbook_outs)
    count = _outs_text(len(chain.textbook_outs))
    sentences = [
        f"The textbook count is {count}, leaving out {held} known to be gone."
        if held
        else f"The textbook count is {count}."
    ]
    if hidden := len(clean) + len(tainted) - len(chain.textbook_outs):
        sentences.append(f"Here, {counted(hidden, 'other card')} can also put you ahead.")
    if tainted:
        sentences.append(
            f"That is {len(clean)} clean and {len(tainted)} tainted: a tainted one still runs into "
            f"{_commonest(out.spoiled_by for out in tainted)}."
        )
    elif clean:
        sentences.append("It is clean." if len(clean) == 1 else "All are clean.")
    if (worth := sum(out.worth for out in backdoor)) >= 0.05:
        sentences.append(
            f"Backdoor draws add {_outs_text(worth)}."
            if chain.spot.cards_bought == 2
            else f"Backdoor draws would add {_outs_text(worth)}, but they need the river too."
        )
    return " ".join([*sentences, f"Discounted, you have {_outs_text(chain.discounted_outs)}."])


def _fears(chain: Chain) -> str:
    if chain.standing is Standing.BEHIND or not chain.spot.cards_to_come:
        return ""
    if not chain.feared:
        return "No next card changes much."
    gives = _commonest(card.gives for card in chain.feared)
    return f"Fear {counted(len(chain.feared), 'card')}, which can give them {gives}."


def _rule(chain: Chain) -> str:
    if not _drawing(chain) or chain.discounted_outs < 0.05:
        return ""
    if chain.multiplier == 4 and chain.discounted_outs > 8:
        why = (
            "The bet is all-in, so the call buys both cards: multiply by 4, less one point for "
            "each out above eight."
        )
    elif chain.multiplier == 4:
        why = "The bet is all-in, so the call buys both cards: multiply by 4."
    elif chain.river_is_unpaid:
        why = "More betting can follow, so the call buys only the turn: multiply by 2, not 4."
    else:
        why = "One card is to come: multiply by 2."
    return (
        f"{why} For {_outs_text(chain.discounted_outs)} that gives {percent(chain.shortcut)}; "
        f"the exact chance of hitting is {percent(chain.hit_chance, 1)}."
    )


def _equity(chain: Chain) -> str:
    text = f"Your share of the pot at showdown is {percent(chain.equity, 1)}."
    if not _drawing(chain):
        return text
    if chain.priced_equity < chain.equity:
        text += f" With the turn alone it is {percent(chain.priced_equity, 1)}."
    if chain.priced_equity > chain.hit_chance + 0.02:
        text += (
            " That is above your chance of hitting, as you can also win or split without an out."
        )
    elif chain.priced_equity < chain.hit_chance - 0.02:
        text += " That is below your chance of hitting, as you can hit and still lose."
    return text


def _price(chain: Chain) -> str:
    if not chain.spot.call:
        return "There is nothing to call, so never fold."
    text = (
        f"You need {percent(chain.spot.odds.break_even, 1)} and have "
        f"{percent(chain.priced_equity, 1)}, so calling is worth {amount(chain.ev, signed=True)}."
    )
    if chain.call is Call.EVEN:
        return f"{text} Calling and folding are equal."
    if chain.settled:
        return f"{text} {chain.call.value.capitalize()}."
    if chain.call is Call.RIGHT:
        return f"{text} The price is right, before any later betting."
    if isfinite(chain.implied_needed):
        text += (
            f" On price alone it is a fold: to break even you must win "
            f"{amount(chain.implied_needed)} more, on average, each time you win (implied odds)."
        )
    else:
        text += " On price alone it is a fold." if chain.equity else " You are drawing dead."
    if chain.call is Call.DEPENDS:
        free_river = amount(chain.ev_to_showdown, signed=True)
        text += f" If the river came free, the call would be worth {free_river}."
    return text


def _trap(chain: Chain) -> str:
    """The first shortcut that flips the decision."""
    if not _drawing(chain) or not chain.spot.call or not chain.ev:
        return ""
    outs = len(chain.textbook_outs)
    shortcuts = [
        (
            "Counting the textbook's {outs}, times {times} gives {share} and says {play}, "
            "valuing the call at {ev}.",
            outs,
            chain.textbook_shortcut,
        ),
        (
            "Even on {outs} after discounts, times {times} gives {share} and says {play}, "
            "valuing the call at {ev}.",
            chain.discounted_outs,
            chain.shortcut,
        ),
    ]
    if chain.river_is_unpaid and chain.ev < 0:
        misapplied = (
            "Times 4 does not apply here. On the textbook's {outs} it gives {share} and says "
            "{play}, valuing the call at {ev}."
        )
        shortcuts.append((misapplied, outs, rule_of_four(outs)))
    truth = "It is really worth {}." if chain.settled else "On price alone it is worth {}."
    for template, counted_outs, estimate in shortcuts:
        claimed = chain.spot.odds.ev(estimate)
        if claimed * chain.ev < 0:
            claim = template.format(
                outs=_outs_text(counted_outs),
                times=chain.multiplier,
                share=percent(estimate),
                play="call" if claimed > 0 else "fold",
                ev=amount(claimed, signed=True),
            )
            return f"{claim} {truth.format(amount(chain.ev, signed=True))}"
    return ""


def _bettor(chain: Chain) -> str:
    bettor = chain.bettor
    if not bettor.bet or not bettor.pot:
        return ""
    text = (
        f"A bluff of {amount(bettor.bet)} into {amount(bettor.pot)} must work "
        f"{percent(bettor.bluff_must_work)} of the time, so the minimum defence is "
        f"{percent(bettor.minimum_defence)} of hands."
    )
    if _drawing(chain) and chain.priced_equity:
        needed = bettor.folds_needed(chain.priced_equity)
        text += (
            f" As your semi-bluff, it would need {percent(needed)} folds to beat giving up."
            if needed
            else " As your semi-bluff, it would need no folds to beat giving up."
        )
    return text
