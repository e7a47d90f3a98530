"""What the bot sends to Discord, and Discord's limits on it."""

from tests.support.messages import walk


def sent(room):
    """Every screen so far, whether posted, answered or edited in."""
    for request in room.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        if screen := (body.get("data") or body).get("components"):
            yield screen


def readable(screen):
    """Its texts, labels and descriptions of pictures."""
    for part in walk(screen):
        yield part.get("content") or part.get("label") or ""
        yield from (item["description"] for item in part.get("items", []))


def units(text):
    """Discord may count UTF-16 units, in which an astral character is two."""
    return len(text.encode("utf-16-le")) // 2


def assert_fits(screen):
    """Returns the size of its text."""
    parts = list(walk(screen))
    text = "".join(part.get("content", "") for part in parts)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert units(text) <= 4000, f"{units(text)} units: {text}"
    assert all(units(part.get("label", "")) <= 80 for part in parts)
    assert all(units(custom_id) <= 100 for custom_id in ids)
    assert len(ids) == len(set(ids))
    assert all(len(part["components"]) <= 5 for part in parts if part["type"] == 1)
    return units(text)
