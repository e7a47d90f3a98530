-- Replaces the option `practice` by `markers`, and makes `hints` true only where there are hints.
-- A state that cannot be read is left as it is.

UPDATE tables SET state = json_set(
    json_remove(state, '$.options.practice'),
    '$.options.markers', json(iif(
        json_extract(state, '$.options.practice') OR json_extract(state, '$.options.format') = 'night',
        'false', 'true'
    )),
    '$.options.hints', json(iif(json_extract(state, '$.options.practice'), 'true', 'false'))
) WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN
    json_type(state, '$.options.practice') IN ('true', 'false')
END;

UPDATE private_games SET state = json_insert(
    json_remove(state, '$.options.practice'),
    '$.options.markers', json('false'),
    '$.options.hints', json('true')
) WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN
    json_type(state, '$.options.practice') = 'true'
END;

UPDATE nights SET state = json_set(
    json_remove(state, '$.options.practice'),
    '$.options.markers', json('false'),
    '$.options.hints', json('false')
) WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN
    json_type(state, '$.options.practice') = 'false'
END;

-- Private games lose the column `news_from`. SQLite 3.32 cannot drop a column.
CREATE TEMP TABLE kept_games AS
SELECT id, player, kind, game, state, record, touched_at FROM private_games;

DROP TABLE private_games;

CREATE TABLE private_games (
    id INTEGER PRIMARY KEY, -- random and negative, so that no old button reaches a new game
    player INTEGER NOT NULL REFERENCES private_players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    state TEXT NOT NULL,
    record TEXT NOT NULL,
    touched_at REAL NOT NULL,
    UNIQUE (player, kind, game)
);

CREATE INDEX private_games_by_age ON private_games (touched_at);

INSERT INTO private_games SELECT * FROM kept_games WHERE player IN (SELECT id FROM private_players);

DROP TABLE kept_games;
