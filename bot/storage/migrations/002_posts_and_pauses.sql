-- A table's messages in its channel, apart from its game.
CREATE TABLE posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER,
    posted_at REAL NOT NULL,
    ping_id INTEGER,
    ping_deal INTEGER, -- the turn that the ping was for
    ping_moves INTEGER
);

-- A state that cannot be read is left as it is, for the audit to name.
CREATE TEMP VIEW readable AS SELECT * FROM tables
WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN json_type(state) = 'object' END;

INSERT INTO posts SELECT
    id,
    json_extract(state, '$.message_id'),
    coalesce(json_extract(state, '$.posted_at'), 0),
    json_extract(state, '$.ping.message_id'),
    json_extract(state, '$.ping.turn[0]'),
    json_extract(state, '$.ping.turn[1]')
FROM readable;

UPDATE tables SET state = json_set(
    json_remove(state, '$.message_id', '$.posted_at', '$.ping', '$.blocked_since'),
    '$.options.format',
    CASE json_extract(state, '$.options.rules.game') WHEN 'swedish' THEN 'cash' ELSE 'stake' END,
    '$.pauses',
    json_patch('{}', json_object('cannot_post', json_extract(state, '$.blocked_since')))
) WHERE id IN (SELECT id FROM readable);

DROP VIEW readable;
