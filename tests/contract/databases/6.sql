PRAGMA application_id = 1380011347;
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL CHECK (kind IN ('house', 'pot', 'member', 'forgotten')),
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'house'),
    ranked INTEGER NOT NULL DEFAULT 0, -- has had this season's starting balance
    winnings INTEGER NOT NULL DEFAULT 0, -- net, at tables, over all seasons
    topped_up_at REAL
, played INTEGER NOT NULL DEFAULT 0);
INSERT INTO "accounts" VALUES(1,1456074443980800004,'house',-1585,0,0,NULL,0);
INSERT INTO "accounts" VALUES(2,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(3,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(4,1456074443980800004,'member',145,1,-5,NULL,0);
INSERT INTO "accounts" VALUES(5,1456074443980800004,'forgotten',0,0,5,NULL,0);
INSERT INTO "accounts" VALUES(6,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(7,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(8,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(9,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(10,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(11,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(12,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(13,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(14,1456074443980800004,'member',116,1,-4,NULL,1);
INSERT INTO "accounts" VALUES(15,1456074443980800004,'pot',5,0,5,NULL,0);
INSERT INTO "accounts" VALUES(16,1456074443980800004,'member',115,1,-5,NULL,1);
INSERT INTO "accounts" VALUES(17,1456074443980800004,'member',124,1,4,NULL,1);
INSERT INTO "accounts" VALUES(18,1456074443980800004,'member',110,1,-10,NULL,1);
INSERT INTO "accounts" VALUES(19,1456074443980800004,'pot',20,0,20,NULL,0);
INSERT INTO "accounts" VALUES(20,1456074443980800004,'member',110,1,-10,NULL,1);
INSERT INTO "accounts" VALUES(21,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(22,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(23,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(24,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(25,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(26,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(27,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(28,1456074443980800004,'member',110,1,-10,NULL,0);
INSERT INTO "accounts" VALUES(29,1456074443980800004,'pot',20,0,20,NULL,0);
INSERT INTO "accounts" VALUES(30,1456074443980800004,'member',110,1,-10,NULL,0);
INSERT INTO "accounts" VALUES(31,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(32,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(33,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(34,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(35,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(36,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(37,1456074443980800004,'pot',5,0,5,NULL,0);
INSERT INTO "accounts" VALUES(38,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(39,1456074443980800004,'member',115,1,-5,NULL,0);
CREATE TABLE dailies (
    id INTEGER PRIMARY KEY, -- that of its private game
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL, -- the date's ordinal, in the server's time zone
    seed TEXT NOT NULL,
    streak INTEGER NOT NULL,
    result INTEGER, -- once it is finished; more is better
    shared INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, game, day)
);
INSERT INTO "dailies" VALUES(-170523047853909,7,1456074443980800004,'swedish',739617,'95887faf938242f3f79dab49d3089a2b46adf79dfc6b72e5f507275f0b3fd580',1,NULL,0);
INSERT INTO "dailies" VALUES(-78726133780817,7,1456074443980800004,'russian',739617,'bcf5cfc78687de75b5014577607267565fb075fcfd05df378c9f381e0f681b6c',1,-11,0);
CREATE TABLE daily_deals (
    daily INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (daily, number)
) WITHOUT ROWID;
INSERT INTO "daily_deals" VALUES(-78726133780817,1,'{"format": 1, "game": "russian", "rules": {}, "dealer": 0, "scores": [25, 25, 25], "hands": ["8D QH AD KD AS", "6H 9S JD 10H 6D", "AC 7C 9H 8S QS"], "turned": "QD", "passes": [0, 0, 0], "deals_left": 4, "stock": "QC JC 6C 6S 8C 10C KC 7H 7S 10D 8H AH JS 10S JH KS 7D KH 9C 9D", "moves": ["exchange 6H 10H 9S", "pass", "keep", "leave", "play QC", "play AD", "play AS", "play 6D", "play 6C", "play 8D", "play QH", "play JD", "play JC", "play KD"]}');
INSERT INTO "daily_deals" VALUES(-78726133780817,2,'{"format": 1, "game": "russian", "rules": {}, "dealer": 1, "scores": [22, 23, 25], "hands": ["JS 6C 7C KD 8S", "9H JC 10H 7S QS", "KS KC 6S JH 8C"], "turned": "QC", "passes": [0, 0, 1], "deals_left": 3, "stock": "AS 10S 8H 10D QH AH 10C 8D 7H JD 7D 9D KH 6D 6H AC AD QD 9C 9S", "moves": ["exchange JH 6S KS", "keep", "exchange 9H 10H 7S QS", "take 10D", "play AS", "play 8S", "play 10C", "play JC", "play 8C", "play 7C", "play QC", "play KC", "play 6C", "play 8H", "play KD", "play AH", "play QH", "play 10S", "play JS"]}');
INSERT INTO "daily_deals" VALUES(-78726133780817,3,'{"format": 1, "game": "russian", "rules": {}, "dealer": 2, "scores": [27, 19, 24], "hands": ["KS 9S KH KD 6H", "AH QH AC AD 7D", "10S 9D 8D 9C 8C"], "turned": "8S", "passes": [0, 0, 0], "deals_left": 2, "stock": "AS 8H JS QS 10H KC 10D 6D JH JD 10C 6C QC QD 9H 7C JC 6S 7H 7S", "moves": ["keep", "exchange 7D QH", "exchange 8C 9C 8D 9D", "take 10H", "play 6H", "play AH", "play 8S", "play QS", "play KS", "play AS", "play AD", "play 10S", "play KD", "play JS", "play 9S", "play 8H", "play KC", "play KH", "play AC"]}');
INSERT INTO "daily_deals" VALUES(-78726133780817,4,'{"format": 1, "game": "russian", "rules": {}, "dealer": 0, "scores": [32, 17, 21], "hands": ["9S KC 7S 8H JH", "KS QH AH 10H 10D", "10C 10S 7C QD 8S"], "turned": "6H", "passes": [0, 0, 0], "deals_left": 1, "stock": "AD 7H 7D JS JC 9D AS QS 6D KH QC JD KD 8C 8D 9H 6S AC 9C 6C", "moves": ["exchange 10D", "exchange 7C 10C QD 8S 10S", "keep", "leave", "play AH", "play 7H", "play JH", "play QH", "play 7D", "play 8H", "play KS", "play JS", "play 7S", "play AD", "play 9D", "play KC", "play 10H", "play JC", "play 9S"]}');
INSERT INTO "daily_deals" VALUES(-78726133780817,5,'{"format": 1, "game": "russian", "rules": {}, "dealer": 1, "scores": [37, 12, 21], "hands": ["9S 6H 10H JS 10S", "8H 7D 6D AC QD", "9D 10C 6C 7S KC"], "turned": "7H", "passes": [0, 0, 0], "deals_left": 0, "stock": "8S KD 7C 9C KH AS JC 8C JH AD QC 9H 8D 6S AH JD QH QS KS 10D", "moves": ["exchange 6C 10C 9D 7S", "keep", "exchange 6D 7D QD", "take JC", "play 8S", "play 10S", "play AS", "play 8H", "play 9C", "play 10H", "play JS", "play 7H", "play KC", "play KH", "play KD", "play 6H", "play AC", "play 7C", "play 9S"]}');
CREATE TABLE daily_posts (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL
);
CREATE TABLE damaged_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    told INTEGER NOT NULL DEFAULT 0 -- its players have had the news
);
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
INSERT INTO "deals" VALUES(3,12,1,1456074443980800128,'[9, 10, 11, 8]','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 0, "scores": [100, 100, 100, 100], "hands": ["9H 8H JH AC QH", "9D JD 6S KD 9S", "KS 7H AS AD 9C", "10S 7S JS 10D KC"], "turned": "7C", "passes": [0, 0, 0, 0], "deals_left": 0, "stock": "KH QD QS 7D 8C 8D 8S 6C JC AH 10H 6H 10C QC 6D", "moves": ["keep", "keep", "exchange 10D", "exchange 8H QH", "take QD", "play 9D", "play AD", "play KC", "play 7C", "play JS", "play QS", "play 6S", "play KS", "play 9C", "play KH", "play AC", "play 9S", "play 9H", "play KD", "play 7H", "play 7S", "play JH", "play JD", "play AS", "play 10S"]}',1767225600.0);
INSERT INTO "deals" VALUES(4,15,1,1456074443980800008,'[14, 16, 17]','{"format": 1, "game": "swedish", "rules": {"open_swap": true, "partial_swap": true}, "dealer": 0, "scores": [120, 120, 120], "hands": ["10S JH KH 10C JS", "10H 9D 8S QH AC", "KD QC 9C 7S KC"], "turned": "8D", "pot": 0, "extra": "QD JC 10D 9H QS", "moves": ["fold", "swap", "join", "join", "play QD", "play 10C", "play QS", "play 10S", "play 9H", "play KH", "play JH", "play 10D", "play JC", "play JS"]}',1767225610.0);
INSERT INTO "deals" VALUES(5,19,1,1456074443980800009,'[18, 20]','{"format": 1, "game": "russian", "rules": {"start": 15, "party_call": "auto"}, "dealer": 0, "scores": [15, 15], "hands": ["10C 6H KC QD 8C", "7C 7S KH 10H KD"], "turned": "8H", "passes": [0, 0], "deals_left": 2, "stock": "JD AD 7H AS 10S 8D JH 6S QH 8S 9D AC 9H 7D QS 6D AH JC 9C JS 6C 9S KS 10D QC", "moves": ["exchange 7S", "keep", "leave", "play KD", "play QD", "play 10H", "play 6H", "play KH", "play 8C", "play JD", "play 10C", "play 7C", "play KC"]}',1767225620.0);
INSERT INTO "deals" VALUES(6,32,1,1456074443980800013,'[31, -1, -2]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [100, 100, 100], "hands": ["JH 9H 8H 10C 8S", "KS KH 7C AD JC", "AC JD 8C 7H 9C"], "turned": "7D", "pot": 0, "extra": "9S 8D 10S KD 10D", "moves": ["fold", "join", "swap", "join", "play AD", "play 8D", "play KS", "play 9S", "play KH", "play 10D", "play KD", "play 7C", "play 10S", "play JC"]}',1767225630.0);
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- a keyed hash of the server's id and the person's
    expires_at REAL NOT NULL,
    fresh_until REAL NOT NULL, -- the end of the day that allows one new starting balance
    repeated INTEGER NOT NULL, -- erased again within that day
    topped_up_at REAL,
    barred_as INTEGER -- their account, if the host of an open table had removed them
, last_dailies TEXT) WITHOUT ROWID;
INSERT INTO "erasures" VALUES('f326519c1b1f9e30b1c3eafb7df9f6cc367d720cb29515121f322f9d94d5e64e',1767312000.0,1767312000.0,0,NULL,NULL,'{}');
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('commands','7da985aa7c808ee45fc67b22cd830d87b6850729e1bb338b56e5a031c6b66463');
INSERT INTO "facts" VALUES('daily_key','9486919504ae7d3b70c479e74b3b3656936196ae47556dea0961cfed31495607');
INSERT INTO "facts" VALUES('erasure_key','f0d76e1c844a21498f7697c20d4b5f14fd0a8f6644f85c96e8fd5463371eafdd');
CREATE TABLE "grant_notes" (
    entry INTEGER PRIMARY KEY REFERENCES ledger ON DELETE CASCADE,
    note TEXT NOT NULL
);
INSERT INTO "grant_notes" VALUES(13,'For the tea');
CREATE TABLE jobs (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    made_by INTEGER -- the account of the admin who ordered it
);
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
INSERT INTO "ledger" VALUES(14,1767225600.0,1,14,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(15,1767225600.0,1,16,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(16,1767225600.0,1,17,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(17,1767225610.0,14,15,5,'ante',15,1,NULL);
INSERT INTO "ledger" VALUES(18,1767225610.0,15,17,4,'tricks',15,1,NULL);
INSERT INTO "ledger" VALUES(19,1767225610.0,15,14,1,'tricks',15,1,NULL);
INSERT INTO "ledger" VALUES(20,1767225610.0,16,15,5,'ante',15,2,NULL);
INSERT INTO "ledger" VALUES(21,1767225610.0,1,18,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(22,1767225610.0,1,20,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(23,1767225620.0,18,19,10,'stake',19,NULL,NULL);
INSERT INTO "ledger" VALUES(24,1767225620.0,20,19,10,'stake',19,NULL,NULL);
INSERT INTO "ledger" VALUES(25,1767225620.0,1,28,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(26,1767225620.0,1,30,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(27,1767225630.0,28,29,10,'stake',29,NULL,NULL);
INSERT INTO "ledger" VALUES(28,1767225630.0,30,29,10,'stake',29,NULL,NULL);
INSERT INTO "ledger" VALUES(29,1767225630.0,1,33,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(30,1767225630.0,1,35,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(31,1767225630.0,1,36,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(32,1767225630.0,1,38,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(33,1767225630.0,1,39,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(34,1767225630.0,39,37,5,'ante',37,1,NULL);
CREATE TABLE "members" (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "members" VALUES(2,1456074443980800004,1456074443980800018,'Ann');
INSERT INTO "members" VALUES(4,1456074443980800004,1456074443980800019,'Bo');
INSERT INTO "members" VALUES(6,1456074443980800004,1456074443980800017,'Admin');
INSERT INTO "members" VALUES(7,1456074443980800004,1456074443980800069,'Vera');
INSERT INTO "members" VALUES(8,1456074443980800004,1456074443980800114,'P0');
INSERT INTO "members" VALUES(9,1456074443980800004,1456074443980800118,'P1');
INSERT INTO "members" VALUES(10,1456074443980800004,1456074443980800121,'P2');
INSERT INTO "members" VALUES(11,1456074443980800004,1456074443980800124,'P3');
INSERT INTO "members" VALUES(14,1456074443980800004,1456074443980800180,'Cleo');
INSERT INTO "members" VALUES(16,1456074443980800004,1456074443980800181,'Dag');
INSERT INTO "members" VALUES(17,1456074443980800004,1456074443980800182,'Eva');
INSERT INTO "members" VALUES(18,1456074443980800004,1456074485923840020,'Fedor');
INSERT INTO "members" VALUES(20,1456074443980800004,1456074485923840021,'Galya');
INSERT INTO "members" VALUES(21,1456074443980800004,1456074527866880024,'Hugo');
INSERT INTO "members" VALUES(23,1456074443980800004,1456074527866880025,'Ida');
INSERT INTO "members" VALUES(24,1456074443980800004,1456074527866880034,'Jon');
INSERT INTO "members" VALUES(26,1456074443980800004,1456074527866880035,'Kim');
INSERT INTO "members" VALUES(27,1456074443980800004,1456074527866880036,'Liv');
INSERT INTO "members" VALUES(28,1456074443980800004,1456074527866880045,'Max');
INSERT INTO "members" VALUES(30,1456074443980800004,1456074527866880046,'Nina');
INSERT INTO "members" VALUES(31,1456074443980800004,1456074569809920003,'Ola');
INSERT INTO "members" VALUES(33,1456074443980800004,1456074569809920010,'Pia');
INSERT INTO "members" VALUES(35,1456074443980800004,1456074569809920011,'Rolf');
INSERT INTO "members" VALUES(36,1456074443980800004,1456074569809920019,'Sam');
INSERT INTO "members" VALUES(38,1456074443980800004,1456074569809920020,'Tua');
INSERT INTO "members" VALUES(39,1456074443980800004,1456074569809920021,'Ulf');
CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL, -- among its server's
    state TEXT NOT NULL,
    message_id INTEGER,
    posted_at REAL NOT NULL DEFAULT 0,
    closed_at REAL,
    retired INTEGER NOT NULL DEFAULT 0 -- closed, its result posted and its threads archived
);
INSERT INTO "nights" VALUES(1,1456074443980800004,1,'{"id":1,"number":1,"guild_id":1456074443980800004,"channel_id":1456074443980800068,"parent_id":1456074443980800068,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"night","practice":false,"deals":1,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"planned_rounds":2,"organiser":8,"opened_at":1767225600.0,"starts_at":null,"entrants":[8,9,10,11],"withdrawn":[],"rounds":[[{"people":[8,10,11,9],"table_id":12,"moved":false,"ending":"played_out","scores":{"8":[2,1,[4,0.0668,-0.1299]],"10":[1,-5,[5,0.1038,-0.1536]],"11":[4,21,[3,0.0726,-0.0578]],"9":[3,13,[4,0.1501,-0.0751]]}}],[{"people":[11,9,8,10],"table_id":13,"moved":false,"ending":null,"scores":{}}]],"threads":{"1":1456074443980800128},"threads_made":[1456074443980800128],"paused_at":null,"ending":null}',1456074443980800116,1767225600.0,NULL,0);
CREATE TABLE posts (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER,
    posted_at REAL NOT NULL,
    ping_id INTEGER,
    ping_deal INTEGER, -- the turn that the ping was for
    ping_moves INTEGER
);
INSERT INTO "posts" VALUES(3,1456074443980800022,1767225600.0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,1456074443980800130,1767225600.0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,1456074443980800168,1767225600.0,1456074632711897088,1,0);
INSERT INTO "posts" VALUES(15,1456074443980800184,1767225600.0,1456074674654937088,2,5);
INSERT INTO "posts" VALUES(19,1456074485923840023,1767225610.0,1456074716597977088,2,5);
INSERT INTO "posts" VALUES(22,1456074527866880027,1767225620.0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(25,1456074527866880038,1767225620.0,1456074716597977089,1,0);
INSERT INTO "posts" VALUES(29,1456074527866880048,1767225620.0,1456074569809920002,1,1);
INSERT INTO "posts" VALUES(32,1456074569809920005,1767225630.0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(34,1456074569809920013,1767225630.0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(37,1456074569809920023,1767225630.0,NULL,NULL,NULL);
CREATE TABLE preferences (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    cards_in_words INTEGER NOT NULL,
    ping_at_once INTEGER NOT NULL
);
CREATE TABLE private_games (
    id INTEGER PRIMARY KEY, -- random and negative, so that no old button reaches a new game
    player INTEGER NOT NULL REFERENCES private_players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    state TEXT NOT NULL,
    record TEXT NOT NULL,
    news_from INTEGER NOT NULL,
    touched_at REAL NOT NULL,
    UNIQUE (player, kind, game)
);
INSERT INTO "private_games" VALUES(-195784672318765,1,'practice','russian','{"id":-195784672318765,"house":0,"guild_id":0,"channel_id":0,"language":"","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"stake","practice":true,"deals":60,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":1,"touched_at":0.0,"host_touched_at":0.0,"stage":"playing","seats":[{"player":1,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-2,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[1,-1,-2],"next_dealer":1,"pot":0,"rounds_from":null,"share_outs":[],"turn":{"key":[1,2],"player":1,"mover":"person","started_at":0.0,"hurried":false,"own_tap":true},"timed_out":[],"moved_in_person":false,"judged":{"1":[0.0,0.0,true,""]},"tallies":{"-1":[0,0.0,-0.0404],"-2":[0,0.0,-0.0646]},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 0, "scores": [100, 100, 100], "hands": ["8H KS QC 10D AD", "6D 9C 8C QD AS", "6S 7S 8D QH JS"], "turned": "AC", "passes": [0, 0, 0], "stock": "KH 7D 10H JH 7C KC AH JC 9D QS JD KD 6H 7H 8S 10S 9H 9S 6C 10C", "moves": ["exchange 6D QD", "pass"]}',0,1767225600.0);
INSERT INTO "private_games" VALUES(-170523047853909,1,'daily','swedish','{"id":-170523047853909,"house":0,"guild_id":0,"channel_id":0,"language":"","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","practice":true,"deals":5,"clock":0,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":false},"host":1,"touched_at":0.0,"host_touched_at":0.0,"stage":"playing","seats":[{"player":1,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-2,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-3,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[1,-1,-2,-3],"next_dealer":2,"pot":0,"rounds_from":null,"share_outs":[],"turn":{"key":[1,2],"player":1,"mover":"person","started_at":0.0,"hurried":false,"own_tap":true},"timed_out":[],"moved_in_person":false,"judged":{"1":[0.0,0.0,true,""]},"tallies":{"-2":[0,0.0,0.2456],"-3":[0,0.0,-0.832]},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [100, 100, 100, 100], "hands": ["QS 7S AS KC 9D", "8S 7H AC JH 7D", "QH 8C 7C JD 10D", "9C AH JC 8H 10C"], "turned": "AD", "pot": 0, "extra": "KD JS 9S QD 8D", "moves": ["join", "fold"]}',0,1767225600.0);
INSERT INTO "private_games" VALUES(-78726133780817,1,'daily','russian','{"id":-78726133780817,"house":0,"guild_id":0,"channel_id":0,"language":"","options":{"rules":{"game":"russian","rules":{}},"format":"stake","practice":true,"deals":5,"clock":0,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":false},"host":1,"touched_at":0.0,"host_touched_at":0.0,"stage":"closed","seats":[{"player":1,"score":36,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":8,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-2,"score":26,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":5,"lineup":[1,-1,-2],"next_dealer":2,"pot":0,"rounds_from":null,"share_outs":[],"turn":null,"timed_out":[],"moved_in_person":true,"judged":{"1":[0.0,0.0,true,""]},"tallies":{"-1":[0,0.0,-0.0658],"-2":[0,0.0,-0.3744],"1":[22,0.408,0.2329]},"rested_at":0.0,"sheet":[{"1":-3,"-1":-2,"-2":0},{"1":5,"-1":-4,"-2":-1},{"1":5,"-1":-2,"-2":-3},{"1":5,"-1":-5,"-2":0},{"1":-1,"-1":-4,"-2":5}],"ending":"played_out","winding_up":false,"winner":-1,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "russian", "rules": {}, "dealer": 1, "scores": [37, 12, 21], "hands": ["9S 6H 10H JS 10S", "8H 7D 6D AC QD", "9D 10C 6C 7S KC"], "turned": "7H", "passes": [0, 0, 0], "deals_left": 0, "stock": "8S KD 7C 9C KH AS JC 8C JH AD QC 9H 8D 6S AH JD QH QS KS 10D", "moves": ["exchange 6C 10C 9D 7S", "keep", "exchange 6D 7D QD", "take JC", "play 8S", "play 10S", "play AS", "play 8H", "play 9C", "play 10H", "play JS", "play 7H", "play KC", "play KH", "play KD", "play 6H", "play AC", "play 7C", "play 9S"]}',24,1767225600.0);
CREATE TABLE "private_players" (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "private_players" VALUES(1,1456074443980800004,1456074443980800069);
CREATE TABLE ratings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    skill TEXT NOT NULL, -- the latest deals and ratings, from which the next two follow
    sure INTEGER NOT NULL,
    rating INTEGER,
    UNIQUE (account, game)
);
INSERT INTO "ratings" VALUES(2,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.25,0.1383,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(4,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.25,0.1556,true,""],[0.25,0.1383,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(7,'russian',1456074443980800004,'{"game":"russian","deals":[[0.9607,0.9072,true,""],[0.5023,0.3593,true,""],[0.3742,0.316,true,""],[0.017,0.0165,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(7,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.0,0.0,false,"739617 1"]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(9,'russian',1456074443980800004,'{"game":"russian","deals":[[0.5065,0.409,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(10,'russian',1456074443980800004,'{"game":"russian","deals":[[0.2608,0.2343,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(11,'russian',1456074443980800004,'{"game":"russian","deals":[[0.2912,0.1891,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(8,'russian',1456074443980800004,'{"game":"russian","deals":[[0.25,0.2207,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(14,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.1154,0.1421,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(16,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.25,0.1935,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(17,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.5004,0.5415,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(18,'russian',1456074443980800004,'{"game":"russian","deals":[[0.5,0.4201,true,""]],"history":[]}',0,NULL);
INSERT INTO "ratings" VALUES(20,'russian',1456074443980800004,'{"game":"russian","deals":[[0.5,0.7696,true,""]],"history":[]}',0,NULL);
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(14,15);
INSERT INTO "seats" VALUES(16,15);
INSERT INTO "seats" VALUES(17,15);
INSERT INTO "seats" VALUES(36,37);
INSERT INTO "seats" VALUES(38,37);
INSERT INTO "seats" VALUES(39,37);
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
, nights_won INTEGER NOT NULL DEFAULT 0);
INSERT INTO "statistics" VALUES(2,2,1,1,0,0,0,0,0);
INSERT INTO "statistics" VALUES(4,2,2,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(8,1,0,1,0,0,0,0,0);
INSERT INTO "statistics" VALUES(9,1,0,3,0,0,0,0,0);
INSERT INTO "statistics" VALUES(10,1,0,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(11,1,0,1,0,0,0,0,0);
INSERT INTO "statistics" VALUES(14,1,0,1,0,0,0,1,0);
INSERT INTO "statistics" VALUES(16,1,1,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(17,1,0,4,0,0,0,4,0);
INSERT INTO "statistics" VALUES(18,1,0,1,0,0,0,0,0);
INSERT INTO "statistics" VALUES(20,1,0,4,0,0,0,0,0);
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
INSERT INTO "tables" VALUES(3,1456074443980800004,1456074443980800007,'{"id":3,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800007,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","practice":false,"deals":2,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":2,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"closed","seats":[{"player":2,"score":100,"passes":1,"timeouts":0,"away":false,"left":false,"filler":false},{"player":4,"score":95,"passes":2,"timeouts":0,"away":false,"left":false,"filler":false},{"player":5,"score":105,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[2,4,5],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":2,"lineup":[2,4,5],"next_dealer":2,"pot":0,"rounds_from":2,"share_outs":[],"turn":null,"timed_out":[],"moved_in_person":true,"judged":{"2":[0.25,0.1383,true,""],"4":[0.25,0.1383,true,""],"5":[0.0,0.2593,true,""]},"tallies":{"4":[2,9.6801,1.5521],"5":[4,7.9923,1.9989],"2":[1,2.5282,6.9545]},"rested_at":1767225600.0,"sheet":[{"2":0,"4":0,"5":-10},{"2":0,"4":-5,"5":15}],"ending":"played_out","winding_up":false,"winner":null,"payouts":[],"balances":{"2":100,"4":95,"5":105},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [100, 100, 90], "hands": ["10H 7S 7C 9S 10S", "7D AD AS AH JD", "QD KH 9H KD JC"], "turned": "KS", "pot": 10, "extra": "8C QC QH JH 7H", "moves": ["swap", "join", "fold", "fold"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(12,1456074443980800004,1456074443980800128,'{"id":12,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800128,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"night","practice":false,"deals":1,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":9,"touched_at":1767225600.0,"host_touched_at":1767225600.0,"stage":"closed","seats":[{"player":9,"score":87,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":10,"score":105,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":11,"score":79,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":8,"score":99,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[8,9,10,11],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[9,10,11,8],"next_dealer":1,"pot":0,"rounds_from":0,"share_outs":[],"turn":null,"timed_out":[],"moved_in_person":true,"judged":{"9":[0.5065,0.409,true,""],"10":[0.2608,0.2343,true,""],"11":[0.2912,0.1891,true,""],"8":[0.25,0.2207,true,""]},"tallies":{"10":[5,0.1038,-0.1536],"11":[3,0.0726,-0.0578],"8":[4,0.0668,-0.1299],"9":[4,0.1501,-0.0751]},"rested_at":1767225600.0,"sheet":[{"9":-13,"10":5,"11":-21,"8":-1}],"ending":"played_out","winding_up":false,"winner":null,"payouts":[],"balances":{},"night":{"night_id":1,"channel_id":1456074443980800068,"round":1,"rounds":2,"number":1},"ready":[8,10,11,9],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 0, "scores": [100, 100, 100, 100], "hands": ["9H 8H JH AC QH", "9D JD 6S KD 9S", "KS 7H AS AD 9C", "10S 7S JS 10D KC"], "turned": "7C", "passes": [0, 0, 0, 0], "deals_left": 0, "stock": "KH QD QS 7D 8C 8D 8S 6C JC AH 10H 6H 10C QC 6D", "moves": ["keep", "keep", "exchange 10D", "exchange 8H QH", "take QD", "play 9D", "play AD", "play KC", "play 7C", "play JS", "play QS", "play 6S", "play KS", "play 9C", "play KH", "play AC", "play 9S", "play 9H", "play KD", "play 7H", "play 7S", "play JH", "play JD", "play AS", "play 10S"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(13,1456074443980800004,1456074443980800128,'{"id":13,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800128,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"night","practice":false,"deals":1,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":11,"touched_at":1767225659.9975,"host_touched_at":1767225600.0,"stage":"playing","seats":[{"player":11,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":8,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":9,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":10,"score":100,"passes":0,"timeouts":1,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[8,9,10,11],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[11,8,9,10],"next_dealer":3,"pot":0,"rounds_from":0,"share_outs":[],"turn":{"key":[1,1],"player":11,"mover":"person","started_at":1767225659.9975,"hurried":false,"own_tap":false},"timed_out":[10],"moved_in_person":false,"judged":{"11":[0.0,0.0,true,""],"8":[0.0,0.0,true,""],"9":[0.0,0.0,true,""],"10":[0.0,0.0,false,""]},"tallies":{"10":[0,0.0,-0.1399]},"rested_at":1767225600.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":{"night_id":1,"channel_id":1456074443980800068,"round":2,"rounds":2,"number":1},"ready":[11,9,8,10],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 2, "scores": [100, 100, 100, 100], "hands": ["10H AD 10S 7C 9C", "9S 9H 6C 8D AC", "8H JD 6D 6H 7H", "7D JC 6S 8S KH"], "turned": "QS", "passes": [0, 0, 0, 0], "deals_left": 0, "stock": "KS AH KD QH QD KC 8C 7S JS QC 9D 10C JH 10D AS", "moves": ["pass"]}',1767225659.9975,NULL,0);
INSERT INTO "tables" VALUES(15,1456074443980800004,1456074443980800008,'{"id":15,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800008,"language":"en","options":{"rules":{"game":"swedish","rules":{"open_swap":true,"partial_swap":true}},"format":"cash","practice":false,"deals":3,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":14,"touched_at":1767225669.9975,"host_touched_at":1767225610.0,"stage":"playing","seats":[{"player":14,"score":116,"passes":0,"timeouts":1,"away":false,"left":false,"filler":false},{"player":16,"score":120,"passes":1,"timeouts":0,"away":false,"left":false,"filler":false},{"player":17,"score":124,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[14,16,17],"barred":[],"locked":false,"rules_changed_at":1767225600.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":2,"lineup":[14,16,17],"next_dealer":2,"pot":0,"rounds_from":0,"share_outs":[],"turn":{"key":[2,6],"player":16,"mover":"person","started_at":1767225669.9975,"hurried":false,"own_tap":false},"timed_out":[14],"moved_in_person":true,"judged":{"14":[0.1257,0.1039,false,""],"16":[0.0,0.1383,true,""],"17":[0.4197,0.344,true,""]},"tallies":{"16":[2,2.5542,3.4783],"17":[9,3.6599,1.5796],"14":[6,0.7713,-2.5219]},"rested_at":1767225610.0,"sheet":[{"14":-4,"16":0,"17":4}],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "swedish", "rules": {"open_swap": true, "partial_swap": true}, "dealer": 1, "scores": [116, 120, 124], "hands": ["7D QD 8D 7H 8S", "AS KD 10D JH KS", "QS KH 9H AH 8C"], "turned": "7S", "pot": 0, "extra": "8H AD 9C JD QC", "moves": ["swap", "join", "join", "join", "play 9C", "play 8S"]}',1767225669.9975,NULL,0);
INSERT INTO "tables" VALUES(19,1456074443980800004,1456074443980800009,'{"id":19,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800009,"language":"en","options":{"rules":{"game":"russian","rules":{"start":15,"party_call":"auto"}},"format":"stake","practice":false,"deals":3,"clock":60,"stake":10,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":18,"touched_at":1767225620.0,"host_touched_at":1767225620.0,"stage":"playing","seats":[{"player":18,"score":14,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":20,"score":11,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[18,20],"barred":[],"locked":false,"rules_changed_at":1767225610.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":2,"lineup":[18,20],"next_dealer":0,"pot":20,"rounds_from":0,"share_outs":[],"turn":{"key":[2,5],"player":18,"mover":"person","started_at":1767225620.0,"hurried":true,"own_tap":false},"timed_out":[],"moved_in_person":true,"judged":{"18":[0.2684,0.2657,true,""],"20":[0.5928,0.4475,true,""]},"tallies":{"20":[8,0.3679,0.0611],"18":[6,0.2803,-0.4288]},"rested_at":1767225620.0,"sheet":[{"18":-1,"20":-4}],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "russian", "rules": {"start": 15, "party_call": "auto"}, "dealer": 1, "scores": [14, 11], "hands": ["JD 9D KC QS 7D", "JS KH AC 8S 10C"], "turned": "QH", "passes": [0, 0], "deals_left": 1, "stock": "AH 6D 9H 9C QC AD JH 10S 8C 8D AS JC 10H 6S 10D KD 7H 9S 7S 7C KS 6H 8H QD 6C", "moves": ["keep", "keep", "leave", "play QS", "play JS"]}',1767225664.9975,NULL,0);
INSERT INTO "tables" VALUES(22,1456074443980800004,1456074443980800010,'{"id":22,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800010,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","practice":true,"deals":2,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":21,"touched_at":1767225620.0,"host_touched_at":1767225620.0,"stage":"lobby","seats":[{"player":21,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":23,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[21,23],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":0,"lineup":[],"next_dealer":0,"pot":0,"rounds_from":0,"share_outs":[],"turn":null,"timed_out":[],"moved_in_person":true,"judged":{},"tallies":{},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}',NULL,1767225620.0,NULL,0);
INSERT INTO "tables" VALUES(25,1456074443980800004,1456074443980800011,'{"id":25,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800011,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","practice":true,"deals":1,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":24,"touched_at":1767225620.0,"host_touched_at":1767225620.0,"stage":"playing","seats":[{"player":24,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":26,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":27,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[24,26,27],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[24,26,27],"next_dealer":0,"pot":0,"rounds_from":1,"share_outs":[],"turn":{"key":[1,0],"player":24,"mover":"person","started_at":1767225620.0,"hurried":true,"own_tap":true},"timed_out":[],"moved_in_person":false,"judged":{"24":[0.0,0.0,true,""],"26":[0.0,0.0,true,""],"27":[0.0,0.0,true,""]},"tallies":{},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [100, 100, 100], "hands": ["AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"], "turned": "7H", "pot": 0, "extra": "AC KC QC JC 10C", "moves": []}',1767225664.9975,NULL,0);
INSERT INTO "tables" VALUES(29,1456074443980800004,1456074443980800012,'{"id":29,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800012,"language":"en","options":{"rules":{"game":"russian","rules":{"start":5,"aces":true}},"format":"stake","practice":false,"deals":60,"clock":43200,"stake":10,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":28,"touched_at":1767225630.0,"host_touched_at":1767225630.0,"stage":"playing","seats":[{"player":28,"score":5,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":30,"score":5,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[28,30],"barred":[],"locked":false,"rules_changed_at":1767225620.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[28,30],"next_dealer":0,"pot":20,"rounds_from":0,"share_outs":[],"turn":{"key":[1,1],"player":30,"mover":"person","started_at":1767225630.0,"hurried":false,"own_tap":false},"timed_out":[],"moved_in_person":true,"judged":{"28":[0.0292,0.0451,true,""],"30":[0.0,0.0,true,""]},"tallies":{"28":[1,0.009,0.5553]},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "russian", "rules": {"start": 5, "aces": true}, "dealer": 1, "scores": [5, 5], "hands": ["AH KH AS 7C 7D", "8H 9H 7S AC AD"], "turned": "7H", "passes": [0, 0], "stock": "8D QD JS KS 9D QH 6D KD 8S QS JC 10C 8C 6H QC KC 6C JD 9S 10H 10D 10S JH 9C 6S", "moves": ["keep"]}',1767225630.0,NULL,0);
INSERT INTO "tables" VALUES(32,1456074443980800004,1456074443980800013,'{"id":32,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800013,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","practice":true,"deals":2,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":31,"touched_at":1767225630.0,"host_touched_at":1767225630.0,"stage":"resting","seats":[{"player":31,"score":100,"passes":1,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":102,"passes":0,"timeouts":0,"away":false,"left":false,"filler":true},{"player":-2,"score":98,"passes":0,"timeouts":0,"away":false,"left":false,"filler":true}],"waiting":[],"arrivals":[31],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[31,-1,-2],"next_dealer":0,"pot":0,"rounds_from":2,"share_outs":[],"turn":null,"timed_out":[],"moved_in_person":true,"judged":{"31":[0.25,0.1556,true,""]},"tallies":{"31":[1,1.1175,-0.1196],"-1":[0,0.0,1.2684],"-2":[0,0.0,-0.52]},"rested_at":1767225630.0,"sheet":[{"31":0,"-1":2,"-2":-2}],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [100, 100, 100], "hands": ["JH 9H 8H 10C 8S", "KS KH 7C AD JC", "AC JD 8C 7H 9C"], "turned": "7D", "pot": 0, "extra": "9S 8D 10S KD 10D", "moves": ["fold", "join", "swap", "join", "play AD", "play 8D", "play KS", "play 9S", "play KH", "play 10D", "play KD", "play 7C", "play 10S", "play JC"]}',1767225630.0,NULL,0);
INSERT INTO "tables" VALUES(34,1456074443980800004,1456074443980800014,'{"id":34,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800014,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"stake","practice":false,"deals":1,"clock":60,"stake":10,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":33,"touched_at":1767225630.0,"host_touched_at":1767225630.0,"stage":"lobby","seats":[{"player":33,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":35,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[33,35],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":0,"lineup":[],"next_dealer":0,"pot":0,"rounds_from":0,"share_outs":[],"turn":null,"timed_out":[],"moved_in_person":true,"judged":{},"tallies":{},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{}}',NULL,1767225630.0,NULL,0);
INSERT INTO "tables" VALUES(37,1456074443980800004,1456074443980800015,'{"id":37,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800015,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","practice":false,"deals":1,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false},"hints":true},"host":36,"touched_at":1767225630.0,"host_touched_at":1767225630.0,"stage":"playing","seats":[{"player":36,"score":120,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":38,"score":120,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":39,"score":120,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"waiting":[],"arrivals":[36,38,39],"barred":[],"locked":false,"rules_changed_at":0.0,"pauses_taken":0,"departures":[],"topped_up":[],"deal_number":1,"lineup":[36,38,39],"next_dealer":0,"pot":0,"rounds_from":1,"share_outs":[],"turn":{"key":[1,1],"player":38,"mover":"person","started_at":1767225630.0,"hurried":false,"own_tap":false},"timed_out":[],"moved_in_person":true,"judged":{"36":[0.0,0.1556,true,""],"38":[0.0,0.0,true,""],"39":[0.0,0.0,true,""]},"tallies":{"36":[1,0.0,2.9718]},"rested_at":0.0,"sheet":[],"ending":null,"winding_up":false,"winner":null,"payouts":[],"balances":{},"night":null,"ready":[],"hurried_at":null,"pauses":{"cannot_post":1767225630.0}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [120, 120, 120], "hands": ["AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"], "turned": "7H", "pot": 0, "extra": "AC KC QC JC 10C", "moves": ["join"]}',1767225630.0,NULL,0);
CREATE TABLE unlisted (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
);
CREATE INDEX accounts_by_server ON accounts (guild_id);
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
CREATE UNIQUE INDEX one_table_to_a_channel ON tables (channel_id) WHERE closed_at IS NULL;
CREATE INDEX tables_by_closing ON tables (retired, closed_at);
CREATE INDEX seats_by_table ON seats (table_id);
CREATE INDEX deals_by_channel ON deals (channel_id);
CREATE INDEX past_leaderboards ON standings (guild_id, season, balance DESC, id);
CREATE TRIGGER ledger_is_only_purged BEFORE DELETE ON ledger
WHEN NOT EXISTS (
    SELECT 1 FROM servers JOIN accounts USING (guild_id)
    WHERE id IN (old.payer, old.payee) AND removed_at NOT NULL
) BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;
CREATE INDEX leaderboard ON accounts (guild_id, balance DESC, id, played) WHERE ranked;
CREATE INDEX erasures_by_expiry ON erasures (expires_at);
CREATE INDEX private_games_by_age ON private_games (touched_at);
CREATE INDEX dailies_by_day ON dailies (day, guild_id, game, result);
CREATE INDEX ratings_by_server ON ratings (guild_id, game, sure, rating, account);
CREATE INDEX nights_by_server ON nights (guild_id, number);
CREATE INDEX nights_by_closing ON nights (retired, closed_at);
CREATE UNIQUE INDEX one_night_to_a_server ON nights (guild_id) WHERE closed_at IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',39);
INSERT INTO "sqlite_sequence" VALUES('deals',6);
INSERT INTO "sqlite_sequence" VALUES('nights',1);
COMMIT;
