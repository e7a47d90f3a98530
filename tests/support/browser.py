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

from bot.i18n.localizer import ENGLISH, language_of
from tests.support.catalogue import messages, wording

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
        """An option's value is picked from its list of choices, or else typed.

        Names and choices may be given in English, whatever the demo's language.
        """
        page = self.page
        name = " ".join(self._translated(word, "command-") for word in name.split())
        page.locator("#channel-composer-input").click()
        page.keyboard.type(f"/{name}")
        page.get_by_role("option").filter(has_text=name).first.click()
        for option, value in options.items():
            label = self._translated(option, "option-")
            suggestion = page.locator(f".command-suggestion[data-value='{label}']")
            if not suggestion.count():
                page.locator(".command-ghost").click()
            suggestion.click()
            if isinstance(value, int):
                page.keyboard.type(str(value))
            else:
                choice = self._translated(value, (f"{option}-", "simcord-"))
                page.get_by_role("option").filter(has_text=choice).first.click()
        page.locator("#send-message").click()
        self._settle()

    def go_to(self, name):
        """Follows the last mention of a thread, or else chooses it, or the channel, at the top."""
        mention = self.page.locator("#channel-message-list .mention").filter(has_text=name)
        switcher = self.page.locator("#channel-switcher")
        with self.page.expect_event("load"):
            if mention.count():
                mention.last.click()
            else:
                switcher.select_option(label=switcher.get_by_text(name).last.inner_text())
        self._settle()

    def _translated(self, english, prefixes):
        """The message with such a key that begins so in English, or else `english` itself."""
        language = language_of(self.page.locator("html").get_attribute("lang"))
        known = {
            wording(ENGLISH, key): key for key in messages(ENGLISH) if key.startswith(prefixes)
        }
        found = sorted(text for text in known if text.startswith(english))
        return wording(language, known[found[0]]) if found and language != ENGLISH else english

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
    command = [rams, "demo", "--people", str(people), *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1\S+", line) for line in process.stdout)
            urls = [match[0] for match in islice(filter(None, found), people)]
            assert len(urls) == people, "the demo did not start"
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(**chromium_options())
                yield [_open(browser, url, viewport, theme) for url in urls]
        finally:
            process.terminate()
    assert process.returncode == 0


def chromium_options():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "install Chromium, or name it in CHROMIUM"
    return {"executable_path": chromium, "args": _QUIET}


def _open(browser, url, viewport, theme):
    page = browser.new_page(viewport=viewport, device_scale_factor=1.5, color_scheme=theme)
    page.set_default_timeout(60_000)
    page.goto(url)
    return DemoPage(page)
