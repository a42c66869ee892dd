"""Cutting a clause into words, and looking runs of them up however they were spaced or hyphenated."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice, product
from typing import Generic, NamedTuple, TypeVar

Meaning = TypeVar("Meaning", bound=Hashable)

_WORD = re.compile(r"\bw/(?!o\b)|[0-9]+\.[0-9]+|[0-9]+|[^\W\d_]+(?:['’]s\b)?|[^\s.\-‐‑–—]", re.IGNORECASE)
_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_REWRITES = {word: str(number) for number, word in enumerate(_NUMBER_WORDS.split(), 1)} | {
    "w/": "with",
    "&": "and",
    "+": "and",
}
_TENS = {"twenty": "20", "thirty": "30", "forty": "40", "fifty": "50"}
_REWRITES |= _TENS
_SHORT_FORMS = {
    "extra heavy": ("x heavy", "x hvy", "extra hvy", "xh", "ex hvy", "xtra heavy"),
    "heavy duty": ("hd", "hvy duty"),
    "hi res": ("hr", "high res", "high resolution", "hi resolution"),
    "off road": ("or",),
    "heavy": ("hvy",),
    "standard": ("std",),
    "improved": ("imp",),
    "light": ("lt",),
    "medium": ("med",),
    "large": ("lg", "lge"),
    "small": ("sm",),
    "cycle": ("motorcycle",),
    "armor": ("armour",),
}
_LONGEST_RUN = 12
_LONGEST_NUMBER = 9


class Word(NamedTuple):
    text: str
    start: int
    spaced: bool
    """Whether plain space alone sets it apart from the word before."""


def cut(clause: str) -> list[Word]:
    words: list[Word] = []
    end, after_tens = 0, False
    for match in _WORD.finditer(clause):
        text = re.sub("['’]", "", unicodedata.normalize("NFKC", match[0]).casefold()) or "'"
        word = Word(_REWRITES.get(text, text), match.start(), clause[end : match.start()].isspace())
        if after_tens and text in _NUMBER_WORDS.split()[:9]:
            words[-1] = words[-1]._replace(text=str(int(words[-1].text) + int(word.text)))
        else:
            words.append(word)
        after_tens = text in _TENS
        end = match.end()
    return words


def spellings(name: str) -> Iterator[str]:
    """`heavy-duty flamethrower`, `HD flamethrower` and the rest, squashed."""
    plain = " ".join(word.text for word in cut(name) if word.text.isalnum()).replace("x heavy", "extra heavy")
    pieces = re.split(rf"\b({'|'.join(_SHORT_FORMS)})\b", plain)
    for choice in islice(product(*((piece, *_SHORT_FORMS.get(piece, ())) for piece in pieces)), 200):
        yield "".join(choice).replace(" ", "")


class Lexicon(Generic[Meaning]):
    """Whole numbers need no entry: they mean themselves."""

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        self._meanings = {spelling: meaning for name, meaning in entries for spelling in spellings(name)}

    def _find(self, squashed: str) -> tuple[Meaning, bool] | None:
        for key in (squashed, squashed.removesuffix("s"), squashed.removesuffix("es")):
            if key in self._meanings:
                return self._meanings[key], key != squashed
        return None

    def _longest(self, words: list[Word], start: int) -> tuple[int, Meaning | int, bool] | None:
        found: tuple[int, Meaning | int, bool] | None = None
        squashed = words[start].text
        if squashed.isascii() and squashed.isdecimal() and len(squashed) <= _LONGEST_NUMBER:
            found = start + 1, int(squashed), False
        for end in range(start + 1, min(len(words), start + _LONGEST_RUN) + 1):
            if end > start + 1:
                word, last = words[end - 1], words[end - 2].text
                # `L L` is a laser on the left, not an LL, and `4 10` is not 410.
                if (
                    word.spaced
                    and len(squashed + word.text) <= 3
                    and 1 in (len(last), len(word.text))
                    and last != "x"
                ):
                    break
                if last.isdecimal() and word.text.isdecimal():
                    break
                squashed += word.text
            if entry := self._find(squashed):
                found = end, *entry
        return found

    def scan(self, words: list[Word], skipping: str) -> list[tuple[Meaning | int, bool]] | None:
        """Each meaning in order and whether it was plural, or None unless every word is known."""
        meanings: list[tuple[Meaning | int, bool]] = []
        start = 0
        while start < len(words):
            if words[start].text in skipping:
                start += 1
                continue
            found = self._longest(words, start)
            if found is None:
                return None
            start = found[0]
            meanings.append(found[1:])
        return meanings
