"""Loads a language's `.po` file. Nothing has to be built first, so an edit shows at once."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO, StringIO

from trainer.core.disk.bundled import bundled_text
from trainer.core.disk.cache_files import read_cached, write_cached
from trainer.core.disk.folders import cache_folder


def load(tag: str) -> NullTranslations:
    """Reading a `.po` file is slow, so its compiled form is kept in the cache."""
    source = bundled_text(f"languages/{tag}.po")
    kept = cache_folder() / "languages" / tag
    if (compiled := read_cached(kept, source)) is None:
        compiled = _compile(source)
        write_cached(kept, source, compiled)
    return GNUTranslations(BytesIO(compiled))


def _compile(source: str) -> bytes:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(StringIO(source)))
    return compiled.getvalue()
