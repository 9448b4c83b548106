"""Translation. `packaging/translate.py` collects every text passed to `tr`, `counted` or `mark`."""

import os
import sys
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from ... import _folders

CONTEXT = "QtCheckers"


def tr(text: str, /, **values: object) -> str:
    """The text in the user's language, with the values put into its `{fields}`."""
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**values) if values else translated


def counted(one: str, several: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the plural form that the language has for `{count}`."""
    translated = QCoreApplication.translate(CONTEXT, several, None, count)
    return (one if translated == several and count == 1 else translated).format(
        count=count, **values
    )


def mark(text: str) -> str:
    """For a text that is passed to `tr` later."""
    return text


def first_offered(wanted: Iterable[str]) -> str:
    """The first of the user's languages that we have; else English."""
    for name in wanted:
        locale = QLocale(name.partition(".")[0])
        if locale.language() == QLocale.Language.German:
            return "de"
        if locale.language() == QLocale.Language.English:
            return "en"
        if locale.script() == QLocale.Script.SimplifiedHanScript:
            return "zh_CN"
    return "en"


def system_languages() -> list[str]:
    listed = os.environ.get("LANGUAGE", "") if sys.platform != "win32" else ""
    return [*filter(None, listed.split(":")), *QLocale.system().uiLanguages()]


def install_language(language: str) -> None:
    """Qt's own texts get the same language as ours, and all three are read from the left."""
    application = QCoreApplication.instance()
    assert application
    chosen = first_offered(system_languages() if language == "system" else [language])
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("qtcheckers", str(_folders.shipped("resources") / "translations")),
    ):
        translator = QTranslator(application)
        if chosen != "en" and translator.load(f"{name}_{chosen}.qm", folder):
            application.installTranslator(translator)
    QGuiApplication.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    speaks_it = QLocale.system().language() == QLocale(chosen).language()
    QLocale.setDefault(QLocale.system() if speaks_it else QLocale(chosen))
