"""The blackjack player's own records, added in format 2."""

TABLES = (
    """CREATE TABLE index_sets (
            name TEXT NOT NULL, tags TEXT NOT NULL, indices TEXT NOT NULL,
            PRIMARY KEY (name, tags))""",
    """CREATE TABLE casino_exams (
            id INTEGER PRIMARY KEY, ended_at TEXT NOT NULL, rules TEXT NOT NULL,
            seconds INTEGER NOT NULL, rounds INTEGER NOT NULL, finished INTEGER NOT NULL,
            net REAL NOT NULL, marks TEXT NOT NULL, misses TEXT NOT NULL)""",
    """CREATE TABLE saved_games (
            name TEXT PRIMARY KEY, rules TEXT NOT NULL, limits TEXT NOT NULL,
            others INTEGER NOT NULL, rounds_an_hour INTEGER NOT NULL)""",
    """CREATE TABLE casino_visits (
            id INTEGER PRIMARY KEY, day TEXT NOT NULL, game TEXT NOT NULL, hours REAL NOT NULL,
            result REAL NOT NULL, expected REAL NOT NULL, sd REAL NOT NULL, note TEXT NOT NULL)""",
)
