-- Groups the fields of a table's state into parts, and converts what only version 1 stored.

-- The states of tables and of private games, which are converted alike. One that cannot be read,
-- or whose table is set aside, is left as it is.
CREATE TEMP TABLE states (is_private INTEGER, id INTEGER, state, PRIMARY KEY (is_private, id));

INSERT INTO states SELECT * FROM (
    SELECT 0, id, state FROM tables WHERE id NOT IN (SELECT table_id FROM damaged_tables)
    UNION ALL SELECT 1, id, state FROM private_games
) WHERE CASE WHEN typeof(state) = 'text' AND json_valid(state) THEN
    json_type(state, '$.host') = 'integer'
    AND json_type(state, '$.pot') = 'integer'
    AND json_type(state, '$.seats') = 'array'
    AND json_type(state, '$.lineup') = 'array'
    AND json_type(state, '$.payouts') = 'array'
END;

-- 1. Version 1 closed a table when too few players were left.
UPDATE states SET state = json_set(state, '$.ending', 'abandoned')
WHERE json_extract(state, '$.ending') = 'too_few';

-- 2. Version 1 kept no order of arrival. Those who are not in it come first, by account.
CREATE TEMP TABLE arrivals (id INTEGER, place INTEGER, account INTEGER, UNIQUE (id, account));

INSERT OR IGNORE INTO arrivals
SELECT states.id, arrival.key, arrival.value
FROM states, json_each(state, '$.arrivals') AS arrival WHERE NOT is_private;

INSERT OR IGNORE INTO arrivals SELECT id, -1, account FROM (
    SELECT states.id, is_private, node.atom AS account FROM states, json_tree(state) AS node
    WHERE node.key IN ('host', 'player') OR node.path = '$.waiting'
    UNION ALL
    SELECT states.id, is_private, CAST(node.key AS INTEGER)
    FROM states, json_tree(state, '$.sheet') AS node WHERE node.type = 'integer'
) WHERE NOT is_private AND typeof(account) = 'integer' AND account > 0;

UPDATE states SET state = json_set(state, '$.arrivals', json((
    SELECT json_group_array(account) FROM (
        SELECT account FROM arrivals WHERE arrivals.id = states.id ORDER BY place, account
    )
))) WHERE NOT is_private;

-- 3. Version 1 let a member leave between deals before the pot was shared. Such a pot is shared
-- now, equally among the players of the last deal, provided that the ledger agrees with the state.
CREATE TEMP TABLE shares (id INTEGER, player INTEGER, markers INTEGER);
CREATE INDEX temp.shares_by_table ON shares (id);

CREATE TEMP TABLE unshared AS
SELECT states.id, state, balance AS pot, json_array_length(state, '$.lineup') AS players, house
FROM states JOIN accounts USING (id) JOIN servers USING (guild_id)
WHERE NOT is_private AND kind = 'pot' AND balance > 0 AND balance = json_extract(state, '$.pot')
    AND json_extract(state, '$.stage') = 'resting'
    AND json_extract(state, '$.options.format') = 'cash'
    AND house IN (SELECT id FROM accounts WHERE kind = 'house')
    AND EXISTS (
        SELECT 1 FROM json_each(state, '$.lineup') WHERE value > 0 AND value NOT IN (
            SELECT atom FROM json_tree(state, '$.seats') WHERE key = 'player'
        )
    )
    AND NOT EXISTS (
        SELECT 1 FROM json_each(state, '$.lineup') AS player
        WHERE player.type <> 'integer' OR player.value >= 0 AND NOT EXISTS (
            SELECT 1 FROM accounts AS own WHERE own.id = player.value
                AND own.guild_id = servers.guild_id AND own.kind IN ('member', 'forgotten')
        )
    );

INSERT INTO shares
SELECT unshared.id, seat.value, pot / players + (seat.key < pot % players)
FROM unshared, json_each(state, '$.lineup') AS seat WHERE seat.key < pot;

INSERT INTO ledger (at, payer, payee, amount, reason, table_id)
SELECT strftime('%s', 'now'), id, iif(player > 0, player, house), markers, 'pot_share', id
FROM shares JOIN unshared USING (id);

-- The share of a member who has been erased goes to the house.
INSERT INTO ledger (at, payer, payee, amount, reason)
SELECT strftime('%s', 'now'), id, house, balance, 'forgotten'
FROM accounts JOIN servers USING (guild_id)
WHERE kind = 'forgotten' AND balance > 0 AND id IN (SELECT player FROM shares);

UPDATE states SET state = json_set(state, '$.pot', 0, '$.seats', json((
    SELECT json_group_array(json(CASE seat.type WHEN 'object' THEN json_set(
        seat.value,
        '$.score',
        json_extract(seat.value, '$.score') + coalesce((
            SELECT markers FROM shares
            WHERE shares.id = states.id AND player = json_extract(seat.value, '$.player')
        ), 0)
    ) END)) FROM json_each(state, '$.seats') AS seat
))) WHERE NOT is_private AND id IN (SELECT id FROM unshared);

-- 4. Version 1 listed the shares of a cash game's last pot as `payouts`. Those, and the shares of
-- step 3, become a share-out like any other.
INSERT INTO shares
SELECT states.id, json_extract(payout.value, '$[0]'), json_extract(payout.value, '$[1]')
FROM states, json_each(state, '$.payouts') AS payout
WHERE NOT is_private AND json_extract(state, '$.options.format') = 'cash' AND payout.type = 'array';

UPDATE states SET state = json_set(
    json_insert(state, '$.share_outs', json_array()),
    '$.payouts', json_array(),
    '$.share_outs[#]', json_object(
        'after_deal', json_extract(state, '$.deal_number'),
        'antes', json_object(),
        -- A last pot was shared by the number of deals played.
        'is_equal', json(iif(id IN (SELECT id FROM unshared), 'true', 'false')),
        'shares', json((
            SELECT json_group_object(CAST(player AS TEXT), markers) FROM shares
            WHERE shares.id = states.id AND player NOT NULL
        ))
    )
) WHERE NOT is_private AND id IN (SELECT id FROM shares);

-- 5. The parts. `json_patch` drops the fields that are null or missing, which then have their
-- defaults. Only `rounds_from` can be null without that being its default.
UPDATE states SET state = json_set(
    json_patch(
        json_remove(
            state, '$.host', '$.locked', '$.barred', '$.rules_changed_at', '$.pauses_taken',
            '$.touched_at', '$.host_touched_at', '$.rested_at', '$.hurried_at',
            '$.next_dealer', '$.waiting', '$.arrivals', '$.departures', '$.topped_up', '$.ready',
            '$.pot', '$.rounds_from', '$.share_outs',
            '$.timed_out', '$.moved_in_person', '$.judged', '$.tallies',
            '$.ending', '$.winding_up', '$.winner', '$.payouts', '$.balances'
        ),
        json_object(
            'hosting', json_object(
                'host', json_extract(state, '$.host'),
                'locked', json(iif(json_extract(state, '$.locked'), 'true', 'false')),
                'barred', json_extract(state, '$.barred'),
                'rules_changed_at', json_extract(state, '$.rules_changed_at'),
                'pauses_taken', json_extract(state, '$.pauses_taken')
            ),
            'timing', json_object(
                'touched_at', json_extract(state, '$.touched_at'),
                'host_touched_at', json_extract(state, '$.host_touched_at'),
                'rested_at', json_extract(state, '$.rested_at'),
                'hurried_at', json_extract(state, '$.hurried_at')
            ),
            'seating', json_object(
                'next_dealer', json_extract(state, '$.next_dealer'),
                'waiting', json_extract(state, '$.waiting'),
                'arrivals', json_extract(state, '$.arrivals'),
                'departures', json_extract(state, '$.departures'),
                'topped_up', json_extract(state, '$.topped_up'),
                'ready', json_extract(state, '$.ready')
            ),
            'pot', json_object(
                'markers', json_extract(state, '$.pot'),
                'share_outs', json_extract(state, '$.share_outs')
            ),
            'conduct', json_object(
                'timed_out', json_extract(state, '$.timed_out'),
                'moved_in_person',
                json(iif(json_extract(state, '$.moved_in_person') IS 0, 'false', 'true')),
                'judged', json_extract(state, '$.judged'),
                'tallies', json_extract(state, '$.tallies')
            ),
            'closing', json_object(
                'ending', json_extract(state, '$.ending'),
                'winding_up', json(iif(json_extract(state, '$.winding_up'), 'true', 'false')),
                'winner', json_extract(state, '$.winner'),
                'prize', json_extract(state, '$.payouts[0][1]'),
                'balances', json_extract(state, '$.balances')
            )
        )
    ),
    '$.pot.rounds_from',
    iif(json_type(state, '$.rounds_from') IS NULL, 0, json_extract(state, '$.rounds_from'))
);

UPDATE tables SET state = (SELECT state FROM states WHERE is_private = 0 AND id = tables.id)
WHERE id IN (SELECT id FROM states WHERE NOT is_private);

UPDATE private_games
SET state = (SELECT state FROM states WHERE is_private = 1 AND id = private_games.id)
WHERE id IN (SELECT id FROM states WHERE is_private);

DROP TABLE states;
DROP TABLE arrivals;
DROP TABLE shares;
DROP TABLE unshared;
