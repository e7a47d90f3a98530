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
INSERT INTO "accounts" VALUES(1,1456074443980800004,'house',-1585,0,0,NULL);
INSERT INTO "accounts" VALUES(2,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(3,1456074443980800004,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(4,1456074443980800004,'member',145,1,-5,NULL);
INSERT INTO "accounts" VALUES(5,1456074443980800004,'forgotten',0,0,5,NULL);
INSERT INTO "accounts" VALUES(6,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(7,1456074443980800004,'member',115,1,-5,NULL);
INSERT INTO "accounts" VALUES(8,1456074443980800004,'pot',5,0,5,NULL);
INSERT INTO "accounts" VALUES(9,1456074443980800004,'member',124,1,4,NULL);
INSERT INTO "accounts" VALUES(10,1456074443980800004,'member',116,1,-4,NULL);
INSERT INTO "accounts" VALUES(11,1456074443980800004,'member',110,1,-10,NULL);
INSERT INTO "accounts" VALUES(12,1456074443980800004,'pot',20,0,20,NULL);
INSERT INTO "accounts" VALUES(13,1456074443980800004,'member',110,1,-10,NULL);
INSERT INTO "accounts" VALUES(14,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(15,1456074443980800004,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(16,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(17,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(18,1456074443980800004,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(19,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(20,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(21,1456074443980800004,'member',110,1,-10,NULL);
INSERT INTO "accounts" VALUES(22,1456074443980800004,'pot',20,0,20,NULL);
INSERT INTO "accounts" VALUES(23,1456074443980800004,'member',110,1,-10,NULL);
INSERT INTO "accounts" VALUES(24,1456074443980800004,'member',0,0,0,NULL);
INSERT INTO "accounts" VALUES(25,1456074443980800004,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(26,1456074443980800004,'member',120,1,0,NULL);
INSERT INTO "accounts" VALUES(27,1456074443980800004,'pot',0,0,0,NULL);
INSERT INTO "accounts" VALUES(28,1456074443980800004,'member',120,1,0,NULL);
INSERT INTO "accounts" VALUES(29,1456074443980800004,'member',120,1,0,NULL);
INSERT INTO "accounts" VALUES(30,1456074443980800004,'pot',5,0,5,NULL);
INSERT INTO "accounts" VALUES(31,1456074443980800004,'member',120,1,0,NULL);
INSERT INTO "accounts" VALUES(32,1456074443980800004,'member',115,1,-5,NULL);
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
INSERT INTO "deals" VALUES(1,3,1,1456074443980800007,'[2, 4, 5]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [100, 100, 100], "hands": ["7D 10D QS 10H AD", "JH 9H 9C JS 7C", "10S AS 8H AC KC"], "turned": "KS", "pot": 0, "extra": "JC 8D 8C 8S KH", "moves": ["fold", "rams", "play 10S", "play QS"]}',1767225600.0);
INSERT INTO "deals" VALUES(2,3,2,1456074443980800007,'[2, 4, 5]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [100, 100, 90], "hands": ["10H 7S 7C 9S 10S", "7D AD AS AH JD", "QD KH 9H KD JC"], "turned": "KS", "pot": 10, "extra": "8C QC QH JH 7H", "moves": ["swap", "join", "fold", "fold"]}',1767225600.0);
INSERT INTO "deals" VALUES(3,8,1,1456074443980800008,'[7, 9, 10]','{"format": 1, "game": "swedish", "rules": {"open_swap": true, "partial_swap": true}, "dealer": 2, "scores": [120, 120, 120], "hands": ["KD JS 9D QH 7C", "7D 10H KS KH QC", "QS 8H 9H 8S 10C"], "turned": "9C", "pot": 0, "extra": "AS 8D AD JH 10S", "moves": ["fold", "swap", "join", "join", "play AS", "play QS", "play AD", "play 8H", "play 10S", "play 8S", "play JH", "play 9H", "play 8D", "play 10C"]}',1767225600.0);
INSERT INTO "deals" VALUES(4,12,1,1456074443980800009,'[11, 13]','{"format": 1, "game": "russian", "rules": {"start": 15, "party_call": "auto"}, "dealer": 1, "scores": [15, 15], "hands": ["8H JH AC QH JS", "JD 6S KD 9D AS"], "turned": "8C", "passes": [0, 0], "stock": "KS 8D 7C 8S 10H AH 7D QC 6C JC QD 9S 10S 10C 6H 6D KC 10D QS 7S KH 9C AD 9H 7H", "moves": ["pass"]}',1767225600.0);
INSERT INTO "deals" VALUES(5,25,1,1456074443980800013,'[24, -1, -2]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [100, 100, 100], "hands": ["JC 10S 9H 8D 10C", "8S AC 8C 7S KH", "7H KC QD QS AH"], "turned": "JS", "pot": 0, "extra": "10H QC JD 9S 9D", "moves": ["join", "join", "fold", "play AC", "play KC", "play KH", "play AH", "play QD", "play 7S", "play 8C", "play QS", "play 7H", "play 8S"]}',1767225600.0);
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('commands','ad536e35cbcc44f4e6ea3bcf4d832af9c11cc8820fe56c29071b2d4a2fe83e1f');
CREATE TABLE grant_notes (
    entry INTEGER PRIMARY KEY REFERENCES ledger ON DELETE CASCADE,
    note TEXT NOT NULL
);
INSERT INTO "grant_notes" VALUES(13,'For the tea');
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
INSERT INTO "ledger" VALUES(3,1767225600.0,1,5,100,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(4,1767225600.0,2,3,5,'ante',3,1,NULL);
INSERT INTO "ledger" VALUES(5,1767225600.0,5,3,5,'rams_failed',3,1,NULL);
INSERT INTO "ledger" VALUES(6,1767225600.0,5,2,5,'rams_failed',3,1,NULL);
INSERT INTO "ledger" VALUES(7,1767225600.0,4,3,5,'ante',3,2,NULL);
INSERT INTO "ledger" VALUES(8,1767225600.0,3,5,15,'walkover',3,2,NULL);
INSERT INTO "ledger" VALUES(9,1767225600.0,5,1,105,'forgotten',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(10,1767225600.0,2,1,100,'season',NULL,NULL,6);
INSERT INTO "ledger" VALUES(11,1767225600.0,4,1,95,'season',NULL,NULL,6);
INSERT INTO "ledger" VALUES(12,1767225600.0,1,4,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(13,1767225600.0,1,4,25,'grant',NULL,NULL,6);
INSERT INTO "ledger" VALUES(14,1767225600.0,1,7,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(15,1767225600.0,1,9,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(16,1767225600.0,1,10,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(17,1767225600.0,10,8,5,'ante',8,1,NULL);
INSERT INTO "ledger" VALUES(18,1767225600.0,8,9,4,'tricks',8,1,NULL);
INSERT INTO "ledger" VALUES(19,1767225600.0,8,10,1,'tricks',8,1,NULL);
INSERT INTO "ledger" VALUES(20,1767225600.0,7,8,5,'ante',8,2,NULL);
INSERT INTO "ledger" VALUES(21,1767225600.0,1,11,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(22,1767225600.0,1,13,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(23,1767225600.0,11,12,10,'stake',12,NULL,NULL);
INSERT INTO "ledger" VALUES(24,1767225600.0,13,12,10,'stake',12,NULL,NULL);
INSERT INTO "ledger" VALUES(25,1767225600.0,1,21,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(26,1767225600.0,1,23,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(27,1767225600.0,21,22,10,'stake',22,NULL,NULL);
INSERT INTO "ledger" VALUES(28,1767225600.0,23,22,10,'stake',22,NULL,NULL);
INSERT INTO "ledger" VALUES(29,1767225600.0,1,26,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(30,1767225600.0,1,28,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(31,1767225600.0,1,29,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(32,1767225600.0,1,31,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(33,1767225600.0,1,32,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(34,1767225600.0,32,30,5,'ante',30,1,NULL);
CREATE TABLE members (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "members" VALUES(2,1456074443980800004,1456074443980800018,'Ann');
INSERT INTO "members" VALUES(4,1456074443980800004,1456074443980800019,'Bo');
INSERT INTO "members" VALUES(6,1456074443980800004,1456074443980800017,'Admin');
INSERT INTO "members" VALUES(7,1456074443980800004,1456074443980800064,'Cleo');
INSERT INTO "members" VALUES(9,1456074443980800004,1456074443980800065,'Dag');
INSERT INTO "members" VALUES(10,1456074443980800004,1456074443980800066,'Eva');
INSERT INTO "members" VALUES(11,1456074443980800004,1456074443980800096,'Fedor');
INSERT INTO "members" VALUES(13,1456074443980800004,1456074443980800097,'Galya');
INSERT INTO "members" VALUES(14,1456074443980800004,1456074443980800117,'Hugo');
INSERT INTO "members" VALUES(16,1456074443980800004,1456074443980800118,'Ida');
INSERT INTO "members" VALUES(17,1456074443980800004,1456074443980800127,'Jon');
INSERT INTO "members" VALUES(19,1456074443980800004,1456074443980800128,'Kim');
INSERT INTO "members" VALUES(20,1456074443980800004,1456074443980800129,'Liv');
INSERT INTO "members" VALUES(21,1456074443980800004,1456074443980800138,'Max');
INSERT INTO "members" VALUES(23,1456074443980800004,1456074443980800139,'Nina');
INSERT INTO "members" VALUES(24,1456074443980800004,1456074443980800170,'Ola');
INSERT INTO "members" VALUES(26,1456074443980800004,1456074443980800176,'Pia');
INSERT INTO "members" VALUES(28,1456074443980800004,1456074443980800177,'Rolf');
INSERT INTO "members" VALUES(29,1456074443980800004,1456074443980800185,'Sam');
INSERT INTO "members" VALUES(31,1456074443980800004,1456074443980800186,'Tua');
INSERT INTO "members" VALUES(32,1456074443980800004,1456074443980800187,'Ulf');
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(7,8);
INSERT INTO "seats" VALUES(9,8);
INSERT INTO "seats" VALUES(10,8);
INSERT INTO "seats" VALUES(29,30);
INSERT INTO "seats" VALUES(31,30);
INSERT INTO "seats" VALUES(32,30);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL,
    preferences TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
);
INSERT INTO "servers" VALUES(1456074443980800004,1,'{"starting_balance":120,"house_rules":{"russian":{"aces":true}}}',2,NULL);
CREATE TABLE standings (
    id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    season INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (id, season)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(2,1,1456074443980800004,100);
INSERT INTO "standings" VALUES(4,1,1456074443980800004,95);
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
INSERT INTO "statistics" VALUES(2,2,1,1,0,0,0,0);
INSERT INTO "statistics" VALUES(4,2,2,0,0,0,0,0);
INSERT INTO "statistics" VALUES(7,1,1,0,0,0,0,0);
INSERT INTO "statistics" VALUES(9,1,0,4,0,0,0,4);
INSERT INTO "statistics" VALUES(10,1,0,1,0,0,0,1);
INSERT INTO "statistics" VALUES(11,1,1,0,0,0,0,0);
INSERT INTO "statistics" VALUES(13,1,0,0,0,0,0,0);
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
INSERT INTO "tables" VALUES(3,1456074443980800004,1456074443980800007,'{"id":3,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800007,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":false,"deals":2,"clock":60,"stake":0,"level":"expert"},"host":2,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"closed","seats":[{"player":2,"score":100,"passes":1,"timeouts":0,"away":false},{"player":4,"score":95,"passes":2,"timeouts":0,"away":false},{"player":5,"score":105,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":2,"lineup":[2,4,5],"next_dealer":2,"pot":0,"turn":null,"rested_at":1767225600.0,"sheet":[{"2":0,"4":0,"5":-10},{"2":0,"4":-5,"5":15}],"ending":"played_out","winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800022,"posted_at":1767225600.0,"ping":null}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [100, 100, 90], "hands": ["10H 7S 7C 9S 10S", "7D AD AS AH JD", "QD KH 9H KD JC"], "turned": "KS", "pot": 10, "extra": "8C QC QH JH 7H", "moves": ["swap", "join", "fold", "fold"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(8,1456074443980800004,1456074443980800008,'{"id":8,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800008,"language":"en","options":{"rules":{"game":"swedish","rules":{"open_swap":true,"partial_swap":true}},"practice":false,"deals":3,"clock":60,"stake":0,"level":"expert"},"host":7,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":7,"score":120,"passes":1,"timeouts":0,"away":false},{"player":9,"score":124,"passes":0,"timeouts":0,"away":false},{"player":10,"score":116,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":2,"lineup":[7,9,10],"next_dealer":1,"pot":0,"turn":{"key":[2,5],"player":10,"mover":"person","started_at":1767225600.0,"hurried":true},"rested_at":1767225600.0,"sheet":[{"7":0,"9":4,"10":-4}],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800068,"posted_at":1767225600.0,"ping":{"turn":[2,5],"message_id":1456074632711897088}}','{"format": 1, "game": "swedish", "rules": {"open_swap": true, "partial_swap": true}, "dealer": 0, "scores": [120, 124, 116], "hands": ["10S 7S QD AS 10C", "8C 10H 8S 9S JD", "9H 9D 8H 7D 7H"], "turned": "10D", "pot": 0, "extra": "KC JH QC KD 9C", "moves": ["swap", "join", "join", "join", "play 9C"]}',1767225644.9975,NULL,0);
INSERT INTO "tables" VALUES(12,1456074443980800004,1456074443980800009,'{"id":12,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800009,"language":"en","options":{"rules":{"game":"russian","rules":{"start":15,"party_call":"auto"}},"practice":false,"deals":3,"clock":60,"stake":10,"level":"expert"},"host":11,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":11,"score":15,"passes":1,"timeouts":0,"away":false},{"player":13,"score":10,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":2,"lineup":[11,13],"next_dealer":1,"pot":20,"turn":{"key":[2,5],"player":13,"mover":"person","started_at":1767225600.0,"hurried":true},"rested_at":1767225600.0,"sheet":[{"11":0,"13":-5}],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800099,"posted_at":1767225600.0,"ping":{"turn":[2,5],"message_id":1456074632711897089}}','{"format": 1, "game": "russian", "rules": {"start": 15, "party_call": "auto"}, "dealer": 0, "scores": [15, 10], "hands": ["8S 10H KS AD 10S", "6C 6H 7C 9H 9S"], "turned": "8C", "passes": [1, 0], "stock": "10D 9C KC KD AH QH 7S QC JH 10C 6S QS 9D QD JS KH JC 7D 7H AS 6D JD 8H AC 8D", "moves": ["keep", "keep", "leave", "play 7C", "play AD"]}',1767225644.9975,NULL,0);
INSERT INTO "tables" VALUES(15,1456074443980800004,1456074443980800010,'{"id":15,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800010,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":true,"deals":2,"clock":60,"stake":0,"level":"plain"},"host":14,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"lobby","seats":[{"player":14,"score":0,"passes":0,"timeouts":0,"away":false},{"player":16,"score":0,"passes":0,"timeouts":0,"away":false},{"player":-1,"score":0,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":0,"lineup":[],"next_dealer":0,"pot":0,"turn":null,"rested_at":0.0,"sheet":[],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800120,"posted_at":1767225600.0,"ping":null}',NULL,1767225600.0,NULL,0);
INSERT INTO "tables" VALUES(18,1456074443980800004,1456074443980800011,'{"id":18,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800011,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":true,"deals":1,"clock":60,"stake":0,"level":"plain"},"host":17,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":17,"score":100,"passes":0,"timeouts":0,"away":false},{"player":19,"score":100,"passes":0,"timeouts":0,"away":false},{"player":20,"score":100,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":1,"lineup":[17,19,20],"next_dealer":0,"pot":0,"turn":{"key":[1,0],"player":17,"mover":"person","started_at":1767225600.0,"hurried":true},"rested_at":0.0,"sheet":[],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800131,"posted_at":1767225600.0,"ping":{"turn":[1,0],"message_id":1456074632711897090}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [100, 100, 100], "hands": ["AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"], "turned": "7H", "pot": 0, "extra": "AC KC QC JC 10C", "moves": []}',1767225644.9975,NULL,0);
INSERT INTO "tables" VALUES(22,1456074443980800004,1456074443980800012,'{"id":22,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800012,"language":"en","options":{"rules":{"game":"russian","rules":{"start":5,"aces":true}},"practice":false,"deals":60,"clock":43200,"stake":10,"level":"expert"},"host":21,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":21,"score":5,"passes":0,"timeouts":0,"away":false},{"player":23,"score":5,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":1,"lineup":[21,23],"next_dealer":0,"pot":20,"turn":{"key":[1,1],"player":23,"mover":"person","started_at":1767225600.0,"hurried":false},"rested_at":0.0,"sheet":[],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800141,"posted_at":1767225600.0,"ping":{"turn":[1,1],"message_id":1456074443980800169}}','{"format": 1, "game": "russian", "rules": {"start": 5, "aces": true}, "dealer": 1, "scores": [5, 5], "hands": ["AH KH AS 7C 7D", "8H 9H 7S AC AD"], "turned": "7H", "passes": [0, 0], "stock": "QH QD 8C 9D QS 6S QC KS KC 6C 9C 10C JH 6H JS 8S 9S 8D JD 10S KD 6D 10D 10H JC", "moves": ["keep"]}',1767225600.0,NULL,0);
INSERT INTO "tables" VALUES(25,1456074443980800004,1456074443980800013,'{"id":25,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800013,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":true,"deals":2,"clock":60,"stake":0,"level":"plain"},"host":24,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"resting","seats":[{"player":24,"score":95,"passes":1,"timeouts":0,"away":false},{"player":-1,"score":103,"passes":0,"timeouts":0,"away":false},{"player":-2,"score":102,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":1,"lineup":[24,-1,-2],"next_dealer":1,"pot":0,"turn":null,"rested_at":1767225600.0,"sheet":[{"24":-5,"-1":3,"-2":2}],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800172,"posted_at":1767225600.0,"ping":null}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [100, 100, 100], "hands": ["JC 10S 9H 8D 10C", "8S AC 8C 7S KH", "7H KC QD QS AH"], "turned": "JS", "pot": 0, "extra": "10H QC JD 9S 9D", "moves": ["join", "join", "fold", "play AC", "play KC", "play KH", "play AH", "play QD", "play 7S", "play 8C", "play QS", "play 7H", "play 8S"]}',1767225600.0,NULL,0);
INSERT INTO "tables" VALUES(27,1456074443980800004,1456074443980800014,'{"id":27,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800014,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"practice":false,"deals":1,"clock":60,"stake":10,"level":"expert"},"host":26,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"lobby","seats":[{"player":26,"score":0,"passes":0,"timeouts":0,"away":false},{"player":28,"score":0,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":0,"lineup":[],"next_dealer":0,"pot":0,"turn":null,"rested_at":0.0,"sheet":[],"ending":null,"winner":null,"payouts":[],"blocked_since":null,"message_id":1456074443980800179,"posted_at":1767225600.0,"ping":null}',NULL,1767225600.0,NULL,0);
INSERT INTO "tables" VALUES(30,1456074443980800004,1456074443980800015,'{"id":30,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800015,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"practice":false,"deals":1,"clock":60,"stake":0,"level":"expert"},"host":29,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":29,"score":120,"passes":0,"timeouts":0,"away":false},{"player":31,"score":120,"passes":0,"timeouts":0,"away":false},{"player":32,"score":120,"passes":0,"timeouts":0,"away":false}],"waiting":[],"departures":[],"topped_up":[],"deal_number":1,"lineup":[29,31,32],"next_dealer":0,"pot":0,"turn":{"key":[1,1],"player":31,"mover":"person","started_at":1767225600.0,"hurried":false},"rested_at":0.0,"sheet":[],"ending":null,"winner":null,"payouts":[],"blocked_since":1767225600.0,"message_id":1456074443980800189,"posted_at":1767225600.0,"ping":null}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [120, 120, 120], "hands": ["AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"], "turned": "7H", "pot": 0, "extra": "AC KC QC JC 10C", "moves": ["join"]}',1767225600.0,NULL,0);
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
INSERT INTO "sqlite_sequence" VALUES('accounts',32);
INSERT INTO "sqlite_sequence" VALUES('deals',5);
COMMIT;
