"""`rams demo` in Chromium, used as a player uses it."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 1000}
DESKTOP = {"width": 1280, "height": 900}

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_IDLE = "window.simcordPreview && window.simcordPreview.ready"


class DemoPage:
    def __init__(self, page):
        self.page = page
        self._settle()

    @property
    def cards(self):
        return self.buttons().filter(has=self.page.locator("img"))

    @property
    def text(self):
        return self.page.locator("#channel-message-list").inner_text()

    @property
    def pixels_from_bottom(self):
        """How far the reader has scrolled up."""
        timeline = self.page.locator("#channel-timeline")
        return round(timeline.evaluate("it => it.scrollHeight - it.clientHeight - it.scrollTop"))

    def buttons(self, label=None):
        """Those that can be tapped, top to bottom."""
        enabled = self.page.locator("#channel-message-list button.component-button:enabled")
        return enabled.filter(has_text=re.compile(f"^{re.escape(label)}$")) if label else enabled

    def tap(self, target):
        (self.buttons(target).last if isinstance(target, str) else target).click()
        self._settle()

    def wait_for(self, text):
        """Touches nothing meanwhile."""
        self.page.locator("#channel-message-list").get_by_text(text).last.wait_for()
        self._settle()

    def command(self, name, **options):
        """An option's value is picked from its list of choices, or else typed."""
        page = self.page
        page.locator("#channel-composer-input").click()
        page.keyboard.type(f"/{name}")
        page.get_by_role("option").filter(has_text=name).first.click()
        for option, value in options.items():
            if not (
                suggestion := page.locator(f".command-suggestion[data-value={option}]")
            ).count():
                page.locator(".command-ghost").click()
            suggestion.click()
            if isinstance(value, int):
                page.keyboard.type(str(value))
            else:
                page.get_by_role("option").filter(has_text=value).first.click()
        page.locator("#send-message").click()
        self._settle()

    def _settle(self):
        self.page.wait_for_timeout(50)
        self.page.wait_for_function(f"() => {_IDLE}")


@contextmanager
def demo_page(folder, *arguments, viewport=PHONE, theme="dark"):
    with demo_pages(folder, 1, *arguments, viewport=viewport, theme=theme) as (page,):
        yield page


@contextmanager
def demo_pages(folder, people, *arguments, viewport=PHONE, theme="dark"):
    """A page for each person, Guest's first. The `theme` is "dark" or "light".

    `RAMS_UNDER_TEST` names another installation's `rams`, and `CHROMIUM` another browser.
    """
    rams = os.environ.get("RAMS_UNDER_TEST") or Path(sys.executable).with_name("rams")
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "install Chromium, or name it in CHROMIUM"
    command = [rams, "demo", "--people", str(people), *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1\S+", line) for line in process.stdout)
            urls = [match[0] for match in islice(filter(None, found), people)]
            assert len(urls) == people, "the demo did not start"
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
                yield [_open(browser, url, viewport, theme) for url in urls]
        finally:
            process.terminate()
    assert process.returncode == 0


def _open(browser, url, viewport, theme):
    page = browser.new_page(viewport=viewport, device_scale_factor=1.5, color_scheme=theme)
    page.set_default_timeout(60_000)
    page.goto(url)
    return DemoPage(page)
