"""A room's channel on a phone, in Chromium, where the positions of elements can be measured.

It is simcord's own page, whose toolbar leaves the channel 540 of the 760 pixels. The demo, and
Discord on a phone of this size, leave more.
"""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from bot.demo.world import card_pictures
from tests.support.browser import chromium_options

VIEWPORT = {"width": 360, "height": 760}

_LARGE_CARDS = ".text-display h1 .custom-emoji { width: 33px; height: 33px; }"  # As Discord's are.
# The page asks for news every 500 ms, and a look waits for that twice.
_ASKS_OFTEN = """const usual = window.setTimeout
    window.setTimeout = (run, wait, ...rest) => usual(run, wait === 500 ? 60 : wait, ...rest)
"""
_SHOWS = """([viewer, revision]) => {
    const status = window.simcordPreview
    return status.ready && status.viewerId === viewer && status.publishedRevision > revision
}"""
# Whether all that a selector finds in a message is inside the channel's window, at its bottom.
_IN_VIEW = """([id, selector]) => {
    const channel = document.querySelector("#channel-timeline")
    channel.scrollTop = channel.scrollHeight
    const view = channel.getBoundingClientRect()
    const message = channel.querySelector(`article[data-message-id="${id}"]`)
    const boxes = [...message.querySelectorAll(selector)].map(each => each.getBoundingClientRect())
    return boxes.length > 0 && boxes.every(box =>
        box.height > 0 && box.top >= view.top - 1 && box.bottom <= view.bottom + 1
        && box.right <= view.right + 1)
}"""


class Phone:
    """Shows the channel as one member at a time sees it, who stays at its bottom."""

    def __init__(self, preview, page):
        self.page = page
        self._preview = preview

    async def look_as(self, player):
        revision = await self.page.evaluate("window.simcordPreview.publishedRevision")
        await self._preview.refresh()
        await self.page.wait_for_function(
            "before => window.simcordPreview.ready"
            " && window.simcordPreview.publishedRevision > before",
            arg=revision,
        )
        await self.page.select_option("#viewer-picker", str(player.id))
        await self.page.wait_for_function(_SHOWS, arg=[str(player.id), revision])

    async def shows(self, message, selector):
        return await self.page.evaluate(_IN_VIEW, [str(message.id), selector])


@asynccontextmanager
async def phone(room, players):
    viewers, assets = [player.actor for player in players], card_pictures(room.env)
    preview = room.env.preview(room.channel, viewers=viewers, layout="channel", assets=assets)
    async with preview as shown, async_playwright() as playwright:
        browser = await playwright.chromium.launch(**chromium_options())
        page = await browser.new_page(viewport=VIEWPORT, bypass_csp=True)
        await page.add_init_script(_ASKS_OFTEN)
        await page.goto(shown.url)
        await page.add_style_tag(content=_LARGE_CARDS)
        await page.wait_for_function("window.simcordPreview?.ready")
        yield Phone(shown, page)
        await browser.close()
