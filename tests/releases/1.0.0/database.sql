-- What release 1.0.0 stored: a finished game, a daily attempt, settings and a game in play.
PRAGMA application_id=1179798348;
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    moves TEXT NOT NULL DEFAULT '[]',  -- JSON: action, seat, keep and rolled, as in moves
    pick TEXT NOT NULL DEFAULT '',
    finished INTEGER NOT NULL DEFAULT 0,
    voided INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, day)
);
INSERT INTO "attempts" VALUES(1,1,'2026-01-01','[["roll", 0, "", "415263"], ["bank", 0, "123456", ""], ["roll", 0, "", "422225"], ["bank", 0, "22225", ""], ["roll", 0, "", "134164"], ["bank", 0, "11", ""], ["roll", 0, "", "311231"], ["bank", 0, "111", ""], ["roll", 0, "", "663464"], ["bank", 0, "666", ""], ["roll", 0, "", "134244"], ["bank", 0, "1444", ""], ["roll", 0, "", "255412"], ["bank", 0, "155", ""], ["roll", 0, "", "421231"], ["bank", 0, "11", ""], ["roll", 0, "", "361251"], ["bank", 0, "115", ""], ["roll", 0, "", "451443"], ["bank", 0, "14445", ""]]','',1,0);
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
INSERT INTO "careers" VALUES(1,1,0,0,0,7,1500,600,10,4,3.10185185185185208212e+00,1);
INSERT INTO "careers" VALUES(2,1,1,1,1,12,4300,1500,23,4,4.28395061728395099009e+00,1);
INSERT INTO "careers" VALUES(3,1,0,0,0,6,2200,1050,7,2,2.05555555555555535818e+00,1);
CREATE TABLE days (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day TEXT NOT NULL,
    seed BLOB NOT NULL,
    PRIMARY KEY (server, day)
) WITHOUT ROWID;
INSERT INTO "days" VALUES(1456074443980800010,'2026-01-01',X'203356E5B89857DC38A9EDCBC110FC9485825408A0D88C0AB52D6E8A48ECBED0');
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
);
INSERT INTO "games" VALUES(1,1456074443980800010,1456074443980800013,'en',1456074443980800024,'finished',1,'zilch','{"target":4000,"bank_minimum":300,"multiples":"doubling","straight":1500,"three_pairs":1500,"four_and_pair":1500,"no_score":500,"three_farkles":500,"piggyback":true}','normal',2,0,X'DEC2E4BC4992314A9C9A51BBD859E1B081B74178818C53C19D18D6F761F5D804',1,NULL,56,'0',1767225780.0,NULL,NULL,1767225600.0,1,0);
INSERT INTO "games" VALUES(2,1456074443980800010,1456074443980800013,'en',1456074443980800109,'playing',1,'basic','{"target":1000}','normal',0,0,X'61C4F80A1C19D85E681D4FF25FF5871B0D22742BAC924790E069D7D1071B7921',1,NULL,2,'014',1767225780.0,NULL,NULL,NULL,NULL,0);
CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('play clock',1767225600.0);
INSERT INTO "meta" VALUES('synced commands','7c2cc06f5b77b6927af29d57eb4d579e7ec02347fcbdfdfec00153ad453e36f9');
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
INSERT INTO "moves" VALUES(1,3,'piggyback',1,'','63');
INSERT INTO "moves" VALUES(1,4,'roll',2,'','451131');
INSERT INTO "moves" VALUES(1,5,'bank',2,'1115','');
INSERT INTO "moves" VALUES(1,6,'piggyback',1,'','46');
INSERT INTO "moves" VALUES(1,7,'roll',0,'','453654');
INSERT INTO "moves" VALUES(1,8,'roll',0,'55','5144');
INSERT INTO "moves" VALUES(1,9,'roll',0,'15','42');
INSERT INTO "moves" VALUES(1,10,'roll',1,'','142365');
INSERT INTO "moves" VALUES(1,11,'bank',1,'123456','');
INSERT INTO "moves" VALUES(1,12,'roll',2,'','211352');
INSERT INTO "moves" VALUES(1,13,'roll',2,'115','566');
INSERT INTO "moves" VALUES(1,14,'bank',2,'5','');
INSERT INTO "moves" VALUES(1,15,'piggyback',1,'','65');
INSERT INTO "moves" VALUES(1,16,'bank',1,'5','');
INSERT INTO "moves" VALUES(1,17,'piggyback',0,'','1');
INSERT INTO "moves" VALUES(1,18,'bank',0,'1','');
INSERT INTO "moves" VALUES(1,19,'roll',1,'','323654');
INSERT INTO "moves" VALUES(1,20,'roll',1,'5','41466');
INSERT INTO "moves" VALUES(1,21,'roll',1,'1','2523');
INSERT INTO "moves" VALUES(1,22,'roll',1,'5','536');
INSERT INTO "moves" VALUES(1,23,'roll',1,'5','26');
INSERT INTO "moves" VALUES(1,24,'roll',2,'','343325');
INSERT INTO "moves" VALUES(1,25,'bank',2,'3335','');
INSERT INTO "moves" VALUES(1,26,'piggyback',1,'','66');
INSERT INTO "moves" VALUES(1,27,'roll',0,'','211563');
INSERT INTO "moves" VALUES(1,28,'roll',0,'115','236');
INSERT INTO "moves" VALUES(1,29,'roll',1,'','513456');
INSERT INTO "moves" VALUES(1,30,'roll',1,'155','123');
INSERT INTO "moves" VALUES(1,31,'bank',1,'1','');
INSERT INTO "moves" VALUES(1,32,'piggyback',2,'','11');
INSERT INTO "moves" VALUES(1,33,'bank',2,'11','');
INSERT INTO "moves" VALUES(1,34,'roll',1,'','665612');
INSERT INTO "moves" VALUES(1,35,'bank',1,'15666','');
INSERT INTO "moves" VALUES(1,36,'piggyback',0,'','3');
INSERT INTO "moves" VALUES(1,37,'roll',1,'','421265');
INSERT INTO "moves" VALUES(1,38,'roll',1,'15','4565');
INSERT INTO "moves" VALUES(1,39,'roll',1,'55','12');
INSERT INTO "moves" VALUES(1,40,'bank',1,'1','');
INSERT INTO "moves" VALUES(1,41,'piggyback',2,'','6');
INSERT INTO "moves" VALUES(1,42,'roll',1,'','366122');
INSERT INTO "moves" VALUES(1,43,'roll',1,'1','46253');
INSERT INTO "moves" VALUES(1,44,'roll',1,'5','1563');
INSERT INTO "moves" VALUES(1,45,'bank',1,'15','');
INSERT INTO "moves" VALUES(1,46,'piggyback',0,'','62');
INSERT INTO "moves" VALUES(1,47,'roll',1,'','546113');
INSERT INTO "moves" VALUES(1,48,'roll',1,'115','513');
INSERT INTO "moves" VALUES(1,49,'bank',1,'15','');
INSERT INTO "moves" VALUES(1,50,'piggyback',2,'','2');
INSERT INTO "moves" VALUES(1,51,'roll',1,'','432315');
INSERT INTO "moves" VALUES(1,52,'roll',1,'15','4114');
INSERT INTO "moves" VALUES(1,53,'bank',1,'11','');
INSERT INTO "moves" VALUES(1,54,'piggyback',0,'','41');
INSERT INTO "moves" VALUES(1,55,'bank',0,'1','');
INSERT INTO "moves" VALUES(2,1,'roll',0,'','536121');
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER,
    name TEXT,
    pings INTEGER NOT NULL DEFAULT 1,
    UNIQUE (user, server)
);
INSERT INTO "players" VALUES(1,1456074443980800010,1456074443980800014,'Ada',1);
INSERT INTO "players" VALUES(2,1456074443980800010,1456074443980800015,'Bo',1);
INSERT INTO "players" VALUES(3,1456074443980800010,1456074443980800016,'Cy',1);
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
INSERT INTO "results" VALUES(1,0,1,NULL,0,2,0,1,3200,13,NULL,1,7,1500,600,600,10,4,3.10185185185185208212e+00,1,2.30357053781969369756e+01,8.17796260438999134123e+00,1,-39);
INSERT INTO "results" VALUES(1,1,2,NULL,1,1,1,1,4300,12,NULL,1,12,4300,1500,1000,23,4,4.28395061728395099009e+00,1,2.69642946218030630243e+01,8.17796260438999134123e+00,1,39);
INSERT INTO "results" VALUES(1,2,3,NULL,0,2,0,1,3200,13,NULL,1,6,2200,1050,1050,7,2,2.05555555555555535818e+00,1,2.30357053781969369756e+01,8.17796260438999134123e+00,1,-39);
CREATE TABLE rivalries (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival NOT NULL,  -- a player's id, or a computer's level
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) WITHOUT ROWID;
INSERT INTO "rivalries" VALUES(1,2,0,1);
INSERT INTO "rivalries" VALUES(2,1,1,0);
INSERT INTO "rivalries" VALUES(2,3,1,0);
INSERT INTO "rivalries" VALUES(3,2,0,1);
CREATE TABLE saved_rules (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (server, name)
) WITHOUT ROWID;
INSERT INTO "saved_rules" VALUES(1456074443980800010,'gran','{"dice":5,"opening_minimum":1000,"multiples":"doubling","straight":1500,"three_pairs":1000}');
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
    votes_stop INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,NULL,0,1,0,0,0,0);
INSERT INTO "seats" VALUES(1,1,2,NULL,1,1,0,0,0,0);
INSERT INTO "seats" VALUES(1,2,3,NULL,0,1,0,0,0,0);
INSERT INTO "seats" VALUES(2,0,1,NULL,NULL,1,0,0,0,0);
INSERT INTO "seats" VALUES(2,1,2,NULL,NULL,1,0,0,0,0);
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,  -- Discord's guild id
    left_at REAL,
    rules_name TEXT,
    rules TEXT,
    pace TEXT,
    language TEXT,
    threads INTEGER NOT NULL DEFAULT 0,
    channels TEXT NOT NULL DEFAULT '[]'
);
INSERT INTO "servers" VALUES(1456074443980800010,NULL,'gran','{"dice":5,"opening_minimum":1000,"multiples":"doubling","straight":1500,"three_pairs":1000}','relaxed',NULL,0,'[]');
CREATE TABLE spent_attempts (
    day TEXT NOT NULL,
    mark BLOB NOT NULL,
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
INSERT INTO "standings" VALUES(1,'best-turn','',1456074443980800010,600,1);
INSERT INTO "standings" VALUES(1,'best-turn','2026-01',1456074443980800010,600,1);
INSERT INTO "standings" VALUES(1,'best-turn','2026-W01',1456074443980800010,600,1);
INSERT INTO "standings" VALUES(1,'daily','',1456074443980800010,4950,1);
INSERT INTO "standings" VALUES(1,'daily','2026-01',1456074443980800010,4950,1);
INSERT INTO "standings" VALUES(1,'daily','2026-01-01',1456074443980800010,4950,1);
INSERT INTO "standings" VALUES(1,'daily','2026-W01',1456074443980800010,4950,1);
INSERT INTO "standings" VALUES(1,'rating','',1456074443980800010,961,1);
INSERT INTO "standings" VALUES(1,'wins','',1456074443980800010,0,1);
INSERT INTO "standings" VALUES(1,'wins','2026-01',1456074443980800010,0,1);
INSERT INTO "standings" VALUES(1,'wins','2026-W01',1456074443980800010,0,1);
INSERT INTO "standings" VALUES(2,'best-turn','',1456074443980800010,1000,1);
INSERT INTO "standings" VALUES(2,'best-turn','2026-01',1456074443980800010,1000,1);
INSERT INTO "standings" VALUES(2,'best-turn','2026-W01',1456074443980800010,1000,1);
INSERT INTO "standings" VALUES(2,'rating','',1456074443980800010,1039,1);
INSERT INTO "standings" VALUES(2,'wins','',1456074443980800010,1,1);
INSERT INTO "standings" VALUES(2,'wins','2026-01',1456074443980800010,1,1);
INSERT INTO "standings" VALUES(2,'wins','2026-W01',1456074443980800010,1,1);
INSERT INTO "standings" VALUES(3,'best-turn','',1456074443980800010,1050,1);
INSERT INTO "standings" VALUES(3,'best-turn','2026-01',1456074443980800010,1050,1);
INSERT INTO "standings" VALUES(3,'best-turn','2026-W01',1456074443980800010,1050,1);
INSERT INTO "standings" VALUES(3,'rating','',1456074443980800010,961,1);
INSERT INTO "standings" VALUES(3,'wins','',1456074443980800010,0,1);
INSERT INTO "standings" VALUES(3,'wins','2026-01',1456074443980800010,0,1);
INSERT INTO "standings" VALUES(3,'wins','2026-W01',1456074443980800010,0,1);
CREATE INDEX players_by_server ON players (server);
CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE closed_at IS NULL;
CREATE INDEX games_by_server ON games (server, closed_at);
CREATE INDEX seats_by_player ON seats (player, game);
CREATE INDEX results_by_player ON results (player, finish);
CREATE INDEX ratings_by_player ON results (player, finish) WHERE rated;
CREATE INDEX practice_bests ON results (player, practice, side_turns)
    WHERE practice IS NOT NULL AND won;
CREATE INDEX boards ON standings (server, board, period, score DESC, player);
CREATE INDEX rivalries_by_rival ON rivalries (rival);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',3);
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('attempts',1);
COMMIT;
