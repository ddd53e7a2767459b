"""The user's tags on hands."""

from collections import defaultdict
from collections.abc import Sequence
from json import dumps, loads

from trainer.store.database import Database


def all_tags(database: Database) -> list[str]:
    return [row[0] for row in database.rows("SELECT DISTINCT tag FROM hand_tags ORDER BY tag")]


def tagged(database: Database, tag: str) -> list[int]:
    query = "SELECT json_group_array(hand) FROM hand_tags WHERE tag = ?"
    return list(loads(database.rows(query, [tag])[0][0]))


def tags_of(database: Database, hands: Sequence[int]) -> dict[int, list[str]]:
    query = """
        SELECT hand, tag FROM hand_tags
        WHERE hand IN (SELECT value FROM json_each(?)) ORDER BY tag"""
    found = defaultdict(list)
    for hand, tag in database.rows(query, [dumps(hands)]):
        found[hand].append(tag)
    return found


def set_tags(database: Database, hand: int, tags: Sequence[str]) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM hand_tags WHERE hand = ?", [hand])
        rows = [(tag, hand) for tag in tags]
        connection.executemany("INSERT OR IGNORE INTO hand_tags VALUES (?, ?)", rows)
