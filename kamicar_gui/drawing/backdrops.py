"""Unpacking a scenario's picture, and shrinking one to what is shown. Both are safe on any thread."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QPainter

from kamicar_gui.formats.files import FileError
from kamicar_gui.formats.pictures import LONGEST_SIDE_SHOWN, MAX_MEGAPIXELS, Picture, checked_picture
from kamicar_gui.rules.interruption import with_progress

_LARGEST = QSize(LONGEST_SIDE_SHOWN, LONGEST_SIDE_SHOWN)
_LARGEST_ON_PAPER = QSize(1600, 1600)
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_BYTES_IN_THE_DEEPEST_PIXEL = 8
_BAND_ROWS = 32
"""Few, since no other thread runs while a band is copied."""
_JPEG_QUALITY = 92

QImageReader.setAllocationLimit(MAX_MEGAPIXELS * _BYTES_IN_THE_DEEPEST_PIXEL)


def unpacked(data: bytes) -> QImage:
    """The picture at the size that is shown, or a null one if it cannot be read."""
    buffer = _buffer_of(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    # JPEG can skip what is not wanted. For the rest, Qt would make a second whole copy before it scales.
    if reader.supportsOption(QImageIOHandler.ImageOption.ScaledSize):
        reader.setScaledSize(_size_within(reader.size()))
    image = reader.read()
    return image if image.isNull() else _scaled_in_bands(image, _size_within(image.size()))


@lru_cache(maxsize=1)
def backdrop_pixels(data: bytes) -> QImage:
    """The map's picture, unpacked once."""
    return unpacked(data)


@lru_cache(maxsize=1)
def backdrop_for_paper(data: bytes) -> QImage:
    """No larger than a page or an export has use for, since a PDF packs a picture in one long call."""
    image = backdrop_pixels(data)
    size = _size_within(image.size(), _LARGEST_ON_PAPER)
    return image if image.isNull() or size == image.size() else _scaled_in_bands(image, size)


def as_shown(picture: Picture, name: str) -> tuple[Picture, QImage]:
    """The picture to keep, which is no larger than what is shown, and its pixels. `name` is for errors."""
    image = unpacked(picture.data)
    if image.isNull():
        raise FileError(f"{name} is cut off or damaged, or too large for this computer's memory.")
    if not picture.is_larger_than_shown:
        return picture, image
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    # PySide's hints ask for bytes as the format's name, but it takes only a string.
    if _is_opaque(image):
        image.save(buffer, "JPEG", _JPEG_QUALITY)  # type: ignore[call-overload]
    else:
        image.save(buffer, "PNG")  # type: ignore[call-overload]
    return checked_picture(bytes(buffer.data().data()), name), image


def _buffer_of(data: bytes) -> QBuffer:
    """numpy fills it, since no other thread would run while Qt did."""
    copy = QByteArray()
    copy.resize(len(data))
    if data:
        np.frombuffer(memoryview(copy), np.uint8)[:] = np.frombuffer(data, np.uint8)  # type: ignore[arg-type]
    buffer = QBuffer()
    buffer.setData(copy)
    return buffer


def _size_within(size: QSize, largest: QSize = _LARGEST) -> QSize:
    if size.boundedTo(largest) == size:
        return size
    return size.scaled(largest, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))


def _scaled_in_bands(image: QImage, size: QSize) -> QImage:
    scaled = QImage(size, _FORMAT)
    stride = image.height() / size.height()
    edges = [*range(0, size.height(), _BAND_ROWS), size.height()]
    with QPainter(scaled) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        for top, bottom in with_progress(list(pairwise(edges))):
            first, last = round(top * stride), round(bottom * stride)
            band = image.copy(0, first, image.width(), last - first).convertToFormat(_FORMAT)
            smooth = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(0, top, band.scaled(size.width(), bottom - top, mode=smooth))
    return scaled


def _is_opaque(image: QImage) -> bool:
    pixels = np.frombuffer(image.constBits(), np.uint32)
    return bool(pixels.min() >= 0xFF000000)
