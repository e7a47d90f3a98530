"""Who earns a card night's stars, how it ends, and what its screens say comes next."""

import pytest

from bot.domain.nights.scoring import champion, standings
from bot.i18n.localizer import signed
from tests.support.autoplay import Autoplayer
from tests.support.managers import appoint_managers
from tests.support.members import forge
from tests.support.nights import BriefNight, CardNight
from tests.support.trouble import MINUTE


@pytest.mark.parametrize("goes", ["before the deal", "after one move", "silently"])
async def test_whoever_leaves_the_round_to_a_stand_in_earns_nothing(room, goes):
    night = await BriefNight.started(room, 4, game="swedish", deals=4, rounds=1, clock=30)
    thread, quitter = night.table(1), night.people[1]
    await thread.players[1].tap_table("My hand")
    if goes == "after one move":
        await night.gather(1)
        while thread.awaited.id != quitter.id:
            await thread.awaited.tap("Join")
        await thread.awaited.tap("Fold")
    if goes != "silently":
        await night.tap(quitter, "Withdraw")
    night.stay_out = False
    await night.play_out(absent=[quitter])
    assert [bool(night.points(each)[0]) for each in night.people] == [True, False, True, True]
    assert "played at least half" in thread.table.text


async def test_my_hand_at_ones_old_table_leads_to_the_new_one(room):
    night = await BriefNight.started(room, 8)
    first = {each.id for each in night.seated_at(1)}
    await night.play_round()
    moved = next(each for each in night.seated_at(2) if each.id in first)
    old_thread = night.table(1)
    assert any("The next round begins" in seen.text for seen in old_thread.messages())
    answer = await old_thread.visit(moved).tap_table("My hand")
    assert f"Your table is in <#{night.state.threads[2]}>" in answer.text


async def test_the_champion_is_named_in_each_thread_and_anew_in_the_channel(room):
    night = await BriefNight.started(room, 5, rounds=1)
    await room.wait(MINUTE)
    in_play = night.message
    await night.play_out()
    await room.restart()
    crowned = f"The champion is {room.player_of(champion(night.state)).name}!"
    assert [(crowned in seen.text, seen.id > in_play.id) for seen in room.messages()] == [
        (True, True)
    ]
    for thread in night.table(1), night.table(2):
        assert [crowned in seen.text for seen in thread.messages()] == [False, True]
        places = [line for line in thread.table.text.splitlines() if "\\. " in line]
        is_a_members = ["⭐" in line for line in places]
        assert is_a_members == sorted(is_a_members, reverse=True) != [True] * 4


@pytest.mark.parametrize("has_picture", [True, False])
async def test_a_russian_night_shows_stars_and_changes_of_points_as_its_receipts_do(
    room, has_picture
):
    night = await CardNight.started(room, 4, rounds=1)
    await room.wait(MINUTE)  # So that the result is news, and is posted anew.
    if not has_picture:
        path = f"/channels/{room.channel.id}/messages"
        room.env.inject_error("POST", path, status=403, code=50013)
    await night.play_out()
    (changes,), best = night.table(1).state.sheet, standings(night.state)[0]
    assert changes[best.person] < 0
    (places,) = night.message.alt_texts if has_picture else [night.message.text]
    assert f"4 ⭐ · {signed(changes[best.person])}" in places
    assert "lower is better" in night.message.text


async def test_a_removed_entrant_loses_their_seat_and_cannot_return(room):
    night = await BriefNight.started(room, 4, rounds=2)
    await night.gather(1)
    organiser, nuisance, other, _ = night.people
    forged = f"rams:night_remove:{night.state.id}:{night.state.organiser}:1"
    assert "organiser or a manager" in (await forge(other, forged)).text
    question = await organiser.tap("P1", await night.tap(organiser, "Remove player"))
    assert "P1 is out" in (await organiser.tap("Confirm", question)).text
    assert "been removed" in (await night.tap(nuisance, "Sign up")).text
    assert "been removed" in (await night.table(1).players[1].tap_table("My hand")).text
    await night.play_out()
    assert night.points(nuisance) == [None, None]
    assert "P1" not in night.message.text


async def test_ending_early_in_the_first_round_has_stand_ins_finish_it(room):
    night = await BriefNight.started(room, 5, deals=4)
    await night.gather(1)
    await Autoplayer(night.table(1)).tap_once()
    await night.tap(night.people[0], "End early")
    assert champion(night.state) in night.state.tables[1].people
    assert "ended early.\n🏆" in night.message.text
    assert room.query("SELECT 1 FROM tables WHERE NOT retired") == []


async def test_ending_early_later_leaves_out_the_half_played_round(room):
    night = await BriefNight.started(room, 5)
    await night.play_round()
    after_one_round = standings(night.state)
    await night.play_table(2)
    (manager,) = await appoint_managers(room, "Mia")
    await night.tap(manager, "End early")
    assert standings(night.state) == after_one_round
    assert champion(night.state) == after_one_round[0].person
    assert room.query("SELECT sum(nights_won) FROM statistics") == [(1,)]
