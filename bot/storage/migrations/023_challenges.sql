-- A deal that a member has posted for others to play. Its message is in `live_messages`.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    game TEXT NOT NULL,
    posted_at REAL NOT NULL,
    is_closed INTEGER NOT NULL,
    challenger INTEGER REFERENCES accounts ON DELETE SET NULL,
    source INTEGER, -- the id of the kept deal or the private game that it was made from
    deal_number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    record TEXT NOT NULL, -- the deal before its first move
    shown INTEGER, -- a checksum of what its message shows
    UNIQUE (challenger, source, deal_number)
);
CREATE INDEX challenges_by_server ON challenges (guild_id, posted_at);

CREATE TRIGGER challenge_takes_its_message AFTER DELETE ON challenges BEGIN
    DELETE FROM live_messages WHERE kind = 'challenge' AND item_id = old.id;
END;

CREATE TABLE challenge_attempts (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game_id INTEGER UNIQUE, -- its private game; the challenger has none
    result INTEGER, -- once it is finished; more is better
    PRIMARY KEY (challenge, account)
) WITHOUT ROWID;
CREATE INDEX challenge_attempts_by_account ON challenge_attempts (account);

-- For Try again: the decision that is tried, and the verdict.
ALTER TABLE private_games ADD COLUMN second_try TEXT;

-- Each guide has gained lessons before its last, which is now the fourth.
UPDATE private_games SET state = json_set(state, '$.options.deals', 4, '$.deal_number',
    iif(json_extract(state, '$.deal_number') = json_extract(state, '$.options.deals'),
        4, json_extract(state, '$.deal_number')))
WHERE kind = 'guide' AND json_valid(state);
