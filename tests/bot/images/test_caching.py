from bot.images.caching import OVERHEAD, PixelCache


def drawings(asked, budget):
    """What has to be drawn, when images with these numbers of pixels are asked for in turn."""
    drawn = []

    def draw(pixels):
        drawn.append(pixels)
        return pixels

    cache = PixelCache(draw, lambda pixels: pixels, budget)
    assert [cache.get(pixels) for pixels in asked] == asked
    return drawn


def test_what_was_used_longest_ago_makes_room():
    assert drawings([1, 2, 1, 3, 1, 2], budget=2 * OVERHEAD + 10) == [1, 2, 3, 2]


def test_an_image_beyond_the_budget_is_drawn_but_not_kept():
    assert drawings([9_000, 9_000, 1, 1], budget=5_000) == [9_000, 9_000, 1]
