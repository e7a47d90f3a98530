"""Names and reasons stay text, as judged by a markdown parser that also knows Discord's tokens."""

import re
from functools import cache

import pytest
from markdown_it import MarkdownIt

from tests.support.autoplay import play_out
from tests.support.database import rank_everybody
from tests.support.members import grant

AS_TYPED = [
    *("__a_b__", "@everyone", "<@1>", "# x", "> x"),
    *(":smile:", "`a` ``b`` ```", "||x|| ~~y~~", "a\\", "-# x"),
    *("**", "1. x", "<t:1:R> <#1>", "&amp; &#42;", "https://a.se"),
    *("שלום 12", "مرحبا!", "👩\u200d👩\u200d👧 ❤️", "ज़िंदगी", "{ $name }"),
]
READ_AS = {name: name for name in AS_TYPED} | {
    "[x](https://example.com)": "[x](https://exampl…",
    "a\u202eb\u2067c\u200f": "abc",
    "漢" * 32: "漢" * 9 + "…",
    "x\n# y\u2028> z": "x # y > z",
    "\u3164\u2800 \u034f\u200b \u0301": "?",
}
GROUPS = [list(READ_AS)[first : first + 5] for first in range(0, len(READ_AS), 5)]
TAME = [f"Tame{letter}" for letter in "ABCDE"]
TWINS_OF_ANNA = "Anna", "ANNA", "An\u200bna", "Anna\ufe0f", "An\u200dna", "\u0410nn\u0430", "Ａnna"

_DISCORD_TOKEN = re.compile(r"<(?:[@#]|a?:|t:)[^>\s]+>|@everyone|@here|:\w+:|\|\|.+?\|\||(?m:^-# )")
_ISOLATED = re.compile("\u200e\u2068([^\u2068\u2069]*)\u2069")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u06ff]")


def _discord_token(state, silent):
    if match := _DISCORD_TOKEN.match(state.src, state.pos):
        if not silent:
            state.push("discord", "", 0)
        state.pos = match.end()
    return bool(match)


_PARSER = MarkdownIt("gfm-like").disable("table")
_PARSER.inline.add_terminator_char("|")
_PARSER.inline.ruler.before("text", "discord", _discord_token)


@cache
def rendered(markdown):
    """The text that is read, with every piece of formatting as a ⟨tag⟩."""
    pieces = []
    for block in _PARSER.parse(markdown):
        for token in block.children or [block]:
            pieces += [token.content] if token.type == "text" else [f"⟨{token.type}⟩"]
    assert not _RIGHT_TO_LEFT.search(_ISOLATED.sub("", markdown))
    return _ISOLATED.sub(r"\1", "".join(pieces)).replace("@\u200b", "@")


async def every_screen(room, names, game):
    """Of a seeded deal and the records of it."""
    admin, screens = room.member("Admiral", admin=True), []
    players = await room.seat(*names, game=game, deals=1)

    def look():
        screens.extend([room.table, *(player.hand for player in players)])

    look()
    room.deck.seed(3)
    await play_out(room, seed=3, after_move=look, avoid=("fold", "pass", "rams"))
    for player in players:
        reason = player.name if player.name in (*AS_TYPED, *TAME) else READ_AS[player.name]
        screens.append(await grant(admin, player, 1, reason))
        screens += [await player.slash("rams balance"), await player.ratings()]
        screens += [await player.payments(), await player.profile()]
    screens.append(await admin.replay())
    while "›" in screens[-1].labels:
        screens.append(await admin.tap("›", screens[-1]))
    return screens


@pytest.mark.parametrize(("game", "groups"), [("swedish", GROUPS[::2]), ("russian", GROUPS[1::2])])
async def test_every_screen_reads_as_it_does_with_tame_names(room, game, groups):
    tame = [rendered(seen.raw) for seen in await every_screen(room.other_server(), TAME, game)]
    for names in groups:
        server = room.other_server()
        for seen, expected in zip(await every_screen(server, names, game), tame, strict=True):
            for tame_name, name in zip(TAME, names, strict=True):
                expected = expected.replace(tame_name, READ_AS[name])
            assert rendered(seen.raw) == expected
        for stored in room.env.backend.messages[server.channel.id].values():
            assert not any((stored.ping_user_ids, stored.ping_role_ids, stored.mention_everyone))


@pytest.mark.parametrize("names", [("Bill", "BiII"), ("BiII", "Bill"), ("Tom", "Torn")])
async def test_of_names_that_look_alike_the_first_to_sit_keeps_theirs(room, admin, names):
    first, second = map(room.member, names)
    await grant(admin, second, 1)  # So that theirs is the older account.
    await first.slash("rams new")
    await second.tap_table("Sit down")
    assert f"{second.name} №2" in room.table.text
    assert room.table.text.count("№") == 1


async def test_names_that_read_alike_are_told_apart(room):
    for twin in TWINS_OF_ANNA:
        server = room.other_server()
        anna, _ = await server.seat("Anna", twin)
        assert server.table.text.count("№2") == 1, twin
        rank_everybody(server)
        assert (await anna.slash("rams balance")).text.count("№2") == 1, twin


async def test_nobody_passes_for_a_computer(room):
    (ann,) = await room.seat("Ann")
    await ann.tap_table("Add computer")
    computer, _ = (await ann.tap_table("Remove player")).labels
    await room.member(computer).tap_table("Sit down")
    impostor = computer.replace("\xa0", " ") + " №2"
    assert (await ann.tap_table("Remove player")).labels == [computer, impostor, "Back"]
    assert impostor in room.table.text


async def test_a_name_that_mentions_a_member_pings_nobody(room, admin):
    bo = room.member("Bo")
    (ann,) = await room.seat(f"<@{bo.id}>")
    await grant(admin, ann, 1, reason=f"<@{bo.id}> @here")
    screens = [
        room.table,
        await ann.slash("rams balance"),
        await ann.profile(),
        await ann.payments(),
    ]
    assert not any(seen.pinged or "<@" + str(bo.id)[:9] in seen.raw for seen in screens)


@pytest.mark.parametrize("char", ["@", "*", "😀", "א"])
async def test_a_history_full_of_the_longest_reasons_fits_in_a_message(room, char):
    admin = room.member(char * 32, admin=True)
    for _ in range(10):
        await grant(admin, admin, 1_000_000, reason=char * 100)
    history = await admin.payments()
    assert history.text.count("+1000000") == 10
    assert len(history.raw.encode("utf-16-le")) // 2 <= 4000
