"""Discord's markdown, as far as the screens share it."""


def small(line: str) -> str:
    """Format a line as subtext. An empty line stays empty."""
    return f"-# {line}" if line else ""


def dotted(*items: str) -> str:
    """Join the non-empty items with middle dots."""
    return " · ".join(filter(None, items))


def relative_time(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def link_to(guild_id: int, channel_id: int, message_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}/{message_id or ''}".rstrip("/")


def unbroken(words: str) -> str:
    """Words that a phone keeps on one line."""
    return words.replace(" ", "\xa0")
