"""The most that is read. docs/hand-histories.md states these."""

ENCODING_SAMPLE = 32_000_000  # bytes; the encoding of a larger file is told from its start
MAX_LINE = 1_000_000  # characters
MAX_HAND_LINES = 5_000
MAX_HAND_TEXT = 1_000_000  # characters
MAX_PLAYERS = 12
MAX_NAME = 200  # characters
MAX_LOG_TEXT = 50_000_000  # characters of a PokerNow log, which is held whole to be reversed
MAX_ARCHIVE_BYTES = 8_000_000_000  # unpacked
MAX_ARCHIVE_FILES = 200_000
MAX_PACKING = 500  # times; hand histories pack about tenfold
