"""Format 1 stored some things as English words. Format 2 has an id for each.

The words are written out here, so that this step stays the same whatever the program later says.
"""

import json
import sqlite3
from functools import cache

SETTINGS = {
    "list of your own ranges": "poker.saved-ranges",
    "choice to count cards": "counting.on",
    "way of counting": "counting.method",
    "choice to show the count": "counting.show",
    "choice of count checks": "counting.checks",
    "choice to grade bets": "counting.grade-bets",
    "bankroll for the ramp": "ramp.bankroll",
    "Kelly fraction in percent": "ramp.kelly-percent",
    "bet spread": "ramp.spread",
    "smallest chip": "ramp.chip",
    "edited ramp": "ramp.edited",
    "counting pace": "counting.pace",
    "blackjack rules": "blackjack.rules",
    "blackjack limits": "blackjack.limits",
    "number of other blackjack players": "blackjack.others",
    "blackjack standard": "blackjack.standard",
    "blackjack hint mode": "blackjack.hint-mode",
    "blackjack bet": "blackjack.bet",
    "blackjack bankroll in cents": "blackjack.bankroll-cents",
    "number of hold'em seats": "poker.seats",
    "hold'em hint mode": "poker.hint-mode",
    "usual blackjack bet": "blackjack.usual-bet",
    "usual big blind in cents": "poker.usual-big-blind-cents",
    "drill mode": "drills.mode",
    "theme": "look.theme",
    "four-colour deck": "look.four-colours",
    "sliding cards": "look.animate",
    "window's size and place": "window.geometry",
    "last page": "window.last-page",
    "note on play money": "window.welcomed",
    "opponent thresholds for 2 seats": "poker.thresholds.2",
    "opponent thresholds for 6 seats": "poker.thresholds.6",
    "opponent thresholds for 9 seats": "poker.thresholds.9",
}
_HANDS = {
    "a pocket pair": "pocket-pair",
    "two high cards": "high-cards",
    "an unpaired hand": "unpaired",
    "two pair or better": "two-pair",
    "top pair or an overpair": "top-pair",
    "a strong draw": "strong-draw",
    "a weak pair": "weak-pair",
    "a gutshot": "gutshot",
    "no pair": "no-pair",
}
_ANSWERS = {
    "A huge open": "overbet",
    "Play on": "play-on",
    "No insurance": "decline",
    "Even money": "insure",
    "Play it out": "decline",
}
_USUAL_RULES = {
    "hit_soft_17=false", "double=any", "double_after_split=true", "max_hands=4",
    "resplit_aces=false", "hit_split_aces=false", "surrender=none", "peek=true", "payout=3:2",
    "penetration=0.75",
}  # fmt: skip
_STATEMENTS = (
    *(
        f"ALTER TABLE {table} RENAME COLUMN title TO variant"
        for table in ("decisions", "review_items", "lesson_totals")
    ),
    "ALTER TABLE hand_misses RENAME COLUMN title TO kind",
    """UPDATE decisions SET
        lesson = lesson_id(lesson), variant = variant_id(variant), rules = rules_key(rules),
        evs = evs_by_id(evs), grade = replace(grade, ' ', '-'),
        standard = CASE game WHEN 'poker' THEN replace(standard, ' ', '-') ELSE standard END""",
    """UPDATE review_items SET
        lesson = lesson_id(lesson), variant = variant_id(variant), rules = rules_key(rules)""",
    "UPDATE lesson_totals SET lesson = lesson_id(lesson), variant = variant_id(variant)",
    """UPDATE hand_misses SET lesson = lesson_id(lesson), choice = answer_id(choice),
        kind = substr(lesson, 1, instr(lesson, '/') - 1)""",
    "UPDATE rounds SET rules = rules_key(rules)",
)


def migrate(connection: sqlite3.Connection) -> None:
    for convert in (lesson_id, variant_id, rules_key, answer_id, evs_by_id):
        connection.create_function(convert.__name__, 1, convert, deterministic=True)
    for statement in _STATEMENTS:
        connection.execute(statement)
    connection.executemany("UPDATE settings SET name = ?2 WHERE name = ?1", SETTINGS.items())


@cache
def lesson_id(lesson: str) -> str:
    return "/".join(_HANDS.get(part, part) for part in lesson.split("/"))


@cache
def variant_id(title: str) -> str:
    """A title such as "Soft 18 against a 3, no double" named the play that was not allowed."""
    return title.partition(", no ")[2]


@cache
def rules_key(rules: str) -> str:
    if rules.endswith(" seats"):
        return f"seats={rules.removesuffix(' seats')}"
    return " ".join(sorted(set(rules.split()) - _USUAL_RULES))


def answer_id(label: str) -> str:
    return _ANSWERS.get(label, label.lower())


def evs_by_id(evs: str) -> str:
    return json.dumps({answer_id(label): ev for label, ev in json.loads(evs).items()})
