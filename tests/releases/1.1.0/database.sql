-- What release 1.1.0 stored: a past season, a daily attempt and a training session; and in
-- play a table, a private game, a race and a tournament.
PRAGMA application_id=1179798348;
PRAGMA user_version=7;
BEGIN TRANSACTION;
CREATE TABLE accuracies (
    player INTEGER REFERENCES players ON DELETE CASCADE,  -- NULL for a computer
    game INTEGER REFERENCES games ON DELETE CASCADE,
    seat INTEGER,
    run INTEGER REFERENCES attempts ON DELETE CASCADE,
    played REAL NOT NULL,  -- Unix time
    percent REAL NOT NULL,
    exact INTEGER NOT NULL
);
INSERT INTO "accuracies" VALUES(1,1,0,NULL,1767225600.0,7.48084052384456299478e+01,1);
INSERT INTO "accuracies" VALUES(2,1,1,NULL,1767225600.0,100.0,1);
INSERT INTO "accuracies" VALUES(1,NULL,0,1,1767225600.0,1.45149307397957283427e+01,1);
CREATE TABLE "attempts" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT,
    race INTEGER REFERENCES contests ON DELETE CASCADE,
    moves TEXT NOT NULL DEFAULT '[]',
    pick TEXT NOT NULL DEFAULT '',
    finished INTEGER NOT NULL DEFAULT 0,  -- also when its race has ended first
    finished_at REAL,  -- Unix time; release 1.0 did not keep it
    voided INTEGER NOT NULL DEFAULT 0, judged INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, day),
    CHECK ((day IS NULL) != (race IS NULL))
);
INSERT INTO "attempts" VALUES(1,1,'2026-01-01',NULL,'[["roll", 0, "", "635643"], ["bank", 0, "5", ""], ["roll", 0, "", "152125"], ["bank", 0, "112255", ""], ["roll", 0, "", "435426"], ["bank", 0, "5", ""], ["roll", 0, "", "536321"], ["bank", 0, "15", ""], ["roll", 0, "", "225341"], ["bank", 0, "15", ""], ["roll", 0, "", "521665"], ["bank", 0, "155", ""], ["roll", 0, "", "434415"], ["bank", 0, "14445", ""], ["roll", 0, "", "225661"], ["bank", 0, "15", ""], ["roll", 0, "", "315264"], ["bank", 0, "123456", ""], ["roll", 0, "", "155461"], ["bank", 0, "1155", ""]]','',1,1767225600.0,0,1);
INSERT INTO "attempts" VALUES(2,1,NULL,1,'[["roll", 0, "", "623152"], ["bank", 0, "15", ""], ["roll", 0, "", "115626"], ["bank", 0, "115", ""], ["roll", 0, "", "232344"]]','',1,1767225602.0,0,1);
INSERT INTO "attempts" VALUES(3,2,NULL,1,'[["roll", 0, "", "623152"], ["bank", 0, "15", ""]]','',0,NULL,0,0);
CREATE TABLE careers (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best_turn INTEGER NOT NULL,
    rolls INTEGER NOT NULL,
    farkles INTEGER NOT NULL,
    expected_farkles REAL NOT NULL,
    hot_dice INTEGER NOT NULL
);
INSERT INTO "careers" VALUES(1,2,1,1,1,11,3500,1050,19,5,2.63888888888888883954e+00,1);
INSERT INTO "careers" VALUES(2,2,1,0,1,10,5550,1300,25,1,3.20370370370370327606e+00,1);
CREATE TABLE chores (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    cursor INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    PRIMARY KEY (server, kind, subject)
) WITHOUT ROWID;
CREATE TABLE contests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    guest INTEGER NOT NULL,
    message INTEGER,
    status TEXT NOT NULL,
    begun INTEGER NOT NULL,
    rules_name TEXT NOT NULL,
    rules TEXT NOT NULL,
    base_rules TEXT,
    pace TEXT NOT NULL,
    teams INTEGER NOT NULL,
    turns INTEGER,  -- of a race, like seed
    seed BLOB,
    host INTEGER NOT NULL,
    stopped_by INTEGER,
    champion INTEGER,  -- of a tournament: an entrant's seat
    revision INTEGER NOT NULL,
    deadline REAL NOT NULL,  -- on the play clock
    opened_at REAL NOT NULL,  -- Unix time, like closed_at
    closed_at REAL,
    shown INTEGER NOT NULL DEFAULT 0,  -- its message has been drawn since it closed
    restored INTEGER NOT NULL DEFAULT 0,
    voided INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "contests" VALUES(1,'race',1456074443980800010,1456074443980800013,'en',0,1456074443980800072,'playing',1,'basic','{}','{}','normal',0,3,X'3AC2BE693B3995E74DA80B48D3713F4578ADD9504D6DE4F52DB84EC51C2824B7',1,NULL,NULL,1,1767225840.0,1767225600.0,NULL,0,0,0);
INSERT INTO "contests" VALUES(2,'tournament',1456074443980800010,1456074443980800013,'en',0,1456074452369408023,'playing',1,'basic','{"target":500}','{}','normal',0,NULL,NULL,1,NULL,NULL,1,1767226502.0,1767225602.0,NULL,0,0,0);
CREATE TABLE days (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day TEXT NOT NULL,
    seed BLOB NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
INSERT INTO "days" VALUES(1456074443980800010,'2026-01-01',X'AF56B6165EAE6C0C234A20B5E335889E1B7AFB74189D2C292D53D5096E1E8AE1');
CREATE TABLE entrants (
    contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER REFERENCES players,
    computer TEXT,
    team INTEGER,
    away INTEGER NOT NULL,
    -- A keyed hash of who has seen a race's dice, so that being forgotten gives no second run.
    -- It is deleted when the race ends.
    mark BLOB,
    -- The rest follows from the moves, and `farkle-bot rebuild` computes it again.
    laps TEXT NOT NULL DEFAULT '[]',  -- JSON: the points, ending and odds of each turn in a race
    place INTEGER,  -- NULL unless the result counts
    PRIMARY KEY (contest, seat)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,0,1,NULL,NULL,0,X'3934B3DA1892D80E42A2CAACB5C3B8901DFE48C64736E5141A6D7C916277AA9E','[[150, true, 0.9691], [250, true, 0.9691], [0, false, 1.0]]',NULL);
INSERT INTO "entrants" VALUES(1,1,2,NULL,NULL,0,X'E2C74D992F1575EA71464E4D8B517B190C6F95FCE2445BA679027BEE6DC56197','[[150, true, 0.9691]]',NULL);
INSERT INTO "entrants" VALUES(2,0,1,NULL,NULL,0,NULL,'[]',NULL);
INSERT INTO "entrants" VALUES(2,1,2,NULL,NULL,0,NULL,'[]',NULL);
INSERT INTO "entrants" VALUES(2,2,3,NULL,NULL,0,NULL,'[]',NULL);
INSERT INTO "entrants" VALUES(2,3,4,NULL,NULL,0,NULL,'[]',NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    message INTEGER,
    status TEXT NOT NULL,
    begun INTEGER NOT NULL,
    rules_name TEXT NOT NULL,
    rules TEXT NOT NULL,  -- JSON: the fields that differ from the defaults
    pace TEXT NOT NULL,
    teams INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    seed BLOB NOT NULL,
    host INTEGER NOT NULL,
    stopped_by INTEGER,
    revision INTEGER NOT NULL,
    pick TEXT NOT NULL,  -- places in the roll, a digit each
    deadline REAL NOT NULL,  -- on the play clock, like ping_at
    ping_at REAL,
    ping INTEGER,
    closed_at REAL,  -- Unix time
    finish INTEGER UNIQUE,  -- the order in which games finished, which ratings depend on
    voided INTEGER NOT NULL DEFAULT 0
, base_rules TEXT, private INTEGER NOT NULL DEFAULT 0, guest INTEGER NOT NULL DEFAULT 0, parked INTEGER NOT NULL DEFAULT 0, restored INTEGER NOT NULL DEFAULT 0, tournament INTEGER, round INTEGER, final INTEGER, rematch_of INTEGER, agreed_terms TEXT, join_requests TEXT, stepped_away TEXT, vote_lapses INTEGER, nudged_at REAL, day TEXT, judged INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,1456074443980800010,1456074443980800013,'en',1456074443980800024,'finished',1,'basic','{"target":4000}','normal',0,0,X'DEC2E4BC4992314A9C9A51BBD859E1B081B74178818C53C19D18D6F761F5D804',1,NULL,2,'',1767225780.0,NULL,NULL,1767225600.0,1,0,'{}',0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2026-01-01',1);
INSERT INTO "games" VALUES(2,1456074443980800010,1456074443980800013,'en',1456074443980800032,'finished',1,'classic','{"opening_minimum":500,"multiples":"doubling","three_pairs":500,"confirm_triples":true,"rounds":2}','normal',0,0,X'203356E5B89857DC38A9EDCBC110FC9485825408A0D88C0AB52D6E8A48ECBED0',1,NULL,10,'0',1767225780.0,NULL,NULL,1767225600.0,2,0,'{"opening_minimum":500,"multiples":"doubling","three_pairs":500}',0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2026-01-01',1);
INSERT INTO "games" VALUES(3,1456074443980800010,1456074443980800013,'en',1456074452369408012,'playing',1,'basic','{"target":1000,"exact_finish":true}','normal',0,0,X'61C4F80A1C19D85E681D4FF25FF5871B0D22742BAC924790E069D7D1071B7921',1,NULL,2,'014',1767225782.0,NULL,NULL,NULL,NULL,0,'{}',0,0,0,0,NULL,NULL,NULL,NULL,NULL,'[[3, 1456074452369408017]]',NULL,3,NULL,NULL,0);
INSERT INTO "games" VALUES(4,1456074443980800010,1456074443980800013,'en',NULL,'playing',1,'basic','{"target":500}','normal',0,0,X'45AF4854D2D5C520710075852079B171A32C83654DC10E806661FC7BBB1A70F1',3,NULL,1,'',1767830402.0,NULL,NULL,NULL,NULL,0,'{}',1,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(5,1456074443980800010,1456074452369408028,'en',1456074452369408030,'playing',1,'basic','{"target":500}','normal',0,0,X'75DE357AAB2FEECED49ED1ECF620E479F83EAB102EC557C64C06519B85EDEBD9',1,NULL,1,'',1767225782.0,1767225617.0,NULL,NULL,NULL,0,'{}',0,0,0,0,2,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE heats (
    contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    seats TEXT NOT NULL,  -- JSON: entrants' seats, like through
    state TEXT NOT NULL,
    game INTEGER,
    thread INTEGER,
    through TEXT NOT NULL,
    pinged INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (contest, round, number)
) WITHOUT ROWID;
INSERT INTO "heats" VALUES(2,1,1,'[0, 1, 2, 3]','playing',5,1456074452369408028,'[]',1);
CREATE TABLE hints (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    lesson TEXT NOT NULL  -- JSON: its positions, and the answers so far
);
INSERT INTO "lessons" VALUES(1,1,'{"place":{"server":1456074443980800010,"channel":1456074443980800013,"language":"en"},"questions":[{"puzzle":{"game":{"rules":{"target":4000},"teams":false,"seating":[0,1],"sides":[{"seats":[0],"score":1650,"opened":true,"farkles":1,"turns":3},{"seats":[1],"score":2100,"opened":true,"turns":3}],"order":[0,1],"turn":{"number":7,"side":0,"rolls":1,"roll":[1,1,2,2,3,5]},"round":4},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":0.416878},{"move":{"action":"roll","seat":0,"keep":[5]},"value":0.40696},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":0.40413},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":0.394299},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":0.391096},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":0.378874},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":0.366005},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":0.353277},{"move":{"action":"bank","seat":0,"keep":[1]},"value":0.340801},{"move":{"action":"bank","seat":0,"keep":[5]},"value":0.328505}],"unit":"chance","exact":true}},"origin":"mistake","stored":1},{"puzzle":{"game":{"rules":{"target":4000},"teams":false,"seating":[0,1],"sides":[{"seats":[0],"score":1950,"opened":true,"turns":4},{"seats":[1],"score":2750,"opened":true,"turns":4}],"order":[0,1],"turn":{"number":9,"side":0,"rolls":1,"roll":[1,1,2,3,5,6]},"round":5},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":0.312555},{"move":{"action":"roll","seat":0,"keep":[5]},"value":0.303257},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":0.299759},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":0.29064},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":0.286893},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":0.273874},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":0.262064},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":0.250376},{"move":{"action":"bank","seat":0,"keep":[1]},"value":0.239053},{"move":{"action":"bank","seat":0,"keep":[5]},"value":0.228003}],"unit":"chance","exact":true}},"origin":"mistake","stored":2},{"puzzle":{"game":{"rules":{"target":4000},"teams":false,"seating":[0,1],"sides":[{"seats":[0],"score":2300,"opened":true,"turns":6},{"seats":[1],"score":3400,"opened":true,"turns":6}],"order":[0,1],"turn":{"number":13,"side":0,"rolls":1,"roll":[1,1,2,3,5,6]},"round":7},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":0.216685},{"move":{"action":"roll","seat":0,"keep":[5]},"value":0.208919},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":0.204118},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":0.196509},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":0.191733},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":0.177724},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":0.167317},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":0.157612},{"move":{"action":"bank","seat":0,"keep":[1]},"value":0.148098},{"move":{"action":"bank","seat":0,"keep":[5]},"value":0.139464}],"unit":"chance","exact":true}},"origin":"mistake","stored":3},{"puzzle":{"game":{"rules":{"target":20000,"multiples":"doubling","straight":1500,"three_pairs":1000,"four_alike":2000},"teams":false,"seating":[0],"sides":[{"seats":[0],"score":26900,"opened":true,"turns":47}],"order":[0],"turn":{"number":48,"side":0,"rolls":1,"roll":[2,3,3,6,6,6]},"round":48,"in_run":true},"advice":{"options":[{"move":{"action":"bank","seat":0,"keep":[6,6,6]},"value":600.0},{"move":{"action":"roll","seat":0,"keep":[6,6,6]},"value":548.80713279}],"unit":"points","exact":true}},"origin":"made-up"},{"puzzle":{"game":{"rules":{"target":20000,"multiples":"doubling","straight":1500,"three_pairs":1000,"four_alike":2000},"teams":false,"seating":[0],"sides":[{"seats":[0],"score":40000,"opened":true,"turns":73}],"order":[0],"turn":{"number":74,"side":0,"rolls":2,"roll":[1,4,5,5,6],"keeps":[[5]],"points":50},"round":74,"in_run":true},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":317.74475423},{"move":{"action":"roll","seat":0,"keep":[5]},"value":288.7088579},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":264.26515036},{"move":{"action":"roll","seat":0,"keep":[1,5,5]},"value":255.95407964},{"move":{"action":"bank","seat":0,"keep":[1,5,5]},"value":250.0},{"move":{"action":"roll","seat":0,"keep":[5,5]},"value":241.20290959},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":200.0},{"move":{"action":"bank","seat":0,"keep":[1]},"value":150.0},{"move":{"action":"bank","seat":0,"keep":[5,5]},"value":150.0},{"move":{"action":"bank","seat":0,"keep":[5]},"value":100.0}],"unit":"points","exact":true}},"origin":"made-up"}]}');
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('command ids','{"farkle": 1456074443980800008, "farkle-admin": 1456074443980800009}');
INSERT INTO "meta" VALUES('play clock',1767225604.0);
INSERT INTO "meta" VALUES('synced commands','f53cd650649ad32adb7831e32f9316d3d638d7b90a0b109f735d51fea56c27b1');
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    seat INTEGER NOT NULL,
    keep TEXT NOT NULL,  -- faces, a digit each, like rolled
    rolled TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'roll',0,'','551645');
INSERT INTO "moves" VALUES(1,2,'bank',0,'1555','');
INSERT INTO "moves" VALUES(1,3,'roll',1,'','631264');
INSERT INTO "moves" VALUES(1,4,'roll',1,'1','53516');
INSERT INTO "moves" VALUES(1,5,'roll',1,'1','1165');
INSERT INTO "moves" VALUES(1,6,'bank',1,'115','');
INSERT INTO "moves" VALUES(1,7,'roll',0,'','451131');
INSERT INTO "moves" VALUES(1,8,'bank',0,'1115','');
INSERT INTO "moves" VALUES(1,9,'roll',1,'','461451');
INSERT INTO "moves" VALUES(1,10,'roll',1,'1','46552');
INSERT INTO "moves" VALUES(1,11,'roll',1,'5','3455');
INSERT INTO "moves" VALUES(1,12,'roll',1,'5','536');
INSERT INTO "moves" VALUES(1,13,'roll',1,'5','12');
INSERT INTO "moves" VALUES(1,14,'bank',1,'1','');
INSERT INTO "moves" VALUES(1,15,'roll',0,'','453654');
INSERT INTO "moves" VALUES(1,16,'roll',0,'55','5144');
INSERT INTO "moves" VALUES(1,17,'roll',0,'15','42');
INSERT INTO "moves" VALUES(1,18,'roll',1,'','142365');
INSERT INTO "moves" VALUES(1,19,'roll',1,'123456','446533');
INSERT INTO "moves" VALUES(1,20,'roll',1,'5','51331');
INSERT INTO "moves" VALUES(1,21,'bank',1,'115','');
INSERT INTO "moves" VALUES(1,22,'roll',0,'','211352');
INSERT INTO "moves" VALUES(1,23,'roll',0,'115','566');
INSERT INTO "moves" VALUES(1,24,'bank',0,'5','');
INSERT INTO "moves" VALUES(1,25,'roll',1,'','656642');
INSERT INTO "moves" VALUES(1,26,'bank',1,'5666','');
INSERT INTO "moves" VALUES(1,27,'roll',0,'','123516');
INSERT INTO "moves" VALUES(1,28,'roll',0,'115','232');
INSERT INTO "moves" VALUES(1,29,'roll',1,'','323654');
INSERT INTO "moves" VALUES(1,30,'roll',1,'5','41466');
INSERT INTO "moves" VALUES(1,31,'roll',1,'1','2523');
INSERT INTO "moves" VALUES(1,32,'roll',1,'5','536');
INSERT INTO "moves" VALUES(1,33,'bank',1,'5','');
INSERT INTO "moves" VALUES(1,34,'roll',0,'','343325');
INSERT INTO "moves" VALUES(1,35,'bank',0,'3335','');
INSERT INTO "moves" VALUES(1,36,'roll',1,'','665123');
INSERT INTO "moves" VALUES(1,37,'roll',1,'1','25511');
INSERT INTO "moves" VALUES(1,38,'bank',1,'1155','');
INSERT INTO "moves" VALUES(1,39,'roll',0,'','211563');
INSERT INTO "moves" VALUES(1,40,'roll',0,'115','236');
INSERT INTO "moves" VALUES(1,41,'roll',1,'','513456');
INSERT INTO "moves" VALUES(1,42,'roll',1,'1','12355');
INSERT INTO "moves" VALUES(1,43,'bank',1,'155','');
INSERT INTO "moves" VALUES(1,44,'roll',0,'','116462');
INSERT INTO "moves" VALUES(1,45,'roll',0,'11','5232');
INSERT INTO "moves" VALUES(1,46,'roll',0,'5','346');
INSERT INTO "moves" VALUES(1,47,'roll',1,'','665612');
INSERT INTO "moves" VALUES(1,48,'bank',1,'15666','');
INSERT INTO "moves" VALUES(1,49,'roll',0,'','361115');
INSERT INTO "moves" VALUES(1,50,'roll',0,'1115','32');
INSERT INTO "moves" VALUES(2,1,'roll',0,'','415263');
INSERT INTO "moves" VALUES(2,2,'bank',0,'123456','');
INSERT INTO "moves" VALUES(2,3,'roll',1,'','422225');
INSERT INTO "moves" VALUES(2,4,'roll',1,'22225','4');
INSERT INTO "moves" VALUES(2,5,'roll',0,'','134164');
INSERT INTO "moves" VALUES(2,6,'bank',0,'11','');
INSERT INTO "moves" VALUES(2,7,'roll',1,'','311231');
INSERT INTO "moves" VALUES(2,8,'roll',1,'111','461');
INSERT INTO "moves" VALUES(2,9,'bank',1,'1','');
INSERT INTO "moves" VALUES(3,1,'roll',0,'','536121');
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER,
    name TEXT,
    pings INTEGER NOT NULL DEFAULT 1, hidden INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user, server)
);
INSERT INTO "players" VALUES(1,1456074443980800010,1456074443980800014,'Ada',1,0);
INSERT INTO "players" VALUES(2,1456074443980800010,1456074443980800015,'Bo',1,0);
INSERT INTO "players" VALUES(3,1456074443980800010,1456074443980800016,'Cy',1,0);
INSERT INTO "players" VALUES(4,1456074443980800010,1456074443980800018,'Mod',1,0);
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game INTEGER REFERENCES games ON DELETE CASCADE,
    run INTEGER REFERENCES attempts ON DELETE CASCADE,
    move INTEGER,  -- its place in that game's or run's log
    weight REAL NOT NULL,  -- what the mistake cost
    puzzle TEXT NOT NULL,  -- JSON: the position, and what each move is worth
    missed TEXT,  -- the day on which it was last answered wrongly
    learnt INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "puzzles" VALUES(1,1,1,NULL,22,2.57820000000000277401e+02,'{"game":{"rules":{"target":4000},"teams":false,"seating":[0,1],"sides":[{"seats":[0],"score":1650,"opened":true,"farkles":1,"turns":3},{"seats":[1],"score":2100,"opened":true,"turns":3}],"order":[0,1],"turn":{"number":7,"side":0,"rolls":1,"roll":[1,1,2,2,3,5]},"round":4},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":0.416878},{"move":{"action":"roll","seat":0,"keep":[5]},"value":0.40696},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":0.40413},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":0.394299},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":0.391096},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":0.378874},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":0.366005},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":0.353277},{"move":{"action":"bank","seat":0,"keep":[1]},"value":0.340801},{"move":{"action":"bank","seat":0,"keep":[5]},"value":0.328505}],"unit":"chance","exact":true}}',NULL,0);
INSERT INTO "puzzles" VALUES(2,1,1,NULL,27,2.56620000000000175071e+02,'{"game":{"rules":{"target":4000},"teams":false,"seating":[0,1],"sides":[{"seats":[0],"score":1950,"opened":true,"turns":4},{"seats":[1],"score":2750,"opened":true,"turns":4}],"order":[0,1],"turn":{"number":9,"side":0,"rolls":1,"roll":[1,1,2,3,5,6]},"round":5},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":0.312555},{"move":{"action":"roll","seat":0,"keep":[5]},"value":0.303257},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":0.299759},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":0.29064},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":0.286893},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":0.273874},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":0.262064},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":0.250376},{"move":{"action":"bank","seat":0,"keep":[1]},"value":0.239053},{"move":{"action":"bank","seat":0,"keep":[5]},"value":0.228003}],"unit":"chance","exact":true}}',NULL,0);
INSERT INTO "puzzles" VALUES(3,1,1,NULL,39,249.52,'{"game":{"rules":{"target":4000},"teams":false,"seating":[0,1],"sides":[{"seats":[0],"score":2300,"opened":true,"turns":6},{"seats":[1],"score":3400,"opened":true,"turns":6}],"order":[0,1],"turn":{"number":13,"side":0,"rolls":1,"roll":[1,1,2,3,5,6]},"round":7},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1]},"value":0.216685},{"move":{"action":"roll","seat":0,"keep":[5]},"value":0.208919},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":0.204118},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":0.196509},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":0.191733},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":0.177724},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":0.167317},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":0.157612},{"move":{"action":"bank","seat":0,"keep":[1]},"value":0.148098},{"move":{"action":"bank","seat":0,"keep":[5]},"value":0.139464}],"unit":"chance","exact":true}}',NULL,0);
INSERT INTO "puzzles" VALUES(4,1,NULL,1,3,4.62499362300000029782e+02,'{"game":{"rules":{"target":20000,"multiples":"doubling","three_pairs":500},"teams":false,"seating":[0],"sides":[{"seats":[0],"score":50,"opened":true,"turns":1}],"order":[0],"turn":{"number":2,"side":0,"rolls":1,"roll":[1,1,2,2,5,5]},"round":2,"in_run":true},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1,1,2,2,5,5]},"value":962.4993623},{"move":{"action":"bank","seat":0,"keep":[1,1,2,2,5,5]},"value":500.0},{"move":{"action":"roll","seat":0,"keep":[1]},"value":399.19282191},{"move":{"action":"roll","seat":0,"keep":[5]},"value":362.94929813},{"move":{"action":"roll","seat":0,"keep":[1,1]},"value":342.8532694},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":306.66195136},{"move":{"action":"bank","seat":0,"keep":[1,1,5,5]},"value":300.0},{"move":{"action":"roll","seat":0,"keep":[1,1,5]},"value":292.5330382},{"move":{"action":"roll","seat":0,"keep":[5,5]},"value":273.39625817},{"move":{"action":"roll","seat":0,"keep":[1,1,5,5]},"value":268.71832051},{"move":{"action":"roll","seat":0,"keep":[1,5,5]},"value":256.71770472},{"move":{"action":"bank","seat":0,"keep":[1,1,5]},"value":250.0},{"move":{"action":"bank","seat":0,"keep":[1,1]},"value":200.0},{"move":{"action":"bank","seat":0,"keep":[1,5,5]},"value":200.0},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":150.0},{"move":{"action":"bank","seat":0,"keep":[1]},"value":100.0},{"move":{"action":"bank","seat":0,"keep":[5,5]},"value":100.0},{"move":{"action":"bank","seat":0,"keep":[5]},"value":50.0}],"unit":"points","exact":true}}',NULL,0);
INSERT INTO "puzzles" VALUES(5,1,NULL,1,17,4.18895172100000081618e+02,'{"game":{"rules":{"target":20000,"multiples":"doubling","three_pairs":500},"teams":false,"seating":[0],"sides":[{"seats":[0],"score":1800,"opened":true,"turns":8}],"order":[0],"turn":{"number":9,"side":0,"rolls":1,"roll":[1,2,3,4,5,6]},"round":9,"in_run":true},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[1,2,3,4,5,6]},"value":1418.8951721},{"move":{"action":"bank","seat":0,"keep":[1,2,3,4,5,6]},"value":1000.0},{"move":{"action":"roll","seat":0,"keep":[1]},"value":399.19282191},{"move":{"action":"roll","seat":0,"keep":[5]},"value":362.94929813},{"move":{"action":"roll","seat":0,"keep":[1,5]},"value":306.66195136},{"move":{"action":"bank","seat":0,"keep":[1,5]},"value":150.0},{"move":{"action":"bank","seat":0,"keep":[1]},"value":100.0},{"move":{"action":"bank","seat":0,"keep":[5]},"value":50.0}],"unit":"points","exact":true}}',NULL,0);
INSERT INTO "puzzles" VALUES(6,1,NULL,1,1,312.94929813,'{"game":{"rules":{"target":20000,"multiples":"doubling","three_pairs":500},"teams":false,"seating":[0],"sides":[{"seats":[0]}],"order":[0],"turn":{"number":1,"side":0,"rolls":1,"roll":[3,3,4,5,6,6]},"in_run":true},"advice":{"options":[{"move":{"action":"roll","seat":0,"keep":[5]},"value":362.94929813},{"move":{"action":"bank","seat":0,"keep":[5]},"value":50.0}],"unit":"points","exact":true}}',NULL,0);
CREATE TABLE results (
    finish INTEGER NOT NULL REFERENCES games (finish) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER,
    computer TEXT,
    side INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    stayed INTEGER NOT NULL,
    score INTEGER NOT NULL,
    side_turns INTEGER NOT NULL,
    practice TEXT,  -- the rules of a practice game; NULL for any other
    rated INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best_turn INTEGER NOT NULL,
    usual_turn INTEGER NOT NULL,
    rolls INTEGER NOT NULL,
    farkles INTEGER NOT NULL,
    expected_farkles REAL NOT NULL,
    hot_dice INTEGER NOT NULL,
    -- The rating after this game, if it was rated.
    mu REAL,
    sigma REAL,
    rated_games INTEGER,
    change INTEGER,
    PRIMARY KEY (finish, seat)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,1,NULL,0,2,0,1,2300,9,NULL,1,9,2300,1050,1050,17,5,2.59259259259259255969e+00,0,2.23646105068595026912e+01,8.06590141354368,1,-53);
INSERT INTO "results" VALUES(1,1,2,NULL,1,1,1,1,4450,8,NULL,1,8,4450,1300,1300,21,0,2.21296296296296279848e+00,1,2.76353894931404973087e+01,8.06590141354368,1,53);
INSERT INTO "results" VALUES(2,0,1,NULL,0,1,1,1,1200,2,NULL,0,2,1200,1000,1000,2,0,4.62962962962962937263e-02,1,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES(2,1,2,NULL,1,2,0,1,1100,2,NULL,0,2,1100,1100,1100,4,1,9.90740740740740699621e-01,0,NULL,NULL,NULL,NULL);
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival NOT NULL,  -- a player's id, or a computer's level
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1,2,1,1);
INSERT INTO "rivalries" VALUES(2,1,1,1);
CREATE TABLE saved_rules (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (server, name)
) WITHOUT ROWID;
INSERT INTO "saved_rules" VALUES(1456074443980800010,'gran','{"opening_minimum":1000,"multiples":"doubling","straight":1500,"three_pairs":1000,"four_alike":2000}');
CREATE TABLE seasons (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    last_finish INTEGER NOT NULL,  -- of its last game
    last_day TEXT NOT NULL,
    posted INTEGER NOT NULL,
    PRIMARY KEY (server, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800010,1,1,'2026-01-01',1);
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER REFERENCES players,
    computer TEXT,
    team INTEGER,
    agreed INTEGER NOT NULL,
    late INTEGER NOT NULL,
    away INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    votes_stop INTEGER NOT NULL, forfeit_at REAL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(1,1,2,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(2,0,1,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(2,1,2,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(3,0,1,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(3,1,2,NULL,NULL,1,0,0,0,1,NULL);
INSERT INTO "seats" VALUES(4,0,3,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(4,1,NULL,'easy',NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(5,0,1,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(5,1,2,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(5,2,3,NULL,NULL,1,0,0,0,0,NULL);
INSERT INTO "seats" VALUES(5,3,4,NULL,NULL,1,0,0,0,0,NULL);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,  -- Discord's guild id
    left_at REAL,
    rules_name TEXT,
    rules TEXT,
    pace TEXT,
    language TEXT,
    threads INTEGER NOT NULL DEFAULT 0,
    channels TEXT NOT NULL DEFAULT '[]'
, member INTEGER NOT NULL DEFAULT 0, played_at REAL, zone TEXT NOT NULL DEFAULT 'UTC', held_day TEXT, held_until REAL NOT NULL DEFAULT 0, results_channel INTEGER, results_posted TEXT, season_length TEXT NOT NULL DEFAULT 'manual', season_ends TEXT, season_channel INTEGER);
INSERT INTO "servers" VALUES(1456074443980800010,NULL,'gran','{"opening_minimum":1000,"multiples":"doubling","straight":1500,"three_pairs":1000,"four_alike":2000}','normal',NULL,0,'[]',1,NULL,'Europe/Oslo','2026-01-01',1767312000.0,NULL,NULL,'manual',NULL,NULL);
CREATE TABLE short_days (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
INSERT INTO "short_days" VALUES(1456074443980800010,'2026-01-02');
CREATE TABLE spent_attempts (
    day TEXT NOT NULL,
    mark BLOB NOT NULL, server INTEGER,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
CREATE TABLE standings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board TEXT NOT NULL,
    period TEXT NOT NULL,  -- '', 2026-12, 2026-W52 or 2026-12-25
    server INTEGER NOT NULL,
    score INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, board, period)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,'best-turn','',1456074443980800010,1050,2);
INSERT INTO "standings" VALUES(1,'best-turn','2026-01',1456074443980800010,1050,2);
INSERT INTO "standings" VALUES(1,'best-turn','2026-W01',1456074443980800010,1050,2);
INSERT INTO "standings" VALUES(1,'daily','',1456074443980800010,3100,1);
INSERT INTO "standings" VALUES(1,'daily','2026-01',1456074443980800010,3100,1);
INSERT INTO "standings" VALUES(1,'daily','2026-01-01',1456074443980800010,3100,1);
INSERT INTO "standings" VALUES(1,'daily','2026-W01',1456074443980800010,3100,1);
INSERT INTO "standings" VALUES(1,'rating','S1',1456074443980800010,947,1);
INSERT INTO "standings" VALUES(1,'wins','',1456074443980800010,1,2);
INSERT INTO "standings" VALUES(1,'wins','2026-01',1456074443980800010,1,2);
INSERT INTO "standings" VALUES(1,'wins','2026-W01',1456074443980800010,1,2);
INSERT INTO "standings" VALUES(1,'wins','S1',1456074443980800010,0,1);
INSERT INTO "standings" VALUES(1,'wins','S2',1456074443980800010,1,1);
INSERT INTO "standings" VALUES(2,'best-turn','',1456074443980800010,1300,2);
INSERT INTO "standings" VALUES(2,'best-turn','2026-01',1456074443980800010,1300,2);
INSERT INTO "standings" VALUES(2,'best-turn','2026-W01',1456074443980800010,1300,2);
INSERT INTO "standings" VALUES(2,'rating','S1',1456074443980800010,1053,1);
INSERT INTO "standings" VALUES(2,'wins','',1456074443980800010,1,2);
INSERT INTO "standings" VALUES(2,'wins','2026-01',1456074443980800010,1,2);
INSERT INTO "standings" VALUES(2,'wins','2026-W01',1456074443980800010,1,2);
INSERT INTO "standings" VALUES(2,'wins','S1',1456074443980800010,1,1);
INSERT INTO "standings" VALUES(2,'wins','S2',1456074443980800010,0,1);
CREATE INDEX players_by_server ON players (server);
CREATE INDEX games_by_server ON games (server, closed_at);
CREATE INDEX seats_by_player ON seats (player, game);
CREATE INDEX results_by_player ON results (player, finish);
CREATE INDEX ratings_by_player ON results (player, finish) WHERE rated;
CREATE INDEX practice_bests ON results (player, practice, side_turns)
    WHERE practice IS NOT NULL AND won;
CREATE INDEX boards ON standings (server, board, period, score DESC, player);
CREATE INDEX rivalries_by_rival ON rivalries (rival);
CREATE INDEX games_by_tournament ON games (tournament, round) WHERE tournament IS NOT NULL;
CREATE INDEX open_games ON games (server) WHERE closed_at IS NULL;
CREATE UNIQUE INDEX one_game_a_channel ON games (channel)
    WHERE closed_at IS NULL AND NOT private AND NOT parked;
CREATE INDEX idle_places ON servers (played_at) WHERE NOT member;
CREATE INDEX left_servers ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX hidden_players ON players (server) WHERE hidden;
CREATE INDEX finished_games ON games (server, finish) WHERE finish IS NOT NULL;
CREATE INDEX unposted_seasons ON seasons (server) WHERE NOT posted;
CREATE UNIQUE INDEX one_contest_a_channel ON contests (channel, kind) WHERE closed_at IS NULL;
CREATE INDEX unshown_contests ON contests (closed_at) WHERE NOT shown;
CREATE INDEX contests_by_server ON contests (server, closed_at);
CREATE INDEX entrants_by_player ON entrants (player, place);
CREATE UNIQUE INDEX attempts_by_race ON attempts (race, player) WHERE race IS NOT NULL;
CREATE INDEX unjudged_games ON games (finish) WHERE finish IS NOT NULL AND NOT judged;
CREATE INDEX unjudged_runs ON attempts (id) WHERE finished AND NOT judged;
CREATE UNIQUE INDEX accuracies_by_game ON accuracies (game, seat) WHERE game IS NOT NULL;
CREATE UNIQUE INDEX accuracies_by_run ON accuracies (run) WHERE run IS NOT NULL;
CREATE INDEX accuracies_by_player ON accuracies (player, played, game, run);
CREATE UNIQUE INDEX puzzles_by_game ON puzzles (game, move) WHERE game IS NOT NULL;
CREATE UNIQUE INDEX puzzles_by_run ON puzzles (run, move) WHERE run IS NOT NULL;
CREATE INDEX puzzles_by_player ON puzzles (player, learnt, weight);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('attempts',3);
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('games',5);
INSERT INTO "sqlite_sequence" VALUES('puzzles',6);
INSERT INTO "sqlite_sequence" VALUES('lessons',1);
INSERT INTO "sqlite_sequence" VALUES('contests',2);
COMMIT;
