-- Tables that could not be played on. Their own rows stay as they were found, until pruned.
CREATE TABLE damaged_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    told INTEGER NOT NULL DEFAULT 0 -- its players have had the news
);

-- Work on a whole server that takes many transactions, so that a restart can finish it.
CREATE TABLE jobs (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    made_by INTEGER -- the account of the admin who ordered it
);

-- An entry with one damaged account must not hold up its server's purge.
DROP TRIGGER ledger_is_only_purged;
CREATE TRIGGER ledger_is_only_purged BEFORE DELETE ON ledger
WHEN NOT EXISTS (
    SELECT 1 FROM servers JOIN accounts USING (guild_id)
    WHERE id IN (old.payer, old.payee) AND removed_at NOT NULL
) BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;
