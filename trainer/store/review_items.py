"""The mistakes to review: one item for each lesson missed under one set of rules."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import Enum

from trainer.learning.decision import REVIEW, Decision, Lesson, QuestionRef
from trainer.learning.grades import Game
from trainer.learning.schedule import Memory, remembered
from trainer.store.database import Database

# A review dated after now means that the clock went back, and the due date cannot be trusted.
_IS_DUE = "NOT suspended AND (due <= :now OR last_review > :now + 3600)"
_MONEY = "cost * CASE game WHEN 'blackjack' THEN :blackjack ELSE coalesce(real_stake, :poker) END"


@dataclass(frozen=True)
class ReviewItem:
    id: int
    ref: QuestionRef
    """The question of its latest miss."""
    lesson: Lesson
    decision: int
    """The number in the log of its latest miss."""
    missed_at: float
    misses: int
    money: float
    """The cost of that miss at the stake really played, or else at the usual one."""
    currency: str
    """Empty for a lesson missed in a game for chips, whose `money` serves only to rank it."""
    cost: float
    """In bets or big blinds."""
    is_real: bool
    """Whether the lesson has been missed in an imported hand."""
    solved: bool
    """Whether it was answered right since, so that it now returns as a variation."""
    due: float
    is_due: bool
    suspended: bool
    note: str


class Order(Enum):
    LESSON = "lesson"
    COST = "money"
    PRIORITY = "money * frequency"
    MISSES = "misses"
    DATE = "missed_at"
    DUE = "suspended * 1e12 + due"


@dataclass(frozen=True)
class Selection:
    game: Game | None = None
    kind: str | None = None
    rules: str | None = None
    """Leaves out the blackjack plays that were missed under any other rules."""
    least_money: float = 0.0
    since: float = 0.0
    due_only: bool = False
    order: Order = Order.PRIORITY
    descending: bool = True


def follow_decision(database: Database, decision: Decision, number: int) -> None:
    """A miss makes or renews an item. A right answer in review moves its date on."""
    missed = decision.grade.is_miss
    if not missed and decision.source != REVIEW:
        return
    row = _row_of(database, decision)
    memory = Memory(*(row[field.name] for field in fields(Memory))) if row else Memory()
    changes = vars(remembered(memory, decision)) | {"solved": not missed}
    if missed:
        changes |= _pointing_to(decision, number) | {"misses": row["misses"] + 1 if row else 1}
    if row:
        update(database, row["id"], **changes)
    elif missed:
        database.insert("review_items", _key(decision) | changes)


def make_due(database: Database, decision: Decision, number: int) -> None:
    """Its lesson's item asks this very decision next, whether or not it was a miss."""
    changes = _pointing_to(decision, number) | {"solved": False, "suspended": False}
    changes["due"] = decision.made_at.timestamp()
    if row := _row_of(database, decision):
        update(database, row["id"], **changes)
    else:
        changes["misses"] = int(decision.grade.is_miss)
        database.insert("review_items", _key(decision) | vars(Memory()) | changes)


def _key(decision: Decision) -> dict[str, object]:
    return {"game": decision.ref.game, "lesson": decision.lesson.key, "rules": decision.ref.rules}


def _row_of(database: Database, decision: Decision) -> sqlite3.Row | None:
    query = "SELECT * FROM review_items WHERE game = :game AND lesson = :lesson AND rules = :rules"
    return next(iter(database.rows(query, _key(decision))), None)


def _pointing_to(decision: Decision, number: int) -> dict[str, object]:
    return {
        "kind": decision.ref.kind,
        "variant": decision.lesson.variant,
        "frequency": decision.lesson.frequency,
        "decision": number,
        "missed_at": decision.made_at.timestamp(),
        "cost": decision.cost,
    }


def update(database: Database, item: int, **changes: object) -> None:
    assignments = ", ".join(f"{name} = ?" for name in changes)
    with database.transaction() as connection:
        connection.execute(
            f"UPDATE review_items SET {assignments} WHERE id = ?", [*changes.values(), item]
        )


def item_count(database: Database) -> int:
    return int(database.rows("SELECT count(*) FROM review_items")[0][0])


def due_count(database: Database, now: float) -> int:
    query = f"SELECT count(*) FROM review_items WHERE {_IS_DUE}"
    return int(database.rows(query, {"now": now})[0][0])


def due_lessons(database: Database, game: Game, now: float) -> list[tuple[int, str]]:
    """Each item's id and its lesson's key, those that cost most in real play first.

    What the course has just explained rests for an hour.
    """
    query = f"""
        SELECT id, lesson FROM review_items WHERE game = :game AND {_IS_DUE}
            AND (missed_at NOT BETWEEN :now - 3600 AND :now + 1
                OR (SELECT source FROM decisions WHERE id = decision) NOT LIKE 'course:%')
        ORDER BY cost * frequency DESC, id"""
    return list(map(tuple, database.rows(query, {"game": game, "now": now})))


def select(
    database: Database,
    selection: Selection,
    now: float,
    stakes: Mapping[Game, float],
    offset: int = 0,
    limit: int = -1,
) -> list[ReviewItem]:
    query = f"""
        SELECT *, {_MONEY} AS money, {_IS_DUE} AS is_due,
            (SELECT situation FROM decisions WHERE decisions.id = decision) AS situation
        FROM review_items
        WHERE (:game IS NULL OR game = :game) AND (:kind IS NULL OR kind = :kind)
            AND (:rules IS NULL OR game != 'blackjack' OR rules IN ('', :rules))
            AND money >= :least_money AND missed_at >= :since AND (is_due OR NOT :due_only)
        ORDER BY {selection.order.value} {"DESC" if selection.descending else "ASC"}, id
        LIMIT :limit OFFSET :offset"""
    values = vars(selection) | {"now": now, "limit": limit, "offset": offset}
    values |= {game.value: stake for game, stake in stakes.items()}
    return [_item(row) for row in database.rows(query, values)]


def _item(row: sqlite3.Row) -> ReviewItem:
    return ReviewItem(
        row["id"],
        QuestionRef(Game(row["game"]), row["kind"], row["situation"], row["rules"]),
        Lesson(row["lesson"], row["frequency"], row["variant"]),
        row["decision"],
        row["missed_at"],
        row["misses"],
        row["money"],
        row["currency"],
        row["cost"],
        row["real_stake"] is not None or not row["currency"],
        bool(row["solved"]),
        row["due"],
        bool(row["is_due"]),
        bool(row["suspended"]),
        row["note"],
    )
