"""The monkey's checks that a bar holds, and that nobody but an admin hands out a power."""

import json
from contextlib import contextmanager

from bot.domain.guilds import GuildSettings
from bot.storage import metadata
from bot.storage.club.bars import digest_of
from bot.storage.tables.tables import load as load_table
from engine.games.registry import GAMES


class Access:
    """Watches these users in these servers. It reads the database, and not the bot's memory."""

    def __init__(self, room, guilds, users):
        self._env, self._query = room.env, room.query
        self._guilds, self._users = guilds, users
        self._held = {}  # By barred person: what they had at the last check.
        self._given_roles = {}

    def barred(self):
        """Each barred person, as the server's id and the user's."""
        stored = {digest for (digest,) in self._query("SELECT digest FROM bars")}
        if not stored:
            return set()
        ((key,),) = self._query("SELECT value FROM facts WHERE name = ?", metadata.ERASURE_KEY)
        people = ((guild.id, user.id) for guild in self._guilds for user in self._users)
        return {person for person in people if digest_of(key, *person) in stored}

    def note_joined(self, guild, user, roles):
        self._given_roles[guild.id, user.id] = {role.id for role in roles}

    @contextmanager
    def acting(self, guild, actor, *, is_admin):
        """Around one tap or command: only an admin's may change who has powers."""
        roles, barred = self._chosen_roles(guild.id), self.barred()
        yield
        if is_admin:
            return
        assert self._chosen_roles(guild.id) == roles, "only an admin chooses the two roles"
        for person in barred ^ self.barred():
            assert not self._has_powers(*person), "only an admin decides on a manager's bar"
            assert self._has_powers(guild.id, actor.id), "a plain member has decided on a bar"
            assert (guild.id, actor.id) not in barred, "a barred manager has used a power"

    def check(self):
        held = {person: self._holdings(*person) for person in self.barred()}
        for person, now in held.items():
            assert now <= self._held.get(person, now), f"a barred member has gained {now}"
            assert not {kind for kind, _ in now} & {"playing", "signed up"}, f"barred, yet {now}"
        self._held = held
        self._check_roles()

    async def check_lists(self):
        for guild_id, user_id in self.barred():
            if account := self._account(guild_id, user_id):
                assert account not in await self._listed(guild_id, account), "barred, yet listed"

    def _account(self, guild_id, user_id):
        sql = "SELECT account FROM members WHERE guild_id = ? AND user_id = ?"
        return next((account for (account,) in self._query(sql, guild_id, user_id)), None)

    def _holdings(self, guild_id, user_id):
        """A person's seats, sign-ups and dailies, each as its kind and its id."""
        account, held = self._account(guild_id, user_id), set()
        of_the_server = "WHERE guild_id = ? AND closed_at IS NULL"
        for (state,) in self._query(f"SELECT state FROM tables {of_the_server}", guild_id):
            table = load_table(state)
            if account in table.people:
                held.add(
                    ("seat kept by a stand-in" if table.is_away(account) else "playing", table.id)
                )
        for (state,) in self._query(f"SELECT state FROM nights {of_the_server}", guild_id):
            night = json.loads(state)
            if account in {*night.get("entrants", ())} - {*night.get("withdrawn", ())}:
                held.add(("signed up", night["id"]))
        if self._query("SELECT 1 FROM subscribers WHERE account = ?", account):
            held.add(("signed up", "Notify me"))
        dailies = self._query("SELECT id, result FROM dailies WHERE account = ?", account)
        return held | {("daily", daily) for daily in dailies}

    async def _listed(self, guild_id, focus):
        """The accounts on any of a server's lists."""
        services = self._env.bot.services
        season = services.guilds.season(guild_id)
        lines = [
            *(await services.seasons.table(guild_id)).standings,
            *await services.seasons.dailies(guild_id),
            *await services.seasons.champions(guild_id, season, most=season),
        ]
        for past in None, *range(1, season):
            page = await services.reports.leaderboard(guild_id, past, 0, focus)
            lines += [*page.standings, page.focus]
        ranked = set()
        for game in GAMES:
            ratings = await services.reports.ratings(guild_id, game, focus)
            lines += ratings.best
            ranked |= {focus} if ratings.focus.rank else set()
        return {line.account for line in lines if line} | ranked

    def _chosen_roles(self, guild_id):
        rows = self._query("SELECT preferences FROM servers WHERE guild_id = ?", guild_id)
        settings = GuildSettings.model_validate_json(rows[0][0] if rows else "{}")
        return settings.managers, settings.champion_role

    def _has_powers(self, guild_id, user_id):
        guild, (managers, _) = self._env.backend.guilds[guild_id], self._chosen_roles(guild_id)
        role_ids = guild.members[user_id].role_ids if user_id in guild.members else ()
        return any(each == managers or guild.roles[each].name == "Admins" for each in role_ids)

    def _check_roles(self):
        """Any role that somebody did not join with is a harmless one."""
        for (guild_id, user_id), given in self._given_roles.items():
            guild = self._env.backend.guilds[guild_id]
            if member := guild.members.get(user_id):
                for role_id in {*member.role_ids} - given:
                    assert not guild.roles[role_id].permissions, "the bot has given a power"
                    assert role_id != self._chosen_roles(guild_id)[0], "it has made a manager"
