"""What every saved record shares: immutability, stable ids and plain names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Protocol, Self, TypeVar

from msgspec import Struct, structs

from kamicar_gui.rules.limits import InputError

MAX_NAME_LENGTH = 200

_NOT_ON_ONE_LINE = re.compile("[\x00-\x1f\x7f\u2028\u2029\ud800-\udfff]")


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value that can be saved. Unknown fields are refused, because saving again would silently drop them."""

    def but(self, **changes: object) -> Self:
        """A checked copy with some fields changed."""
        return structs.replace(self, **changes)


class Identified(Protocol):
    """Anything with an id that stays the same through edits."""

    @property
    def id(self) -> str: ...


Item = TypeVar("Item", bound=Identified)


def new_ids(prefix: str, items: Iterable[Identified]) -> Iterator[str]:
    """Without end, the prefix and a number which none of the items has."""
    taken = {item.id for item in items}
    candidates = (f"{prefix}{number}" for number in count(len(taken) + 1))
    return (candidate for candidate in candidates if candidate not in taken)


def new_id(prefix: str, items: Iterable[Identified]) -> str:
    return next(new_ids(prefix, items))


def find(items: Iterable[Item], wanted: str | None) -> Item | None:
    return next((item for item in items if item.id == wanted), None)


def by_id(items: Iterable[Item], wanted: str) -> Item:
    """The item with this id. Raises `KeyError` if there is none, which is a fault in the caller."""
    item = find(items, wanted)
    if item is None:
        raise KeyError(wanted)
    return item


def replaced(items: Iterable[Item], new: Item) -> tuple[Item, ...]:
    """The items, with `new` in place of the one that has its id."""
    return tuple(new if item.id == new.id else item for item in items)


def without(items: Iterable[Item], *ids: str) -> tuple[Item, ...]:
    gone = set(ids)
    return tuple(item for item in items if item.id not in gone)


def check_ids(what: str, items: Iterable[Identified], most: int) -> None:
    """Refuse a repeated id, or too many items. `what` names them, in the plural."""
    ids = [item.id for item in items]
    if len(set(ids)) < len(ids):
        repeated = next(each for each, uses in Counter(ids).items() if uses > 1)
        raise InputError(f"Two {what} have the id '{repeated}'.")
    if len(ids) > most:
        raise InputError(f"The limit is {most:,} {what}.")


def check_name(name: str) -> None:
    """Refuse a name that is empty, too long, or more than one line."""
    if not name.strip():
        raise InputError("A name cannot be empty.")
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(f"A name can have at most {MAX_NAME_LENGTH} characters.")
    if _NOT_ON_ONE_LINE.search(name):
        raise InputError("A name must be one line, without tabs or control characters.")


class FreeNames:
    """Hands out names that are not taken: `Escort`, then `Escort 2`, `Escort 3`."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def take(self, wanted: str) -> str:
        stem = re.sub(r" [0-9]+$", "", wanted)[: MAX_NAME_LENGTH - 6]
        name = wanted
        while name in self._taken:
            name = f"{stem} {next(self._numbers[stem])}"
        self._taken.add(name)
        return name


def free_name(wanted: str, taken: Iterable[str]) -> str:
    return FreeNames(taken).take(wanted)
