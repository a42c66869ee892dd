"""Reading text however it was saved, and writing files so that a failure loses nothing."""

import codecs
import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from kamicar_gui.rules.limits import InputError

MEGABYTE = 1_000_000


class FileError(InputError):
    """A file that cannot be read or written. The message names the file and the cause."""


def read_text(path: Path, limit_mb: int) -> str:
    return decode_text(read_bytes(path, limit_mb), path.name)


def read_bytes(path: Path, limit_mb: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise FileError(f"{path} is not a file.")
        if path.stat().st_size > limit_mb * MEGABYTE:
            raise FileError(f"{path.name} is larger than the limit of {limit_mb} MB.")
        return path.read_bytes()
    except OSError as error:
        raise FileError(f"Cannot open {path}: {error.strerror}.") from error


def file_stamp(path: Path) -> tuple[int, ...] | None:
    """Differs once the file has been written again; None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def decode_text(data: bytes, name: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252."""
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise FileError(f"{name} is cut off, or is not text in UTF-8, UTF-16 or Windows-1252.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if data.startswith(codecs.BOM_UTF8):
        return ("utf-8-sig",)
    if b"\0" in data[:200]:
        # Latin text in UTF-16 has a zero in every other byte, and which one tells the byte order.
        return ("utf-16-le",) if data[1:200:2].count(0) >= data[:200:2].count(0) else ("utf-16-be",)
    return ("utf-8", "cp1252")


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever fails, and whenever, `path` holds either its old content or all of `data`."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    scratch = target.with_name(f".kamicar-{secrets.token_hex(6)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise OSError(errno.EINVAL, "it is not an ordinary file")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "the file is read-only")
        with scratch.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):  # A new file has no mode to keep, and some drives have no modes.
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise FileError(f"Cannot save {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink()
