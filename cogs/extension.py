"""The extension that `bot` loads. It builds the cogs, and hands each the services that it uses."""

import logging

import discord

from bot.app import RamsBot
from bot.domain.club.champion_role import ROLE_HELD_UP
from bot.domain.club.seasons import SEASON_OVER
from bot.domain.items import CLUB, TABLE
from bot.services.club.calls import CALL
from bot.services.club.hellos import HELLO
from bot.services.learning.mornings import MORNING
from bot.services.tables.damage import DAMAGED
from cogs.commands.admin import admin_commands
from cogs.commands.rams import rams_commands
from cogs.commands.registration import CommandRegistration
from cogs.delivery.api import Api
from cogs.delivery.club.calls import CallDelivery
from cogs.delivery.club.champion_role import ChampionRoles
from cogs.delivery.club.panel_contents import PanelContents
from cogs.delivery.club.panel_publisher import PanelDelivery
from cogs.delivery.club.panels import Panels
from cogs.delivery.club.season_news import SeasonNews
from cogs.delivery.learning.challenges import ChallengeMessages
from cogs.delivery.learning.morning_messages import MorningMessages
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.nights.notices import NightNotices
from cogs.delivery.nights.publisher import NightDelivery
from cogs.delivery.nights.publishers import NightPublishers
from cogs.delivery.notices import NoticePoster
from cogs.delivery.owner_alerts import OwnerAlerts
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.delivery.tables.damage_notices import DamageNotices
from cogs.delivery.tables.publisher import TableDelivery
from cogs.delivery.tables.publishers import Publishers
from cogs.delivery.threads import Threads
from cogs.dispatch import InteractionDispatcher
from cogs.gateway.channels import ChannelEvents
from cogs.gateway.checks import CheckEvents
from cogs.gateway.connection import ConnectionEvents
from cogs.gateway.front_door import FrontDoorEvents
from cogs.gateway.panels import PanelEvents
from cogs.gateway.roles import RoleEvents
from cogs.handlers.admin import AdminHandlers
from cogs.handlers.check.handlers import CheckHandlers
from cogs.handlers.club.bars import BarHandlers
from cogs.handlers.club.calls import CallHandlers
from cogs.handlers.club.leaderboard import LeaderboardHandlers
from cogs.handlers.club.play import PlayHandlers
from cogs.handlers.club.settings import SettingsHandlers
from cogs.handlers.club.weekly_night import WeeklyNightHandlers
from cogs.handlers.coach.drills import DrillHandlers
from cogs.handlers.container import Handlers
from cogs.handlers.learning.challenges import ChallengeHandlers
from cogs.handlers.learning.daily import DailyHandlers
from cogs.handlers.learning.own_deals import OwnDeals
from cogs.handlers.learning.private_games import PrivateGameHandlers
from cogs.handlers.learning.reviews import ReviewHandlers
from cogs.handlers.nights.calling import NightCalls
from cogs.handlers.nights.menu import NightMenu
from cogs.handlers.nights.taps import NightHandlers
from cogs.handlers.preferences import PreferenceHandlers
from cogs.handlers.privacy import PrivacyHandlers
from cogs.handlers.profile import ProfileHandlers
from cogs.handlers.reports import ReportHandlers
from cogs.handlers.tables.opening import OpeningHandlers
from cogs.handlers.tables.table_context import TableContexts
from cogs.permissions import NEEDED
from cogs.router import ButtonRouter
from cogs.routes import button_routes

log = logging.getLogger(__name__)


async def setup(bot: RamsBot) -> None:
    """Build delivery, the handlers and the cogs, and register the commands."""
    services, settings = bot.services, bot.settings
    background, guilds, live = services.background, services.guilds, services.live
    tables, timers, nights = services.tables, services.table_timers, services.nights
    planner, entrants = services.night_planner, services.night_entrants
    reports, games, maintenance = services.reports, services.private_games, services.maintenance

    limiter = RateLimiter(settings.requests_per_second)
    renderers = Renderers(bot, guilds, services.preferences, limiter, background)
    api = Api(bot, renderers, limiter, services.posts.nonce_key)
    messages = LiveMessages(api, limiter, services.posts, services.scheduler, background)
    threads = Threads(bot, api, messages, background)
    calls = CallDelivery(bot, limiter, renderers, services.calls, live)
    table_delivery = TableDelivery(
        api,
        renderers,
        messages,
        threads,
        tables,
        timers,
        services.posts,
        services.preferences,
        background,
        calls.is_offered,
    )
    night_delivery = NightDelivery(
        bot,
        api,
        limiter,
        renderers,
        messages,
        threads,
        nights,
        planner,
        services.reach,
        live,
        reports,
        services.scheduler,
        background,
    )
    publishers = Publishers(live, table_delivery)
    night_publishers = NightPublishers(night_delivery)
    services.alerts.send_with(OwnerAlerts(bot, api, renderers, limiter).send)
    notices = NoticePoster(api, limiter, services.notices, services.reach, background)
    notices.word_with(TABLE, DAMAGED, DamageNotices(api, renderers, services.damage).word)
    notices.word_with(CLUB, MORNING, MorningMessages(renderers, guilds, services.dailies).word)
    notices.word_with(TABLE, CALL, calls.word)
    NightNotices(renderers, nights, reports).register(notices)
    services.mornings.look_again()
    services.calls.changed.add(publishers.redraw_lobbies)
    panels = Panels(
        PanelDelivery(bot, api, messages, services.panels),
        PanelContents(bot, renderers, guilds, live, nights, services.dailies, services.seasons),
        guilds,
        services.posts,
        services.reach,
        services.scheduler,
        limiter,
        background,
    )
    await _add_seasons(bot, api, limiter, renderers, notices)

    dispatcher = InteractionDispatcher(
        api, renderers, services.scheduler, background, guilds, services.bars
    )
    dispatcher.answered.add(publishers.note_answered)
    contexts = TableContexts(publishers, tables, timers, guilds)
    opening = OpeningHandlers(guilds, tables, publishers, contexts, reports, threads, services.bars)
    own_deals = OwnDeals(games, services.dailies, reports)
    night_calls = NightCalls(nights, planner, night_publishers, guilds)
    server_settings = SettingsHandlers(guilds, nights, publishers)
    handlers = Handlers(
        opening,
        PlayHandlers(guilds, publishers, opening, nights),
        CallHandlers(services.calls, calls),
        ReportHandlers(reports, guilds, live, tables),
        LeaderboardHandlers(reports, services.seasons, guilds),
        ProfileHandlers(services.profiles, reports, tables, guilds, services.leaks),
        PrivacyHandlers(services.privacy),
        PreferenceHandlers(services.preferences, publishers),
        BarHandlers(services.bars, guilds),
        AdminHandlers(guilds, services.economy, tables, publishers, reports),
        PrivateGameHandlers(games, guilds),
        ReviewHandlers(services.expert, games, own_deals, reports, tables),
        DailyHandlers(services.dailies, games, guilds),
        DrillHandlers(services.drills),
        NightHandlers(
            night_calls,
            NightMenu(nights, entrants, reports),
            nights,
            planner,
            entrants,
            night_publishers,
            reports,
        ),
        CheckHandlers(api, renderers, guilds, background),
        challenges=ChallengeHandlers(
            services.challenges,
            games,
            services.dailies,
            own_deals,
            ChallengeMessages(services.challenges, messages, renderers, services.scheduler),
        ),
        settings=server_settings,
        weekly=WeeklyNightHandlers(guilds, nights, night_calls, server_settings),
    )
    await bot.add_cog(ButtonRouter(dispatcher, button_routes(contexts, services.expert, handlers)))
    await bot.add_cog(ChannelEvents(bot, messages, publishers, night_publishers, notices))
    await bot.add_cog(PanelEvents(panels, guilds, live, services.damage, nights, services.seasons))
    await bot.add_cog(CheckEvents(handlers.check))
    front_door = FrontDoorEvents(bot, api, renderers, services.hellos, services.bars, background)
    notices.word_with(CLUB, HELLO, front_door.word_hello)
    await bot.add_cog(front_door)
    shards = ConnectionEvents(
        bot,
        messages,
        publishers,
        services.reach,
        live,
        guilds,
        timers,
        maintenance,
        services.heartbeat,
        background,
    )
    await bot.add_cog(shards)

    registration = CommandRegistration(bot.tree, dispatcher, limiter, maintenance, background)
    await registration.register(
        rams_commands(dispatcher, handlers), admin_commands(dispatcher, handlers)
    )
    if settings.card_pictures:
        background.spawn(renderers.upload())
    invite = discord.utils.oauth_url(bot.application_id or 0, permissions=NEEDED)
    log.info("Invite the bot to a server: %s", invite)


async def _add_seasons(
    bot: RamsBot, api: Api, limiter: RateLimiter, renderers: Renderers, notices: NoticePoster
) -> None:
    """Have seasons' ends announced, and the champion's role passed on."""
    services = bot.services
    news = SeasonNews(renderers, services.seasons, services.champion_role)
    notices.word_with(CLUB, SEASON_OVER, news.word_end)
    notices.word_with(CLUB, ROLE_HELD_UP, news.word_role_warning)
    roles = ChampionRoles(
        bot, api, limiter, services.guilds, services.champion_role, services.scheduler
    )
    services.seasons.changed.add(roles.look_at)
    services.guilds.settings_changed.add(roles.look_at)
    services.reach.gained.add(lambda guild_ids: roles.look_at(*guild_ids))
    await bot.add_cog(RoleEvents(roles))
