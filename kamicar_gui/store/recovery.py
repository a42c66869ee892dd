"""Autosave to recovery files, and finding those that a crash left behind.

Each running copy has a folder of its own, held by a lock that dies with its process.
"""

import secrets
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from kamicar_gui.formats import scenario_file
from kamicar_gui.formats.files import FileError, write_atomically
from kamicar_gui.formats.json_records import encode
from kamicar_gui.formats.scenario_file import SUFFIX, Document
from kamicar_gui.store.store import Store

GENERATIONS = 3
DELAY_MS = 2000


def _lock_on(folder: Path) -> QLockFile | None:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # Stale only if its process has gone, however long it has been held.
    return lock if lock.tryLock(0) else None


def _generations(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder.glob(f"*{SUFFIX}"), reverse=True)


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, store: Store, root: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self.folder = store, root / secrets.token_hex(8)
        self._lock: QLockFile | None = None
        self._count, self._complained = 0, False
        self._writer = ThreadPoolExecutor(1)
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self.save_soon)
        store.document_changed.connect(self._changed)

    def _changed(self) -> None:
        if not self._timer.isActive():  # Not restarted, so that steady work is saved too.
            self._timer.start()

    def save_soon(self) -> None:
        self._writer.submit(
            self._write, self._store.document if self._store.is_modified else None, self._store.path
        )

    def save_now(self) -> bool:
        """Whether the work is safe."""
        return self._writer.submit(
            self._write, self._store.document if self._store.is_modified else None, self._store.path
        ).result()

    def stop(self) -> None:
        """After a clean exit there is nothing to recover."""
        self._timer.stop()
        self._timer.blockSignals(True)
        self._writer.submit(self._write, None, None).result()

    def _write(self, document: Document | None, origin: Path | None) -> bool:
        try:
            if document is None:
                self._clear()
            else:
                self._add_generation(document, origin)
        except (OSError, FileError) as error:
            if not self._complained:
                self.failed.emit(str(error))
            self._complained = True
            return False
        self._complained = False
        return True

    def _clear(self) -> None:
        if self._lock:
            _remove(self.folder, self._lock)
            self._lock = None

    def _add_generation(self, document: Document, origin: Path | None) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = self._lock or _lock_on(self.folder)
        # A picture is written once and as it is: encoding it again each time would stall the window.
        for name, data in document.pictures.items():
            if not (path := _picture_path(self.folder, name)).exists():
                write_atomically(path, data)
        write_atomically(self.folder / "origin", str(origin or "").encode(errors="surrogateescape"))
        self._count += 1
        light = document.but(pictures=dict.fromkeys(document.pictures, b""))
        write_atomically(self.folder / f"{self._count:09}{SUFFIX}", encode(light))
        for old in _generations(self.folder)[GENERATIONS:]:
            old.unlink()


def _picture_path(folder: Path, name: str) -> Path:
    return (
        folder / f"{name.encode().hex()[:128]}.picture"
    )  # The name comes from a file, and could be any text.


def _remove(folder: Path, lock: QLockFile) -> None:
    for generation in _generations(folder):
        generation.unlink(missing_ok=True)
    lock.unlock()
    shutil.rmtree(folder, ignore_errors=True)


@dataclass(frozen=True)
class Leftover:
    document: Document
    origin: Path | None
    saved_at: datetime
    folder: Path
    lock: QLockFile

    def discard(self) -> None:
        _remove(self.folder, self.lock)

    def keep_for_later(self) -> None:
        self.lock.unlock()


def leftovers(root: Path) -> Iterator[Leftover]:
    """From each copy that is no longer running, its newest generation that opens."""
    folders = [folder for folder in root.glob("*") if _generations(folder)]
    for folder in sorted(folders, key=lambda folder: folder.stat().st_mtime, reverse=True):
        if lock := _lock_on(folder):
            for path in _generations(folder):
                with suppress(OSError, FileError):
                    document = scenario_file.load(path)
                    pictures = {name: _picture_path(folder, name).read_bytes() for name in document.pictures}
                    origin = (folder / "origin").read_bytes().decode(errors="surrogateescape")
                    saved_at = datetime.fromtimestamp(path.stat().st_mtime)
                    yield Leftover(
                        document.but(pictures=pictures),
                        Path(origin) if origin else None,
                        saved_at,
                        folder,
                        lock,
                    )
                    break
            else:
                lock.unlock()
