"""Recovery folders: each holds the generations of one scenario's unsaved work.

A running copy holds its folder by a lock that dies with its process.
"""

import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from kamicar_gui.formats import scenario_file
from kamicar_gui.formats.files import FileError, read_bytes, write_atomically
from kamicar_gui.formats.held_files import cause_of, patiently
from kamicar_gui.formats.scenario_file import LIMIT_MB, SUFFIX, Document

_MOST_BYTES_READ_BACK = 2_000_000
"""Reading more would slow the window, so a larger copy is checked only against the limit of size."""
KEPT_DAYS = 30
"""How long a folder stays once it is settled."""


class RecoveryFolder:
    """Numbered generations, their pictures, and the path of the file that they came from."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._origin = path / "origin"
        self._settled = path / "settled"
        self._lock = QLockFile(str(path / "lock"))
        self._lock.setStaleLockTime(0)  # Stale only if its process has gone, however long it has been held.

    def claim(self) -> bool:
        """Take the lock, unless a running copy has it."""
        if self._lock.isLocked() or self._lock.tryLock(0):
            return True
        # Qt trusts a lock file that is empty or names another host. The system knows whether anyone holds it.
        return self._lock.removeStaleLockFile() and self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    @property
    def origin(self) -> Path | None:
        try:
            text = self._origin.read_bytes().decode(errors="surrogateescape")
        except OSError:
            return None
        return Path(text) if text else None

    @property
    def is_settled(self) -> bool:
        """Whether its work has been saved or taken up, so that a start need not ask about it."""
        return self._settled.exists()

    @property
    def is_expired(self) -> bool:
        return self.is_settled and time.time() - self._settled.stat().st_mtime > KEPT_DAYS * 24 * 3600

    def settle(self) -> None:
        with suppress(OSError):  # At worst, the next start asks once more.
            self._settled.touch()

    def generations(self) -> list["Generation"]:
        """Newest first."""
        found = []
        for path in sorted(self.path.glob(f"*{SUFFIX}"), reverse=True):
            with suppress(OSError):
                found.append(Generation(self, path, datetime.fromtimestamp(path.stat().st_mtime)))
        return found

    def generation_path(self, number: int) -> Path:
        return self.path / f"{number:09}{SUFFIX}"

    def picture_path(self, name: str) -> Path:
        # The name comes from a file, and could be any text.
        return self.path / f"{name.encode().hex()[:128]}.picture"

    def write(self, number: int, document: Document, origin: Path | None) -> None:
        """Add a generation, once it is known to open again."""
        path = self.generation_path(number)
        light = document.but(pictures=dict.fromkeys(document.pictures, b""))
        data = scenario_file.encoded(light, path)
        if len(data) <= _MOST_BYTES_READ_BACK:
            scenario_file.FORMAT.decode(data.decode(), Document, "The recovery copy")
        self.path.mkdir(parents=True, exist_ok=True)
        self.claim()
        # A picture is written once and as it is: encoding it again each time would stall the window.
        for name, picture in document.pictures.items():
            if not self.picture_path(name).exists():
                write_atomically(self.picture_path(name), picture)
        write_atomically(self._origin, str(origin or "").encode(errors="surrogateescape"))
        write_atomically(path, data)
        patiently(lambda: self._settled.unlink(missing_ok=True))

    def remove(self) -> None:
        # The generations go while the lock is held, so that another copy never offers them.
        for generation in self.generations():
            with suppress(OSError):
                patiently(generation.path.unlink)
        self.release()
        shutil.rmtree(self.path, ignore_errors=True)


@dataclass(frozen=True)
class Generation:
    """Unsaved work as it stood at one moment."""

    folder: RecoveryFolder
    path: Path
    saved_at: datetime

    def load_without_pictures(self) -> Document:
        """Each picture is there by name, but empty."""
        return scenario_file.load(self.path)

    def load(self) -> Document:
        document = self.load_without_pictures()
        pictures = {name: read_bytes(self.folder.picture_path(name), LIMIT_MB) for name in document.pictures}
        return document.but(pictures=pictures)

    def discard(self) -> None:
        try:
            patiently(lambda: self.path.unlink(missing_ok=True))
        except OSError as error:
            raise FileError(f"Cannot discard {self.path}: {cause_of(error)}") from error


def claim_leftovers(root: Path) -> list[RecoveryFolder]:
    """The folders that no running copy holds, locked until released. Empty and expired ones are removed."""
    claimed = []
    for folder in map(RecoveryFolder, root.glob("*/")):
        if not folder.claim():
            continue
        if folder.is_expired or not folder.generations():
            folder.remove()
        else:
            claimed.append(folder)
    return claimed


def newest_first(folders: list[RecoveryFolder]) -> list[Generation]:
    """Every generation in the folders."""
    generations = [generation for folder in folders for generation in folder.generations()]
    return sorted(generations, key=lambda generation: generation.saved_at, reverse=True)
