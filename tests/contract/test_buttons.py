"""Every declared button keeps its custom id, is read back from it, fits and has a route."""

import pytest

from bot.domain.tables.actions import SetPreset, SetRule
from bot.domain.tables.options import MAX_DEALS, MAX_STAKE
from cogs.buttons import admin, check, coach, learning, nights, personal, profile, reports
from cogs.buttons.club import calls, panel
from cogs.buttons.rules_editor import RulesEdit
from cogs.buttons.tables import hand, table
from engine.ai.advice import Level
from engine.core.cards import parse_cards
from engine.core.moves import parse_move
from tests.support.buttons import BUTTON_TYPES
from tests.support.members import forge

LONGEST_CUSTOM_ID = 100  # Discord's limit.
ID = 2**63 - 1  # The longest id that SQLite can hold.
STAMP = 2**32 - 1  # The longest checksum of a question.
CARDS = "10C 10D 10H 10S AS"

# At least one button of each kind, with long values, and its custom id after `rams:`.
EXAMPLES = [
    (table.SitButton(ID), f"sit:{ID}"),
    (table.SitButton(ID, 9999), f"sit:{ID}:9999"),
    (table.LeaveButton(ID), f"leave:{ID}"),
    (table.ConfirmLeaveButton(ID, STAMP), f"leave_confirmed:{ID}:{STAMP}"),
    (table.GiveUpSeatButton(ID), f"give_up_seat:{ID}"),
    (table.GiveUpSeatButton(ID, STAMP), f"give_up_seat:{ID}:{STAMP}"),
    (table.AddComputerButton(ID), f"add_computer:{ID}"),
    (table.ChooseRemovalButton(ID), f"choose_removal:{ID}"),
    (table.RemoveButton(ID, -1), f"remove:{ID}:-1"),
    (table.RemoveButton(ID, ID, STAMP), f"remove:{ID}:{ID}:{STAMP}"),
    (table.StandInButton(ID, ID), f"stand_in:{ID}:{ID}"),
    (table.TableSettingsButton(ID), f"table_settings:{ID}"),
    (table.TableSettingsButton(ID, table.Setting.MARKERS), f"table_settings:{ID}:markers"),
    (
        table.TableSettingsButton(ID, table.Setting.GAME, "russian"),
        f"table_settings:{ID}:game:russian",
    ),
    (
        table.TableSettingsButton(ID, table.Setting.DEALS, "59", step="−1"),
        f"table_settings:{ID}:deals:59:−1",
    ),
    (table.LevelButton(ID), f"level:{ID}"),
    (table.TableRulesButton(ID), f"table_rules:{ID}"),
    (table.TableRulesButton(ID, RulesEdit(0)), f"table_rules:{ID}:0"),
    (table.TableRulesButton(ID, RulesEdit(1, SetPreset("aces"))), f"table_rules:{ID}:1:aces"),
    (
        table.TableRulesButton(ID, RulesEdit(0, SetRule("start", 95), tag="-5")),
        f"table_rules:{ID}:0:start:95:-5",
    ),
    (table.StartButton(ID), f"start:{ID}"),
    (table.StartButton(ID, STAMP), f"start:{ID}:{STAMP}"),
    (table.OpenHandButton(ID), f"hand:{ID}"),
    (table.NextDealButton(ID), f"next_deal:{ID}"),
    (table.EndButton(ID), f"end:{ID}"),
    (table.ConfirmEndButton(ID), f"end_confirmed:{ID}"),
    (table.ConfirmEndButton(ID, STAMP), f"end_confirmed:{ID}:{STAMP}"),
    (table.RematchButton(ID), f"rematch:{ID}"),
    (table.ResumeButton(ID), f"resume:{ID}"),
    (table.LastDealButton(ID), f"last_deal:{ID}"),
    (table.MenuButton(ID), f"manage:{ID}"),
    (table.MenuButton(ID, table.HostTask.LOCK), f"manage:{ID}:lock"),
    (table.MenuButton(ID, table.HostTask.HAND_OVER, ID), f"manage:{ID}:hand_over:{ID}"),
    (
        table.NewTableButton("russian", True, MAX_DEALS, 120, MAX_STAKE),
        f"new_table:russian:1:{MAX_DEALS}:120:{MAX_STAKE}",
    ),
    (table.NewTableButton("swedish", False, 0, 0, 0), "new_table:swedish:0:0:0:0"),
    (
        hand.MoveButton(-ID, 9999, 7, parse_move(f"exchange {CARDS}")),
        f"move:-{ID}:9999:7:exchange {CARDS}",
    ),
    (hand.PickButton(-ID, 9999, 0, parse_cards(CARDS)), f"pick:-{ID}:9999:0:{CARDS}"),
    (hand.PickButton(-ID, 9999, 0, ()), f"pick:-{ID}:9999:0:"),
    (profile.ProfileButton("russian"), "profile:russian"),
    (coach.DrillButton("russian"), "drill:russian"),
    (coach.DrillAnswerButton("russian", -ID, 5, True), f"drill_answer:russian:-{ID}:5:1"),
    (coach.DrillNextButton("russian", -ID), f"drill_next:russian:-{ID}"),
    (hand.BidButton(-ID, 9999, 0), f"bid:-{ID}:9999:0"),
    (hand.HintButton(-ID, 9999, 7), f"hint:-{ID}:9999:7"),
    (hand.CallButton(-ID, 9999), f"call:-{ID}:9999"),
    (hand.DealAgainButton(-ID, 9999), f"deal_again:-{ID}:9999"),
    (hand.ShowHandButton(-ID), f"show:-{ID}"),
    (hand.RulesButton(-ID), f"rules:-{ID}"),
    (nights.NightButton(ID, nights.NightTask.WITHDRAW_CONFIRMED), f"night:{ID}:withdraw_confirmed"),
    (
        nights.NightRulesButton(ID, RulesEdit(2, SetRule("four_jacks", False))),
        f"night_rules:{ID}:2:four_jacks:False",
    ),
    (nights.NightMoveButton(ID, 1800000000, True), f"night_move:{ID}:1800000000:1"),
    (nights.NightEntrantsButton(ID, 3), f"night_entrants:{ID}:3"),
    (nights.NightRemoveButton(ID, ID, True), f"night_remove:{ID}:{ID}:1"),
    (nights.NewNightButton("swedish"), "new_night:swedish"),
    (panel.PlayButton(), "play"),
    (panel.NextNightButton(), "next_night"),
    (calls.NotifyButton(on=True), "notify:1"),
    (calls.CallPlayersButton(ID), f"call_players:{ID}"),
    (learning.PracticeButton(), "practice"),
    (learning.PracticeButton("russian"), "practice:russian"),
    (learning.PracticeButton("russian", Level.EXPERT, 4), "practice:russian:expert:4"),
    (learning.NewPracticeButton("swedish", Level.PLAIN, 3), "new_practice:swedish:plain:3"),
    (learning.GuideButton("swedish"), "guide:swedish"),
    (learning.DailyButton(), "daily"),
    (learning.GuideButton(), "guide"),
    (learning.DailyButton("swedish"), "daily:swedish"),
    (learning.DailyResultButton(-ID), f"daily_result:-{ID}"),
    (learning.ExpertsDealButton(-ID, 5), f"experts_deal:-{ID}:5"),
    (learning.ShareDailyButton(-ID), f"share:-{ID}"),
    (learning.ReviewButton(-ID, 9999), f"review:-{ID}:9999"),
    (learning.ReviewPastButton(ID), f"review_past:{ID}"),
    (learning.FiguresButton(-ID), f"figures:-{ID}"),
    (learning.ReviewFiguresButton(-ID, 9999), f"review_figures:-{ID}:9999"),
    (learning.ReviewAnswerButton(-ID, 9999, 127), f"review_answer:-{ID}:9999:127"),
    (learning.ChallengeButton(-ID, 9999), f"challenge:-{ID}:9999"),
    (learning.PlayChallengeButton(ID), f"play_challenge:{ID}"),
    (learning.RetryButton(-ID, 9999, 42), f"retry:-{ID}:9999:42"),
    (reports.ManualButton("russian", "details"), "manual:russian:details"),
    (reports.HowToPlayButton(), "how_to_play"),
    (
        reports.LeaderboardButton(ID, ID, 100_000, 99_999, "season"),
        f"leaderboard:{ID}:{ID}:100000:99999:season",
    ),
    (
        reports.LeaderboardButton(ID, ID, 100_000, 99_999, "season", reports.Tab.LAST_DAILIES),
        f"leaderboard:{ID}:{ID}:100000:99999:season:last_dailies",
    ),
    (reports.RatingButton("russian"), "rating:russian"),
    (reports.RatingButton("russian", ID), f"rating:russian:{ID}"),
    (
        reports.LeaderboardButton(ID, ID, 100_000, 0, "tab", reports.Tab.LAST_DAILIES, "russian"),
        f"leaderboard:{ID}:{ID}:100000:0:tab:last_dailies:russian",
    ),
    (profile.ProfileButton(), "profile"),
    (profile.ShareProfileButton(), "share_profile"),
    (profile.HistoryButton(-1), "history:-1"),
    (profile.DealsButton(99_999), "deals:99999"),
    (profile.OwnReplayButton(-ID, 9999, 99_999, 7, "»"), f"own_replay:-{ID}:9999:99999:7:»"),
    (profile.ChannelDealsButton(), "channel_deals"),
    (personal.PreferencesButton(), "preferences"),
    (reports.ReplayButton(ID, 42, "Earlier deal"), f"replay:{ID}:42:Earlier deal"),
    (personal.PreferenceButton("cards_in_words", on=True), "preference:cards_in_words:1"),
    (personal.ForgetButton(), "forget"),
    (personal.DismissButton(), "dismiss"),
    (admin.SettingsButton(), "settings"),
    (admin.TableDefaultsButton(), "table_defaults"),
    (admin.SettingsFormButton(admin.SettingsForm.ROLES), "settings_form:roles"),
    (admin.SaveSettingsButton(admin.SettingsForm.TABLES), "save_settings:tables"),
    (admin.WeeklyNightButton(), "weekly_form"),
    (admin.SaveWeeklyNightButton(), "save_weekly"),
    (
        admin.ServerRulesButton("russian", RulesEdit(0, SetRule("party_call", "auto"))),
        "server_rules:russian:0:party_call:auto",
    ),
    (admin.CloseSeasonButton(100_000), "close_season:100000"),
    (check.CheckButton(ID, check.CheckAction.CONTINUE, 0), f"check:{ID}:continue:0"),
    (check.CheckButton(ID, check.CheckAction.STOP, 0, ID), f"check:{ID}:stop:0:{ID}"),
]


def test_every_declared_button_has_an_example():
    assert {type(button) for button, _ in EXAMPLES} == set(BUTTON_TYPES)


@pytest.mark.parametrize(("button", "text"), EXAMPLES, ids=[text for _, text in EXAMPLES])
def test_a_button_keeps_its_id_which_fits_and_is_read_back(button, text):
    assert button.custom_id == f"rams:{text}"
    assert len(button.custom_id) <= LONGEST_CUSTOM_ID
    assert type(button).parse(button.custom_id) == button


async def test_every_declared_button_has_a_kind_of_its_own_and_a_route(room):
    routes = room.env.bot.get_cog("ButtonRouter").routes
    assert {route.button_type for route in routes.values()} == set(BUTTON_TYPES)


async def test_an_id_that_fits_no_declaration_gets_the_general_answer(room):
    ann = room.member("Ann")
    for custom_id in (
        "rams:",
        "rams:sit:1:2:3",
        "rams:leave_confirmed:1",
        "rams:give_up_seat:1:x",
        "rams:table_settings:1:weather",
        "rams:manage:1:juggle",
        "rams:table_rules:1:x",
        "rams:table_rules:1:0:start:95:-5:more",
        "rams:new_table:swedish:0:61:60:0",
        "rams:move:1:1:0:play 1X",
        "rams:daily:chess",
        "rams:manual:swedish:index",
        "rams:replay:1:0",
        "rams:replay:1:0:tag:more",
        "rams:preference:cards_in_words:2",
    ):
        assert "no longer works" in (await forge(ann, custom_id)).text, custom_id
