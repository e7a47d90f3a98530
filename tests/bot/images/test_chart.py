from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.images.chart import Line, chart_png
from bot.images.layout import Axis, spread
from bot.images.pens import PENS

PLOT_RIGHT = 612
NAMES_LEFT = 710
HOSTILE = [
    "__a_b__ @everyone <@1>",
    "[x](https://example.com)",
    "שלום עולם",
    "漢" * 32,
    "W" * 5000,
    "🔥👩‍👩‍👧🇸🇪",
    "Z" + "\u0301\u0316" * 15,
    "a\nb\0\u202e\ud800c",
]


def chart(*values, names=None, x_label="Deal", y_label="Markers"):
    names = names or [""] * len(values)
    lines = [Line(name, row) for name, row in zip(names, values, strict=True)]
    return Image.open(
        BytesIO(chart_png(lines, range(1, len(lines) + 1), x_label=x_label, y_label=y_label))
    )


def drawn(picture, place, left=0, right=PLOT_RIGHT):
    """The box round a line's colour between two verticals, or None."""
    strip = picture.crop((left, 0, right, picture.height))
    colour = Image.new("RGB", strip.size, ImageColor.getrgb(PENS[place].colour))
    distance = ImageChops.difference(strip, colour).convert("L")
    return distance.point(lambda level: level == 0).getbbox()


def test_hostile_names_change_nothing_outside_their_column():
    values = [[0, place, 4 - place] for place in range(8)]
    left, _, right, _ = ImageChops.difference(
        chart(*values), chart(*values, names=HOSTILE)
    ).getbbox()
    assert NAMES_LEFT <= left < right < 895


def test_a_name_that_cannot_be_drawn_leaves_the_number_alone():
    nameless = chart([0, 1], [0, -1])
    assert chart([0, 1], [0, -1], names=["ሰላም", "🔥"]).tobytes() == nameless.tobytes()
    assert drawn(nameless, 1, 685, NAMES_LEFT)


def test_a_name_in_another_script_is_drawn():
    picture = chart([0, 1], [0, -1], names=["مرحبا", "漢字"])
    assert all(drawn(picture, place, NAMES_LEFT + 30, 900) for place in range(2))


def test_russian_axis_labels_are_drawn_and_long_ones_stay_out_of_the_plot():
    bare = chart([25, 20], [25, 30], x_label="", y_label="")
    change = ImageChops.difference(
        bare, chart([25, 20], [25, 30], x_label="Сдача " * 40, y_label="Очки " * 40)
    )
    assert change.crop((0, 0, 900, 70)).getbbox()
    assert change.crop((0, 70, 900, 670)).getbbox() is None
    assert change.crop((0, 670, 900, 726)).getbbox()


def test_a_greater_value_is_drawn_higher():
    picture = chart([25, 10, -2], [25, 20, 15], [25, 30, 35])
    tops = [drawn(picture, place, PLOT_RIGHT - 10)[1] for place in range(3)]
    assert tops[0] > tops[1] > tops[2]


def test_eight_level_players_all_show_and_their_labels_keep_apart():
    picture = chart(*[[0, 0, 0]] * 8, names=["Åsa gÅ"] * 8)
    assert all(drawn(picture, place, 150, 250) for place in range(8))
    labels = [drawn(picture, place, NAMES_LEFT, 900) for place in range(8)]
    assert all(upper[3] <= lower[1] for upper, lower in pairwise(labels))


def test_nothing_is_drawn_while_a_player_is_away():
    picture = chart([0, 1, None, None, 2, 3], [0, -1, -2, -3, -4, -5])
    assert drawn(picture, 0, 0, 200)
    assert drawn(picture, 0, 220, 470) is None
    assert drawn(picture, 0, 500)


@pytest.mark.parametrize(
    "values",
    [
        [[0], [0]],
        [[None, None], [None, 3]],
        [[], [0, 1, 2]],
        [[0, 10**6], [0, -(10**6)]],
        [[deal * (place - 4) for deal in range(61)] for place in range(8)],
        [[0, place] for place in range(14)],
    ],
    ids=["no deals", "never seated", "ragged", "huge", "sixty deals", "fourteen players"],
)
def test_an_odd_evening_still_labels_its_lines(values):
    picture = chart(*values)
    assert picture.width == 900
    assert all(drawn(picture, place, 650, 900) for place in range(min(len(values), 8)))


def test_a_line_is_a_hashable_value_even_if_made_from_a_list():
    assert len({Line("Ann", [0, None, 2]), Line("Ann", (0, None, 2))}) == 1


def test_a_chart_of_nobody_is_refused():
    with pytest.raises(ValueError, match="at least one line"):
        chart()


def test_every_pen_has_a_marker_of_its_own():
    assert len({tuple(pen.marker) for pen in PENS}) == 8


def test_labels_keep_their_order_their_distance_and_their_bounds():
    random = Random(1)
    for _ in range(300):
        wanted = [random.randrange(0, 181, 10) for _ in range(random.randint(1, 8))]
        heights = spread(wanted, 15, 0, 180)
        in_order = [height for _, height in sorted(zip(wanted, heights, strict=True))]
        assert all(lower - upper > 14.999 for upper, lower in pairwise(in_order))
        assert 0 <= min(heights) <= max(heights) < 180.001


def test_labels_with_room_stay_level_with_their_lines():
    assert spread([90, 20, 50, 50], 10, 0, 100) == [90, 20, 45, 55]


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [(-1, 1, [-1, 0, 1]), (-7, 26, [-5, 0, 5, 10, 15, 20, 25]), (-45, 130, [0, 50, 100])],
)
def test_axis_values_are_round(low, high, ticks):
    assert list(Axis(low, high, 0, 100).ticks(most=8)) == ticks
