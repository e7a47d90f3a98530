"""Drills, played by their buttons."""

from bot.storage.coach.drills import load_drill
from tests.support.tables import play_tricks, taps

HOPELESS = "7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"


async def join_with_nothing(room, players, times=1):
    """The first of three players opens tables, and joins at each with a hopeless hand."""
    for _ in range(times):
        await players[0].slash("rams new", deals=1)
        for guest in players[1:]:
            await guest.tap_table("Sit down")
        room.deck.stack(*HOPELESS, turned="7H", stock="JC JD JS QS KS", dealer=2)
        await players[0].tap_table("Start")
        await taps(room, "Join, Join, Join")
        await play_tricks(room)


def drill_of(player):
    """The member's latest drill, as stored."""
    sql = (
        "SELECT drill FROM pupils JOIN private_players ON private_players.id = player"
        " WHERE user_id = ? AND drill NOT NULL ORDER BY touched_at DESC"
    )
    return load_drill(player.room.query(sql, player.id)[0][0])


async def open_drill(player):
    profile = await player.slash("rams profile")
    return await player.press(profile.offers("drill"), profile)


async def answer(player, screen, *, rightly):
    question = drill_of(player).question
    right = question.choices.index(question.puzzle.right)
    choices = [button for button in screen.buttons if button.action == "drill_answer"]
    return await player.press(choices[right if rightly else 1 - right], screen)


async def sit_through(player, *, rightly, at_each=lambda screen, drill: None):
    """Play a whole drill. Returns its questions and its last screen."""
    screen, questions = await open_drill(player), []
    while True:
        questions.append(drill_of(player).question)
        at_each(screen, drill_of(player))
        screen = await answer(player, screen, rightly=rightly)
        at_each(screen, drill_of(player))
        if not (onward := screen.offers("drill_next")):
            return questions, screen
        screen = await player.press(onward, screen)
