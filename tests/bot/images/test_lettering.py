from random import Random

import pytest

from bot.images.lettering import Type, fitted, room_needed, stencil
from bot.images.shaping import shaped
from bot.images.spelling import drawable, letters

STYLE = Type(24, 400, 100)
SCRIPTS = [
    *("Åsa Ёжикова", "Ελένη", "Nguyễn", "שָׂרָה", "محمد", "علی\u200cرضا", "प्रियंका", "সুমন"),
    *("அருண்", "శ్రీను", "น้ำผึ้ง", "សុភា", "田中さくら", "张伟", "陳龍", "김민준"),
]


def glyphs(text):
    return [glyph.id for glyph in shaped(letters(text), 400, 100).glyphs]


def cut(text, room):
    return "".join(letter.text for letter in fitted(text, STYLE, room))


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_name_in_a_known_script_is_drawn_whole(name):
    assert drawable(name) == name
    assert 0 not in glyphs(name), "the box for a missing glyph"
    assert stencil(name, STYLE, 500).getbbox()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("A\u030asa", "Åsa"),
        ("__a_b__ <@1>", "__a_b__ <@1>"),
        (":-)", ":-)"),
        ("🔥 𝓐𝓷𝓷 Ｂ 🔥", "Ann B"),
        ("ᴍᴏᴏɴ", "moon"),
        ("Sᴛᴀʀ ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢ", "Star abcdefghijklmnopqrstuvwyz"),
        ("aᴎ", "a…"),
        ("Anna ሰላ ም", "Anna …"),
        ("(ሰላም)", ""),
        ("\u3164\u200d\u0301", ""),
        ("\u202eab\0\r\nc\u200b", "ab c"),
        ("x" + "\u0301" * 30, "x\u0301"),
    ],
)
def test_a_name_keeps_what_the_typefaces_can_draw(name, shown):
    assert drawable(name) == shown


def test_hebrew_runs_leftward_and_its_numbers_and_brackets_do_not():
    assert glyphs("אב 12") == [*glyphs("12 x")[:-1], *glyphs("ב"), *glyphs("א")]
    assert glyphs("א (b) 1") == [*glyphs("1 (b) x")[:-1], *glyphs("א")]


def test_brackets_face_their_words_in_a_line_of_either_direction():
    assert glyphs("א (ב)") == [*glyphs("("), *glyphs("ב"), *glyphs(") x")[:-1], *glyphs("א")]
    assert glyphs("a (אב)") == [*glyphs("a ("), *glyphs("ב"), *glyphs("א"), *glyphs(")")]


def test_a_persian_non_joiner_keeps_its_letters_apart():
    assert set(glyphs("ع\u200cع")) >= set(glyphs("ع"))


def test_arabic_letters_join():
    assert set(glyphs("ععع")).isdisjoint(glyphs("ع"))


def test_a_hindi_vowel_is_drawn_before_its_consonant():
    assert glyphs("कि")[1:] == glyphs("क")


def test_a_name_is_cut_by_its_width_and_not_its_length():
    assert cut("W" * 12, 90) == "WWW…"
    assert cut("i" * 12, 90) == "i" * 12


def test_a_cut_name_keeps_what_tells_it_from_others():
    assert cut("W" * 12 + " №2", 130) == "WWW… №2"
    computer, person = (stencil("W" * 12 + end, STYLE, 120) for end in (" 🤖", ""))
    assert computer.width <= 122
    assert computer.tobytes() != person.tobytes()


@pytest.mark.parametrize("name", ["Åsa", "Bot 1 🤖", "田中さくら"])
def test_more_room_than_a_name_needs_changes_nothing(name):
    assert stencil(name, STYLE, room_needed(name, STYLE) + 0.01) == stencil(name, STYLE, 500)


def test_any_jumble_of_characters_stays_within_its_room():
    random = Random(1)
    known = "".join(SCRIPTS) + " ()[]12٣.-\u2068\u202e\ud800🤖"
    for _ in range(100):
        pool = [*known, *(chr(random.randrange(0x3400)) for _ in range(60))]
        assert stencil("".join(random.choices(pool, k=20)), STYLE, 150).width <= 152
