"""What format 2 adds for imported hands. `store/hands` gives the layout of each kind of block."""

TABLES = (
    # With a `folder`, it is all that has come from watching that folder.
    """CREATE TABLE imports (
            id INTEGER PRIMARY KEY, made_at TEXT NOT NULL, title TEXT NOT NULL,
            folder TEXT UNIQUE, hands INTEGER NOT NULL DEFAULT 0)""",
    # It shares its id with a block of seats. One that has no such twin is in format 1's layout.
    """CREATE TABLE hand_blocks (
            id INTEGER PRIMARY KEY REFERENCES seat_blocks, import INTEGER REFERENCES imports,
            rows BLOB NOT NULL)""",
    """CREATE TABLE grade_blocks (
            id INTEGER PRIMARY KEY, grader INTEGER NOT NULL, rows BLOB NOT NULL)""",
    "CREATE TABLE block_changes (kind TEXT PRIMARY KEY, changes INTEGER NOT NULL)",
    """CREATE TABLE leak_keys (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL, lesson TEXT NOT NULL,
            UNIQUE (key, lesson))""",
    """CREATE TABLE real_leaks (
            key TEXT NOT NULL, times INTEGER NOT NULL, hands INTEGER NOT NULL,
            blinds REAL NOT NULL, money REAL NOT NULL, currency TEXT NOT NULL)""",
    """CREATE TABLE reviewed_misses (
            hand INTEGER NOT NULL REFERENCES hands, step INTEGER NOT NULL,
            PRIMARY KEY (hand, step))""",
    # The big blind of a lesson that was missed in a real hand. Chips have an empty currency.
    "ALTER TABLE review_items ADD COLUMN real_stake REAL",
    "ALTER TABLE review_items ADD COLUMN currency TEXT NOT NULL DEFAULT 'USD'",
    """CREATE TABLE hand_tags (
            tag TEXT NOT NULL COLLATE NOCASE, hand INTEGER NOT NULL REFERENCES hands,
            PRIMARY KEY (tag, hand))""",
    "CREATE INDEX hand_tags_by_hand ON hand_tags (hand)",
    "CREATE TABLE live_table (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL)",
    "CREATE TABLE watched_folders (path TEXT PRIMARY KEY)",
    """CREATE TABLE watched_files (
            folder TEXT NOT NULL REFERENCES watched_folders, path BLOB NOT NULL,
            size INTEGER NOT NULL, changed_at INTEGER NOT NULL, PRIMARY KEY (folder, path))""",
)
