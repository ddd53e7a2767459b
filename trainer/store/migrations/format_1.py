"""The tables of format 1."""

TABLES = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE decisions (
            id INTEGER PRIMARY KEY, made_at TEXT NOT NULL, source TEXT NOT NULL,
            game TEXT NOT NULL, kind TEXT NOT NULL, situation TEXT NOT NULL, rules TEXT NOT NULL,
            standard TEXT NOT NULL, lesson TEXT NOT NULL, title TEXT NOT NULL,
            frequency REAL NOT NULL, stake REAL NOT NULL, evs TEXT NOT NULL, best TEXT NOT NULL,
            choice TEXT NOT NULL, cost REAL NOT NULL, grade TEXT NOT NULL,
            assisted INTEGER NOT NULL, seconds REAL NOT NULL)""",
    """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY, ended_at TEXT NOT NULL, game TEXT NOT NULL,
            rules TEXT NOT NULL, stake REAL NOT NULL, net REAL NOT NULL, expected REAL NOT NULL,
            cost REAL NOT NULL)""",
    """CREATE TABLE drill_runs (
            id INTEGER PRIMARY KEY, ended_at TEXT NOT NULL, drill TEXT NOT NULL,
            mode TEXT NOT NULL, points INTEGER NOT NULL, answered INTEGER NOT NULL,
            correct INTEGER NOT NULL, cost REAL NOT NULL, seconds REAL NOT NULL,
            best_streak INTEGER NOT NULL)""",
    "CREATE INDEX drill_runs_by_drill ON drill_runs (drill, mode, points)",
    """CREATE TABLE review_items (
            id INTEGER PRIMARY KEY, game TEXT NOT NULL, lesson TEXT NOT NULL, rules TEXT NOT NULL,
            kind TEXT NOT NULL, title TEXT NOT NULL, frequency REAL NOT NULL,
            decision INTEGER NOT NULL REFERENCES decisions, missed_at REAL NOT NULL,
            misses INTEGER NOT NULL, cost REAL NOT NULL, solved INTEGER NOT NULL,
            state INTEGER NOT NULL, step INTEGER, stability REAL, difficulty REAL,
            due REAL NOT NULL, last_review REAL,
            suspended INTEGER NOT NULL DEFAULT 0, note TEXT NOT NULL DEFAULT '',
            UNIQUE (game, lesson, rules))""",
    # Imported hands. `seat_rows.py` gives the layout of a block.
    """CREATE TABLE hands (
            id INTEGER PRIMARY KEY, site TEXT NOT NULL, number TEXT NOT NULL, record TEXT NOT NULL,
            UNIQUE (site, number))""",
    """CREATE TABLE games (
            id INTEGER PRIMARY KEY, site TEXT NOT NULL, tournament INTEGER NOT NULL,
            currency TEXT NOT NULL, small_blind INTEGER NOT NULL, big_blind INTEGER NOT NULL,
            betting TEXT NOT NULL, seats INTEGER NOT NULL,
            UNIQUE (site, tournament, currency, small_blind, big_blind, betting, seats))""",
    """CREATE TABLE players (
            id INTEGER PRIMARY KEY, site TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,
            note TEXT NOT NULL DEFAULT '', UNIQUE (site, name))""",
    "CREATE TABLE seat_blocks (id INTEGER PRIMARY KEY, rows BLOB NOT NULL)",
    "CREATE TABLE all_ins (hand INTEGER PRIMARY KEY REFERENCES hands, adjusted REAL NOT NULL)",
    "CREATE TABLE checked_hands (hand INTEGER PRIMARY KEY REFERENCES hands)",
    """CREATE TABLE hand_misses (
            hand INTEGER NOT NULL REFERENCES hands, step INTEGER NOT NULL, lesson TEXT NOT NULL,
            title TEXT NOT NULL, choice TEXT NOT NULL, grade TEXT NOT NULL, cost REAL NOT NULL,
            nominal INTEGER NOT NULL, in_review INTEGER NOT NULL, PRIMARY KEY (hand, step))""",
    # The rest are running sums of the logs, so that no page has to read a log.
    """CREATE TABLE lesson_totals (
            game TEXT NOT NULL, lesson TEXT NOT NULL, kind TEXT NOT NULL, title TEXT NOT NULL,
            frequency REAL NOT NULL, answered INTEGER NOT NULL, missed INTEGER NOT NULL,
            recent_weight REAL NOT NULL, recent_missed REAL NOT NULL, recent_cost REAL NOT NULL,
            recent_seconds REAL NOT NULL, PRIMARY KEY (game, lesson))""",
    """CREATE TABLE day_totals (
            day TEXT NOT NULL, game TEXT NOT NULL, made INTEGER NOT NULL,
            answered INTEGER NOT NULL, missed INTEGER NOT NULL, cost REAL NOT NULL,
            PRIMARY KEY (day, game))""",
    """CREATE TABLE round_totals (
            game TEXT PRIMARY KEY, rounds INTEGER NOT NULL, expected REAL NOT NULL,
            cost REAL NOT NULL, net_money REAL NOT NULL, expected_money REAL NOT NULL,
            cost_money REAL NOT NULL, squared_luck_money REAL NOT NULL)""",
)
