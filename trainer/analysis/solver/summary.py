"""What a range does at a node, by hand class, in words."""

from collections.abc import Iterable
from functools import reduce

from trainer.analysis.solver.options import MOSTLY
from trainer.analysis.solver.range_at import RangeAt
from trainer.analysis.solver.sheets import NOTABLE_CHANGE
from trainer.core.formatting import listed, percent
from trainer.core.words import _
from trainer.poker.ranges.hand_groups import Group, groups_on
from trainer.poker.solver.tree import ActionKind

_WORTH_NAMING = 0.01  # of the range
_CHANGES_NAMED = 3
_USUAL = {
    ActionKind.RAISE: _("mostly raises with {hands}"),
    ActionKind.BET: _("mostly bets with {hands}"),
    ActionKind.CALL: _("mostly calls with {hands}"),
    ActionKind.CHECK: _("mostly checks with {hands}"),
    ActionKind.FOLD: _("mostly folds with {hands}"),
    None: _("mixes with {hands}"),
}
_CHANGED = {
    ActionKind.RAISE: _("raises {share} with {hands} (was {before})"),
    ActionKind.BET: _("bets {share} with {hands} (was {before})"),
    ActionKind.CALL: _("calls {share} with {hands} (was {before})"),
    ActionKind.CHECK: _("checks {share} with {hands} (was {before})"),
    ActionKind.FOLD: _("folds {share} with {hands} (was {before})"),
}


def summary(hands: RangeAt) -> str:
    groups = {
        group: combos
        for group, combos in groups_on(hands.board).items()
        if hands.share(combos) >= _WORTH_NAMING
    }
    if not groups:
        return _("No hand of {name} comes this way.").format(name=hands.name)
    if not hands.acts:
        commonest = sorted(groups, key=lambda group: -hands.share(groups[group]))[:3]
        shares = [
            _("{hands} ({share})").format(
                hands=each.plural, share=percent(hands.share(groups[each]))
            )
            for each in commonest
        ]
        return _("{name} holds {hands} most often.").format(name=hands.name, hands=listed(shares))
    return _plays(hands, groups) if hands.old_strategy is None else _changes(hands, groups)


def _plays(hands: RangeAt, groups: dict[Group, list[int]]) -> str:
    by_play: dict[ActionKind | None, list[str]] = {verb: [] for verb in _USUAL}
    for group, combos in groups.items():
        shares = hands.by_verb(hands.mix(combos))
        usual = next((verb for verb, share in shares.items() if share >= MOSTLY), None)
        by_play[usual].append(group.plural)
    every = _("every class of hand")
    plays = _in_turn(
        _USUAL[verb].format(hands=listed(names) if len(names) < len(groups) else every)
        for verb, names in by_play.items()
        if names
    )
    return _("{name} {plays}.").format(name=hands.name, plays=plays)


def _in_turn(plays: Iterable[str]) -> str:
    pair = _("{first}; {second}")
    return reduce(lambda first, second: pair.format(first=first, second=second), plays)


def _changes(hands: RangeAt, groups: dict[Group, list[int]]) -> str:
    changed = [group for group in groups if hands.change(groups[group]) >= NOTABLE_CHANGE]
    changed.sort(key=lambda group: -hands.share(groups[group]) * hands.change(groups[group]))
    told = [_change(hands, group, groups[group]) for group in changed[:_CHANGES_NAMED]]
    if not told:
        return _("Here no class of hand changes its play much for {name}.").format(name=hands.name)
    return _("{name} now {plays}.").format(name=hands.name, plays=_in_turn(told))


def _change(hands: RangeAt, group: Group, combos: list[int]) -> str:
    now, was = (hands.by_verb(hands.mix(combos, old=old)) for old in (False, True))
    verb = max(now, key=lambda verb: now[verb] - was[verb])
    if now[verb] - was[verb] < NOTABLE_CHANGE / 2:
        return _("changes size with {hands}").format(hands=group.plural)
    share, before = percent(now[verb]), percent(was[verb])
    return _CHANGED[verb].format(hands=group.plural, share=share, before=before)
