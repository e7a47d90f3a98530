CREATE TEMP TABLE old_ratings AS
SELECT *, typeof(skill) = 'text' AND json_valid(skill) AS is_readable,
    CAST(strftime('%s', 'now') AS REAL) AS now
FROM ratings WHERE account IN (SELECT id FROM accounts);
DROP TABLE ratings;

CREATE TABLE ratings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    skill TEXT NOT NULL, -- the latest deals and ratings, from which the next three follow
    rating INTEGER,
    low_end INTEGER, -- the rating less its margin, which ranks it; NULL while it is provisional
    lapses_at REAL NOT NULL,
    UNIQUE (account, game)
);
CREATE INDEX ratings_by_server ON ratings (guild_id, game, low_end, rating, lapses_at, account);

-- No deal's time was kept, so a rank's sixty days begin now. The margin is 1000 / sqrt(deals),
-- rounded up to tens.
WITH RECURSIVE margins (margin) AS (
    SELECT 100 UNION ALL SELECT margin + 10 FROM margins WHERE margin < 190
), counted AS (
    SELECT *, (
        SELECT count(*) FROM json_each(iif(is_readable, skill, '{}'), '$.deals')
        WHERE iif(type = 'array', json_extract(value, '$[2]'), 0)
    ) AS deals FROM old_ratings
)
INSERT INTO ratings
SELECT account, game, guild_id,
    iif(is_readable, json_set(skill, '$.played_at', json_array(now, now, now, now, now)), skill),
    rating,
    iif(deals < 30, NULL, rating - (
        SELECT min(margin) FROM margins WHERE margin * margin * deals >= 1000000
    )),
    now + 60 * 86400
FROM counted;
DROP TABLE old_ratings;
