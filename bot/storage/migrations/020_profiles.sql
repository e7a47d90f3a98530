CREATE TABLE deal_players (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    PRIMARY KEY (account, deal)
) WITHOUT ROWID;
CREATE INDEX deal_players_by_deal ON deal_players (deal);

INSERT OR IGNORE INTO deal_players
SELECT accounts.id, deals.id FROM deals
CROSS JOIN json_each(iif(typeof(lineup) = 'text' AND json_valid(lineup), lineup, '[]')) AS seat
CROSS JOIN accounts ON accounts.id = seat.value
WHERE accounts.id IN (SELECT account FROM members);

ALTER TABLE statistics ADD COLUMN dailies INTEGER NOT NULL DEFAULT 0;

INSERT INTO statistics
SELECT account, 0, 0, 0, 0, 0, 0, 0, 0, count(*) FROM dailies
WHERE result NOT NULL AND account IN (SELECT id FROM accounts) GROUP BY account
ON CONFLICT (account) DO UPDATE SET dailies = excluded.dailies;
