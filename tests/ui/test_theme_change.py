"""What is out of sight leaves the window for a change of theme, and must come back as it was."""

from PySide6.QtWidgets import QApplication, QScrollArea, QStackedWidget

from kamicar_gui.drawing.theme import DARK
from kamicar_gui.ui.help_dialog import HelpDialog
from kamicar_gui.ui.widgets.background import wait_for_all


def pictures_of_the_tabs(gm):
    pictures = {}
    for name in reversed(gm.window.workspace_names):
        gm.window.show_workspace(name)
        gm.visible()
        wait_for_all(gm.window)
        gm.visible()
        pictures[name] = gm.tab.grab().toImage()
    return pictures


def test_tabs_that_were_hidden_look_as_if_they_had_been_built_in_the_new_theme(start):
    gm = start()
    gm.window.set_theme("light")
    pictures_of_the_tabs(gm)
    gm.window.set_theme("dark")
    changed = pictures_of_the_tabs(gm)
    fresh = pictures_of_the_tabs(start())
    assert [name for name in fresh if changed[name] != fresh[name]] == []


def test_every_page_keeps_its_place_and_the_same_ones_show(gm):
    def pages():
        stacks = gm.window.findChildren(QStackedWidget)
        return {stack: (stack.currentIndex(), *map(stack.widget, range(stack.count()))) for stack in stacks}

    gm.window.set_theme("light")
    pictures_of_the_tabs(gm)
    gm.window.show_help("rules")
    before = pages(), set(gm.visible())
    gm.window.set_theme("dark")
    assert (pages(), set(gm.visible())) == before


def test_a_long_list_keeps_its_rows_its_scroll_and_what_is_being_typed(gm):
    def places():
        return [(row.y(), row.isVisible()) for row in designer.rows]

    designer = gm.tab.designer
    gm.window.set_theme("light")
    gm.type("Charge 1", " + ".join("A" * 30))
    gm.click("Remove charge 30")
    field = gm.write("Charge 1", "K")
    scrolled = next(each for each in gm.tab.findChildren(QScrollArea) if each.isAncestorOf(designer))
    scrolled.verticalScrollBar().setValue(700)
    gm.visible()
    before = places()
    gm.window.set_theme("dark")
    gm.visible()
    assert (places(), scrolled.verticalScrollBar().value()) == (before, 700)
    assert QApplication.focusWidget() is field
    assert field.isModified()
    last_state = designer.rows[28].state
    assert last_state.palette().windowText().color().name().upper() == DARK.good


def test_open_help_takes_the_new_themes_links_and_keeps_its_place(gm, qtbot):
    gm.window.set_theme("light")
    gm.window.show_help("using")
    page = gm.window.findChild(HelpDialog).browsers["using"]
    page.verticalScrollBar().setValue(150)
    gm.window.set_theme("dark")
    link = QApplication.palette().link().color().name()
    qtbot.waitUntil(lambda: link in page.toHtml())
    assert page.verticalScrollBar().value() == 150
