"""The manual, offline, and About."""

from importlib import metadata

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from .. import _folders
from .language import tr
from .widgets import STRETCH, button, column, message_box, row

_PICTURE_WIDTH = 640


class Manual(QDialog):
    def __init__(self, page: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.browser = QTextBrowser(openExternalLinks=True)
        self.browser.setAccessibleName(tr("Manual"))
        self.browser.document().setDocumentMargin(14)
        self.browser.sourceChanged.connect(self._shrink_pictures)
        self.browser.setSource(QUrl.fromLocalFile(_folders.shipped("docs") / page))
        back, close = button(tr("Back"), self.browser.backward), button(tr("Close"), self.close)
        self.setLayout(column(self.browser, row(back, STRETCH, close)))
        self.resize(740, 560)

    def _shrink_pictures(self) -> None:
        """Screenshots are wider than the page."""
        document = self.browser.document()
        cursor = document.find("\ufffc")
        while not cursor.isNull():
            picture = cursor.charFormat().toImageFormat()
            if picture.name().endswith(".png"):
                picture.setWidth(_PICTURE_WIDTH)
                QTextCursor(cursor).setCharFormat(picture)
            cursor = document.find("\ufffc", cursor)


def show_about(window: QWidget) -> None:
    paragraphs = (
        f"QtCheckers {metadata.version('qtcheckers')}",
        tr(
            "It carries on two older programs: ChAmiChkrs for the Amiga, by Vidhyanath Rao, "
            "and CCJ, Chinese Checkers for Java."
        ),
        tr(
            "Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, "
            "and numba, LLVM, NumPy and pluggy under their own licences."
        ),
        tr("The German and Chinese texts are model-translated."),
    )
    box = message_box(window, "\n\n".join(paragraphs))
    box.setIconPixmap(window.windowIcon().pixmap(72))
    box.open()
