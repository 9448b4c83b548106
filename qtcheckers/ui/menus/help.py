"""The manual, offline, and About."""

from importlib import metadata
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from ... import _folders
from ..support.language import tr
from ..support.widgets import STRETCH, button, column, message_box, row

_PICTURE_WIDTH = 640


class _Browser(QTextBrowser):
    """Owns the fitting of pictures to the page."""

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Pictures are wider than the page, and Qt's own scaling is coarse."""
        data = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource.value or not data:
            return data
        ratio, smoothly = self.devicePixelRatio(), Qt.TransformationMode.SmoothTransformation
        picture = QImage.fromData(data).scaledToWidth(round(_PICTURE_WIDTH * ratio), smoothly)
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(QDialog):
    """Owns the page on show."""

    def __init__(self, page: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Manual"))
        self.browser = _Browser(openExternalLinks=True)
        self.browser.setAccessibleName(tr("Manual"))
        self.browser.document().setDocumentMargin(14)
        self.browser.setSource(QUrl.fromLocalFile(_folders.shipped("docs") / page))
        back = button(tr("Back"), self.browser.backward)
        close = button(tr("Close"), self.close)
        self.setLayout(column(self.browser, row(back, STRETCH, close)))
        self.resize(740, 560)


def show_about(window: QWidget) -> None:
    paragraphs = (
        f"QtCheckers {metadata.version('qtcheckers')}",
        tr(
            "It carries on two older programs: ChAmiChkrs for the Amiga, by Vidhyanath Rao, "
            "and CCJ, Chinese Checkers for Java."
        ),
        tr(
            "Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, "
            "and numba, LLVM, NumPy and other libraries under their own licences."
        ),
        tr("The German and Chinese texts are model-translated."),
    )
    box = message_box(window, "\n\n".join(paragraphs))
    box.setIconPixmap(window.windowIcon().pixmap(72))
    box.open()
