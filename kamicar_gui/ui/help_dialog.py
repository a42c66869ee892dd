"""The help pages, and About."""

from PySide6.QtCore import QEvent, QTimer, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QTextBlockFormat,
    QTextCursor,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from kamicar_gui import APP_NAME, __version__
from kamicar_gui.assets import resource
from kamicar_gui.drawing.theme import Theme, current_theme
from kamicar_gui.ui.widgets.dialogs import resize_within_screen
from kamicar_gui.ui.widgets.layouts import column

PAGES = {
    "using": "Using the workbench",
    "rules": "The rules",
    "building": "Building",
    "gunfire": "Gunfire and the run",
    "about": "About",
}


class HelpDialog(QDialog):
    """The manual, with a tab for each page."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"{APP_NAME} {__version__}")
        self._theme: Theme | None = None
        self._tabs = QTabWidget(documentMode=True)
        self._tabs.tabBar().setDrawBase(False)
        self.browsers = {page: QTextBrowser(openLinks=False) for page in PAGES}
        for page, browser in self.browsers.items():
            browser.setAccessibleName(PAGES[page])
            browser.anchorClicked.connect(self._follow)
            self._tabs.addTab(browser, PAGES[page])
        layout = column(self._tabs)
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)
        resize_within_screen(self, 720, 520)

    def open_page(self, wanted: str) -> None:
        self._load_pages()
        self._tabs.setCurrentWidget(self.browsers[wanted])
        self.show()
        self.raise_()

    def _load_pages(self) -> None:
        """Their links and rules take their colours from the theme as they are loaded."""
        if self._theme is current_theme():
            return
        self._theme = current_theme()
        for page, browser in self.browsers.items():
            place = browser.verticalScrollBar().value()
            _load(browser, resource("help", f"{page}.md").read_text(encoding="utf-8"))
            browser.document().size()  # It is laid out only when asked, and until then cannot scroll.
            browser.verticalScrollBar().setValue(place)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            QTimer.singleShot(0, self, self._load_pages)

    def _follow(self, url: QUrl) -> None:
        if url.isRelative():
            self._tabs.setCurrentWidget(self.browsers[url.path().removesuffix(".md")])
        else:
            QDesktopServices.openUrl(url)


def _load(browser: QTextBrowser, markdown: str) -> None:
    browser.setMarkdown(markdown)
    document = browser.document()
    document.setDocumentMargin(16)
    # Qt sets Markdown tight, with heavy table borders.
    block = document.begin()
    while block.isValid():
        cursor = QTextCursor(block)
        spaced = block.blockFormat()
        if not cursor.currentTable():
            spaced.setTopMargin(18 if spaced.headingLevel() else 0)
            spaced.setBottomMargin(4 if block.textList() else 10)
            spaced.setLineHeight(120, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            cursor.setBlockFormat(spaced)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            look = frame.format()
            look.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
            look.setBorderBrush(QColor(current_theme().line))
            look.setCellPadding(4)
            frame.setFormat(look)
