-- The erasures that this database has had. The same rows are kept in a file beside the backups,
-- so that those which a restored database lacks can be done again.
CREATE TABLE erasure_log (
    id TEXT PRIMARY KEY, -- random
    secret TEXT NOT NULL, -- the key of the hash
    digest TEXT NOT NULL, -- a keyed hash of a person's id, or of a grant's reason that named them
    erased_at REAL NOT NULL
) WITHOUT ROWID;

-- The bot's running time, in seconds, when Discord first left the server out of its list.
ALTER TABLE servers ADD COLUMN missing_since REAL;
