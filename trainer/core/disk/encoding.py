"""Which encoding a user's text file is in."""

_USUAL = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be",
    "utf-32", "utf-32-le", "utf-32-be", "cp1252", "cp1251", "gb18030", "big5",
)  # fmt: skip


def encoding_of(content: bytes) -> str | None:
    """None if the content is not text."""
    import chardet  # only here, since most commands read no file

    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_USUAL)
    # What follows a sample of plain ASCII may not be ASCII.
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]
