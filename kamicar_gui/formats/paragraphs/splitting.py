"""From a whole text down to designs, and from a design down to its name and clauses."""

import re
from collections.abc import Callable, Iterator

from kamicar_gui.rules.records import MAX_NAME_LENGTH

_INVISIBLE = re.compile("\u00ad[ \t]*\r?\n?|[\u200b\u2060\ufeff\ud800-\udfff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f\u00a0\u202f]")
_NAME_BREAK = re.compile(r":|[–—―]+|-{2,}|(?<=\s)[-−]|[-−](?=\s)|\n")
_HEADED_SENTENCE = re.compile(r"\.\s{1,9}(?=[^,.]{1,60}?(?P<mark>[:–—\n]| -))")
_FIGURE_HEADING = re.compile(
    r"cargo|gear|personal|cost|price|weight|total|acc|top|hc|[\w /-]{0,30}armou?r", re.IGNORECASE
)
_BRACKETED = r"\([^()]{0,200}\)|\[[^\[\]]{0,200}\]"
_CLAUSE_BREAK = re.compile(rf"{_BRACKETED}|[0-9],(?=[0-9]{{3}}(?![0-9]))|(?P<cut>[,;])")
_ABBREVIATIONS = [
    "std",
    "hvy",
    "imp",
    "pt",
    "pts",
    "acc",
    "accel",
    "cel",
    "susp",
    "gal",
    "lt",
    "med",
    "lg",
    "sm",
    "wt",
    "ex",
    "max",
]
_SENTENCE_BREAK = re.compile(
    rf"{_BRACKETED}|\b(?:{'|'.join(_ABBREVIATIONS)})\.|(?<![\w])(?:[^\W\d_]\.){{2,9}}|[0-9]\.(?=[0-9])|(?P<cut>\.)",
    re.IGNORECASE,
)
_AND_BREAK = re.compile(rf"{_BRACKETED}|(?P<cut>\band\b|&|\bplus\b)", re.IGNORECASE)


def _spans(text: str, breaks: re.Pattern[str]) -> list[tuple[int, int]]:
    cuts = [match.span() for match in breaks.finditer(text) if match["cut"]]
    spans = zip([0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)], strict=True)
    return [(start, end) for start, end in spans if text[start:end].strip(" .")]


def clauses(text: str) -> list[str]:
    """Cut at commas and semicolons, but not inside brackets or numbers."""
    flat = " ".join(re.sub(r"(\$[0-9]{1,3},)\n(?=[0-9]{3}\b(?! ?lb))", r"\1", text).split())
    return [flat[start:end].strip() for start, end in _spans(flat, _CLAUSE_BREAK)]


def sentences(clause: str) -> list[tuple[int, int]]:
    return _spans(clause, _SENTENCE_BREAK)


def conjuncts(clause: str) -> list[str]:
    return [clause[start:end].strip() for start, end in _spans(clause, _AND_BREAK)]


def blocks(text: str) -> Iterator[list[str]]:
    """The lines of each paragraph."""
    block: list[str] = []
    for line in (*_INVISIBLE.sub("", text).splitlines(), ""):
        if line := _CONTROLS.sub(" ", line).strip():
            block.append(line)
        elif block:
            yield block
            block = []


def _is_marked(text: str, match: re.Match[str]) -> bool:
    """A line break, or a hyphen that hangs on a word, may only be where the text was wrapped."""
    return match[0] != "\n" and not (match[0] == "-" and text[match.start() - 1 : match.start()].isalpha())


def find_name(text: str, starts_with_body: Callable[[str], bool]) -> tuple[str, str] | None:
    """The name and the rest, if a body follows a dash, a colon or a line break, or opens the text."""
    breaks = list(_NAME_BREAK.finditer(text, 0, MAX_NAME_LENGTH + 12))
    marked = [match.span() for match in breaks if _is_marked(text, match)]
    found = [(start, end) for start, end in marked if starts_with_body(text[end : end + 120])]
    # A name may itself hold a dash and a body's name, but not a list of parts.
    spans = [span for span in found if text.count(",", found[0][1], span[0]) < 2][-1:]
    if not spans and not any(
        "," not in text[:start] and text[end:].lstrip(" ")[:1] != "\n" for start, end in marked
    ):
        hyphens = (match.span() for match in re.finditer("-", text[:MAX_NAME_LENGTH]))
        weak = ((0, 0), *(match.span() for match in breaks), *hyphens)
        spans = [
            span
            for span in weak
            if text.count(",", 0, span[0]) < 2 and starts_with_body(text[span[1] : span[1] + 120])
        ]
    return next(((_tidy_name(text[:start]), text[end:]) for start, end in spans), None)


def run_on_parts(paragraph: str, opens_a_design: Callable[[str], bool]) -> Iterator[str]:
    """Cut where a sentence starts another design, or a note on options after the totals."""
    start, commas, counted = 0, 0, 0
    for match in _HEADED_SENTENCE.finditer(paragraph):
        commas, counted = commas + paragraph.count(",", counted, match.start()), match.start()
        after_totals = (
            "$" in paragraph[max(start, match.start() - 24) : match.start()] and match["mark"] != "\n"
        )
        is_note = after_totals and not _FIGURE_HEADING.match(paragraph, match.end())
        if commas >= 2 and (is_note or opens_a_design(paragraph[match.end() : match.end() + 200])):
            yield paragraph[start : match.start() + 1]
            start, commas = match.end(), 0
    yield paragraph[start:]


def name_before_unknown_body(text: str) -> tuple[str, str]:
    """At the last break before the first comma or, if the name holds a comma, at the first dash."""
    breaks = list(_NAME_BREAK.finditer(text, 0, MAX_NAME_LENGTH + 12))
    early = [match for match in breaks if "," not in text[: match.start()]]
    marked = [match for match in early if _is_marked(text, match)] or early
    for match in marked[-1:] or [match for match in breaks if match[0] not in ":\n"][:1]:
        return _tidy_name(text[: match.start()]), text[match.end() :]
    return "", text


def _tidy_name(name: str) -> str:
    # A line may end at the name's own dash or colon; a name before a spaced dash is kept whole.
    if not name.endswith(" "):
        name = name.rstrip("\n -–—:")
    return name.replace("\n", " ").strip()[:MAX_NAME_LENGTH]
