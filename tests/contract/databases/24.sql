PRAGMA application_id = 1380011347;
PRAGMA user_version = 24;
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
INSERT INTO "accounts" VALUES(1,1456074443980800004,'house',-1945,0,0,NULL,0);
INSERT INTO "accounts" VALUES(2,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(3,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(4,1456074443980800004,'member',145,1,-5,NULL,0);
INSERT INTO "accounts" VALUES(5,1456074443980800004,'forgotten',0,0,5,NULL,0);
INSERT INTO "accounts" VALUES(6,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(7,1456074443980800004,'member',108,1,-12,NULL,1);
INSERT INTO "accounts" VALUES(8,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(9,1456074443980800004,'member',136,1,16,NULL,1);
INSERT INTO "accounts" VALUES(10,1456074443980800004,'member',116,1,-4,NULL,1);
INSERT INTO "accounts" VALUES(11,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(12,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(13,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(14,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(15,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(16,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(17,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(18,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(19,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(20,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(21,1456074443980800004,'member',116,1,-4,NULL,1);
INSERT INTO "accounts" VALUES(22,1456074443980800004,'pot',5,0,5,NULL,0);
INSERT INTO "accounts" VALUES(23,1456074443980800004,'member',115,1,-5,NULL,1);
INSERT INTO "accounts" VALUES(24,1456074443980800004,'member',124,1,4,NULL,1);
INSERT INTO "accounts" VALUES(25,1456074443980800004,'member',110,1,-10,NULL,1);
INSERT INTO "accounts" VALUES(26,1456074443980800004,'pot',20,0,20,NULL,0);
INSERT INTO "accounts" VALUES(27,1456074443980800004,'member',110,1,-10,NULL,1);
INSERT INTO "accounts" VALUES(28,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(29,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(30,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(31,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(32,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(33,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(34,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(35,1456074443980800004,'member',110,1,-10,NULL,0);
INSERT INTO "accounts" VALUES(36,1456074443980800004,'pot',20,0,20,NULL,0);
INSERT INTO "accounts" VALUES(37,1456074443980800004,'member',110,1,-10,NULL,0);
INSERT INTO "accounts" VALUES(38,1456074443980800004,'member',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(39,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(40,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(41,1456074443980800004,'pot',0,0,0,NULL,0);
INSERT INTO "accounts" VALUES(42,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(43,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(44,1456074443980800004,'pot',5,0,5,NULL,0);
INSERT INTO "accounts" VALUES(45,1456074443980800004,'member',120,1,0,NULL,0);
INSERT INTO "accounts" VALUES(46,1456074443980800004,'member',115,1,-5,NULL,0);
CREATE TABLE barred_accounts (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
);
CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    digest TEXT NOT NULL, -- a keyed hash of the server's id and the person's
    PRIMARY KEY (guild_id, digest)
) WITHOUT ROWID;
INSERT INTO "bars" VALUES(1456074443980800004,'935d71e341fb026b7365cc10327dd9e7efc02c6b465f2ad6fc65247dbe4a3e15');
CREATE TABLE calls (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    caller INTEGER NOT NULL, -- an account
    called_at REAL NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE challenge_attempts (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game_id INTEGER UNIQUE, -- its private game; the challenger has none
    result INTEGER, -- once it is finished; more is better
    PRIMARY KEY (challenge, account)
) WITHOUT ROWID;
INSERT INTO "challenge_attempts" VALUES(1,7,NULL,-5);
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
INSERT INTO "challenges" VALUES(1,1456074443980800004,1456074443980800075,'en','swedish',1767225600.0,0,7,6,1,0,'{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [111, 132, 117], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": []}',1724353781);
CREATE TABLE dailies (
    id INTEGER PRIMARY KEY, -- that of its private game
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL, -- the date's ordinal, in the server's time zone
    seed TEXT NOT NULL,
    streak INTEGER NOT NULL,
    result INTEGER, -- once it is finished; more is better
    shared INTEGER NOT NULL DEFAULT 0, finished_at REAL NOT NULL DEFAULT 0, streak_until REAL, marks TEXT, score INTEGER,
    UNIQUE (account, game, day)
);
INSERT INTO "dailies" VALUES(-47652493317173,14,1456074443980800004,'russian',739617,'a0e323dde8e971bbbe9495d5dfd5f1f319eb5fdaf502a087edacb0e56cdada9f',1,-5,0,1767225600.0,172800.0,'[[8,"mistake",3],[20,"blunder",-5],[20,"blunder",4],[16,"mistake",2],[20,"blunder",0]]',16);
INSERT INTO "dailies" VALUES(-981638509256,14,1456074443980800004,'swedish',739617,'8ad33de608e3651c646ece2c3a875a3cde144b19b1d3cb718a51debfe8d2ce00',1,NULL,0,0.0,172800.0,NULL,NULL);
CREATE TABLE daily_deals (
    daily INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (daily, number)
) WITHOUT ROWID;
INSERT INTO "daily_deals" VALUES(-47652493317173,1,'{"format": 1, "game": "russian", "rules": {}, "dealer": 1, "scores": [25, 25, 25], "hands": ["JH QS 8D JS KD", "8S AC 10D JD 6H", "6D AD AS 7C 6S"], "turned": "QD", "passes": [0, 0, 0], "stock": "KC 8H 9D 9S KH 8C QH 7S KS 9C 7D 10C JC 10H 9H 7H 10S 6C AH QC", "moves": ["exchange 7C 6S", "keep", "exchange 6H 8S", "take 9S", "play KC", "play 8D", "play AC", "play KD", "play 9D", "play 6D", "play JS", "play JD", "play AS", "play QD", "play AD", "play JH", "play 8H", "play QS", "play 10D"]}');
INSERT INTO "daily_deals" VALUES(-47652493317173,2,'{"format": 1, "game": "russian", "rules": {}, "dealer": 2, "scores": [25, 25, 25], "hands": ["JH JS KC 10C 8D", "7D 7C 10S QC 9C", "8C AC AH KH KS"], "turned": "QS", "passes": [0, 0, 0], "stock": "KD 10D QD 8S 6S JC AS 6C 6H QH 7S 6D 9S 7H AD 9H 8H 9D JD 10H", "moves": ["keep", "pass", "exchange 8C AC KH", "take 10D", "play KC", "play QS", "play KD", "play 8D", "play KS", "play JS", "play AH", "play JH", "play QD", "play 10C"]}');
INSERT INTO "daily_deals" VALUES(-47652493317173,3,'{"format": 1, "game": "russian", "rules": {}, "dealer": 0, "scores": [25, 25, 25], "hands": ["10H AD 10D 9H 6D", "KC 8D QH 6S 7H", "7D JC 10C 6H 10S"], "turned": "JH", "passes": [0, 0, 0], "stock": "9C 8S 6C QC JD 9D AC KH 7S 8H 7C 9S KS QD AS AH QS KD 8C JS", "moves": ["exchange KC 8D 6S", "exchange 10C JC 7D 10S", "keep", "leave", "play 8S", "play 6H", "play 10H", "play 10D", "play 7H", "play JD", "play 6C", "play AC", "play 9H", "play 6D", "play QH", "play 9D", "play 9C", "play QC", "play AD"]}');
INSERT INTO "daily_deals" VALUES(-47652493317173,4,'{"format": 1, "game": "russian", "rules": {}, "dealer": 1, "scores": [25, 25, 25], "hands": ["9S 10S AD 10H AC", "JC QH 10C 10D 9D", "7C KC KD JS 6D"], "turned": "7D", "passes": [0, 0, 0], "stock": "8H QS QD AH 6C 8D KS JH 7H QC 6S AS 9H 8C 6H KH JD 9C 8S 7S", "moves": ["exchange 7C KC JS", "keep", "exchange 10C JC QH", "take 6C", "play QD", "play AD", "play 7D", "play 10S", "play 8D", "play QS", "play 10D", "play KD", "play 10H", "play 8H", "play AC", "play AH", "play 9D", "play 6D", "play 9S"]}');
INSERT INTO "daily_deals" VALUES(-47652493317173,5,'{"format": 1, "game": "russian", "rules": {}, "dealer": 2, "scores": [25, 25, 25], "hands": ["10C 8H 7H JD 9C", "9H 7S 6D 10S 8S", "8D 6H QS JS 6C"], "turned": "KS", "passes": [0, 0, 0], "stock": "KD KH 7D 7C QC AC 8C 10H JH 10D 9S KC 6S AH AS JC AD 9D QH QD", "moves": ["keep", "exchange 6D 9H", "exchange 6C 8D 6H", "take 7D", "play 10C", "play 8S", "play 7C", "play KD", "play JS", "play JD", "play QS", "play 7H", "play 7S", "play KS", "play 9C", "play 10S", "play QC", "play 8H", "play KH"]}');
CREATE TABLE damaged_tables (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE);
CREATE TABLE deal_players (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    PRIMARY KEY (account, deal)
) WITHOUT ROWID;
INSERT INTO "deal_players" VALUES(2,1);
INSERT INTO "deal_players" VALUES(4,1);
INSERT INTO "deal_players" VALUES(2,2);
INSERT INTO "deal_players" VALUES(4,2);
INSERT INTO "deal_players" VALUES(7,3);
INSERT INTO "deal_players" VALUES(9,3);
INSERT INTO "deal_players" VALUES(10,3);
INSERT INTO "deal_players" VALUES(7,4);
INSERT INTO "deal_players" VALUES(9,4);
INSERT INTO "deal_players" VALUES(10,4);
INSERT INTO "deal_players" VALUES(7,5);
INSERT INTO "deal_players" VALUES(9,5);
INSERT INTO "deal_players" VALUES(10,5);
INSERT INTO "deal_players" VALUES(7,6);
INSERT INTO "deal_players" VALUES(9,6);
INSERT INTO "deal_players" VALUES(10,6);
INSERT INTO "deal_players" VALUES(15,7);
INSERT INTO "deal_players" VALUES(16,7);
INSERT INTO "deal_players" VALUES(17,7);
INSERT INTO "deal_players" VALUES(18,7);
INSERT INTO "deal_players" VALUES(21,8);
INSERT INTO "deal_players" VALUES(23,8);
INSERT INTO "deal_players" VALUES(24,8);
INSERT INTO "deal_players" VALUES(25,9);
INSERT INTO "deal_players" VALUES(27,9);
INSERT INTO "deal_players" VALUES(38,10);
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
INSERT INTO "deals" VALUES(3,8,1,1456074443980800075,'[7, 9, 10]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [120, 120, 120], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0);
INSERT INTO "deals" VALUES(4,11,1,1456074443980800075,'[7, 9, 10]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [117, 124, 119], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0);
INSERT INTO "deals" VALUES(5,12,1,1456074443980800075,'[7, 9, 10]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [114, 128, 118], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0);
INSERT INTO "deals" VALUES(6,13,1,1456074443980800075,'[7, 9, 10]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [111, 132, 117], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0);
INSERT INTO "deals" VALUES(7,19,1,1456074443980800259,'[18, 16, 17, 15]','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 0, "scores": [100, 100, 100, 100], "hands": ["6C 9S 6D QD QH", "7C KD 8C 6H 9C", "9H 9D JC AS 7D", "AH 10H 8H JS QS"], "turned": "8D", "passes": [0, 0, 0, 0], "deals_left": 0, "stock": "KC 7S QC JD JH 10C 10D 6S KH AC AD 7H KS 10S 8S", "moves": ["exchange 7C", "keep", "keep", "keep", "take QD", "play 9C", "play JC", "play 10H", "play 6C", "play 7D", "play JS", "play 8D", "play KD", "play 8C", "play 9D", "play 8H", "play 6D", "play AS", "play QS", "play 9S", "play KC", "play 9H", "play AH", "play QH", "play 6H"]}',1767225600.0);
INSERT INTO "deals" VALUES(8,22,1,1456074443980800008,'[21, 23, 24]','{"format": 1, "game": "swedish", "rules": {"open_swap": true, "partial_swap": true}, "dealer": 0, "scores": [120, 120, 120], "hands": ["JH QS AC 10S KH", "8H 7S 8D QH JS", "QD 10H 9H AS 7D"], "turned": "KD", "pot": 0, "extra": "AH 10D 9S 8C JD", "moves": ["fold", "swap", "join", "join", "play JD", "play AC", "play 9S", "play 10S", "play KH", "play AH", "play 8C", "play QS", "play 10D", "play JH"]}',1767225610.0);
INSERT INTO "deals" VALUES(9,26,1,1456074443980800009,'[25, 27]','{"format": 1, "game": "russian", "rules": {"start": 15, "party_call": "auto"}, "dealer": 0, "scores": [15, 15], "hands": ["JC KC AS KD 6H", "7C 8D JD 10S JH"], "turned": "6S", "passes": [0, 0], "deals_left": 2, "stock": "9S 10C 9C 7S 7H 10H QS AC JS AD KS 8S 6D 8H QC 8C QD 9D 10D KH QH AH 6C 7D 9H", "moves": ["exchange JD", "keep", "leave", "play JH", "play 6H", "play 9S", "play AS", "play KD", "play 8D", "play JC", "play 7C", "play KC", "play 10S"]}',1767225620.0);
INSERT INTO "deals" VALUES(10,39,1,1456074443980800013,'[38, -1, -2]','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [100, 100, 100], "hands": ["7H 10D 8S 8D 7C", "9S QS KD QD JD", "9D 8H 9H JS AD"], "turned": "9C", "pot": 0, "extra": "JC KC 7D 8C QC", "moves": ["swap", "join", "fold", "fold"]}',1767225630.0);
CREATE TABLE deals_to_judge (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- a row that is replaced gets a new one
    guild_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    daily INTEGER REFERENCES dailies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    in_hand INTEGER NOT NULL, -- a daily's deal that is still being played
    deal TEXT NOT NULL,
    UNIQUE (daily, number)
);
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
INSERT INTO "drill_positions" VALUES(1,2,'[{"format":1,"game":"swedish","rules":{},"dealer":0,"scores":[100,100,100],"hands":["7D 10D QS 10H AD","JH 9H 9C JS 7C","10S AS 8H AC KC"],"turned":"KS","pot":0,"extra":"JC 8D 8C 8S KH","moves":[]},["fold",[]]]','swaps_too_seldom plays_too_seldom',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(4,1,'[{"format":1,"game":"swedish","rules":{},"dealer":1,"scores":[100,100,90],"hands":["10H 7S 7C 9S 10S","7D AD AS AH JD","QD KH 9H KD JC"],"turned":"KS","pot":10,"extra":"8C QC QH JH 7H","moves":["swap","join"]},["fold",[]]]','plays_too_seldom',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(5,2,'[{"format":1,"game":"swedish","rules":{},"dealer":1,"scores":[100,100,90],"hands":["10H 7S 7C 9S 10S","7D AD AS AH JD","QD KH 9H KD JC"],"turned":"KS","pot":10,"extra":"8C QC QH JH 7H","moves":["swap","join","fold"]},["fold",[]]]','plays_too_seldom',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(6,3,'[{"format":1,"game":"swedish","rules":{},"dealer":2,"scores":[120,120,120],"hands":["7C 8C 9D 7S 8S","AC KC QD 10S 8H","AH KH AD 9S 10C"],"turned":"7H","pot":0,"extra":"JC JD JS QS KS","moves":[]},["join",[]]]','swaps_too_seldom plays_too_often',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(7,3,'[{"format":1,"game":"swedish","rules":{},"dealer":2,"scores":[117,124,119],"hands":["7C 8C 9D 7S 8S","AC KC QD 10S 8H","AH KH AD 9S 10C"],"turned":"7H","pot":0,"extra":"JC JD JS QS KS","moves":[]},["join",[]]]','swaps_too_seldom plays_too_often',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(8,3,'[{"format":1,"game":"swedish","rules":{},"dealer":2,"scores":[114,128,118],"hands":["7C 8C 9D 7S 8S","AC KC QD 10S 8H","AH KH AD 9S 10C"],"turned":"7H","pot":0,"extra":"JC JD JS QS KS","moves":[]},["join",[]]]','swaps_too_seldom plays_too_often',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(9,3,'[{"format":1,"game":"swedish","rules":{},"dealer":2,"scores":[111,132,117],"hands":["7C 8C 9D 7S 8S","AC KC QD 10S 8H","AH KH AD 9S 10C"],"turned":"7H","pot":0,"extra":"JC JD JS QS KS","moves":[]},["join",[]]]','swaps_too_seldom plays_too_often',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(10,6,'[{"format":1,"game":"russian","rules":{},"dealer":1,"scores":[25,25,25],"hands":["JH QS 8D JS KD","8S AC 10D JD 6H","6D AD AS 7C 6S"],"turned":"QD","passes":[0,0,0],"stock":"KC 8H 9D 9S KH 8C QH 7S KS 9C 7D 10C JC 10H 9H 7H 10S 6C AH QC","moves":["exchange 7C 6S"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(11,6,'[{"format":1,"game":"russian","rules":{},"dealer":2,"scores":[25,25,25],"hands":["JH JS KC 10C 8D","7D 7C 10S QC 9C","8C AC AH KH KS"],"turned":"QS","passes":[0,0,0],"stock":"KD 10D QD 8S 6S JC AS 6C 6H QH 7S 6D 9S 7H AD 9H 8H 9D JD 10H","moves":[]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(12,6,'[{"format":1,"game":"russian","rules":{},"dealer":0,"scores":[25,25,25],"hands":["10H AD 10D 9H 6D","KC 8D QH 6S 7H","7D JC 10C 6H 10S"],"turned":"JH","passes":[0,0,0],"stock":"9C 8S 6C QC JD 9D AC KH 7S 8H 7C 9S KS QD AS AH QS KD 8C JS","moves":["exchange KC 8D 6S","exchange 10C JC 7D 10S"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(13,6,'[{"format":1,"game":"russian","rules":{},"dealer":0,"scores":[25,25,25],"hands":["10H AD 10D 9H 6D","KC 8D QH 6S 7H","7D JC 10C 6H 10S"],"turned":"JH","passes":[0,0,0],"stock":"9C 8S 6C QC JD 9D AC KH 7S 8H 7C 9S KS QD AS AH QS KD 8C JS","moves":["exchange KC 8D 6S","exchange 10C JC 7D 10S","keep","leave","play 8S","play 6H","play 10H"]},["play",[["D",10]]]]','leads_too_low',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(14,6,'[{"format":1,"game":"russian","rules":{},"dealer":1,"scores":[25,25,25],"hands":["9S 10S AD 10H AC","JC QH 10C 10D 9D","7C KC KD JS 6D"],"turned":"7D","passes":[0,0,0],"stock":"8H QS QD AH 6C 8D KS JH 7H QC 6S AS 9H 8C 6H KH JD 9C 8S 7S","moves":["exchange 7C KC JS"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(15,6,'[{"format":1,"game":"russian","rules":{},"dealer":1,"scores":[25,25,25],"hands":["9S 10S AD 10H AC","JC QH 10C 10D 9D","7C KC KD JS 6D"],"turned":"7D","passes":[0,0,0],"stock":"8H QS QD AH 6C 8D KS JH 7H QC 6S AS 9H 8C 6H KH JD 9C 8S 7S","moves":["exchange 7C KC JS","keep","exchange 10C JC QH","take 6C","play QD","play AD","play 7D","play 10S","play 8D","play QS","play 10D","play KD","play 10H","play 8H"]},["play",[["C",14]]]]','throws_high_cards',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(16,6,'[{"format":1,"game":"russian","rules":{},"dealer":2,"scores":[25,25,25],"hands":["10C 8H 7H JD 9C","9H 7S 6D 10S 8S","8D 6H QS JS 6C"],"turned":"KS","passes":[0,0,0],"stock":"KD KH 7D 7C QC AC 8C 10H JH 10D 9S KC 6S AH AS JC AD 9D QH QD","moves":[]},["keep",[]]]','plays_too_often',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(17,7,'[{"format":1,"game":"russian","rules":{"aces":true},"dealer":0,"scores":[100,100,100,100],"hands":["6C 9S 6D QD QH","7C KD 8C 6H 9C","9H 9D JC AS 7D","AH 10H 8H JS QS"],"turned":"8D","passes":[0,0,0,0],"deals_left":0,"stock":"KC 7S QC JD JH 10C 10D 6S KH AC AD 7H KS 10S 8S","moves":["exchange 7C","keep"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(18,8,'[{"format":1,"game":"russian","rules":{"aces":true},"dealer":0,"scores":[100,100,100,100],"hands":["6C 9S 6D QD QH","7C KD 8C 6H 9C","9H 9D JC AS 7D","AH 10H 8H JS QS"],"turned":"8D","passes":[0,0,0,0],"deals_left":0,"stock":"KC 7S QC JD JH 10C 10D 6S KH AC AD 7H KS 10S 8S","moves":[]},["exchange",[["C",7]]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(19,9,'[{"format":1,"game":"russian","rules":{"aces":true},"dealer":0,"scores":[100,100,100,100],"hands":["6C 9S 6D QD QH","7C KD 8C 6H 9C","9H 9D JC AS 7D","AH 10H 8H JS QS"],"turned":"8D","passes":[0,0,0,0],"deals_left":0,"stock":"KC 7S QC JD JH 10C 10D 6S KH AC AD 7H KS 10S 8S","moves":["exchange 7C"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(20,10,'[{"format":1,"game":"russian","rules":{"aces":true},"dealer":0,"scores":[100,100,100,100],"hands":["6C 9S 6D QD QH","7C KD 8C 6H 9C","9H 9D JC AS 7D","AH 10H 8H JS QS"],"turned":"8D","passes":[0,0,0,0],"deals_left":0,"stock":"KC 7S QC JD JH 10C 10D 6S KH AC AD 7H KS 10S 8S","moves":["exchange 7C","keep","keep"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(21,11,'[{"format":1,"game":"swedish","rules":{"open_swap":true,"partial_swap":true},"dealer":0,"scores":[120,120,120],"hands":["JH QS AC 10S KH","8H 7S 8D QH JS","QD 10H 9H AS 7D"],"turned":"KD","pot":0,"extra":"AH 10D 9S 8C JD","moves":["fold","swap","join","join","play JD"]},["play",[["C",14]]]]','throws_high_cards',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(22,12,'[{"format":1,"game":"swedish","rules":{"open_swap":true,"partial_swap":true},"dealer":0,"scores":[120,120,120],"hands":["JH QS AC 10S KH","8H 7S 8D QH JS","QD 10H 9H AS 7D"],"turned":"KD","pot":0,"extra":"AH 10D 9S 8C JD","moves":[]},["fold",[]]]','swaps_too_seldom plays_too_seldom',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(23,13,'[{"format":1,"game":"swedish","rules":{"open_swap":true,"partial_swap":true},"dealer":0,"scores":[120,120,120],"hands":["JH QS AC 10S KH","8H 7S 8D QH JS","QD 10H 9H AS 7D"],"turned":"KD","pot":0,"extra":"AH 10D 9S 8C JD","moves":["fold","swap","join","join","play JD","play AC","play 9S","play 10S","play KH","play AH"]},["play",[["C",8]]]]','leads_trumps_too_seldom leads_too_low',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(24,14,'[{"format":1,"game":"russian","rules":{"start":15,"party_call":"auto"},"dealer":0,"scores":[15,15],"hands":["JC KC AS KD 6H","7C 8D JD 10S JH"],"turned":"6S","passes":[0,0],"deals_left":2,"stock":"9S 10C 9C 7S 7H 10H QS AC JS AD KS 8S 6D 8H QC 8C QD 9D 10D KH QH AH 6C 7D 9H","moves":["exchange JD"]},["keep",[]]]','exchanges_too_few',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(25,14,'[{"format":1,"game":"russian","rules":{"start":15,"party_call":"auto"},"dealer":0,"scores":[15,15],"hands":["JC KC AS KD 6H","7C 8D JD 10S JH"],"turned":"6S","passes":[0,0],"deals_left":2,"stock":"9S 10C 9C 7S 7H 10H QS AC JS AD KS 8S 6D 8H QC 8C QD 9D 10D KH QH AH 6C 7D 9H","moves":["exchange JD","keep","leave","play JH","play 6H","play 9S","play AS","play KD","play 8D"]},["play",[["C",11]]]]','leads_too_low',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(26,15,'[{"format":1,"game":"russian","rules":{"start":15,"party_call":"auto"},"dealer":0,"scores":[15,15],"hands":["JC KC AS KD 6H","7C 8D JD 10S JH"],"turned":"6S","passes":[0,0],"deals_left":2,"stock":"9S 10C 9C 7S 7H 10H QS AC JS AD KS 8S 6D 8H QC 8C QD 9D 10D KH QH AH 6C 7D 9H","moves":[]},["exchange",[["D",11]]]]','gives_up_jacks exchanges_too_few gives_up_the_wrong_cards',1,NULL,0,0.0);
INSERT INTO "drill_positions" VALUES(27,15,'[{"format":1,"game":"russian","rules":{"start":15,"party_call":"auto"},"dealer":0,"scores":[15,15],"hands":["JC KC AS KD 6H","7C 8D JD 10S JH"],"turned":"6S","passes":[0,0],"deals_left":2,"stock":"9S 10C 9C 7S 7H 10H QS AC JS AD KS 8S 6D 8H QC 8C QD 9D 10D KH QH AH 6C 7D 9H","moves":["exchange JD","keep","leave","play JH","play 6H"]},["play",[["S",9]]]]','leads_trumps_too_often leads_too_high',1,NULL,0,0.0);
CREATE TABLE erasure_log (
    id TEXT PRIMARY KEY, -- random
    secret TEXT NOT NULL, -- the key of the hash
    digest TEXT NOT NULL, -- a keyed hash of a person's id, or of a grant's reason that named them
    erased_at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "erasure_log" VALUES('ebe6814e122c187d','724186272dd4ab9f3751d380e7eddd48029dc0dbddf17e30cda1cec47e798eee','b81c53ed3a886cb75e62493898f3e0f2d1f74df7c539e52a94b359855df9c4e7',1767225600.0);
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- a keyed hash of the server's id and the person's
    expires_at REAL NOT NULL,
    fresh_until REAL NOT NULL, -- the end of the day that allows one new starting balance
    repeated INTEGER NOT NULL, -- erased again within that day
    topped_up_at REAL,
    barred_as INTEGER -- their account, if the host of an open table had removed them
, last_dailies TEXT) WITHOUT ROWID;
INSERT INTO "erasures" VALUES('b81c53ed3a886cb75e62493898f3e0f2d1f74df7c539e52a94b359855df9c4e7',1767312000.0,1767312000.0,0,NULL,NULL,'{}');
CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "facts" VALUES('application',1456074443980800000);
INSERT INTO "facts" VALUES('clock','{"running":0.0,"trusted":1767225600.0,"machine":1767225600.0,"gap":0.0,"gap_since":0.0}');
INSERT INTO "facts" VALUES('commands','f6188fe51b44eebcedd2443e1da52c43d64282d2962becf2a927c6cedecde60d');
INSERT INTO "facts" VALUES('daily_key','ee6efbf203e17055b50ac8ac04ce62d50b3c76390bff3c7039c24ccfae5a04db');
INSERT INTO "facts" VALUES('erasure_key','724186272dd4ab9f3751d380e7eddd48029dc0dbddf17e30cda1cec47e798eee');
INSERT INTO "facts" VALUES('nonce_key','0c4c4b485acb5ada1f73ae946936e7f428a7bcca2d5514851df86a6bb14fd510');
INSERT INTO "facts" VALUES('stamp','33076188bc535fb8 2');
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
INSERT INTO "ledger" VALUES(14,1767225600.0,1,7,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(15,1767225600.0,1,9,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(16,1767225600.0,1,10,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(17,1767225600.0,10,8,5,'ante',8,1,NULL);
INSERT INTO "ledger" VALUES(18,1767225600.0,7,8,5,'no_trick',8,1,NULL);
INSERT INTO "ledger" VALUES(19,1767225600.0,8,9,2,'tricks',8,1,NULL);
INSERT INTO "ledger" VALUES(20,1767225600.0,8,10,3,'tricks',8,1,NULL);
INSERT INTO "ledger" VALUES(21,1767225600.0,8,7,2,'pot_share',8,NULL,NULL);
INSERT INTO "ledger" VALUES(22,1767225600.0,8,9,2,'pot_share',8,NULL,NULL);
INSERT INTO "ledger" VALUES(23,1767225600.0,8,10,1,'pot_share',8,NULL,NULL);
INSERT INTO "ledger" VALUES(24,1767225600.0,10,11,5,'ante',11,1,NULL);
INSERT INTO "ledger" VALUES(25,1767225600.0,7,11,5,'no_trick',11,1,NULL);
INSERT INTO "ledger" VALUES(26,1767225600.0,11,9,2,'tricks',11,1,NULL);
INSERT INTO "ledger" VALUES(27,1767225600.0,11,10,3,'tricks',11,1,NULL);
INSERT INTO "ledger" VALUES(28,1767225600.0,11,7,2,'pot_share',11,NULL,NULL);
INSERT INTO "ledger" VALUES(29,1767225600.0,11,9,2,'pot_share',11,NULL,NULL);
INSERT INTO "ledger" VALUES(30,1767225600.0,11,10,1,'pot_share',11,NULL,NULL);
INSERT INTO "ledger" VALUES(31,1767225600.0,10,12,5,'ante',12,1,NULL);
INSERT INTO "ledger" VALUES(32,1767225600.0,7,12,5,'no_trick',12,1,NULL);
INSERT INTO "ledger" VALUES(33,1767225600.0,12,9,2,'tricks',12,1,NULL);
INSERT INTO "ledger" VALUES(34,1767225600.0,12,10,3,'tricks',12,1,NULL);
INSERT INTO "ledger" VALUES(35,1767225600.0,12,7,2,'pot_share',12,NULL,NULL);
INSERT INTO "ledger" VALUES(36,1767225600.0,12,9,2,'pot_share',12,NULL,NULL);
INSERT INTO "ledger" VALUES(37,1767225600.0,12,10,1,'pot_share',12,NULL,NULL);
INSERT INTO "ledger" VALUES(38,1767225600.0,10,13,5,'ante',13,1,NULL);
INSERT INTO "ledger" VALUES(39,1767225600.0,7,13,5,'no_trick',13,1,NULL);
INSERT INTO "ledger" VALUES(40,1767225600.0,13,9,2,'tricks',13,1,NULL);
INSERT INTO "ledger" VALUES(41,1767225600.0,13,10,3,'tricks',13,1,NULL);
INSERT INTO "ledger" VALUES(42,1767225600.0,13,7,2,'pot_share',13,NULL,NULL);
INSERT INTO "ledger" VALUES(43,1767225600.0,13,9,2,'pot_share',13,NULL,NULL);
INSERT INTO "ledger" VALUES(44,1767225600.0,13,10,1,'pot_share',13,NULL,NULL);
INSERT INTO "ledger" VALUES(45,1767225600.0,1,21,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(46,1767225600.0,1,23,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(47,1767225600.0,1,24,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(48,1767225610.0,21,22,5,'ante',22,1,NULL);
INSERT INTO "ledger" VALUES(49,1767225610.0,22,24,4,'tricks',22,1,NULL);
INSERT INTO "ledger" VALUES(50,1767225610.0,22,21,1,'tricks',22,1,NULL);
INSERT INTO "ledger" VALUES(51,1767225610.0,23,22,5,'ante',22,2,NULL);
INSERT INTO "ledger" VALUES(52,1767225610.0,1,25,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(53,1767225610.0,1,27,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(54,1767225620.0,25,26,10,'stake',26,NULL,NULL);
INSERT INTO "ledger" VALUES(55,1767225620.0,27,26,10,'stake',26,NULL,NULL);
INSERT INTO "ledger" VALUES(56,1767225620.0,1,35,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(57,1767225620.0,1,37,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(58,1767225630.0,35,36,10,'stake',36,NULL,NULL);
INSERT INTO "ledger" VALUES(59,1767225630.0,37,36,10,'stake',36,NULL,NULL);
INSERT INTO "ledger" VALUES(60,1767225630.0,1,40,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(61,1767225630.0,1,42,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(62,1767225630.0,1,43,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(63,1767225630.0,1,45,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(64,1767225630.0,1,46,120,'opening',NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(65,1767225630.0,46,44,5,'ante',44,1,NULL);
CREATE TABLE live_messages (
    kind TEXT NOT NULL,
    item_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    posted_at REAL NOT NULL, replaced_id INTEGER,
    PRIMARY KEY (kind, item_id)
) WITHOUT ROWID;
INSERT INTO "live_messages" VALUES('challenge',1,1456074443980800004,1456074443980800195,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('night',1,1456074443980800004,1456074443980800083,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('night',2,1456074443980800004,1456074443980800247,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('panel',1,1456074443980800004,1456074443980800078,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',3,1456074443980800004,1456074443980800022,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',8,1456074443980800004,1456074443980800092,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',11,1456074443980800004,1456074443980800117,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',12,1456074443980800004,1456074443980800142,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',13,1456074443980800004,1456074443980800167,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',19,1456074443980800004,1456074443980800261,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',20,1456074443980800004,1456074443980800294,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',22,1456074443980800004,1456074443980800310,1767225600.0,NULL);
INSERT INTO "live_messages" VALUES('table',26,1456074443980800004,1456074485923840024,1767225610.0,NULL);
INSERT INTO "live_messages" VALUES('table',29,1456074443980800004,1456074527866880029,1767225620.0,NULL);
INSERT INTO "live_messages" VALUES('table',32,1456074443980800004,1456074527866880043,1767225620.0,NULL);
INSERT INTO "live_messages" VALUES('table',36,1456074443980800004,1456074527866880053,1767225620.0,NULL);
INSERT INTO "live_messages" VALUES('table',39,1456074443980800004,1456074569809920006,1767225630.0,NULL);
INSERT INTO "live_messages" VALUES('table',41,1456074443980800004,1456074569809920014,1767225630.0,NULL);
INSERT INTO "live_messages" VALUES('table',44,1456074443980800004,1456074569809920025,1767225630.0,NULL);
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
INSERT INTO "members" VALUES(7,1456074443980800004,1456074443980800088,'Wera');
INSERT INTO "members" VALUES(9,1456074443980800004,1456074443980800089,'Yngve');
INSERT INTO "members" VALUES(10,1456074443980800004,1456074443980800090,'Zoe');
INSERT INTO "members" VALUES(14,1456074443980800004,1456074443980800201,'Vera');
INSERT INTO "members" VALUES(15,1456074443980800004,1456074443980800245,'P0');
INSERT INTO "members" VALUES(16,1456074443980800004,1456074443980800249,'P1');
INSERT INTO "members" VALUES(17,1456074443980800004,1456074443980800252,'P2');
INSERT INTO "members" VALUES(18,1456074443980800004,1456074443980800255,'P3');
INSERT INTO "members" VALUES(21,1456074443980800004,1456074443980800306,'Cleo');
INSERT INTO "members" VALUES(23,1456074443980800004,1456074443980800307,'Dag');
INSERT INTO "members" VALUES(24,1456074443980800004,1456074443980800308,'Eva');
INSERT INTO "members" VALUES(25,1456074443980800004,1456074485923840021,'Fedor');
INSERT INTO "members" VALUES(27,1456074443980800004,1456074485923840022,'Galya');
INSERT INTO "members" VALUES(28,1456074443980800004,1456074527866880026,'Hugo');
INSERT INTO "members" VALUES(30,1456074443980800004,1456074527866880027,'Ida');
INSERT INTO "members" VALUES(31,1456074443980800004,1456074527866880039,'Jon');
INSERT INTO "members" VALUES(33,1456074443980800004,1456074527866880040,'Kim');
INSERT INTO "members" VALUES(34,1456074443980800004,1456074527866880041,'Liv');
INSERT INTO "members" VALUES(35,1456074443980800004,1456074527866880050,'Max');
INSERT INTO "members" VALUES(37,1456074443980800004,1456074527866880051,'Nina');
INSERT INTO "members" VALUES(38,1456074443980800004,1456074569809920004,'Ola');
INSERT INTO "members" VALUES(40,1456074443980800004,1456074569809920011,'Pia');
INSERT INTO "members" VALUES(42,1456074443980800004,1456074569809920012,'Rolf');
INSERT INTO "members" VALUES(43,1456074443980800004,1456074569809920021,'Sam');
INSERT INTO "members" VALUES(45,1456074443980800004,1456074569809920022,'Tua');
INSERT INTO "members" VALUES(46,1456074443980800004,1456074569809920023,'Ulf');
CREATE TABLE mistakes (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    deal INTEGER NOT NULL, -- counted as in `pupils.deals`
    mistake TEXT NOT NULL
);
INSERT INTO "mistakes" VALUES(2,1,'[["swaps_too_seldom","plays_too_seldom"],1.4186,0.25]');
INSERT INTO "mistakes" VALUES(1,2,'[["plays_too_seldom"],2.5282,0.25]');
INSERT INTO "mistakes" VALUES(2,2,'[["plays_too_seldom"],8.2615,0.25]');
INSERT INTO "mistakes" VALUES(3,1,'[["swaps_too_seldom","plays_too_often"],4.1878,0.25]');
INSERT INTO "mistakes" VALUES(3,2,'[["swaps_too_seldom","plays_too_often"],4.1878,0.25]');
INSERT INTO "mistakes" VALUES(3,3,'[["swaps_too_seldom","plays_too_often"],4.1878,0.25]');
INSERT INTO "mistakes" VALUES(3,4,'[["swaps_too_seldom","plays_too_often"],4.1878,0.25]');
INSERT INTO "mistakes" VALUES(6,1,'[["exchanges_too_few"],0.0243,0.25]');
INSERT INTO "mistakes" VALUES(6,2,'[["exchanges_too_few"],0.0883,0.25]');
INSERT INTO "mistakes" VALUES(6,3,'[["leaves_the_turned_card"],0.0771,0.25]');
INSERT INTO "mistakes" VALUES(6,3,'[["exchanges_too_few"],0.0327,0.25]');
INSERT INTO "mistakes" VALUES(6,3,'[["leads_too_low"],0.0142,0.203332835562778]');
INSERT INTO "mistakes" VALUES(6,4,'[["exchanges_too_few"],0.0388,0.25]');
INSERT INTO "mistakes" VALUES(6,4,'[["throws_high_cards"],0.0089,0.1340044952290524]');
INSERT INTO "mistakes" VALUES(6,4,'[["throws_high_cards"],0.002,0.030113369714393795]');
INSERT INTO "mistakes" VALUES(6,5,'[["plays_too_often"],0.0847,0.25]');
INSERT INTO "mistakes" VALUES(7,1,'[["exchanges_too_few"],0.1941,0.25]');
INSERT INTO "mistakes" VALUES(8,1,'[["exchanges_too_few"],0.1078,0.25]');
INSERT INTO "mistakes" VALUES(9,1,'[["exchanges_too_few"],0.0333,0.15407318039948129]');
INSERT INTO "mistakes" VALUES(10,1,'[["exchanges_too_few"],0.0324,0.13944260809504783]');
INSERT INTO "mistakes" VALUES(11,1,'[["throws_high_cards"],1.5151,0.25]');
INSERT INTO "mistakes" VALUES(12,1,'[["swaps_too_seldom","plays_too_seldom"],2.0014,0.25]');
INSERT INTO "mistakes" VALUES(13,1,'[["leads_trumps_too_seldom","leads_too_low"],0.1649,0.05153124923212454]');
INSERT INTO "mistakes" VALUES(14,1,'[["exchanges_too_few"],0.1111,0.25]');
INSERT INTO "mistakes" VALUES(14,1,'[["leaves_the_turned_card"],0.072,0.25]');
INSERT INTO "mistakes" VALUES(14,1,'[["leads_too_low"],0.0234,0.1242827458764075]');
INSERT INTO "mistakes" VALUES(15,1,'[["gives_up_jacks","exchanges_too_few","gives_up_the_wrong_cards"],0.4175,0.25]');
INSERT INTO "mistakes" VALUES(15,1,'[["leads_trumps_too_often","leads_too_high"],0.0116,0.061610259844677745]');
INSERT INTO "mistakes" VALUES(15,1,'[["leads_too_high"],0.0073,0.03877197386777134]');
CREATE TABLE night_points (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, week, account)
) WITHOUT ROWID;
CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL, -- among its server's
    state TEXT NOT NULL,
    closed_at REAL,
    retired INTEGER NOT NULL DEFAULT 0 -- closed, and no longer shown
);
INSERT INTO "nights" VALUES(1,1456074443980800004,1,'{"id":1,"number":1,"guild_id":1456074443980800004,"channel_id":1456074443980800075,"parent_id":1456074443980800075,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"night","markers":false,"hints":false,"deals":8,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"planned_rounds":3,"organiser":0,"opened_at":1767225600.0,"starts_at":1767380400.0,"is_weekly":true,"weekly":["2026-01-02T19:00:00","UTC"],"followed_by":null,"moves":0,"roll_call":false,"announced_at":0.0,"entrants":[],"withdrawn":[],"removed":[],"seen_at":{},"rounds":[],"threads":{},"threads_made":[],"paused_at":null,"pauses_taken":0,"is_cut_short":false,"ending":null}',NULL,0);
INSERT INTO "nights" VALUES(2,1456074443980800004,2,'{"id":2,"number":2,"guild_id":1456074443980800004,"channel_id":1456074443980800074,"parent_id":1456074443980800074,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"night","markers":false,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"planned_rounds":2,"organiser":15,"opened_at":1767225600.0,"starts_at":null,"is_weekly":false,"weekly":null,"followed_by":null,"moves":0,"roll_call":false,"announced_at":0.0,"entrants":[15,16,17,18],"withdrawn":[],"removed":[],"seen_at":{},"rounds":[[{"people":[17,15,16,18],"table_id":19,"moved":false,"ending":"played_out","scores":{"17":[3,8,[3,0.0333,-0.0546]],"15":[4,21,[4,0.1993,0.0162]],"16":[2,1,[4,0.1109,-0.043]],"18":[1,-5,[3,0.037,-0.0526]]},"awaits_verdict":false}],[{"people":[15,17,16,18],"table_id":20,"moved":false,"ending":null,"scores":{},"awaits_verdict":false}]],"threads":{"1":1456074443980800259},"threads_made":[1456074443980800259],"paused_at":null,"pauses_taken":0,"is_cut_short":false,"ending":null}',NULL,0);
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    item_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    lapses_at REAL NOT NULL,
    occasion INTEGER NOT NULL,
    is_owed INTEGER NOT NULL DEFAULT 1,
    is_withdrawn INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER, -- while its message is up
    UNIQUE (guild_id, kind, item_id, name, occasion)
);
CREATE TABLE panels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    pinned_id INTEGER, -- the message that has been pinned, whether or not it still is
    is_retired INTEGER NOT NULL DEFAULT 0 -- its message is still to be deleted
);
INSERT INTO "panels" VALUES(1,1456074443980800004,1456074443980800075,1456074443980800078,0);
CREATE TABLE pings (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    deal_number INTEGER NOT NULL, -- the turn that it was for
    moves_made INTEGER NOT NULL
);
INSERT INTO "pings" VALUES(19,1456074443980800262,0,0);
INSERT INTO "pings" VALUES(20,1456074632711897088,1,0);
INSERT INTO "pings" VALUES(22,1456074674654937088,2,5);
INSERT INTO "pings" VALUES(26,1456074716597977088,2,5);
INSERT INTO "pings" VALUES(32,1456074716597977089,1,0);
INSERT INTO "pings" VALUES(36,1456074569809920003,1,1);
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
    touched_at REAL NOT NULL, second_try TEXT,
    UNIQUE (player, kind, game)
);
INSERT INTO "private_games" VALUES(-203520100701445,6,'practice','russian','{"id":-203520100701445,"house":0,"guild_id":0,"channel_id":0,"language":"","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"stake","markers":false,"hints":true,"deals":60,"one_round":false,"clock":0,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":1,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-2,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[1,-1,-2],"turn":{"key":[1,1],"player":1,"mover":"person","started_at":0.0,"hurried":false,"overdue":false,"own_tap":true},"sheet":[],"pauses":{},"hosting":{"host":1,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":0.0,"host_touched_at":0.0,"rested_at":0.0,"hurried_at":null},"seating":{"next_dealer":2,"waiting":[],"arrivals":[],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[1]},"pot":{"markers":0,"rounds_from":null,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":false,"judged":{"1":[0.0,0.0,true,"",false]},"own_moves":[],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 1, "scores": [100, 100, 100], "hands": ["JC 8D 8C JH 8S", "7H 8H KH AD 9D", "10S 7C 9S 10D QH"], "turned": "AS", "passes": [0, 0, 0], "stock": "QS 6H JS KC AH 7S QC 9H 6D 10C AC KD 9C 6C JD 6S 10H 7D QD KS", "moves": ["exchange 7C 10D QH"]}',1767225600.0,NULL);
INSERT INTO "private_games" VALUES(-47652493317173,6,'daily','russian','{"id":-47652493317173,"house":0,"guild_id":0,"channel_id":0,"language":"","options":{"rules":{"game":"russian","rules":{}},"format":"stake","markers":false,"hints":false,"deals":5,"one_round":false,"clock":0,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"closed","seats":[{"player":1,"score":30,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":24,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-2,"score":21,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":5,"lineup":[1,-1,-2],"turn":null,"sheet":[{"1":-2,"-1":-2,"-2":-1},{"1":5,"-1":0,"-2":-5},{"1":-2,"-1":-2,"-2":-1},{"1":-1,"-1":-3,"-2":-1},{"1":5,"-1":-1,"-2":-4}],"pauses":{},"hosting":{"host":1,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":0.0,"host_touched_at":0.0,"rested_at":0.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[],"departures":[],"topped_up":[],"seen_at":{},"gathering":false,"ready":[]},"pot":{"markers":0,"rounds_from":null,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"1":[0.0,0.0,true,"",false]},"own_moves":[0,4,9,11,14],"choices_missed":{},"unjudged":[5],"tallies":{}},"closing":{"ending":"played_out","winding_up":false,"winner":-2,"prize":0,"balances":{}}}','{"format": 1, "game": "russian", "rules": {}, "dealer": 2, "scores": [25, 25, 25], "hands": ["10C 8H 7H JD 9C", "9H 7S 6D 10S 8S", "8D 6H QS JS 6C"], "turned": "KS", "passes": [0, 0, 0], "stock": "KD KH 7D 7C QC AC 8C 10H JH 10D 9S KC 6S AH AS JC AD 9D QH QD", "moves": ["keep", "exchange 6D 9H", "exchange 6C 8D 6H", "take 7D", "play 10C", "play 8S", "play 7C", "play KD", "play JS", "play JD", "play QS", "play 7H", "play 7S", "play KS", "play 9C", "play 10S", "play QC", "play 8H", "play KH"]}',1767225600.0,NULL);
INSERT INTO "private_games" VALUES(-981638509256,6,'daily','swedish','{"id":-981638509256,"house":0,"guild_id":0,"channel_id":0,"language":"","options":{"rules":{"game":"swedish","rules":{}},"format":"stake","markers":false,"hints":false,"deals":5,"one_round":false,"clock":0,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":1,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-2,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-3,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[1,-1,-2,-3],"turn":{"key":[1,3],"player":1,"mover":"person","started_at":0.0,"hurried":false,"overdue":false,"own_tap":true},"sheet":[],"pauses":{},"hosting":{"host":1,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":0.0,"host_touched_at":0.0,"rested_at":0.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[],"departures":[],"topped_up":[],"seen_at":{},"gathering":false,"ready":[]},"pot":{"markers":0,"rounds_from":null,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"1":[0.0,0.0,true,"",false]},"own_moves":[],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [100, 100, 100, 100], "hands": ["JS JC JH 7D 10D", "QS AS KH AC 9D", "QD 7H KS 9C QC", "KD 8H AH QH JD"], "turned": "7S", "pot": 0, "extra": "KC 10S 9S AD 8S", "moves": ["swap", "join", "fold"]}',1767225600.0,NULL);
CREATE TABLE "private_players" (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    UNIQUE (user_id, guild_id)
);
INSERT INTO "private_players" VALUES(1,1456074443980800004,1456074443980800018);
INSERT INTO "private_players" VALUES(2,1456074443980800004,1456074443980800019);
INSERT INTO "private_players" VALUES(3,1456074443980800004,1456074443980800088);
INSERT INTO "private_players" VALUES(4,1456074443980800004,1456074443980800089);
INSERT INTO "private_players" VALUES(5,1456074443980800004,1456074443980800090);
INSERT INTO "private_players" VALUES(6,1456074443980800004,1456074443980800201);
INSERT INTO "private_players" VALUES(7,1456074443980800004,1456074443980800245);
INSERT INTO "private_players" VALUES(8,1456074443980800004,1456074443980800249);
INSERT INTO "private_players" VALUES(9,1456074443980800004,1456074443980800252);
INSERT INTO "private_players" VALUES(10,1456074443980800004,1456074443980800255);
INSERT INTO "private_players" VALUES(11,1456074443980800004,1456074443980800306);
INSERT INTO "private_players" VALUES(12,1456074443980800004,1456074443980800307);
INSERT INTO "private_players" VALUES(13,1456074443980800004,1456074443980800308);
INSERT INTO "private_players" VALUES(14,1456074443980800004,1456074485923840021);
INSERT INTO "private_players" VALUES(15,1456074443980800004,1456074485923840022);
INSERT INTO "private_players" VALUES(16,1456074443980800004,1456074569809920004);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES private_players ON DELETE CASCADE,
    game TEXT NOT NULL,
    deals INTEGER NOT NULL DEFAULT 0, -- how many have been judged
    drill TEXT, -- the latest sitting
    touched_at REAL NOT NULL,
    UNIQUE (player, game)
);
INSERT INTO "pupils" VALUES(1,1,'swedish',2,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(2,2,'swedish',2,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(3,3,'swedish',4,'{"id":-29516635149466,"question":{"puzzle":[[{"format":1,"game":"swedish","rules":{},"dealer":2,"scores":[120,120,120],"hands":["7H 8H 9S 7D 8D","AH KH QS 10D 8C","AC KC AS 9D 10H"],"turned":"7C","pot":0,"extra":"JH JS JD QD KD","moves":[]},["join",[]]],["swap",[]],["no_trick",0.125,0.98046875,"",0]],"choices":[["swap",[]],["join",[]]],"is_look_alike":false,"position":[6,[{"format":1,"game":"swedish","rules":{},"dealer":2,"scores":[120,120,120],"hands":["7C 8C 9D 7S 8S","AC KC QD 10S 8H","AH KH AD 9S 10C"],"turned":"7H","pot":0,"extra":"JC JD JS QS KS","moves":[]},["join",[]]],["swaps_too_seldom","plays_too_often"],true,false,0]},"number":1,"answers":[]}',1767225600.0);
INSERT INTO "pupils" VALUES(4,4,'swedish',4,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(5,5,'swedish',4,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(6,6,'russian',5,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(7,7,'russian',1,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(8,8,'russian',1,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(9,9,'russian',1,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(10,10,'russian',1,NULL,1767225600.0);
INSERT INTO "pupils" VALUES(11,11,'swedish',1,NULL,1767225610.0);
INSERT INTO "pupils" VALUES(12,12,'swedish',1,NULL,1767225610.0);
INSERT INTO "pupils" VALUES(13,13,'swedish',1,NULL,1767225610.0);
INSERT INTO "pupils" VALUES(14,14,'russian',1,NULL,1767225620.0);
INSERT INTO "pupils" VALUES(15,15,'russian',1,NULL,1767225620.0);
INSERT INTO "pupils" VALUES(16,16,'swedish',1,NULL,1767225630.0);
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
INSERT INTO "ratings" VALUES(2,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.25,0.1383,true,"",true]],"history":[],"played_at":[1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(4,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.25,0.1556,true,"",true],[0.25,0.1383,true,"",true]],"history":[],"played_at":[1767225600.0,1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(7,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.2602,0.1795,true,"",false],[0.2602,0.1795,true,"",false],[0.2602,0.1795,true,"",false],[0.2602,0.1795,true,"",false]],"history":[],"played_at":[1767225600.0,1767225600.0,1767225600.0,1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(9,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.0337,0.0714,true,"",false],[0.0337,0.0714,true,"",false],[0.0337,0.0714,true,"",false],[0.0337,0.0714,true,"",false]],"history":[],"played_at":[1767225600.0,1767225600.0,1767225600.0,1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(10,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.0,0.2428,true,"",false],[0.0,0.2428,true,"",false],[0.0,0.2428,true,"",false],[0.0,0.2428,true,"",false]],"history":[],"played_at":[1767225600.0,1767225600.0,1767225600.0,1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(14,'russian',1456074443980800004,'{"game":"russian","deals":[[0.2636,0.2689,true,"",false],[0.2588,0.3106,true,"",false],[0.7577,0.5581,true,"",false],[0.4337,0.3887,true,"",false],[0.2631,0.2717,true,"",false]],"history":[689],"played_at":[1767225600.0,1767225600.0,1767225600.0,1767225600.0,1767225600.0]}',689,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(18,'russian',1456074443980800004,'{"game":"russian","deals":[[0.1592,0.1448,true,"",false]],"history":[],"played_at":[1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(16,'russian',1456074443980800004,'{"game":"russian","deals":[[0.264,0.2434,true,"",false]],"history":[],"played_at":[1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(17,'russian',1456074443980800004,'{"game":"russian","deals":[[0.1541,0.1481,true,"",false]],"history":[],"played_at":[1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(15,'russian',1456074443980800004,'{"game":"russian","deals":[[0.275,0.4223,true,"",false]],"history":[],"played_at":[1767225600.0]}',NULL,NULL,1772409600.0);
INSERT INTO "ratings" VALUES(21,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.2824,0.2423,true,"",false]],"history":[],"played_at":[1767225610.0]}',NULL,NULL,1772409610.0);
INSERT INTO "ratings" VALUES(23,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.25,0.1957,true,"",true]],"history":[],"played_at":[1767225610.0]}',NULL,NULL,1772409610.0);
INSERT INTO "ratings" VALUES(24,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.3343,0.3504,true,"",false]],"history":[],"played_at":[1767225610.0]}',NULL,NULL,1772409610.0);
INSERT INTO "ratings" VALUES(14,'swedish',1456074443980800004,'{"game":"swedish","deals":[[0.0,0.0,false,"739617 1",false]],"history":[],"played_at":[]}',NULL,NULL,0.0);
INSERT INTO "ratings" VALUES(25,'russian',1456074443980800004,'{"game":"russian","deals":[[0.6413,0.5487,true,"",false]],"history":[],"played_at":[1767225620.0]}',NULL,NULL,1772409620.0);
INSERT INTO "ratings" VALUES(27,'russian',1456074443980800004,'{"game":"russian","deals":[[0.3504,0.3655,true,"",false]],"history":[],"played_at":[1767225620.0]}',NULL,NULL,1772409620.0);
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    given INTEGER NOT NULL, -- Discord has confirmed it
    erased_at REAL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
CREATE TABLE role_warnings (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    reason TEXT NOT NULL
);
CREATE TABLE season_scores (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    total INTEGER NOT NULL,
    worst_week INTEGER NOT NULL,
    weeks INTEGER NOT NULL,
    from_nights INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, account)
) WITHOUT ROWID;
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    counts_from REAL NOT NULL, -- a daily that was finished no later than this earns nothing
    open_week INTEGER NOT NULL, -- the first week that is not yet in season_scores
    weeks_scored INTEGER NOT NULL, -- how many of the earlier weeks gave anybody points
    first_week INTEGER, -- this and the next two are NULL in a season that has no length
    last_week INTEGER,
    ends_at REAL,
    ended_at REAL,
    kept_balances INTEGER NOT NULL,
    champion INTEGER, -- an account; NULL also once it is erased
    champion_points INTEGER, -- NULL if nobody was crowned
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800004,1,0.0,739621,0,NULL,NULL,NULL,1767225600.0,0,NULL,NULL);
INSERT INTO "seasons" VALUES(1456074443980800004,2,1767225600.0,739614,0,739614,739635,1769414400.0,NULL,0,NULL,NULL);
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(21,22);
INSERT INTO "seats" VALUES(23,22);
INSERT INTO "seats" VALUES(24,22);
INSERT INTO "seats" VALUES(43,44);
INSERT INTO "seats" VALUES(45,44);
INSERT INTO "seats" VALUES(46,44);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL,
    preferences TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
, missing_since REAL);
INSERT INTO "servers" VALUES(1456074443980800004,1,'{"starting_balance":120,"club_channel":1456074443980800075,"season_weeks":4,"house_rules":{"russian":{"aces":true}}}',2,NULL,NULL);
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
, nights_won INTEGER NOT NULL DEFAULT 0, dailies INTEGER NOT NULL DEFAULT 0);
INSERT INTO "statistics" VALUES(2,2,1,1,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(4,2,2,0,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(7,4,0,0,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(9,4,0,8,0,0,0,2,0,0);
INSERT INTO "statistics" VALUES(10,4,0,12,0,0,0,3,0,0);
INSERT INTO "statistics" VALUES(14,5,0,5,0,0,0,0,0,1);
INSERT INTO "statistics" VALUES(15,1,0,1,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(16,1,0,1,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(17,1,0,3,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(18,1,0,0,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(21,1,0,1,0,0,0,1,0,0);
INSERT INTO "statistics" VALUES(23,1,1,0,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(24,1,0,4,0,0,0,4,0,0);
INSERT INTO "statistics" VALUES(25,1,0,3,0,0,0,0,0,0);
INSERT INTO "statistics" VALUES(27,1,0,2,0,0,0,0,0,0);
CREATE TABLE subscribers (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    called_at REAL NOT NULL DEFAULT 0,
    called_to INTEGER, -- the lobby of their latest call, while it is open
    unanswered INTEGER NOT NULL DEFAULT 0 -- calls since they last played
);
INSERT INTO "subscribers" VALUES(7,0.0,NULL,0);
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
INSERT INTO "tables" VALUES(3,1456074443980800004,1456074443980800007,'{"id":3,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800007,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":true,"hints":false,"deals":2,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"closed","seats":[{"player":2,"score":100,"passes":1,"timeouts":0,"away":false,"left":false,"filler":false},{"player":4,"score":95,"passes":2,"timeouts":0,"away":false,"left":false,"filler":false},{"player":5,"score":105,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":2,"lineup":[2,4,5],"turn":null,"sheet":[{"2":0,"4":0,"5":-10},{"2":0,"4":-5,"5":15}],"pauses":{},"hosting":{"host":2,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225600.0,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":2,"waiting":[],"arrivals":[2,4,5],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[2,4,5]},"pot":{"markers":0,"rounds_from":2,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"2":[0.0,0.0,true,"",false],"4":[0.0,0.0,true,"",false],"5":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3],"choices_missed":{},"unjudged":[],"tallies":{"2":[1,2.5282,-0.04],"4":[2,9.6801,0.9239],"5":[4,7.9923,1.6645]}},"closing":{"ending":"played_out","winding_up":false,"winner":null,"prize":0,"balances":{"2":100,"4":95,"5":105}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 1, "scores": [100, 100, 90], "hands": ["10H 7S 7C 9S 10S", "7D AD AS AH JD", "QD KH 9H KD JC"], "turned": "KS", "pot": 10, "extra": "8C QC QH JH 7H", "moves": ["swap", "join", "fold", "fold"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(8,1456074443980800004,1456074443980800075,'{"id":8,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800075,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":true,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"closed","seats":[{"player":7,"score":117,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":9,"score":124,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":10,"score":119,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[7,9,10],"turn":null,"sheet":[{"7":-5,"9":2,"10":-2}],"pauses":{},"hosting":{"host":7,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225600.0,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[7,9,10],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[7,9,10]},"pot":{"markers":0,"rounds_from":1,"share_outs":[{"after_deal":1,"antes":{},"shares":{"7":2,"9":2,"10":1},"is_equal":true,"reason":"closing"}],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"7":[0.0,0.0,true,"",false],"9":[0.0,0.0,true,"",false],"10":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14],"choices_missed":{},"unjudged":[],"tallies":{"7":[5,4.2207,-0.8124],"9":[4,0.1078,-0.5252],"10":[4,0.0,1.6297]}},"closing":{"ending":"played_out","winding_up":false,"winner":null,"prize":0,"balances":{"7":117,"9":124,"10":119}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [120, 120, 120], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(11,1456074443980800004,1456074443980800075,'{"id":11,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800075,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":true,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"closed","seats":[{"player":7,"score":114,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":9,"score":128,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":10,"score":118,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[7,9,10],"turn":null,"sheet":[{"7":-5,"9":2,"10":-2}],"pauses":{},"hosting":{"host":7,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225600.0,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[7,9,10],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[7,9,10]},"pot":{"markers":0,"rounds_from":1,"share_outs":[{"after_deal":1,"antes":{},"shares":{"7":2,"9":2,"10":1},"is_equal":true,"reason":"closing"}],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"7":[0.0,0.0,true,"",false],"9":[0.0,0.0,true,"",false],"10":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14],"choices_missed":{},"unjudged":[],"tallies":{"7":[5,4.2207,-0.8124],"9":[4,0.1078,-0.5252],"10":[4,0.0,1.6297]}},"closing":{"ending":"played_out","winding_up":false,"winner":null,"prize":0,"balances":{"7":114,"9":128,"10":118}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [117, 124, 119], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(12,1456074443980800004,1456074443980800075,'{"id":12,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800075,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":true,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"closed","seats":[{"player":7,"score":111,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":9,"score":132,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":10,"score":117,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[7,9,10],"turn":null,"sheet":[{"7":-5,"9":2,"10":-2}],"pauses":{},"hosting":{"host":7,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225600.0,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[7,9,10],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[7,9,10]},"pot":{"markers":0,"rounds_from":1,"share_outs":[{"after_deal":1,"antes":{},"shares":{"7":2,"9":2,"10":1},"is_equal":true,"reason":"closing"}],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"7":[0.0,0.0,true,"",false],"9":[0.0,0.0,true,"",false],"10":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14],"choices_missed":{},"unjudged":[],"tallies":{"7":[5,4.2207,-0.8124],"9":[4,0.1078,-0.5252],"10":[4,0.0,1.6297]}},"closing":{"ending":"played_out","winding_up":false,"winner":null,"prize":0,"balances":{"7":111,"9":132,"10":117}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [114, 128, 118], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(13,1456074443980800004,1456074443980800075,'{"id":13,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800075,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":true,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"closed","seats":[{"player":7,"score":108,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":9,"score":136,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":10,"score":116,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[7,9,10],"turn":null,"sheet":[{"7":-5,"9":2,"10":-2}],"pauses":{},"hosting":{"host":7,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225600.0,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[7,9,10],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[7,9,10]},"pot":{"markers":0,"rounds_from":1,"share_outs":[{"after_deal":1,"antes":{},"shares":{"7":2,"9":2,"10":1},"is_equal":true,"reason":"closing"}],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"7":[0.0,0.0,true,"",false],"9":[0.0,0.0,true,"",false],"10":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14],"choices_missed":{},"unjudged":[],"tallies":{"7":[5,4.2207,-0.8124],"9":[4,0.1078,-0.5252],"10":[4,0.0,1.6297]}},"closing":{"ending":"played_out","winding_up":false,"winner":null,"prize":0,"balances":{"7":108,"9":136,"10":116}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [111, 132, 117], "hands": ["7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"], "turned": "7H", "pot": 0, "extra": "JC JD JS QS KS", "moves": ["join", "join", "join", "play 8S", "play 10S", "play 9S", "play 8H", "play AH", "play 7S", "play KH", "play 9D", "play QD", "play AD", "play 8C", "play AC", "play 10C", "play 7C", "play KC"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(19,1456074443980800004,1456074443980800259,'{"id":19,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800259,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"night","markers":false,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"night":{"night_id":2,"channel_id":1456074443980800074,"round":1,"rounds":2,"number":1},"stage":"closed","seats":[{"player":18,"score":105,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":16,"score":99,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":17,"score":92,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":15,"score":79,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[18,16,17,15],"turn":null,"sheet":[{"18":5,"16":-1,"17":-8,"15":-21}],"pauses":{},"hosting":{"host":18,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225600.0,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":1,"waiting":[],"arrivals":[15,16,17,18],"departures":[],"topped_up":[],"seen_at":{},"gathering":false,"ready":[17,15,16,18]},"pot":{"markers":0,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"18":[0.0,0.0,true,"",false],"16":[0.0,0.0,true,"",false],"17":[0.0,0.0,true,"",false],"15":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20],"choices_missed":{"16":-4,"17":-3,"15":-4,"18":-3},"unjudged":[],"tallies":{"18":[3,0.037,-0.0526],"16":[4,0.1109,-0.043],"17":[3,0.0333,-0.0546],"15":[4,0.1993,0.0162]}},"closing":{"ending":"played_out","winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 0, "scores": [100, 100, 100, 100], "hands": ["6C 9S 6D QD QH", "7C KD 8C 6H 9C", "9H 9D JC AS 7D", "AH 10H 8H JS QS"], "turned": "8D", "passes": [0, 0, 0, 0], "deals_left": 0, "stock": "KC 7S QC JD JH 10C 10D 6S KH AC AD 7H KS 10S 8S", "moves": ["exchange 7C", "keep", "keep", "keep", "take QD", "play 9C", "play JC", "play 10H", "play 6C", "play 7D", "play JS", "play 8D", "play KD", "play 8C", "play 9D", "play 8H", "play 6D", "play AS", "play QS", "play 9S", "play KC", "play 9H", "play AH", "play QH", "play 6H"]}',1767225600.0,1767225600.0,1);
INSERT INTO "tables" VALUES(20,1456074443980800004,1456074443980800259,'{"id":20,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800259,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"night","markers":false,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"night":{"night_id":2,"channel_id":1456074443980800074,"round":2,"rounds":2,"number":1},"stage":"playing","seats":[{"player":17,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":15,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":16,"score":100,"passes":0,"timeouts":1,"away":false,"left":false,"filler":false},{"player":18,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[17,15,16,18],"turn":{"key":[1,1],"player":18,"mover":"person","started_at":1767225659.9975,"hurried":false,"overdue":false,"own_tap":false},"sheet":[],"pauses":{},"hosting":{"host":17,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225659.9975,"host_touched_at":1767225600.0,"rested_at":1767225600.0,"hurried_at":null},"seating":{"next_dealer":2,"waiting":[],"arrivals":[15,16,17,18],"departures":[],"topped_up":[],"seen_at":{},"gathering":false,"ready":[15,17,16,18]},"pot":{"markers":0,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[16],"moved_in_person":false,"judged":{"17":[0.0,0.0,true,"",false],"15":[0.0,0.0,true,"",false],"16":[0.0,0.0,false,"",false],"18":[0.0,0.0,true,"",false]},"own_moves":[],"choices_missed":{"16":1},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "russian", "rules": {"aces": true}, "dealer": 1, "scores": [100, 100, 100, 100], "hands": ["8S KH KD JH KS", "9S 8D AD 10D 8C", "9D QS KC 6S JC", "10H 6H 7H QH QD"], "turned": "AS", "passes": [0, 0, 0, 0], "deals_left": 0, "stock": "6C 9C 8H JD 9H 7S AC 6D JS 7C 10S AH QC 7D 10C", "moves": ["pass"]}',1767225659.9975,NULL,0);
INSERT INTO "tables" VALUES(22,1456074443980800004,1456074443980800008,'{"id":22,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800008,"language":"en","options":{"rules":{"game":"swedish","rules":{"open_swap":true,"partial_swap":true}},"format":"cash","markers":true,"hints":false,"deals":3,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":21,"score":116,"passes":0,"timeouts":1,"away":false,"left":false,"filler":false},{"player":23,"score":120,"passes":1,"timeouts":0,"away":false,"left":false,"filler":false},{"player":24,"score":124,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":2,"lineup":[21,23,24],"turn":{"key":[2,6],"player":23,"mover":"person","started_at":1767225669.9975,"hurried":false,"overdue":false,"own_tap":false},"sheet":[{"21":-4,"23":0,"24":4}],"pauses":{},"hosting":{"host":21,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":1767225600.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225669.9975,"host_touched_at":1767225620.0,"rested_at":1767225610.0,"hurried_at":null},"seating":{"next_dealer":2,"waiting":[],"arrivals":[21,23,24],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[21,23,24]},"pot":{"markers":0,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[21],"moved_in_person":true,"judged":{"21":[0.0,0.0,false,"",false],"23":[0.0,0.0,true,"",false],"24":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4],"choices_missed":{},"unjudged":[],"tallies":{"21":[5,1.6186,-0.5237],"23":[1,2.0014,-0.7873],"24":[5,1.9351,1.1315]}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "swedish", "rules": {"open_swap": true, "partial_swap": true}, "dealer": 1, "scores": [116, 120, 124], "hands": ["QD KD 9H 9S JS", "JH 8H 7C AD 9C", "JD 8C KS AC QS"], "turned": "10D", "pot": 0, "extra": "QC 9D AH 8S 10S", "moves": ["swap", "join", "join", "join", "play QC", "play QD"]}',1767225669.9975,NULL,0);
INSERT INTO "tables" VALUES(26,1456074443980800004,1456074443980800009,'{"id":26,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800009,"language":"en","options":{"rules":{"game":"russian","rules":{"start":15,"party_call":"auto"}},"format":"stake","markers":true,"hints":false,"deals":3,"one_round":false,"clock":60,"stake":10,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":25,"score":12,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":27,"score":13,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":2,"lineup":[25,27],"turn":{"key":[2,5],"player":25,"mover":"person","started_at":1767225620.0,"hurried":true,"overdue":false,"own_tap":false},"sheet":[{"25":-3,"27":-2}],"pauses":{},"hosting":{"host":25,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":1767225610.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225620.0,"host_touched_at":1767225620.0,"rested_at":1767225620.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[25,27],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[25,27]},"pot":{"markers":20,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"25":[0.0,0.0,true,"",false],"27":[0.0,0.0,true,"",false]},"own_moves":[0,1,2,3,4],"choices_missed":{},"unjudged":[],"tallies":{"25":[4,0.2097,0.0606],"27":[3,0.4364,0.095]}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "russian", "rules": {"start": 15, "party_call": "auto"}, "dealer": 1, "scores": [12, 13], "hands": ["QS KD QC JH JS", "QH JD 6D 9H 6S"], "turned": "7C", "passes": [0, 0], "deals_left": 1, "stock": "AS 9D 8S 7H JC KC 10S 10D 8C 7S KH 10C 9S 6C 8D QD 10H KS AD 6H 7D 9C AC 8H AH", "moves": ["keep", "keep", "leave", "play QC", "play 6D"]}',1767225664.9975,NULL,0);
INSERT INTO "tables" VALUES(29,1456074443980800004,1456074443980800010,'{"id":29,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800010,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":false,"hints":true,"deals":2,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"lobby","seats":[{"player":28,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":30,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":0,"lineup":[],"turn":null,"sheet":[],"pauses":{},"hosting":{"host":28,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225620.0,"host_touched_at":1767225620.0,"rested_at":0.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[28,30],"departures":[],"topped_up":[],"seen_at":{"28":1767225620.0,"30":1767225620.0},"gathering":false,"ready":[]},"pot":{"markers":0,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{},"own_moves":[],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}',NULL,1767225620.0,NULL,0);
INSERT INTO "tables" VALUES(32,1456074443980800004,1456074443980800011,'{"id":32,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800011,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":false,"hints":true,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":31,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":33,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":34,"score":100,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[31,33,34],"turn":{"key":[1,0],"player":31,"mover":"person","started_at":1767225620.0,"hurried":true,"overdue":false,"own_tap":true},"sheet":[],"pauses":{},"hosting":{"host":31,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225620.0,"host_touched_at":1767225620.0,"rested_at":1767225620.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[31,33,34],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[31,33,34]},"pot":{"markers":0,"rounds_from":1,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":false,"judged":{"31":[0.0,0.0,true,"",false],"33":[0.0,0.0,true,"",false],"34":[0.0,0.0,true,"",false]},"own_moves":[],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [100, 100, 100], "hands": ["AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"], "turned": "7H", "pot": 0, "extra": "AC KC QC JC 10C", "moves": []}',1767225664.9975,NULL,0);
INSERT INTO "tables" VALUES(36,1456074443980800004,1456074443980800012,'{"id":36,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800012,"language":"en","options":{"rules":{"game":"russian","rules":{"start":5,"aces":true}},"format":"stake","markers":true,"hints":false,"deals":60,"one_round":false,"clock":43200,"stake":10,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":35,"score":5,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":37,"score":5,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[35,37],"turn":{"key":[1,1],"player":37,"mover":"person","started_at":1767225630.0,"hurried":false,"overdue":false,"own_tap":false},"sheet":[],"pauses":{},"hosting":{"host":35,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":1767225620.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225630.0,"host_touched_at":1767225630.0,"rested_at":1767225630.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[35,37],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[35,37]},"pot":{"markers":20,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"35":[0.0,0.0,true,"",false],"37":[0.0,0.0,true,"",false]},"own_moves":[0],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "russian", "rules": {"start": 5, "aces": true}, "dealer": 1, "scores": [5, 5], "hands": ["AH KH AS 7C 7D", "8H 9H 7S AC AD"], "turned": "7H", "passes": [0, 0], "stock": "JC 6C KC 9S 10D 6H 6S 8S QC 6D 10S JH KD 10C 9C QS 8D 8C QH KS JD 9D 10H QD JS", "moves": ["keep"]}',1767225630.0,NULL,0);
INSERT INTO "tables" VALUES(39,1456074443980800004,1456074443980800013,'{"id":39,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800013,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":false,"hints":true,"deals":2,"one_round":false,"clock":60,"stake":0,"level":"plain","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"resting","seats":[{"player":38,"score":95,"passes":1,"timeouts":0,"away":false,"left":false,"filler":false},{"player":-1,"score":105,"passes":0,"timeouts":0,"away":false,"left":false,"filler":true},{"player":-2,"score":100,"passes":1,"timeouts":0,"away":false,"left":false,"filler":true}],"deal_number":1,"lineup":[38,-1,-2],"turn":null,"sheet":[{"38":-5,"-1":5,"-2":0}],"pauses":{},"hosting":{"host":38,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225630.0,"host_touched_at":1767225630.0,"rested_at":1767225630.0,"hurried_at":null},"seating":{"next_dealer":1,"waiting":[],"arrivals":[38],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[38]},"pot":{"markers":0,"rounds_from":2,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"38":[0.0,0.0,true,"",false]},"own_moves":[3],"choices_missed":{},"unjudged":[],"tallies":{"38":[1,0.0,-0.6351],"-1":[0,0.0,-0.4652],"-2":[0,0.0,-0.3233]}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 0, "scores": [100, 100, 100], "hands": ["7H 10D 8S 8D 7C", "9S QS KD QD JD", "9D 8H 9H JS AD"], "turned": "9C", "pot": 0, "extra": "JC KC 7D 8C QC", "moves": ["swap", "join", "fold", "fold"]}',1767225630.0,NULL,0);
INSERT INTO "tables" VALUES(41,1456074443980800004,1456074443980800014,'{"id":41,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800014,"language":"en","options":{"rules":{"game":"russian","rules":{"aces":true}},"format":"stake","markers":true,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":10,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"lobby","seats":[{"player":40,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":42,"score":0,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":0,"lineup":[],"turn":null,"sheet":[],"pauses":{},"hosting":{"host":40,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225630.0,"host_touched_at":1767225630.0,"rested_at":0.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[40,42],"departures":[],"topped_up":[],"seen_at":{"40":1767225630.0,"42":1767225630.0},"gathering":false,"ready":[]},"pot":{"markers":0,"rounds_from":0,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{},"own_moves":[],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}',NULL,1767225630.0,NULL,0);
INSERT INTO "tables" VALUES(44,1456074443980800004,1456074443980800015,'{"id":44,"house":1,"guild_id":1456074443980800004,"channel_id":1456074443980800015,"language":"en","options":{"rules":{"game":"swedish","rules":{}},"format":"cash","markers":true,"hints":false,"deals":1,"one_round":false,"clock":60,"stake":0,"level":"expert","table_rules":{"fresh_pot":false,"until_empty":false}},"night":null,"stage":"playing","seats":[{"player":43,"score":120,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":45,"score":120,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false},{"player":46,"score":120,"passes":0,"timeouts":0,"away":false,"left":false,"filler":false}],"deal_number":1,"lineup":[43,45,46],"turn":{"key":[1,1],"player":45,"mover":"person","started_at":1767225630.0,"hurried":false,"overdue":false,"own_tap":false},"sheet":[],"pauses":{"cannot_post":1767225630.0},"hosting":{"host":43,"locked":false,"barred":[],"barred_before":[],"rules_changed_at":0.0,"terms_number":0,"pauses_taken":0},"timing":{"touched_at":1767225630.0,"host_touched_at":1767225630.0,"rested_at":1767225630.0,"hurried_at":null},"seating":{"next_dealer":0,"waiting":[],"arrivals":[43,45,46],"departures":[],"topped_up":[],"seen_at":{},"gathering":true,"ready":[43,45,46]},"pot":{"markers":0,"rounds_from":1,"share_outs":[],"loans":{}},"conduct":{"timed_out":[],"moved_in_person":true,"judged":{"43":[0.0,0.0,true,"",false],"45":[0.0,0.0,true,"",false],"46":[0.0,0.0,true,"",false]},"own_moves":[0],"choices_missed":{},"unjudged":[],"tallies":{}},"closing":{"ending":null,"winding_up":false,"winner":null,"prize":0,"balances":{}}}','{"format": 1, "game": "swedish", "rules": {}, "dealer": 2, "scores": [120, 120, 120], "hands": ["AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"], "turned": "7H", "pot": 0, "extra": "AC KC QC JC 10C", "moves": ["join"]}',1767225630.0,NULL,0);
CREATE TABLE timers (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    item_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_appointment INTEGER NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (guild_id, kind, item_id, name)
) WITHOUT ROWID;
INSERT INTO "timers" VALUES(1456074443980800004,'challenge',1,'closing',1,1767830400.0);
INSERT INTO "timers" VALUES(1456074443980800004,'club',1456074443980800004,'season_end',1,1769414405.0);
INSERT INTO "timers" VALUES(1456074443980800004,'night',1,'reminder',1,1767294000.0);
INSERT INTO "timers" VALUES(1456074443980800004,'night',1,'roll_call',1,1767379500.0);
INSERT INTO "timers" VALUES(1456074443980800004,'night',1,'start',1,1767380400.0);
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
CREATE INDEX dailies_by_day ON dailies (day, guild_id, game, result);
CREATE INDEX live_messages_by_server ON live_messages (guild_id);
CREATE INDEX nights_by_server ON nights (guild_id, number);
CREATE INDEX nights_by_closing ON nights (retired, closed_at);
CREATE TRIGGER table_takes_its_message AFTER DELETE ON tables BEGIN
    DELETE FROM live_messages WHERE kind = 'table' AND item_id = old.id;
END;
CREATE TRIGGER night_takes_its_message AFTER DELETE ON nights BEGIN
    DELETE FROM live_messages WHERE kind = 'night' AND item_id = old.id;
END;
CREATE INDEX deals_to_judge_by_table ON deals_to_judge (table_id);
CREATE INDEX private_games_by_age ON private_games (touched_at);
CREATE INDEX notices_by_lapse ON notices (lapses_at);
CREATE INDEX season_scores_by_account ON season_scores (account);
CREATE INDEX night_points_by_account ON night_points (account);
CREATE INDEX dailies_by_server ON dailies (guild_id, day, game);
CREATE INDEX panels_by_server ON panels (guild_id);
CREATE UNIQUE INDEX one_panel_to_a_server ON panels (guild_id) WHERE NOT is_retired;
CREATE TRIGGER panel_takes_its_message AFTER DELETE ON panels BEGIN
    DELETE FROM live_messages WHERE kind = 'panel' AND item_id = old.id;
END;
CREATE INDEX calls_by_server ON calls (guild_id, called_at);
CREATE INDEX deal_players_by_deal ON deal_players (deal);
CREATE INDEX dailies_to_score ON dailies (day) WHERE result NOT NULL AND score IS NULL;
CREATE INDEX pupils_by_age ON pupils (touched_at);
CREATE INDEX mistakes_by_pupil ON mistakes (pupil, deal);
CREATE INDEX drill_positions_by_pupil ON drill_positions (pupil);
CREATE INDEX challenges_by_server ON challenges (guild_id, posted_at);
CREATE TRIGGER challenge_takes_its_message AFTER DELETE ON challenges BEGIN
    DELETE FROM live_messages WHERE kind = 'challenge' AND item_id = old.id;
END;
CREATE INDEX challenge_attempts_by_account ON challenge_attempts (account);
CREATE INDEX ratings_by_server ON ratings (guild_id, game, low_end, rating, lapses_at, account);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notices',0);
INSERT INTO "sqlite_sequence" VALUES('accounts',46);
INSERT INTO "sqlite_sequence" VALUES('deals',10);
INSERT INTO "sqlite_sequence" VALUES('deals_to_judge',42);
INSERT INTO "sqlite_sequence" VALUES('drill_positions',27);
INSERT INTO "sqlite_sequence" VALUES('panels',1);
INSERT INTO "sqlite_sequence" VALUES('nights',2);
INSERT INTO "sqlite_sequence" VALUES('challenges',1);
COMMIT;
