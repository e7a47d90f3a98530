-- What the coach keeps about one player at one game.
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES private_players ON DELETE CASCADE,
    game TEXT NOT NULL,
    deals INTEGER NOT NULL DEFAULT 0, -- how many have been judged
    drill TEXT, -- the latest sitting
    touched_at REAL NOT NULL,
    UNIQUE (player, game)
);
CREATE INDEX pupils_by_age ON pupils (touched_at);

CREATE TABLE mistakes (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    deal INTEGER NOT NULL, -- counted as in `pupils.deals`
    mistake TEXT NOT NULL
);
CREATE INDEX mistakes_by_pupil ON mistakes (pupil, deal);

CREATE TABLE drill_positions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    trap TEXT NOT NULL,
    habits TEXT NOT NULL,
    is_own INTEGER NOT NULL,
    missed_in INTEGER, -- the id of the drill, if it was missed the last time that it was asked
    successes INTEGER NOT NULL DEFAULT 0,
    due_at REAL NOT NULL DEFAULT 0
);
CREATE INDEX drill_positions_by_pupil ON drill_positions (pupil);
