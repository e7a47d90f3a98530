PRAGMA application_id = 1380011347;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL CHECK (kind IN ('house', 'pot', 'member', 'forgotten')),
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'house'),
    ranked INTEGER NOT NULL DEFAULT 0, -- has had this season's starting balance
    winnings INTEGER NOT NULL DEFAULT 0, -- net, at tables, over all seasons
    topped_up_at REAL
);
INSERT INTO "accounts" VALUES(1,1456074443980800084,'house',-985,0,2,NULL);
INSERT INTO "accounts" VALUES(2,1456074443980800084,'member',0,0,-4,NULL);
INSERT INTO "accounts" VALUES(3,1456074443980800084,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(4,1456074443980800084,'member',145,1,2,NULL);
INSERT INTO "accounts" VALUES(5,1456074443980800084,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(6,1456074443980800084,'member',118,1,-2,NULL);
INSERT INTO "accounts" VALUES(7,1456074443980800084,'pot',5,0,5,NULL);
INSERT INTO "accounts" VALUES(8,1456074443980800084,'member',121,1,1,NULL);
INSERT INTO "accounts" VALUES(9,1456074443980800084,'member',116,1,-4,NULL);
INSERT INTO "accounts" VALUES(10,1456074443980800084,'member',110,1,-10,NULL);
INSERT INTO "accounts" VALUES(11,1456074443980800084,'pot',20,0,20,NULL);
INSERT INTO "accounts" VALUES(12,1456074443980800084,'member',110,1,-10,NULL);
INSERT INTO "accounts" VALUES(13,1456074443980800084,'member',120,1,0,NULL);
INSERT INTO "accounts" VALUES(14,1456074443980800084,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(15,1456074443980800084,'member',120,1,0,NULL);
CREATE TABLE deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    lineup TEXT NOT NULL, -- by seat: an account, or a negative number for a computer
    record TEXT NOT NULL,
    finished_at REAL NOT NULL,
    UNIQUE (table_id, number)
);
INSERT INTO "deals" VALUES(1,3,1,1456074443980800087,'[2, 4, -1]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [100, 100, 100], "hands": ["7D 10D QS 10H AD", "JH 9H 9C JS 7C", "10S AS 8H AC KC"], "turned": "KS", "pot": 0, "extra": "JC 8D 8C 8S KH", "moves": ["swap", "join", "join", "join", "play 8D", "play 10S", "play 7D", "play AS", "play QS", "play 8S", "play AC", "play AD", "play 8C", "play KC", "play 10D", "play JC", "play 8H", "play 10H", "play KH"]}',1767225600.0);
INSERT INTO "deals" VALUES(2,3,2,1456074443980800087,'[2, 4, -1]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [90, 101, 104], "hands": ["10H 7S 7C 9S 10S", "7D AD AS AH JD", "QD KH 9H KD JC"], "turned": "KS", "pot": 5, "extra": "8C QC QH JH 7H", "moves": ["swap", "join", "join", "join", "play QH", "play 10H", "play AH", "play 7D", "play 7H", "play 7C", "play AD", "play 8C", "play 9S", "play 7S", "play AS", "play JH", "play JD", "play QC", "play 10S"]}',1767225600.0);
INSERT INTO "deals" VALUES(3,7,1,1456074443980800090,'[6, 8, 9]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [120, 120, 120], "hands": ["KD JS 9D QH 7C", "7D 10H KS KH QC", "QS 8H 9H 8S 10C"], "turned": "9C", "pot": 0, "extra": "AS 8D AD JH 10S", "moves": ["swap", "join", "join", "join", "play 8D", "play 7D", "play 9H", "play JH", "play 10H", "play 8H", "play AD", "play QC", "play 8S", "play KS", "play QS", "play AS", "play 10S", "play KH", "play 10C"]}',1767225600.0);
INSERT INTO "deals" VALUES(4,11,1,1456074443980800091,'[10, 12]','{"format": 1, "game": "russian", "rules": {}, "dealer": 1, "scores": [25, 25], "hands": ["8H JH AC QH JS", "JD 6S KD 9D AS"], "turned": "8C", "passes": [0, 0], "stock": "KS 8D 7C 8S 10H AH 7D QC 6C JC QD 9S 10S 10C 6H 6D KC 10D QS 7S KH 9C AD 9H 7H", "moves": ["keep", "keep", "leave", "play QH", "play 9D", "play 8H", "play JD", "play JS", "play 6S", "play JH", "play AS", "play AC", "play KD"]}',1767225600.0);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('commands','25d3d275bf2b91b22d97c914b4cab66c207e5b74756cf3ac522e229a67df1342');
CREATE TABLE grant_notes (
    entry INTEGER PRIMARY KEY REFERENCES ledger ON DELETE CASCADE,
    note TEXT NOT NULL
);
INSERT INTO "grant_notes" VALUES(17,'For the tea');
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    payer INTEGER NOT NULL REFERENCES accounts,
    payee INTEGER NOT NULL REFERENCES accounts CHECK (payee <> payer),
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL,
    table_id INTEGER,
    deal_number INTEGER,
    made_by INTEGER -- the account of the admin who ordered it
);
INSERT INTO "ledger" VALUES(1,1767225600.0,1,2,100,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(2,1767225600.0,1,4,100,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(3,1767225600.0,2,3,5,'ante',3,1,NULL);
INSERT INTO "ledger" VALUES(4,1767225600.0,3,4,1,'tricks',3,1,NULL);
INSERT INTO "ledger" VALUES(5,1767225600.0,3,1,4,'tricks',3,1,NULL);
INSERT INTO "ledger" VALUES(6,1767225600.0,2,3,5,'no_trick',3,1,NULL);
INSERT INTO "ledger" VALUES(7,1767225600.0,4,3,5,'ante',3,2,NULL);
INSERT INTO "ledger" VALUES(8,1767225600.0,1,3,5,'no_trick',3,2,NULL);
INSERT INTO "ledger" VALUES(9,1767225600.0,3,2,2,'tricks',3,2,NULL);
INSERT INTO "ledger" VALUES(10,1767225600.0,3,4,3,'tricks',3,2,NULL);
INSERT INTO "ledger" VALUES(11,1767225600.0,3,2,4,'pot_share',3,NULL,NULL);
INSERT INTO "ledger" VALUES(12,1767225600.0,3,4,3,'pot_share',3,NULL,NULL);
INSERT INTO "ledger" VALUES(13,1767225600.0,3,1,3,'pot_share',3,NULL,NULL);
INSERT INTO "ledger" VALUES(14,1767225600.0,4,1,102,'season',NULL,NULL,5);
INSERT INTO "ledger" VALUES(15,1767225600.0,2,1,96,'season',NULL,NULL,5);
INSERT INTO "ledger" VALUES(16,1767225600.0,1,4,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(17,1767225600.0,1,4,25,'grant',NULL,NULL,5);
INSERT INTO "ledger" VALUES(18,1767225600.0,1,6,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(19,1767225600.0,1,8,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(20,1767225600.0,1,9,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(21,1767225600.0,9,7,5,'ante',7,1,NULL);
INSERT INTO "ledger" VALUES(22,1767225600.0,7,6,3,'tricks',7,1,NULL);
INSERT INTO "ledger" VALUES(23,1767225600.0,7,8,1,'tricks',7,1,NULL);
INSERT INTO "ledger" VALUES(24,1767225600.0,7,9,1,'tricks',7,1,NULL);
INSERT INTO "ledger" VALUES(25,1767225600.0,6,7,5,'ante',7,2,NULL);
INSERT INTO "ledger" VALUES(26,1767225600.0,1,10,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(27,1767225600.0,1,12,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(28,1767225600.0,10,11,10,'stake',11,NULL,NULL);
INSERT INTO "ledger" VALUES(29,1767225600.0,12,11,10,'stake',11,NULL,NULL);
INSERT INTO "ledger" VALUES(30,1767225600.0,1,13,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(31,1767225600.0,1,15,120,'opening',NULL,NULL,NULL);
CREATE TABLE members (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "members" VALUES(2,1456074443980800084,1456074443980800093,'Ann');
INSERT INTO "members" VALUES(4,1456074443980800084,1456074443980800094,'Bo');
INSERT INTO "members" VALUES(5,1456074443980800084,1456074443980800089,'Admin');
INSERT INTO "members" VALUES(6,1456074443980800084,1456074443980800131,'Cleo');
INSERT INTO "members" VALUES(8,1456074443980800084,1456074443980800132,'Dag');
INSERT INTO "members" VALUES(9,1456074443980800084,1456074443980800133,'Eva');
INSERT INTO "members" VALUES(10,1456074443980800084,1456074443980800164,'Fedor');
INSERT INTO "members" VALUES(12,1456074443980800084,1456074443980800165,'Galya');
INSERT INTO "members" VALUES(13,1456074443980800084,1456074443980800189,'Hugo');
INSERT INTO "members" VALUES(15,1456074443980800084,1456074443980800190,'Ida');
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(6,7);
INSERT INTO "seats" VALUES(8,7);
INSERT INTO "seats" VALUES(9,7);
INSERT INTO "seats" VALUES(13,14);
INSERT INTO "seats" VALUES(15,14);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL,
    preferences TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
);
INSERT INTO "servers" VALUES(1456074443980800084,1,'{"starting_balance":120}',2,NULL);
CREATE TABLE standings (
    id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    season INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (id, season)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(4,1,1456074443980800084,102);
INSERT INTO "standings" VALUES(2,1,1456074443980800084,96);
CREATE TABLE statistics (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    deals INTEGER NOT NULL,
    folds INTEGER NOT NULL,
    tricks INTEGER NOT NULL,
    rams_bid INTEGER NOT NULL,
    rams_made INTEGER NOT NULL,
    games_won INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL
);
INSERT INTO "statistics" VALUES(2,2,0,2,0,0,0,2);
INSERT INTO "statistics" VALUES(4,2,0,4,0,0,0,3);
INSERT INTO "statistics" VALUES(6,1,0,3,0,0,0,3);
INSERT INTO "statistics" VALUES(8,1,0,1,0,0,0,1);
INSERT INTO "statistics" VALUES(9,1,0,1,0,0,0,1);
INSERT INTO "statistics" VALUES(10,1,0,5,0,0,0,0);
INSERT INTO "statistics" VALUES(12,1,0,0,0,0,0,0);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, -- its pot
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    record TEXT, -- the deal in hand, or the last one
    saved_at REAL NOT NULL,
    closed_at REAL,
    retired INTEGER NOT NULL DEFAULT 0 -- closed, and its summary delivered
);
INSERT INTO "tables" VALUES(3,1456074443980800084,1456074443980800087,'{"id":3,"house":1,"guild_id":1456074443980800084,"channel_id":1456074443980800087,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":false,"deals":2,"clock":60,"stake":0,"level":"expert"},"host":2,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"closed","seats":[{"player":2,"score":92,"passes":0,"timeouts":0,"away":false},{"player":4,"score":99,"passes":0,"timeouts":0,"away":false},{"player":-1,"score":99,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"deal_number":2,"lineup":[2,4,-1],"next_dealer":2,"pot":0,"turn":null,"rested_at":1767225600.0,"sheet":[{"2":-10,"4":1,"-1":4},{"2":2,"4":-2,"-1":-5}],"ending":"played_out","winner":null,"payouts":[[2,4],[4,3],[-1,3]],"blocked_since":null,"message_id":1456074443980800096,"posted_at":1767225600.0,"ping":null}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [90, 101, 104], "hands": ["10H 7S 7C 9S 10S", "7D AD AS AH JD", "QD KH 9H KD JC"], "turned": "KS", "pot": 5, "extra": "8C QC QH JH 7H", "moves": ["swap", "join", "join", "join", "play QH", "play 10H", "play AH", "play 7D", "play 7H", "play 7C", "play AD", "play 8C", "play 9S", "play 7S", "play AS", "play JH", "play JD", "play QC", "play 10S"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(7,1456074443980800084,1456074443980800090,'{"id":7,"house":1,"guild_id":1456074443980800084,"channel_id":1456074443980800090,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":false,"deals":3,"clock":60,"stake":0,"level":"expert"},"host":6,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":6,"score":123,"passes":0,"timeouts":0,"away":false},{"player":8,"score":121,"passes":0,"timeouts":0,"away":false},{"player":9,"score":116,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"deal_number":2,"lineup":[6,8,9],"next_dealer":1,"pot":0,"turn":{"key":[2,5],"player":9,"mover":"person","started_at":1767225600.0,"hurried":false},"rested_at":1767225600.0,"sheet":[{"6":3,"8":1,"9":-4}],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800135,"posted_at":1767225600.0,"ping":null}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [123, 121, 116], "hands": ["10S 7S QD AS 10C", "8C 10H 8S 9S JD", "9H 9D 8H 7D 7H"], "turned": "10D", "pot": 0, "extra": "KC JH QC KD 9C", "moves": ["swap", "join", "join", "join", "play 9C"]}',1767225600.0,NULL,0);
INSERT INTO "tables" VALUES(11,1456074443980800084,1456074443980800091,'{"id":11,"house":1,"guild_id":1456074443980800084,"channel_id":1456074443980800091,"language":"en","options":{"rules":{"game":"russian","rules":{}},"practice":false,"deals":3,"clock":60,"stake":10,"level":"expert"},"host":10,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":10,"score":20,"passes":0,"timeouts":0,"away":false},{"player":12,"score":30,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"deal_number":2,"lineup":[10,12],"next_dealer":1,"pot":20,"turn":{"key":[2,5],"player":12,"mover":"person","started_at":1767225600.0,"hurried":false},"rested_at":1767225600.0,"sheet":[{"10":-5,"12":5}],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800167,"posted_at":1767225600.0,"ping":null}','{"format": 1, "game": "russian", "rules": {}, "dealer": 0, "scores": [20, 30], "hands": ["8S 10H KS AD 10S", "6C 6H 7C 9H 9S"], "turned": "8C", "passes": [0, 0], "stock": "10D 9C KC KD AH QH 7S QC JH 10C 6S QS 9D QD JS KH JC 7D 7H AS 6D JD 8H AC 8D", "moves": ["keep", "keep", "leave", "play 9S", "play 8S"]}',1767225600.0,NULL,0);
INSERT INTO "tables" VALUES(14,1456074443980800084,1456074443980800092,'{"id":14,"house":1,"guild_id":1456074443980800084,"channel_id":1456074443980800092,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":false,"deals":12,"clock":60,"stake":0,"level":"expert"},"host":13,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"lobby","seats":[{"player":13,"score":0,"passes":0,"timeouts":0,"away":false},{"player":15,"score":0,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"deal_number":0,"lineup":[],"next_dealer":0,"pot":0,"turn":null,"rested_at":0.0,"sheet":[],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800192,"posted_at":1767225600.0,"ping":null}',NULL,1767225600.0,NULL,0);
CREATE INDEX accounts_by_server ON accounts (guild_id);
CREATE INDEX leaderboard ON accounts (guild_id, balance DESC, id) WHERE ranked;
CREATE INDEX ledger_by_payer ON ledger (payer);
CREATE INDEX ledger_by_payee ON ledger (payee);
CREATE TRIGGER ledger_moves_markers AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET
        balance = balance - new.amount,
        winnings = winnings - new.amount * (new.table_id IS NOT NULL)
    WHERE id = new.payer;
    UPDATE accounts SET
        balance = balance + new.amount,
        winnings = winnings + new.amount * (new.table_id IS NOT NULL),
        ranked = ranked OR new.reason = 'opening',
        topped_up_at = CASE new.reason WHEN 'top_up' THEN new.at ELSE topped_up_at END
    WHERE id = new.payee;
END;
CREATE TRIGGER ledger_is_never_edited BEFORE UPDATE ON ledger BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;
CREATE TRIGGER ledger_is_only_purged BEFORE DELETE ON ledger
WHEN (
    SELECT removed_at FROM servers JOIN accounts USING (guild_id) WHERE id = old.payer
) IS NULL BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;
CREATE UNIQUE INDEX one_table_to_a_channel ON tables (channel_id) WHERE closed_at IS NULL;
CREATE INDEX tables_by_closing ON tables (retired, closed_at);
CREATE INDEX seats_by_table ON seats (table_id);
CREATE INDEX deals_by_channel ON deals (channel_id);
CREATE INDEX past_leaderboards ON standings (guild_id, season, balance DESC, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',15);
INSERT INTO "sqlite_sequence" VALUES('deals',4);
COMMIT;
