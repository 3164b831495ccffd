"""The Help and About screens, and opening a link or the manual in the web browser."""

from __future__ import annotations

from gobang import __version__
from gobang.controller.help import manual
from gobang.controller.shell.activity import Activity
from gobang.controller.shell.app import App
from gobang.i18n import _, language
from gobang.resources import ASSETS, read_asset


class Page(Activity):
    """An activity that shows a page of assets/help in the current language."""

    screen = "page"
    may_cover_edits = True
    name: str

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.topic = ""  # The part of the page that is shown.

    def source(self) -> str:
        """Return the page's Markdown, with the version and the data folder filled in."""
        path = ASSETS / "help" / f"{self.name}.{language()}.md"
        text = read_asset(path).decode().replace("\r\n", "\n")
        return text.replace("{version}", __version__).replace("{folder}", str(self.app.store.folder))

    def status(self) -> str:
        return _("Esc goes back")


class Help(Page):
    """The player's manual. It opens at the part about the screen that it was called from."""

    name = "manual"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.topic = app.activity.help_topic


class About(Page):
    """The page that gives the version, the credits and the data folder."""

    name = "about"


def open_link(app: App, address: str) -> None:
    if not app.desktop.open_in_browser(address):
        app.notify(_("No web browser could be started. The address is {address}").format(address=address))


def open_manual_in_browser(app: App) -> None:
    # The .exe's own folder vanishes at exit, so the page goes to the data folder.
    html = manual.as_html(manual.parse(Help(app).source()))
    app.store.write_page(f"manual.{language()}.html", html, lambda path: open_link(app, str(path)))
