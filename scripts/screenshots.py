"""Make the pictures in docs/images again."""

from pathlib import Path

from PySide6.QtTest import QTest

from kamicar_gui.ui.appearance import Mode
from kamicar_gui.ui.launch import start_qt

from _screen import on_virtual_screen
from _stage import Stage, staged

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def snap(stage: Stage, name: str, theme: Mode) -> None:
    stage.window.set_theme(theme)
    QTest.qWait(200)
    stage.window.grab().save(str(IMAGES / f"{name}.png"))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    start_qt()
    with staged() as stage:
        snap(stage, "blast", "light")
        stage.window.show_workspace("Garage")
        stage.click("Add examples")
        snap(stage, "garage", "light")
        stage.store.new()
        stage.window.open_example("ambush")
        snap(stage, "map", "dark")
        stage.window.open_example("house")
        stage.type("Faces", "9 7 6 5 3 2 1")
        snap(stage, "dice-crash", "dark")


if __name__ == "__main__":
    with on_virtual_screen():
        main()
