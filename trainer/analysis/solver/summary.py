"""What a range does at a node, by hand class, in words."""

from trainer.analysis.solver.options import MOSTLY
from trainer.analysis.solver.range_at import EVERY_COMBO, RangeAt
from trainer.analysis.solver.sheets import NOTABLE_CHANGE
from trainer.core.formatting import listed, percent
from trainer.poker.ranges.hand_groups import Group, groups_on

_WORTH_NAMING = 0.01  # of the range
_CHANGES_NAMED = 3


def summary(hands: RangeAt) -> str:
    groups = {
        group: combos
        for group, combos in groups_on(hands.board).items()
        if hands.share(combos) >= _WORTH_NAMING
    }
    if not groups:
        return f"No hand of {hands.name} comes this way."
    if not hands.acts:
        commonest = sorted(groups, key=lambda group: -hands.share(groups[group]))[:3]
        shares = [f"{group.plural} ({percent(hands.share(groups[group]))})" for group in commonest]
        return f"{hands.name} holds {listed(shares)} most often."
    return _plays(hands, groups) if hands.old_strategy is None else _changes(hands, groups)


def _plays(hands: RangeAt, groups: dict[Group, list[int]]) -> str:
    verbs = [*reversed(hands.by_verb(hands.mix(EVERY_COMBO)))]
    by_play: dict[str, list[str]] = {verb: [] for verb in (*verbs, "")}
    for group, combos in groups.items():
        shares = hands.by_verb(hands.mix(combos))
        usual = next((verb for verb, share in shares.items() if share >= MOSTLY), "")
        by_play[usual].append(group.plural)
    sentences = [
        f"{f'mostly {verb}s' if verb else 'mixes'} with "
        + (listed(names) if len(names) < len(groups) else "every class of hand")
        for verb, names in by_play.items()
        if names
    ]
    return f"{hands.name} {'; '.join(sentences)}."


def _changes(hands: RangeAt, groups: dict[Group, list[int]]) -> str:
    changed = [group for group in groups if hands.change(groups[group]) >= NOTABLE_CHANGE]
    changed.sort(key=lambda group: -hands.share(groups[group]) * hands.change(groups[group]))
    told = [_change(hands, group, groups[group]) for group in changed[:_CHANGES_NAMED]]
    if not told:
        return f"Here no class of hand changes its play much for {hands.name}."
    return f"{hands.name} now {'; '.join(told)}."


def _change(hands: RangeAt, group: Group, combos: list[int]) -> str:
    now, was = (hands.by_verb(hands.mix(combos, old=old)) for old in (False, True))
    verb = max(now, key=lambda verb: now[verb] - was[verb])
    if now[verb] - was[verb] < NOTABLE_CHANGE / 2:
        return f"changes size with {group.plural}"
    return f"{verb}s {percent(now[verb])} with {group.plural} (was {percent(was[verb])})"
