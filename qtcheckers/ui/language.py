"""Translation. `packaging/translate.py` collects every text passed to `tr` or `mark`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from .. import _folders

CONTEXT = "QtCheckers"


def tr(text: str, /, **values: object) -> str:
    """The text in the user's language, with the values put into its `{fields}`."""
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**values) if values else translated


def mark(text: str) -> str:
    """For a text that is passed to `tr` later."""
    return text


def install_language(application: QCoreApplication, language: str) -> None:
    locale = QLocale() if language == "system" else QLocale(language)
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("qtcheckers", str(_folders.shipped("resources") / "translations")),
    ):
        translator = QTranslator(application)
        # Qt would go on to a later preference, though English needs no file.
        if locale.language() != QLocale.Language.English and translator.load(
            locale, name, "_", folder
        ):
            application.installTranslator(translator)
