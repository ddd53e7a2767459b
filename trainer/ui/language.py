"""What the window needs for a language other than English: Qt's own words, and a font."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QTextLayout
from PySide6.QtWidgets import QApplication, QFileDialog

from trainer.core.words import ENGLISH, _, language, pgettext


def language_name(tag: str) -> str:
    """In its own words, and in English for whoever has no font for those."""
    if tag == ENGLISH:
        return "English"
    locale = QLocale(tag)
    return f"{locale.nativeLanguageName()} ({QLocale.languageToString(locale.language())})"


def adopt_language(application: QApplication) -> None:
    if language() == ENGLISH:
        return
    QLocale.setDefault(locale := QLocale(language()))
    translator = QTranslator(application)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(locale, "qtbase", "_", folder):
        application.installTranslator(translator)
    application.focusWindowChanged.connect(_finish_file_chooser)
    # Left to itself, Qt may draw Chinese with a font's Japanese forms.
    wanted = pgettext("font families, best first", "Sans Serif").split(", ")
    font = QFont(application.font())
    font.setFamilies([*wanted, font.family()])
    application.setFont(font)


def _finish_file_chooser() -> None:
    """Qt's own catalogues lack these two labels."""
    if isinstance(chooser := QApplication.activeModalWidget(), QFileDialog):
        chooser.setLabelText(QFileDialog.DialogLabel.LookIn, _("&Look in:"))
        chooser.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of &type:"))


def missing_font_advice() -> str:
    """In English, since the language's own words would be empty boxes."""
    if language() == ENGLISH:
        return ""
    layout = QTextLayout(QLocale(language()).nativeLanguageName(), QApplication.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    if all(0 not in run.glyphIndexes() for run in layout.glyphRuns()):
        return ""
    return (
        f"No installed font can show {QLocale.languageToString(QLocale(language()).language())}. "
        "Install one, and restart. On Debian or Ubuntu: sudo apt install fonts-noto-cjk"
    )
