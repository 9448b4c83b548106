"""The scene as a PNG or an SVG file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from ...formats.disk import write_atomically
from .scene import BoardScene

_PIXELS = 1400


def export_picture(scene: BoardScene, path: Path) -> None:
    data = QBuffer()
    data.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(data)
        drawing.setTitle("QtCheckers")
        drawing.setDescription(str(scene.position))
        drawing.setViewBox(QRectF(0, 0, _PIXELS, _PIXELS))
        _render(scene, drawing)
    else:
        image = QImage(_PIXELS, _PIXELS, QImage.Format.Format_RGB32)
        _render(scene, image)
        QImageWriter(data, b"png").write(image)
    write_atomically(path, bytes(data.data().data()))


def _render(scene: BoardScene, device: QPaintDevice) -> None:
    with scene.without_caches(), QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        scene.render(painter, QRectF(0, 0, _PIXELS, _PIXELS))
