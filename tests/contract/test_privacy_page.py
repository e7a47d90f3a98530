"""The privacy page is a promise, so it has to be looked at whenever the schema grows."""

import logging
import re
from dataclasses import fields

from bot.domain.tables.table import Closing, Conduct, Hosting, Pot, Seating, Table, Timing
from bot.services.operating.maintenance import PURGE_AFTER
from tests.support import ROOT
from tests.support.database import table_names
from tests.support.members import close_season, forget, grant
from tests.support.tables import deal_suits, taps
from tests.support.trouble import DAY

PAGE = (ROOT / "docs" / "privacy.md").read_text(encoding="utf-8")
ADVICE = "make docs/privacy.md and bot/storage/privacy/erasure.py cover it, then list it here"

COLUMNS_CONSIDERED = {
    "accounts": "id guild_id kind balance ranked winnings topped_up_at played",
    "challenges": "id guild_id channel_id language game posted_at is_closed challenger source"
    " deal_number seat record shown",
    "challenge_attempts": "challenge account game_id result",
    "damaged_tables": "table_id",
    "barred_accounts": "account",
    "bars": "guild_id digest",
    "dailies": "id account guild_id game day seed streak result shared finished_at streak_until"
    " marks score",
    "daily_deals": "daily number record",
    "jobs": "guild_id kind made_by",
    "deals": "id table_id number channel_id lineup record finished_at",
    "deal_players": "account deal",
    "deals_to_judge": "id guild_id table_id daily number in_hand deal",
    "erasure_log": "id secret digest erased_at",
    "erasures": "digest expires_at fresh_until repeated topped_up_at barred_as last_dailies",
    "facts": "name value",
    "grant_notes": "entry note",
    "ledger": "id at payer payee amount reason table_id deal_number made_by",
    "live_messages": "kind item_id guild_id message_id posted_at replaced_id",
    "members": "account guild_id user_id name",
    "mistakes": "pupil deal mistake",
    "pupils": "id player game deals drill touched_at",
    "drill_positions": "id pupil trap habits is_own missed_in successes due_at",
    "nights": "id guild_id number state closed_at retired",
    "notices": "id guild_id kind item_id name channel_id lapses_at occasion is_owed is_withdrawn"
    " message_id",
    "panels": "id guild_id channel_id pinned_id is_retired",
    "subscribers": "account called_at called_to unanswered",
    "calls": "table_id guild_id caller called_at is_over",
    "pings": "table_id message_id deal_number moves_made",
    "preferences": "account cards_in_words ping_at_once",
    "private_games": "id player kind game state record touched_at second_try",
    "private_players": "id guild_id user_id",
    "ratings": "account game guild_id skill rating low_end lapses_at",
    "night_points": "guild_id week account points",
    "role_holders": "guild_id role_id user_id given erased_at",
    "role_warnings": "guild_id reason",
    "season_scores": "guild_id season account total worst_week weeks from_nights",
    "seasons": "guild_id number counts_from open_week weeks_scored first_week last_week ends_at"
    " ended_at kept_balances champion champion_points",
    "seats": "account table_id",
    "servers": "guild_id house preferences season removed_at missing_since",
    "standings": "id season guild_id balance",
    "statistics": "account deals folds tricks rams_bid rams_made games_won biggest_pot nights_won"
    " dailies",
    "tables": "id guild_id channel_id state record saved_at closed_at retired",
    "timers": "guild_id kind item_id name is_appointment due",
    "unlisted": "account",
}
STATE_CONSIDERED = {
    Table: """id house guild_id channel_id language options night stage seats deal_number lineup
        turn sheet pauses hosting timing seating pot conduct closing""",
    Hosting: "host locked barred barred_before rules_changed_at terms_number pauses_taken",
    Timing: "touched_at host_touched_at rested_at hurried_at",
    Seating: "next_dealer waiting arrivals departures topped_up seen_at gathering ready",
    Pot: "markers rounds_from share_outs loans",
    Conduct: "timed_out moved_in_person judged own_moves choices_missed unjudged tallies",
    Closing: "ending winding_up winner prize balances",
}


async def test_the_page_has_considered_every_table_and_column(room):
    columns = {
        table: " ".join(n for (n,) in room.query("SELECT name FROM pragma_table_xinfo(?)", table))
        for table in table_names(room)
        if not table.startswith("sqlite_")
    }
    assert columns == COLUMNS_CONSIDERED, ADVICE
    assert set(re.findall(r"\| `(\w+)` \|$", PAGE, re.MULTILINE)) == set(columns)


def test_the_page_has_considered_all_that_a_tables_state_holds():
    for part, names in STATE_CONSIDERED.items():
        assert {field.name for field in fields(part)} == set(names.split()), ADVICE


async def test_the_page_gives_the_periods_and_the_intents_in_force(room):
    periods = {int(days) for days in re.findall(r"(\d+) days", PAGE)}
    settings = room.settings
    assert periods == {PURGE_AFTER // DAY, settings.keep_deals_days, settings.keep_backups_days}
    assert {name for name, on in room.env.bot.intents if on} == {"guilds", "guild_messages"}


async def test_the_log_names_nobody(room, admin, caplog):
    for package in "bot", "cogs":
        caplog.set_level(logging.DEBUG, package)
    players = await deal_suits(room, "Zelda", "Yngve", "Xerxes", deals=1)
    await taps(room, "Fold, Fold")
    await grant(admin, players[0], 5)
    await close_season(admin)
    await forget(players[0])
    assert "settled" in caplog.text
    for member in admin, *players:
        assert member.name not in caplog.text
        assert str(member.id) not in caplog.text
