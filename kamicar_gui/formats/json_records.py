"""Versioned, indented JSON for records, with errors that say where the fault is."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

import msgspec

from kamicar_gui import APP_NAME
from kamicar_gui.formats.files import FileError
from kamicar_gui.notation.reading import read_number

Content = TypeVar("Content")


class _Header(msgspec.Struct):
    format: object = None
    version: object = None


def _encode_fraction(value: object) -> int | str:
    if not isinstance(value, Fraction):
        raise NotImplementedError(type(value))
    return value.numerator if value.denominator == 1 else str(value)


def _decode_fraction(kind: type, value: object) -> object:
    if kind is object:
        return value
    if kind is not Fraction:
        raise NotImplementedError(kind)
    return read_number(str(value))


def convert(value: object, kind: Any) -> Any:  # noqa: ANN401 - `kind` may be a union, which no TypeVar holds
    """Plain JSON values to records. Raises msgspec.ValidationError."""
    return msgspec.convert(value, kind, dec_hook=_decode_fraction)


def encode(content: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(content, enc_hook=_encode_fraction), indent=2) + b"\n"


@dataclass(frozen=True)
class JsonFormat:
    tag: str
    version: int
    noun: str

    def decode(self, text: str, kind: type[Content], name: str) -> Content:
        if not text.strip():
            raise FileError(f"{name} is empty.")
        foreign = FileError(f"{name} is not a {APP_NAME} {self.noun}.")
        if not text.lstrip().startswith("{"):
            raise foreign
        try:
            header = msgspec.json.decode(text, type=_Header)
            if header.format != self.tag:
                raise foreign
            self._check_version(header.version, name)
            return msgspec.json.decode(text, type=kind, dec_hook=_decode_fraction)
        except msgspec.ValidationError as error:
            raise FileError(f"{name} has a bad entry: {error}") from error
        except (msgspec.DecodeError, RecursionError) as error:
            raise FileError(f"{name} is cut off or damaged: {error}.") from error

    def _check_version(self, version: object, name: str) -> None:
        if type(version) is not int or version < 1:
            raise FileError(f"{name} is damaged: its format version is not a whole number from 1 up.")
        if version > self.version:
            raise FileError(
                f"{name} comes from a newer {APP_NAME}: it has format {version}, and this one reads "
                f"up to {self.version}. Update the program to open it."
            )
