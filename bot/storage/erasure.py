"""Erasing a member, or a whole server."""

from bot.storage import ledger
from bot.storage.database import Database, Statement, once
from bot.storage.members import Member
from bot.storage.servers import Server


async def forget_member(
    database: Database, server: Server, member: Member, now: float
) -> list[Statement]:
    """The account stays, nameless, so that everybody else's payments still add up."""
    account = member.account
    notes = await database.rows(
        "SELECT entry, note, ?2 IN (payer, payee, made_by) FROM grant_notes"
        " JOIN ledger ON ledger.id = entry JOIN accounts ON accounts.id = payer"
        " WHERE guild_id = ?1",
        server.guild_id,
        account,
    )
    traces = (member.name.casefold(), str(member.user_id))
    telling = [
        (entry,)
        for entry, note, concerns_them in notes
        if concerns_them or any(trace in note.casefold() for trace in traces)
    ]
    return [
        ("DELETE FROM grant_notes WHERE entry = ?", telling),
        once("DELETE FROM members WHERE account = ?", account),
        once("DELETE FROM statistics WHERE account = ?", account),
        once("DELETE FROM standings WHERE id = ?", account),
        once(
            "UPDATE accounts SET kind = 'forgotten', ranked = 0, topped_up_at = NULL WHERE id = ?",
            account,
        ),
        ledger.sweep_forgotten([account], server.house, now),
    ]


def purge_server(guild_id: int) -> list[Statement]:
    """Everything else hangs on the accounts, and goes with them."""
    accounts = "SELECT id FROM accounts WHERE guild_id = ?"
    return [
        once(f"DELETE FROM ledger WHERE payer IN ({accounts})", guild_id),
        once("DELETE FROM accounts WHERE guild_id = ?", guild_id),
        once("DELETE FROM servers WHERE guild_id = ?", guild_id),
    ]
