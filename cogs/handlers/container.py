"""`Handlers`: every group of handlers, for the buttons and the commands to choose from."""

from typing import NamedTuple

from cogs.handlers.admin import AdminHandlers
from cogs.handlers.check.handlers import CheckHandlers
from cogs.handlers.club.bars import BarHandlers
from cogs.handlers.club.calls import CallHandlers
from cogs.handlers.club.leaderboard import LeaderboardHandlers
from cogs.handlers.club.play import PlayHandlers
from cogs.handlers.club.settings import SettingsHandlers
from cogs.handlers.club.weekly_night import WeeklyNightHandlers
from cogs.handlers.coach.drills import DrillHandlers
from cogs.handlers.learning.challenges import ChallengeHandlers
from cogs.handlers.learning.daily import DailyHandlers
from cogs.handlers.learning.private_games import PrivateGameHandlers
from cogs.handlers.learning.reviews import ReviewHandlers
from cogs.handlers.nights.taps import NightHandlers
from cogs.handlers.preferences import PreferenceHandlers
from cogs.handlers.privacy import PrivacyHandlers
from cogs.handlers.profile import ProfileHandlers
from cogs.handlers.reports import ReportHandlers
from cogs.handlers.tables.opening import OpeningHandlers


class Handlers(NamedTuple):
    """The groups of handlers to which buttons and commands are routed."""

    opening: OpeningHandlers
    play: PlayHandlers
    calls: CallHandlers
    reports: ReportHandlers
    leaderboard: LeaderboardHandlers
    profile: ProfileHandlers
    privacy: PrivacyHandlers
    preferences: PreferenceHandlers
    bars: BarHandlers
    admin: AdminHandlers
    private: PrivateGameHandlers
    reviews: ReviewHandlers
    daily: DailyHandlers
    drills: DrillHandlers
    nights: NightHandlers
    check: CheckHandlers
    challenges: ChallengeHandlers
    settings: SettingsHandlers
    weekly: WeeklyNightHandlers
