"""The run at the table: the queue for dice, what has happened, and every roll."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from PySide6.QtWidgets import QTextBrowser

from kamicar_gui.model.run.outcome import RunOutcome
from kamicar_gui.rules.rolls import Roll
from kamicar_gui.store.store import Store
from kamicar_gui.text.battle_map.roll_words import RollWords
from kamicar_gui.text.direction import left_to_right
from kamicar_gui.text.run import play_words
from kamicar_gui.ui.run.editing import RunRoller, run_on_show
from kamicar_gui.ui.widgets.buttons import Button
from kamicar_gui.ui.widgets.dice_queue import DiceQueue
from kamicar_gui.ui.widgets.labels import Line, Text
from kamicar_gui.ui.widgets.layouts import boxed, column, row
from kamicar_gui.ui.widgets.panel import Panel
from kamicar_gui.ui.widgets.table import Column, Table


class ShownRoll(NamedTuple):
    """A roll that counts, and what it was for."""

    roll: Roll
    words: RollWords


def _chapter_html(lines: tuple[str, ...]) -> str:
    heading, *rest = (escape(left_to_right(line)) for line in lines)
    body = "".join(f"<p style='margin: 1px 0 0 10px'>{line}</p>" for line in rest)
    return f"<p style='margin: 5px 0 0 0'><b>{heading}</b></p>{body}"


@lru_cache(maxsize=1)
def story_html(outcome: RunOutcome) -> str:
    """All that has happened in the run so far."""
    chapters = play_words.chapters(outcome.replay.played) if outcome.replay else []
    return "".join(map(_chapter_html, chapters))


class PlayPanel(Panel):
    """Asks for the open run's dice, and tells the run as far as they go. Any roll can be typed over."""

    def __init__(self, store: Store, roller: RunRoller) -> None:
        super().__init__(store)
        self._roller = roller
        self.queue = DiceQueue(roller)
        self.next_volley = Button("Next volley", roller.next_volley, "primary")
        self.working = Line("", "caption")
        self._asking = boxed(column(self.queue, row((self.working, 1), self.next_volley), spacing=3))
        self.verdict = Text("", "strong", wrap=True)
        self.reopen = Button("Reopen", roller.reopen, tip="Go back to just before its damage was applied")
        self._told = boxed(row((self.verdict, 1), self.reopen))
        self.story = QTextBrowser()
        self.story.setAccessibleName("The run so far")
        self.story.setPlaceholderText("Nothing has happened yet.")
        self.story.setMinimumHeight(60)
        columns: list[Column[ShownRoll]] = [
            Column("When", lambda each: play_words.stage(each.roll.call), 56, left=True),
            Column("Who", lambda each: each.words.who, 76, left=True),
            Column(
                "For", lambda each: each.words.decides, 150, left=True, tip=lambda each: each.words.in_full
            ),
            Column("Dice", lambda each: str(each.roll.call), 34),
            Column(
                "Roll", lambda each: str(each.roll.total), 32, self._correct, tip=lambda each: str(each.roll)
            ),
        ]
        self.rolls = Table("Rolls of the run", columns, "No rolls yet.")
        self.rolls.setMinimumWidth(362)
        self.setLayout(
            column(self._asking, self._told, (row((self.story, 4), (self.rolls, 3)), 1), spacing=4)
        )

    def _correct(self, shown: ShownRoll, text: str) -> None:
        self._roller.correct(shown.roll.call, text)

    def watched(self) -> object:
        return run_on_show(self.store)

    def sync(self) -> None:
        outcome = run_on_show(self.store)
        replay = outcome.replay
        if replay is None:
            return
        played = replay.played
        is_open = outcome.phase == "open"
        self._asking.setVisible(is_open)
        self._told.setVisible(not is_open)
        self.queue.ask(
            play_words.prompt(replay.pending, played), can_go_back=bool(replay.counted), settled=False
        )
        due = [play_words.roll_words(call, about, played).working for call, about in replay.pending[:1]]
        self.working.setText("".join(due))
        self.next_volley.setText("Roll the blast" if played.blast else "Next volley")
        self.next_volley.setEnabled(bool(replay.pending))
        was_trial = not is_open and self.store.scenario.run.was_trial
        self.verdict.setText(play_words.trial_verdict(played) if was_trial else play_words.verdict(played))
        self.story.setHtml(story_html(outcome))
        self.story.moveCursor(self.story.textCursor().MoveOperation.End)
        has_grown = len(replay.counted) > len(self.rolls.rows)
        self.rolls.set_rows(
            [
                ShownRoll(roll, play_words.roll_words(roll.call, about, played))
                for roll, about in replay.counted
            ]
        )
        if has_grown:
            self.rolls.scrollToBottom()
