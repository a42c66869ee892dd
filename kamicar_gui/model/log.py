"""The roll log. It is only ever added to, and each entry stands alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from kamicar_gui.rules.records import Record


@dataclass(frozen=True)
class Note:
    """Something for the log: one line to read aloud, and its working."""

    summary: str
    details: tuple[str, ...] = ()


class LogEntry(Record, frozen=True, omit_defaults=True):
    time: datetime
    summary: str
    details: tuple[str, ...] = ()
    undone: bool = False

    @property
    def headline(self) -> str:
        return ("(undone) " if self.undone else "") + self.summary

    def __str__(self) -> str:
        return "\n    ".join((f"{self.time:%Y-%m-%d %H:%M}  {self.headline}", *self.details))


def stamped(note: Note) -> LogEntry:
    return LogEntry(datetime.now().astimezone().replace(microsecond=0), note.summary, note.details)


def log_text(entries: Iterable[LogEntry]) -> str:
    return "\n".join(map(str, entries))
