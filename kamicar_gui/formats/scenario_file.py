"""The `*.kamicar` file: a scenario, its log, and what the GM was looking at."""

from pathlib import Path

from kamicar_gui.formats.files import read_text, write_atomically
from kamicar_gui.formats.json_records import JsonFormat, encode
from kamicar_gui.model.log import LogEntry
from kamicar_gui.model.scenario import Scenario
from kamicar_gui.rules.records import Record

SUFFIX = ".kamicar"
LIMIT_MB = 200

_FORMAT = JsonFormat("kamicar-scenario", 1, "scenario")


class Document(Record, frozen=True, kw_only=True):
    format: str = _FORMAT.tag
    version: int = _FORMAT.version
    selected_vehicle: str | None = None
    scenario: Scenario
    log: tuple[LogEntry, ...] = ()


def load(path: Path) -> Document:
    return _FORMAT.decode(read_text(path, LIMIT_MB), Document, path.name)


def save(path: Path, document: Document) -> None:
    write_atomically(path, encode(document))
