"""Which handler serves each kind of button."""

from typing import ParamSpec

from bot.services.expert import ExpertService
from cogs.buttons import admin as admin_buttons
from cogs.buttons import check as check_buttons
from cogs.buttons import coach as drill_buttons
from cogs.buttons import learning as private_buttons
from cogs.buttons import nights as night_buttons
from cogs.buttons import personal as personal_buttons
from cogs.buttons import profile as profile_buttons
from cogs.buttons import reports as report_buttons
from cogs.buttons.club import calls as call_buttons
from cogs.buttons.club import panel as panel_buttons
from cogs.buttons.tables import hand as hand_buttons
from cogs.buttons.tables import table as table_buttons
from cogs.delivery.responder import Responder
from cogs.handlers.admin import managers_only
from cogs.handlers.container import Handlers
from cogs.handlers.tables import hand, leaving, menu, settings, table
from cogs.handlers.tables.table_context import TableContexts, TableIdHandler
from cogs.router import Route, RouteFrom
from cogs.screens.tables.hand import HandExtras

P = ParamSpec("P")


def button_routes(
    contexts: TableContexts, expert: ExpertService, handlers: Handlers
) -> list[Route]:
    """A route for every declared button."""
    return [
        *_table_routes(contexts, handlers),
        *_hand_routes(contexts, expert, handlers),
        *_panel_routes(contexts, handlers),
        *_night_routes(handlers),
        *_private_game_routes(handlers),
        *_drill_routes(handlers),
        *_report_routes(handlers),
        *_profile_routes(handlers),
        *_personal_routes(handlers),
        *_admin_routes(handlers),
    ]


def _table_routes(contexts: TableContexts, handlers: Handlers) -> list[Route]:
    at_table = contexts.adapt
    return [
        RouteFrom(table_buttons.SitButton).to(at_table(table.sit_down)),
        RouteFrom(table_buttons.LeaveButton).to(at_table(leaving.leave), for_barred=True),
        RouteFrom(table_buttons.ConfirmLeaveButton).to(
            at_table(leaving.confirm_leave), for_barred=True
        ),
        RouteFrom(table_buttons.GiveUpSeatButton).to(
            at_table(leaving.give_up_seat, anywhere=True), for_barred=True
        ),
        RouteFrom(table_buttons.AddComputerButton).to(at_table(menu.add_computer)),
        RouteFrom(table_buttons.ChooseRemovalButton).to(at_table(menu.choose_removal)),
        RouteFrom(table_buttons.RemoveButton).to(at_table(menu.remove)),
        RouteFrom(table_buttons.LevelButton).to(at_table(settings.next_level)),
        RouteFrom(table_buttons.TableRulesButton).to(at_table(settings.edit_rules)),
        RouteFrom(table_buttons.StartButton).to(at_table(table.start)),
        RouteFrom(table_buttons.OpenHandButton).to(at_table(handlers.nights.open_hand)),
        RouteFrom(table_buttons.NextDealButton).to(at_table(table.next_deal)),
        RouteFrom(table_buttons.EndButton).to(at_table(leaving.end)),
        RouteFrom(table_buttons.ConfirmEndButton).to(at_table(leaving.confirm_end)),
        RouteFrom(table_buttons.ResumeButton).to(at_table(table.resume)),
        RouteFrom(table_buttons.MenuButton).to(at_table(menu.open_menu)),
        RouteFrom(table_buttons.StandInButton).to(at_table(table.call_stand_in)),
        RouteFrom(table_buttons.TableSettingsButton).to(at_table(settings.open_settings)),
        RouteFrom(table_buttons.RematchButton).to(handlers.opening.rematch),
        RouteFrom(table_buttons.LastDealButton).to(handlers.reports.last_deal),
        RouteFrom(table_buttons.NewTableButton).to(handlers.opening.another_table),
    ]


def _hand_routes(contexts: TableContexts, expert: ExpertService, handlers: Handlers) -> list[Route]:
    def with_context(handler: hand.HandHandler[P]) -> TableIdHandler[P]:
        """Serve a button at a table or in a private game, whichever its id names."""
        return handlers.private.or_table(handler, contexts.adapt(handler))

    def on_hand(handler: hand.HandHandler[P]) -> TableIdHandler[P]:
        return with_context(hand.answering_with_hand(handler))

    async def hint(
        reply: Responder, ctx: hand.HandContext, deal_number: int, moves_made: int
    ) -> HandExtras:
        return await hand.hint(expert, reply, ctx, deal_number, moves_made)

    return [
        RouteFrom(hand_buttons.MoveButton).to(on_hand(hand.move), in_dms=True),
        RouteFrom(hand_buttons.PickButton).to(on_hand(hand.pick), in_dms=True),
        RouteFrom(hand_buttons.BidButton).to(on_hand(hand.bid), in_dms=True),
        RouteFrom(hand_buttons.HintButton).to(on_hand(hint), in_dms=True),
        RouteFrom(hand_buttons.CallButton).to(on_hand(hand.call), in_dms=True),
        RouteFrom(hand_buttons.DealAgainButton).to(on_hand(hand.deal_again), in_dms=True),
        RouteFrom(hand_buttons.ShowHandButton).to(on_hand(hand.show), in_dms=True),
        RouteFrom(hand_buttons.RulesButton).to(with_context(table.show_rules), in_dms=True),
    ]


def _panel_routes(contexts: TableContexts, handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(panel_buttons.PlayButton).to(handlers.play.play),
        RouteFrom(panel_buttons.NextNightButton).to(handlers.play.next_night),
        RouteFrom(call_buttons.NotifyButton).to(
            handlers.calls.notify, for_barred=lambda on: not on
        ),
        RouteFrom(call_buttons.CallPlayersButton).to(contexts.adapt(handlers.calls.call)),
    ]


def _night_routes(handlers: Handlers) -> list[Route]:
    def is_withdrawal(night_id: int, task: night_buttons.NightTask) -> bool:
        return task in (task.WITHDRAW, task.WITHDRAW_CONFIRMED)

    return [
        RouteFrom(night_buttons.NightButton).to(handlers.nights.tap, for_barred=is_withdrawal),
        RouteFrom(night_buttons.NightRulesButton).to(handlers.nights.menu.edit_rules),
        RouteFrom(night_buttons.NightMoveButton).to(handlers.nights.menu.move),
        RouteFrom(night_buttons.NightEntrantsButton).to(handlers.nights.menu.list_entrants),
        RouteFrom(night_buttons.NightRemoveButton).to(handlers.nights.menu.remove),
        RouteFrom(night_buttons.NewNightButton).to(handlers.nights.calls.call),
    ]


def _private_game_routes(handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(private_buttons.PracticeButton).to(handlers.private.practice, in_dms=True),
        RouteFrom(private_buttons.NewPracticeButton).to(handlers.private.new_practice, in_dms=True),
        RouteFrom(private_buttons.GuideButton).to(handlers.private.guide, in_dms=True),
        RouteFrom(private_buttons.DailyButton).to(handlers.daily.open),
        RouteFrom(private_buttons.DailyResultButton).to(handlers.daily.result),
        RouteFrom(private_buttons.ExpertsDealButton).to(handlers.daily.experts_deal),
        RouteFrom(private_buttons.ShareDailyButton).to(handlers.daily.share, public=True),
        RouteFrom(private_buttons.ReviewButton).to(handlers.reviews.of_receipt, in_dms=True),
        RouteFrom(private_buttons.ReviewPastButton).to(handlers.reviews.of_replay),
        RouteFrom(private_buttons.FiguresButton).to(handlers.reviews.table_figures, in_dms=True),
        RouteFrom(private_buttons.ReviewFiguresButton).to(handlers.reviews.figures, in_dms=True),
        RouteFrom(private_buttons.ReviewAnswerButton).to(handlers.reviews.show, in_dms=True),
        RouteFrom(private_buttons.ChallengeButton).to(handlers.challenges.post),
        RouteFrom(private_buttons.PlayChallengeButton).to(handlers.challenges.play),
        RouteFrom(private_buttons.RetryButton).to(handlers.reviews.retry, in_dms=True),
    ]


def _drill_routes(handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(drill_buttons.DrillButton).to(handlers.drills.open),
        RouteFrom(drill_buttons.DrillAnswerButton).to(handlers.drills.answer),
        RouteFrom(drill_buttons.DrillNextButton).to(handlers.drills.next_question),
    ]


def _report_routes(handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(report_buttons.ManualButton).to(handlers.reports.rules, in_dms=True),
        RouteFrom(report_buttons.LeaderboardButton).to(handlers.leaderboard.turn_page),
        RouteFrom(report_buttons.HowToPlayButton).to(
            lambda reply: handlers.reports.rules(reply, None), in_dms=True
        ),
        RouteFrom(report_buttons.RatingButton).to(handlers.leaderboard.open_ratings),
        RouteFrom(report_buttons.ReplayButton).to(handlers.reports.replay),
    ]


def _profile_routes(handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(profile_buttons.ProfileButton).to(handlers.profile.own),
        RouteFrom(profile_buttons.ShareProfileButton).to(handlers.profile.share, public=True),
        RouteFrom(profile_buttons.HistoryButton).to(handlers.profile.payments),
        RouteFrom(profile_buttons.DealsButton).to(handlers.profile.deals),
        RouteFrom(profile_buttons.OwnReplayButton).to(handlers.profile.replay),
        RouteFrom(profile_buttons.ChannelDealsButton).to(handlers.reports.replay),
    ]


def _personal_routes(handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(personal_buttons.PreferencesButton).to(
            handlers.preferences.show, for_barred=True
        ),
        RouteFrom(personal_buttons.PreferenceButton).to(
            handlers.preferences.switch, for_barred=True
        ),
        RouteFrom(personal_buttons.ForgetButton).to(
            handlers.privacy.forget, in_dms=True, for_barred=True
        ),
        RouteFrom(personal_buttons.DismissButton).to(table.dismiss, in_dms=True, for_barred=True),
    ]


def _admin_routes(handlers: Handlers) -> list[Route]:
    return [
        RouteFrom(admin_buttons.SettingsButton).to(managers_only(handlers.settings.show_club)),
        RouteFrom(admin_buttons.TableDefaultsButton).to(
            managers_only(handlers.settings.show_tables)
        ),
        RouteFrom(admin_buttons.SettingsFormButton).to(managers_only(handlers.settings.open_form)),
        RouteFrom(admin_buttons.SaveSettingsButton).to(managers_only(handlers.settings.save_form)),
        RouteFrom(admin_buttons.WeeklyNightButton).to(managers_only(handlers.weekly.open_form)),
        RouteFrom(admin_buttons.SaveWeeklyNightButton).to(managers_only(handlers.weekly.save_form)),
        RouteFrom(admin_buttons.ServerRulesButton).to(managers_only(handlers.settings.edit_rules)),
        RouteFrom(admin_buttons.CloseSeasonButton).to(managers_only(handlers.admin.close_season)),
        RouteFrom(check_buttons.CheckButton).to(managers_only(handlers.check.tap)),
    ]
