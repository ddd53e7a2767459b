"""Text as people type it, with any keyboard or input method."""

import unicodedata

# NFKC leaves these, which a Chinese input method types for the full stop, comma and brackets.
_CHINESE_MARKS = str.maketrans("。、【】", ".,[]")


def normalised(text: str) -> str:
    """Full-width digits, letters and punctuation become the usual ones. Not for names or notes."""
    return unicodedata.normalize("NFKC", text).translate(_CHINESE_MARKS)
