-- Format 0008, with every game in mid-play, a season, a tournament, a night, a daily mission,
-- a saved Horde and chosen languages. Never edit it.
-- Discord's ids are named with a dollar sign, for the test to fill in.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE best (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	setup VARCHAR NOT NULL, 
	score INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, game, setup)
);
CREATE TABLE daily (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	day VARCHAR NOT NULL, 
	twist VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	opens_at DOUBLE NOT NULL, 
	closes_at DOUBLE NOT NULL, 
	options JSON NOT NULL, 
	par INTEGER NOT NULL, 
	posted BOOLEAN NOT NULL, 
	UNIQUE (guild_id, day)
);
INSERT INTO "daily" VALUES(1,$server,'2026-01-01','dawn','survival','seed 25',1767225600.0,1767312000.0,'{"difficulty": "normal", "team": "", "points": null, "deck": "horde", "map": "random", "subplot": "none", "clock": "dawn", "transformation": false, "healing": false, "escape": false, "exit": "kills", "exit_at": null, "campaign": false, "tougher": 0, "extra": 0, "crowd": 6, "scatter": false, "unique": false, "two_maps": false, "enemy_dice": "d8", "team_minions": false}',18,0);
CREATE TABLE daily_try (
	daily_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	ended_at DOUBLE, 
	won BOOLEAN NOT NULL, 
	shared BOOLEAN NOT NULL, 
	turns INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	progress DOUBLE NOT NULL, 
	PRIMARY KEY (daily_id, user_id), 
	FOREIGN KEY(daily_id) REFERENCES daily (id) ON DELETE CASCADE
);
INSERT INTO "daily_try" VALUES(1,$ann,24,$daily,NULL,0,0,0,0,0.0);
CREATE TABLE entrant (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	out BOOLEAN NOT NULL, came BOOLEAN DEFAULT 0 NOT NULL, resting BOOLEAN DEFAULT 0 NOT NULL, free_since DOUBLE, offered BOOLEAN DEFAULT 0 NOT NULL, checked_in BOOLEAN DEFAULT 0 NOT NULL, removed BOOLEAN DEFAULT 0 NOT NULL, seeking BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (tournament_id, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournament (id) ON DELETE CASCADE
);
INSERT INTO "entrant" VALUES(1,2,$ann,'Ann','user0',0,0,0,NULL,0,0,0,0);
INSERT INTO "entrant" VALUES(1,0,$cat,'Cat','user2',0,0,0,NULL,0,0,0,0);
INSERT INTO "entrant" VALUES(1,1,$ben,'Ben','user1',0,0,0,NULL,0,0,0,0);
CREATE TABLE event (
	season_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (season_id, name), 
	FOREIGN KEY(season_id) REFERENCES season (id) ON DELETE CASCADE
);
CREATE TABLE fact (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "fact" VALUES('commands','ba6c72d33e345141d37821c3bfbb9c1e557bc2aa54c0613ea45adb5566691473');
INSERT INTO "fact" VALUES('awake','1767225601.0');
CREATE TABLE feat (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	code VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (user_id, guild_id, code)
);
CREATE TABLE fixture (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	first_points INTEGER NOT NULL, 
	second_points INTEGER NOT NULL, 
	first INTEGER, 
	second INTEGER, 
	winner INTEGER, 
	how VARCHAR NOT NULL, 
	drawn BOOLEAN NOT NULL, 
	channel_id BIGINT, 
	table_id BIGINT, 
	called_at DOUBLE, 
	ends_at DOUBLE, game VARCHAR DEFAULT '' NOT NULL, ended_at DOUBLE, 
	PRIMARY KEY (tournament_id, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournament (id) ON DELETE CASCADE
);
INSERT INTO "fixture" VALUES(1,1,1,0,0,2,NULL,2,'bye',0,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "fixture" VALUES(1,0,1,0,0,0,1,NULL,'',0,$match,1,1767225600.0,1767226500.0,'',NULL);
CREATE TABLE game_table (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	live_channel_id BIGINT, 
	message_id BIGINT, 
	host_id BIGINT, 
	invited_id BIGINT, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	level VARCHAR NOT NULL, 
	pace VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	seed VARCHAR NOT NULL, 
	snapshot TEXT NOT NULL, 
	news JSON NOT NULL, 
	note VARCHAR NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	moved_at DOUBLE NOT NULL, 
	clock_started_at DOUBLE, rules_version INTEGER DEFAULT '1' NOT NULL, resolved_options JSON, night_id BIGINT, sealed_until DOUBLE, 
	UNIQUE (live_channel_id)
);
INSERT INTO "game_table" VALUES(1,$server,$match,$match,728037221990400032,NULL,NULL,'madness','{"games": ["teeth"], "count": 3, "roll_call": true, "fair_seats": true, "sudden_death": false}','normal','normal','tournament:1:0','playing',1,'seed 1','{"game":"madness","format":2,"state":{"position":{"options":{"target":30,"rows":[1,3,5,7],"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":["teeth"],"count":3,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":true,"fair_seats":true,"sudden_death":false,"minigame_rules":{}},"programme":["teeth"],"opener":1,"pool":[{"name":"Plumber","movement":4}],"hands":[[],[]],"winners":[],"bout":null,"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 1","dice_used":15,"step":0,"outcome":null,"rules_version":2}}','[{"event": "madness.rolled_off", "values": {"dice": [[3, 4], [6, 3]], "bonus": 0}}]','',0,1767225600.0,NULL,2,'{"target": 30, "rows": [1, 3, 5, 7], "move_limit": 12, "track": 9, "all_clicks": false, "budget": 80, "team_size": 3, "games": ["teeth"], "count": 3, "equal_victims": false, "hobby_gamer": false, "twice": false, "roll_call": true, "fair_seats": true, "sudden_death": false, "minigame_rules": {}}',NULL,NULL);
INSERT INTO "game_table" VALUES(2,$server,$in_deathrows,$in_deathrows,728037221990400035,$ann,NULL,'deathrows','{}','normal','normal','','playing',5,'seed 2','{"game":"deathrows","format":1,"state":{"position":{"left":[1,3,2,0],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":3},"full":[1,3,5,7]},"seats":2,"seed":"seed 2","dice_used":0,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "deathrows.took", "values": {"seat": 1, "row": 3, "count": 3}}, {"acted": [0]}, {"event": "deathrows.took", "values": {"seat": 0, "row": 4, "count": 3}}]','',0,1767225600.0,NULL,1,'{"rows": [1, 3, 5, 7]}',NULL,NULL);
INSERT INTO "game_table" VALUES(3,$server,$in_teeth,$in_teeth,728037221990400046,$ann,NULL,'teeth','{}','normal','normal','','playing',5,'seed 3','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2],[1,1],[2,2]]},"seats":2,"seed":"seed 3","dice_used":0,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "teeth.placed", "values": {"seat": 1, "square": [1, 1]}}, {"acted": [0]}, {"event": "teeth.placed", "values": {"seat": 0, "square": [2, 2]}}]','',0,1767225600.0,NULL,1,'{}',NULL,NULL);
INSERT INTO "game_table" VALUES(4,$server,$in_brains,$in_brains,728037221990400054,$ann,NULL,'brains','{}','normal','normal','','playing',3,'seed 4','{"game":"brains","format":1,"state":{"position":{"code":"BBY","guesses":[]},"seats":2,"seed":"seed 4","dice_used":0,"step":1,"outcome":null,"rules_version":1}}','[{"acted": [0]}, {"event": "brains.code_set", "values": {}}]','',0,1767225600.0,NULL,1,'{}',NULL,NULL);
INSERT INTO "game_table" VALUES(5,$server,$in_zombiemania,$in_zombiemania,728037221990400064,$ann,NULL,'zombiemania','{}','normal','normal','','playing',5,'seed 5','{"game":"zombiemania","format":1,"state":{"position":{"budget":80,"size":3,"teams":[{"keys":["bride-v","nurse-r","bride-r"],"ready":true,"edits":1},{"keys":["bride-r","bride-r","cop-v"],"ready":true,"edits":1}],"brawl":[[[0,"bride-v",[0,1],0,0,0],[0,"bride-r",[1,0],0,0,0],[0,"nurse-r",[2,1],0,0,0],[1,"cop-v",[0,0],0,0,0],[1,"bride-r",[1,1],0,0,0],[1,"bride-r",[2,0],1,0,2]],1],"last":{"seen_by":null,"attacker":[0,"nurse-r",[2,1],0,0,0],"target":[1,"bride-r",[2,0],0,0,0],"attack":{"attack":7,"defense":13,"damage":1,"soak":0,"holds":true},"dice":[6,4]}},"seats":2,"seed":"seed 5","dice_used":12,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "zombiemania.fielded", "values": {"seat": 0, "keys": ["bride-v", "bride-r", "nurse-r"], "dice": [2, 6]}}, {"event": "zombiemania.fielded", "values": {"seat": 1, "keys": ["cop-v", "bride-r", "bride-r"], "dice": [5, 1]}}, {"acted": [0]}, {"event": "zombiemania.struck", "values": {"attacker": [0, "nurse-r", [2, 1], 0, 0, 0], "target": [1, "bride-r", [2, 0], 0, 0, 0], "attack": {"attack": 7, "defense": 13, "damage": 1, "soak": 0, "holds": true}, "dice": [6, 4]}}]','',0,1767225600.0,NULL,1,'{"budget": 80, "team_size": 3}',NULL,NULL);
INSERT INTO "game_table" VALUES(6,$server,$in_onemore,$in_onemore,728037221990400073,$ann,NULL,'onemore','{}','normal','normal','','playing',5,'seed 6','{"game":"onemore","format":1,"state":{"position":{"banked":[0,0],"mover":0,"dice":[3,5,2],"before":[],"target":30},"seats":2,"seed":"seed 6","dice_used":3,"step":3,"outcome":null,"rules_version":1}}','[]','',0,1767225600.0,NULL,1,'{"target": 30}',NULL,NULL);
INSERT INTO "game_table" VALUES(7,$server,$in_limbs,$in_limbs,728037221990400081,$ann,NULL,'limbs','{}','normal','normal','','playing',4,'seed 7','{"game":"limbs","format":1,"state":{"position":{"all_clicks":false,"phase":"race","done":[],"dial":{"seen_by":null,"row":["nurse-v","cop-r","miner-e","chef-r","chef-v","shambler-v"],"dice":[4,2],"numbers":[3,6,11,1]},"favoured":null,"mistakes":[0,0],"untried":0,"spent":[],"solution":null},"seats":2,"seed":"seed 7","dice_used":19,"step":2,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "limbs.dial", "values": {"row": ["nurse-v", "cop-r", "miner-e", "chef-r", "chef-v", "shambler-v"], "dice": [4, 2], "numbers": [3, 6, 11, 1]}}]','',0,1767225600.0,1767225600.0,1,'{"all_clicks": false}',NULL,NULL);
INSERT INTO "game_table" VALUES(8,$server,$in_fourrow,$in_fourrow,728037221990400088,$ann,NULL,'fourrow','{}','normal','normal','','playing',5,'seed 8','{"game":"fourrow","format":1,"state":{"position":{"squares":[[3,0],[3,1],[3,2]]},"seats":2,"seed":"seed 8","dice_used":0,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "teeth.placed", "values": {"seat": 1, "square": [3, 1]}}, {"acted": [0]}, {"event": "teeth.placed", "values": {"seat": 0, "square": [3, 2]}}]','',0,1767225600.0,NULL,1,'{}',NULL,NULL);
INSERT INTO "game_table" VALUES(9,$server,$in_getaway,$in_getaway,728037221990400096,$ann,NULL,'getaway','{}','normal','normal','','playing',5,'seed 9','{"game":"getaway","format":1,"state":{"position":{"length":9,"zombie":5,"dice":[6,5],"mover":1,"last":{"seen_by":null,"seat":0,"call":"lower","beat":9,"dice":[6,5]}},"seats":2,"seed":"seed 9","dice_used":8,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "getaway.called", "values": {"seat": 1, "call": "lower", "beat": 8, "dice": [3, 6]}}, {"acted": [0]}, {"event": "getaway.called", "values": {"seat": 0, "call": "lower", "beat": 9, "dice": [6, 5]}}]','',0,1767225600.0,NULL,1,'{"track": 9}',NULL,NULL);
INSERT INTO "game_table" VALUES(10,$server,$in_dawn,$in_dawn,728037221990400104,$ann,NULL,'dawn','{}','normal','normal','','playing',5,'seed 10','{"game":"dawn","format":1,"state":{"position":{"gone":[[2,4]],"mover":1,"line":{"seen_by":null,"seat":1,"call":"column","roll":6},"passes":0},"seats":2,"seed":"seed 10","dice_used":2,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [0]}, {"event": "dawn.removed", "values": {"seat": 0, "square": [2, 4]}}, {"acted": [1]}, {"event": "dawn.line", "values": {"seat": 1, "call": "column", "roll": 6}}]','',0,1767225600.0,NULL,1,'{}',NULL,NULL);
INSERT INTO "game_table" VALUES(11,$server,$in_walking,$in_walking,728037221990400112,$ann,NULL,'walking','{}','normal','normal','','playing',5,'seed 11','{"game":"walking","format":1,"state":{"position":{"offered":["Chef","Bride","Nurse"],"limit":12,"picks":["Bride","Nurse"],"layout":[[2,0],[3,2],[0,4],[0,2],[2,4],[4,0],[4,4],[0,0],[2,2]],"walked":1,"last":[[4,2],[3,2]]},"seats":2,"seed":"seed 11","dice_used":5,"step":3,"outcome":null,"rules_version":1}}','[{"acted": [1]}, {"event": "walking.picked", "values": {"seat": 1, "kind": "Nurse"}}, {"acted": [0]}, {"event": "walking.walked", "values": {"seat": 0, "kind": "Bride", "colour": 1, "step": [[4, 2], [3, 2]]}}]','',0,1767225600.0,NULL,1,'{"move_limit": 12}',NULL,NULL);
INSERT INTO "game_table" VALUES(12,$server,$in_madness,$in_madness,728037221990400121,$ann,NULL,'madness','{}','normal','normal','','playing',5,'seed 12','{"game":"madness","format":2,"state":{"position":{"options":{"target":30,"rows":[1,3,5,7],"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":null,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":false,"fair_seats":false,"sudden_death":false,"minigame_rules":{}},"programme":["deathrows","zombiemania","onemore"],"opener":1,"pool":[{"name":"Babysitter","movement":5},{"name":"Tourist","movement":4},{"name":"Librarian","movement":4}],"hands":[[],[]],"winners":[],"bout":["deathrows",1,{"left":[1,3,2,0],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":3},"full":[1,3,5,7]},null,1],"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 12","dice_used":25,"step":3,"outcome":null,"rules_version":2}}','[{"acted": [0]}, {"event": "madness.in_bout", "values": {"game": "deathrows", "first": 1, "event": {"event": "deathrows.took", "values": {"seat": 1, "row": 3, "count": 3}}}}, {"acted": [1]}, {"event": "madness.in_bout", "values": {"game": "deathrows", "first": 1, "event": {"event": "deathrows.took", "values": {"seat": 0, "row": 4, "count": 3}}}}]','',0,1767225600.0,NULL,2,'{"target": 30, "rows": [1, 3, 5, 7], "move_limit": 12, "track": 9, "all_clicks": false, "budget": 80, "team_size": 3, "games": [], "count": null, "equal_victims": false, "hobby_gamer": false, "twice": false, "roll_call": false, "fair_seats": false, "sudden_death": false, "minigame_rules": {}}',NULL,NULL);
INSERT INTO "game_table" VALUES(13,$server,$in_hougan,$in_hougan,728037221990400132,$ann,NULL,'hougan','{}','normal','normal','','playing',5,'seed 13','{"game":"hougan","format":1,"state":{"position":{"town":{"grid":[5,6],"grounds":"HH.....*~*#..#.*..~#.~#*.#Z.#Z","names":["","","Estate","Meadow","Cafe","Park","Glade","Tower","","Clinic","Armory","Flats","Nursery","Foundry","Diner","Radio","Manor","Mall","","Vault","Heights","","Museum","Radar","Depot","Library","Crypt","Links","Bank","Parlor"],"lairs":[[4,5],[1,5]],"landings":[[0,0],[1,0]]},"difficulty":"normal","relentless":false,"players":[{"reserve":"aaeessrr","hand":[],"points":[[0,3]],"aircraft":[0,1],"casualties":"resa","kills":0,"bitten":0},{"reserve":"aaeessrr","hand":["recruit"],"points":[],"aircraft":null,"casualties":"resa","kills":0,"bitten":0}],"squads":[{"zone":[0,0],"seat":0,"units":"aeesrr","tanks":0,"braces":0},{"zone":[1,0],"seat":1,"units":"aeesrr","tanks":0,"braces":0},{"zone":[2,0],"seat":1,"units":"aaessr","tanks":0,"braces":0},{"zone":[0,3],"seat":0,"units":"aaessr","tanks":0,"braces":0}],"hordes":[{"zone":[3,4],"regulars":2,"ubers":1},{"zone":[1,5],"regulars":0,"ubers":4},{"zone":[4,5],"regulars":0,"ubers":4}],"cleared":[],"round":1,"seat":1,"left":{"move":true,"shot":true,"flight":true,"aimed":false,"fight_cards":0,"trailed":false,"detached":null,"overruled":false},"trails":[["march",[[0,1],[0,2],[0,3]],0],["shamble",[[4,5],[4,4],[3,4]],0]],"house":{"squads":["aaessr","aeesrr"],"reserve":"aaeessrr","garrison":{"regulars":2,"ubers":0},"deck":{"recruit":4,"aim":2,"brace":3,"volley":2,"dash":1,"tank":2,"air":2},"difficulties":{"easy":{"lairs":0,"cards":[2,2,3,4],"hurried":[]},"normal":{"lairs":0,"cards":[1,1,2,3],"hurried":[]},"hard":{"lairs":1,"cards":[3,4,4,1],"hurried":[4]},"nightmare":{"lairs":2,"cards":[3,4,4,2],"hurried":[1,2,3,4]}}},"spares_waste":true,"asked":[]},"seats":2,"seed":"seed 13","dice_used":85,"step":3,"outcome":null,"rules_version":3}}','[{"event": "hougan.briefed", "values": {"lairs": [[4, 5], [1, 5]], "names": ["Parlor", "Crypt"]}}, {"event": "hougan.drew", "values": {"seat": 0, "cards": ["air"]}}, {"acted": [0]}, {"event": "hougan.played_on_squad", "values": {"seat": 0, "card": "air", "zone": [0, 1]}}, {"acted": [0]}, {"event": "hougan.marched", "values": {"squad": {"zone": [0, 1], "seat": 0, "units": "aaessr", "tanks": 0, "braces": 0}, "end": [0, 3], "name": "Radio"}}, {"event": "hougan.captured", "values": {"seat": 0, "name": "Radio"}}, {"acted": [0]}, {"event": "hougan.stirred", "values": {"name": "Parlor"}}, {"event": "hougan.spawned", "values": {"die": 3, "horde": {"zone": [4, 5], "regulars": 2, "ubers": 1}}}, {"event": "hougan.emerged", "values": {"placed": [{"zone": [3, 4], "regulars": 2, "ubers": 1}], "unplaced": 0}}, {"event": "hougan.drew", "values": {"seat": 1, "cards": ["recruit"]}}]','',0,1767225600.0,NULL,3,'{"difficulty": "normal", "relentless": false, "house": {"squads": ["aaessr", "aeesrr"], "reserve": "aaeessrr", "garrison": {"regulars": 2, "ubers": 0}, "deck": {"recruit": 4, "aim": 2, "brace": 3, "volley": 2, "dash": 1, "tank": 2, "air": 2}, "difficulties": {"easy": {"lairs": 0, "cards": [2, 2, 3, 4], "hurried": []}, "normal": {"lairs": 0, "cards": [1, 1, 2, 3], "hurried": []}, "hard": {"lairs": 1, "cards": [3, 4, 4, 1], "hurried": [4]}, "nightmare": {"lairs": 2, "cards": [3, 4, 4, 2], "hurried": [1, 2, 3, 4]}}}}',NULL,NULL);
INSERT INTO "game_table" VALUES(14,$server,$in_survival,$in_survival,728037221990400140,$ann,NULL,'survival','{}','normal','normal','','playing',5,'seed 14','{"game":"survival","format":1,"state":{"position":{"rules":{"difficulty":"normal","team":"","points":null,"deck":"horde","map":"random","subplot":"none","clock":"none","transformation":false,"healing":false,"escape":false,"exit":"kills","exit_at":null,"campaign":false,"tougher":0,"extra":0,"crowd":4,"scatter":false,"unique":false,"two_maps":false,"enemy_dice":"d8","team_minions":false},"seats":[0,1],"phase":"hunting","team":["vampire-v","werewolf-v","hunter-e","slasher-r"],"deck":["bride-r","bride-v","chef-e","cop-e","miner-e","miner-r","nurse-r","nurse-v","shambler-e","shambler-r","shambler-r","shambler-v"],"scene":{"maps":["asylum"],"picture":"# . .|. E E E E .|. . #\n. * .|. E E E E .|. * .\n. . .:. . . . . .:. . .\n- - -             - - -\n# . .|. . # # . .|. . #\n. * .:. . . . . .:. * .\n- - -     - -     - - -\n. . . . .|. ~|. . . . .\n. ~ . . . * . . . . ~ .\n. . . . .|. .|. * . . .\n- = - -   - -   - - = -\n. . . #|. . . .|# . . .\n* . . .|. ~ . .|. . . *\n# . . . . . . . . . . #\n# . * .|. . * .|. . ~ .\n- - = -         - = - -\n. . . * . . . . * . . .\n. # . . . . . . . . # .\n. # . . T T T T . . # .\n~ . . . T T T T . . . ~\n","doors":[[85,97],[134,135]],"debris":[10,162]},"figures":[{"tag":"a","key":"vampire-v","square":16,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"b","key":"werewolf-v","square":54,"wounds":0,"victims":[{"name":"Skater","movement":6}],"kills":0,"acted":true,"held":0,"turned":0,"possessor":"","home":0},{"tag":"c","key":"hunter-e","square":18,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"d","key":"slasher-r","square":39,"wounds":0,"victims":[{"name":"Librarian","movement":4}],"kills":0,"acted":true,"held":0,"turned":0,"possessor":"","home":0},{"tag":"1","key":"miner-r","square":172,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"2","key":"shambler-v","square":173,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"3","key":"nurse-v","square":174,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"4","key":"cop-e","square":175,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0}],"tokens":[{"square":44,"victim":{"name":"Farmer","movement":5},"face_up":false},{"square":50,"victim":{"name":"Busker","movement":5},"face_up":true},{"square":72,"victim":{"name":"Professor","movement":3},"face_up":false},{"square":83,"victim":{"name":"Babysitter","movement":5},"face_up":false},{"square":104,"victim":{"name":"Tourist","movement":4},"face_up":false},{"square":113,"victim":{"name":"Mayor","movement":3},"face_up":false},{"square":133,"victim":{"name":"Courier","movement":6},"face_up":false},{"square":142,"victim":{"name":"Jogger","movement":6},"face_up":false},{"square":169,"victim":{"name":"Plumber","movement":4},"face_up":true},{"square":178,"victim":{"name":"Granny","movement":3},"face_up":false}],"piles":[["shambler-r","miner-e","shambler-r","nurse-r","shambler-e","bride-r","bride-v","chef-e"]],"crypt":["sprint","ankle","cupboard","shovel","shadows","torch"],"round":1,"actions":1,"awake":false,"kills":0,"points":0,"cast":12,"escaped":[],"saved":[],"trails":[{"path":[17,29,42,54],"hostile":false,"attack":false}],"ratings":"","trophies":[],"past_rounds":0,"past_score":0,"rules_version":3,"exit_held_open":false,"exit_lowered_to":null,"fallen":[]},"seats":2,"seed":"seed 14","dice_used":52,"step":3,"outcome":null,"rules_version":3}}','[{"event": "survival.staged", "values": {"level": 0, "maps": ["asylum"], "deck": 12, "escape": false, "overweight": false}}, {"acted": [0]}, {"event": "survival.flipped", "values": {"victim": {"name": "Plumber", "movement": 4}, "square": "b15"}}, {"acted": [0]}, {"event": "survival.moved", "values": {"figure": {"tag": "d", "key": "slasher-r"}, "square": "d4"}}, {"event": "survival.flipped", "values": {"victim": {"name": "Librarian", "movement": 4}, "square": "d4"}}, {"event": "survival.flipped", "values": {"victim": {"name": "Busker", "movement": 5}, "square": "c5"}}, {"event": "survival.took", "values": {"figure": {"tag": "d", "key": "slasher-r"}, "victim": {"name": "Librarian", "movement": 4}, "die": null, "minion": null}}, {"acted": [0]}, {"event": "survival.moved", "values": {"figure": {"tag": "b", "key": "werewolf-v"}, "square": "g5"}}, {"event": "survival.flipped", "values": {"victim": {"name": "Skater", "movement": 6}, "square": "g5"}}, {"event": "survival.took", "values": {"figure": {"tag": "b", "key": "werewolf-v"}, "victim": {"name": "Skater", "movement": 6}, "die": null, "minion": null}}]','',0,1767225600.0,NULL,3,'{"difficulty": "normal", "team": "", "points": null, "deck": "horde", "map": "random", "subplot": "none", "clock": "none", "transformation": false, "healing": false, "escape": false, "exit": "kills", "exit_at": null, "campaign": false, "tougher": 0, "extra": 0, "crowd": 4, "scatter": false, "unique": false, "two_maps": false, "enemy_dice": "d8", "team_minions": false}',NULL,NULL);
INSERT INTO "game_table" VALUES(15,$server,$in_signs,$in_signs,728037221990400150,$ann,NULL,'signs','{"crew": [0, 1, 2, 3], "computers": [2, 3]}','normal','normal','','playing',5,'seed 15','{"game":"signs","format":2,"state":{"position":{"rules":{"zones":["town"],"pawns":2,"item_rolls":false,"master_rolls":false,"face_down":false,"handicap":false,"computers":[2,3]},"pawns":[{"number":0,"seat":0,"square":[8,13],"life":6,"bullets":3,"hand":["breed","bandages"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[7,14],[7,13],[8,13]]},{"number":1,"seat":1,"square":[15,13],"life":6,"bullets":3,"hand":["skateboard","infest","skateboard"],"table":["tithe"],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[16,13],[15,13]]},{"number":2,"seat":2,"square":[8,13],"life":6,"bullets":3,"hand":["freeze","rage","dash"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]},{"number":3,"seat":3,"square":[16,13],"life":6,"bullets":3,"hand":["sprint","home","dread"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]}],"tiles":[["helipad",[2,4],0,false],["town-cross",[3,4],0,false],["town-cross",[4,4],0,false],["square",[5,4],0,false],["sports",[2,5],0,false],["town-junction",[5,5],0,false]],"stack":["town-straight","skates","toys","hardware","town-straight","florist","town-cross","police","town-cross","gas","fire","surplus","garden","town-bend","town-junction","town-bend","town-junction","town-bend","hospital","town-junction","drugs","town-bend","town-straight","town-straight"],"deck":["breed","skateboard","limp","key","fumble","bandages","truce","sprint","streak","swarm","marbles","shift","rest","marbles","axe","hounds","freeze","dash","marbles","truce","swarm","streak","rest","grenade","dread","fumble","lure","freeze","swarm","limp","truce","streak","molotov","rest","axe","infest","shift","marbles","rage","fumble","hounds","truce","lure","dynamite","skateboard","rage","dread","amulet","dash","shift","exile","fumble","breed","ammo","exile","infest","tithe","limp","lure","exile","infest","home","rest","rage","axe","streak","sprint","limp","bandages","chainsaw","freeze","tithe","rocket","lure","sprint","ammo","palsy","ammo","master","axe","bandages","breed","dash","shift","swarm","dread"],"reserve":["chainsaw","grenade","molotov","dynamite","rocket","key","amulet","hounds","palsy","palsy"],"go":{"pawn":1,"phase":"act","drawn":"","cramped":false,"die":1,"allowance":2,"strides":0,"path":[],"done":["move"],"beguiled":[[15,13]],"engaged":false,"miss":0,"boosts":[],"ablaze":null,"theft":null,"peek":null},"round":1,"discards":["ammo"],"zombies":[[[10,12],"zombie"],[[11,13],"zombie"],[[9,13],"zombie"],[[10,14],"zombie"],[[13,14],"zombie"],[[13,12],"zombie"],[[12,13],"zombie"],[[7,17],"zombie"],[[6,17],"zombie"],[[8,17],"zombie"],[[6,16],"zombie"],[[7,16],"zombie"],[[8,16],"zombie"],[[15,13],"zombie"],[[17,16],"zombie"],[[16,15],"zombie"],[[15,16],"zombie"]],"loot":[[[7,17],"heart"],[[6,17],"heart"],[[6,16],"bullet"],[[8,17],"bullet"],[[8,16],"bullet"],[[7,16],"bullet"]],"master":null,"truce":0,"stillness":0,"shambles":[[[14,13],[15,13]]],"untold":[],"spares_waste":true},"seats":4,"seed":"seed 15","dice_used":241,"step":3,"outcome":null,"rules_version":3}}','[{"acted": [0]}, {"event": "signs.story", "values": {"events": [{"event": "signs.discarded", "values": {"pawn": 0, "card": "ammo"}}, {"event": "signs.shambled", "values": {"die": 1, "count": 1}}], "summary": false}}, {"event": "signs.story", "values": {"events": [{"event": "signs.laid_tile", "values": {"pawn": 1, "tile": "town-junction", "square": [16, 16]}}, {"event": "signs.rolled", "values": {"pawn": 1, "die": 1, "steps": 1}}], "summary": false}}, {"acted": [1]}, {"event": "signs.story", "values": {"events": [{"event": "signs.went", "values": {"pawn": 1, "square": [15, 13], "building": null}}, {"event": "signs.beguiled", "values": {"pawn": 1, "breed": "zombie", "die": 5, "bonus": 1}}], "summary": false}}]','',0,1767225600.0,NULL,3,'{"preset": "quick", "pawns": null, "base": null, "mall": null, "woods": null, "item_rolls": null, "master_rolls": null, "handicap": null, "face_down": false, "side": "swat", "each": 1, "crew": [0, 1, 2, 3], "computers": [2, 3]}',NULL,NULL);
INSERT INTO "game_table" VALUES(16,$server,$in_horde,$in_horde,728037221990400159,$ann,NULL,'horde','{}','normal','normal','','playing',5,'seed 16','{"game":"horde","format":1,"state":{"position":{"board":{"survivors":[0,1],"life":60,"library":["zombie","call-to-the-grave","zombie","zombie","fleshbag-marauder","zombie","cackling-fiend","syphon-flesh","zombie","zombie-giant","twisted-abomination","zombie","zombie","maggot-carrier","noxious-ghoul","zombie-giant","cemetery-reaper","rotting-fensnake","zombie","bad-moon","cackling-fiend","zombie-giant","zombie","zombie","zombie","zombie","zombie","zombie","zombie","nested-ghoul","zombie-apocalypse","zombie","zombie","zombie","zombie","unbreathing-horde","rotting-fensnake","infectious-horror","zombie","zombie","zombie","zombie","delirium-skeins","zombie","zombie-giant","zombie-giant","army-of-the-damned","zombie","zombie","infectious-horror","undead-warchief","zombie","zombie","zombie","zombie","soulless-one","maalfeld-twins","moan-of-the-unhallowed","zombie-giant","maggot-carrier","zombie","zombie","zombie","zombie","syphon-soul","zombie","zombie-giant","gray-merchant-of-asphodel","zombie","zombie","zombie","bad-moon","zombie","zombie","diregraf-captain","ghoulraiser","zombie","plague-wind","zombie","severed-legion","twisted-abomination","zombie","zombie-giant","chainers-edict","zombie","moan-of-the-unhallowed","grave-titan","death-baron","zombie","zombie","zombie","zombie-giant","vengeful-dead","zombie","zombie-giant","zombie","viscera-dragger","zombie"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":2,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["endless-ranks-of-the-dead","walking-dead"],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10,"rules_version":4,"pause":null,"extra_turns":0,"own_dead":0,"poison":0,"lethal_poison":15},"moves_by":[3,0],"phases":1,"undos":0,"history":[{"board":{"survivors":[0,1],"life":60,"library":["endless-ranks-of-the-dead","walking-dead","zombie","call-to-the-grave","zombie","zombie","fleshbag-marauder","zombie","cackling-fiend","syphon-flesh","zombie","zombie-giant","twisted-abomination","zombie","zombie","maggot-carrier","noxious-ghoul","zombie-giant","cemetery-reaper","rotting-fensnake","zombie","bad-moon","cackling-fiend","zombie-giant","zombie","zombie","zombie","zombie","zombie","zombie","zombie","nested-ghoul","zombie-apocalypse","zombie","zombie","zombie","zombie","unbreathing-horde","rotting-fensnake","infectious-horror","zombie","zombie","zombie","zombie","delirium-skeins","zombie","zombie-giant","zombie-giant","army-of-the-damned","zombie","zombie","infectious-horror","undead-warchief","zombie","zombie","zombie","zombie","soulless-one","maalfeld-twins","moan-of-the-unhallowed","zombie-giant","maggot-carrier","zombie","zombie","zombie","zombie","syphon-soul","zombie","zombie-giant","gray-merchant-of-asphodel","zombie","zombie","zombie","bad-moon","zombie","zombie","diregraf-captain","ghoulraiser","zombie","plague-wind","zombie","severed-legion","twisted-abomination","zombie","zombie-giant","chainers-edict","zombie","moan-of-the-unhallowed","grave-titan","death-baron","zombie","zombie","zombie","zombie-giant","vengeful-dead","zombie","zombie-giant","zombie","viscera-dragger","zombie"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10,"rules_version":4,"pause":null,"extra_turns":0,"own_dead":0,"poison":0,"lethal_poison":15},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[],"aims":[],"blocked":0},"move":"hit 1","packs":[],"tasks":[],"lots":[]},{"board":{"survivors":[0,1],"life":60,"library":["walking-dead","zombie","call-to-the-grave","zombie","zombie","fleshbag-marauder","zombie","cackling-fiend","syphon-flesh","zombie","zombie-giant","twisted-abomination","zombie","zombie","maggot-carrier","noxious-ghoul","zombie-giant","cemetery-reaper","rotting-fensnake","zombie","bad-moon","cackling-fiend","zombie-giant","zombie","zombie","zombie","zombie","zombie","zombie","zombie","nested-ghoul","zombie-apocalypse","zombie","zombie","zombie","zombie","unbreathing-horde","rotting-fensnake","infectious-horror","zombie","zombie","zombie","zombie","delirium-skeins","zombie","zombie-giant","zombie-giant","army-of-the-damned","zombie","zombie","infectious-horror","undead-warchief","zombie","zombie","zombie","zombie","soulless-one","maalfeld-twins","moan-of-the-unhallowed","zombie-giant","maggot-carrier","zombie","zombie","zombie","zombie","syphon-soul","zombie","zombie-giant","gray-merchant-of-asphodel","zombie","zombie","zombie","bad-moon","zombie","zombie","diregraf-captain","ghoulraiser","zombie","plague-wind","zombie","severed-legion","twisted-abomination","zombie","zombie-giant","chainers-edict","zombie","moan-of-the-unhallowed","grave-titan","death-baron","zombie","zombie","zombie","zombie-giant","vengeful-dead","zombie","zombie-giant","zombie","viscera-dragger","zombie"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["endless-ranks-of-the-dead"],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10,"rules_version":4,"pause":null,"extra_turns":0,"own_dead":0,"poison":0,"lethal_poison":15},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[],"aims":[],"blocked":0},"move":"hit 1","packs":[],"tasks":[],"lots":[]},{"board":{"survivors":[0,1],"life":60,"library":["zombie","call-to-the-grave","zombie","zombie","fleshbag-marauder","zombie","cackling-fiend","syphon-flesh","zombie","zombie-giant","twisted-abomination","zombie","zombie","maggot-carrier","noxious-ghoul","zombie-giant","cemetery-reaper","rotting-fensnake","zombie","bad-moon","cackling-fiend","zombie-giant","zombie","zombie","zombie","zombie","zombie","zombie","zombie","nested-ghoul","zombie-apocalypse","zombie","zombie","zombie","zombie","unbreathing-horde","rotting-fensnake","infectious-horror","zombie","zombie","zombie","zombie","delirium-skeins","zombie","zombie-giant","zombie-giant","army-of-the-damned","zombie","zombie","infectious-horror","undead-warchief","zombie","zombie","zombie","zombie","soulless-one","maalfeld-twins","moan-of-the-unhallowed","zombie-giant","maggot-carrier","zombie","zombie","zombie","zombie","syphon-soul","zombie","zombie-giant","gray-merchant-of-asphodel","zombie","zombie","zombie","bad-moon","zombie","zombie","diregraf-captain","ghoulraiser","zombie","plague-wind","zombie","severed-legion","twisted-abomination","zombie","zombie-giant","chainers-edict","zombie","moan-of-the-unhallowed","grave-titan","death-baron","zombie","zombie","zombie","zombie-giant","vengeful-dead","zombie","zombie-giant","zombie","viscera-dragger","zombie"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["endless-ranks-of-the-dead","walking-dead"],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10,"rules_version":4,"pause":null,"extra_turns":0,"own_dead":0,"poison":0,"lethal_poison":15},"report":{"seen_by":null,"seat":0,"verb":"end","amount":0,"cards":[],"words":[],"aims":[],"blocked":0},"move":"end","packs":[],"tasks":[],"lots":[]}],"spare_lots":[],"request":null},"seats":2,"seed":"seed 16","dice_used":99,"step":3,"outcome":null,"rules_version":4}}','[{"acted": [0, 1]}, {"event": "horde.report", "values": {"seat": 0, "verb": "end", "amount": 0, "cards": [], "words": [], "aims": [], "blocked": 0}}, {"event": "horde.survivors_turn", "values": {"number": 2}}]','',0,1767225600.0,NULL,4,'{"format": "Casual", "extra_life": 0, "extra_turns": 0, "emblems": 1, "buries_tokens": false, "drains_each": false, "deck": {"zombie": 50, "zombie-giant": 10, "bad-moon": 2, "call-to-the-grave": 1, "endless-ranks-of-the-dead": 1, "army-of-the-damned": 1, "moan-of-the-unhallowed": 2, "chainers-edict": 1, "delirium-skeins": 1, "plague-wind": 1, "syphon-flesh": 1, "syphon-soul": 1, "zombie-apocalypse": 1, "cackling-fiend": 2, "cemetery-reaper": 1, "death-baron": 1, "diregraf-captain": 1, "fleshbag-marauder": 1, "ghoulraiser": 1, "grave-titan": 1, "gray-merchant-of-asphodel": 1, "infectious-horror": 2, "maalfeld-twins": 1, "maggot-carrier": 2, "nested-ghoul": 1, "noxious-ghoul": 1, "rotting-fensnake": 2, "severed-legion": 1, "soulless-one": 1, "twisted-abomination": 2, "unbreathing-horde": 1, "undead-warchief": 1, "vengeful-dead": 1, "viscera-dragger": 1, "walking-dead": 1}, "deck_name": "", "deck_id": 0}',NULL,NULL);
INSERT INTO "game_table" VALUES(17,$server,$in_party_getaway,$in_party_getaway,728037221990400169,$ann,NULL,'party_getaway','{"room": 5}','normal','normal','','playing',7,'seed 17','{"game":"party_getaway","format":1,"state":{"position":{"players":[[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0]],"rounds":0,"retakes":0,"resting":false,"picks":[[2,"higher",[]],[3,"higher",[]],[4,"same",[]],[0,"lower",[]]],"done":[0,2,3,4],"reveal":[],"dice":[2,1],"carried":0,"last":null},"seats":5,"seed":"seed 17","dice_used":2,"step":4,"outcome":null,"rules_version":1}}','[]','',0,1767225600.0,1767225600.0,1,'{"series": [], "room": 5}',NULL,NULL);
INSERT INTO "game_table" VALUES(18,$server,$in_party_onemore,$in_party_onemore,728037221990400175,$ann,NULL,'party_onemore','{"room": 5}','normal','normal','','playing',7,'seed 18','{"game":"party_onemore","format":1,"state":{"position":{"players":[[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0]],"rounds":0,"retakes":0,"resting":false,"picks":[[2,"roll",[]],[3,"roll",[]],[4,"roll",[]],[0,"bank",[]]],"done":[0,2,3,4],"reveal":[],"number":1,"dice":[1],"banked":[],"last":null},"seats":5,"seed":"seed 18","dice_used":1,"step":4,"outcome":null,"rules_version":1}}','[]','',0,1767225600.0,1767225600.0,1,'{"series": [], "room": 5}',NULL,NULL);
INSERT INTO "game_table" VALUES(19,$server,$in_party_limbs,$in_party_limbs,728037221990400180,$ann,NULL,'party_limbs','{"room": 5}','normal','normal','','playing',4,'seed 19','{"game":"party_limbs","format":1,"state":{"position":{"players":[[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0]],"rounds":0,"retakes":0,"resting":false,"picks":[[0,"1+((3×10)−7)",[1]]],"done":[0],"reveal":[],"dials":[[3,7,10,1]],"last":null},"seats":5,"seed":"seed 19","dice_used":19,"step":1,"outcome":null,"rules_version":1}}','[]','',0,1767225600.0,1767225600.0,1,'{"series": [], "room": 5}',NULL,NULL);
INSERT INTO "game_table" VALUES(20,$server,$in_party_brains,$in_party_brains,728037221990400186,$ann,NULL,'party_brains','{"room": 5}','normal','normal','','playing',4,'seed 20','{"game":"party_brains","format":1,"state":{"position":{"players":[[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0]],"rounds":0,"retakes":0,"resting":false,"picks":[[0,"BBY",[3,0]]],"done":[0],"reveal":[],"code":"BBY","last":null},"seats":5,"seed":"seed 20","dice_used":1,"step":1,"outcome":null,"rules_version":1}}','[]','',0,1767225600.0,1767225600.0,1,'{"series": [], "room": 5}',NULL,NULL);
INSERT INTO "game_table" VALUES(21,$server,$in_party_crowd,$in_party_crowd,728037221990400193,$ann,NULL,'party_crowd','{"room": 5}','normal','normal','','playing',4,'seed 21','{"game":"party_crowd","format":1,"state":{"position":{"players":[[0,"playing",0,0,0,0],[0,"playing",0,0,0,1],[0,"playing",0,0,0,0],[0,"playing",0,0,0,1],[0,"playing",0,0,0,0]],"rounds":0,"retakes":0,"resting":false,"picks":[[0,"d",[]]],"done":[0],"reveal":[],"bout":["fourrow",0,{"squares":[]},null,1],"minigame_rules":1,"against_computer":false,"last":""},"seats":5,"seed":"seed 21","dice_used":1,"step":1,"outcome":null,"rules_version":1}}','[]','',0,1767225600.0,1767225600.0,1,'{"series": [], "room": 5, "minigame": "fourrow", "against_computer": false, "minigame_rules": 1}',NULL,NULL);
INSERT INTO "game_table" VALUES(22,$server,$night,$night,728037221990400206,NULL,NULL,'party_getaway','{}','normal','normal','night:1:0','playing',1,'seed 24','{"game":"party_getaway","format":1,"state":{"position":{"players":[[0,"playing",0,0,0,0],[0,"playing",0,0,0,0],[0,"playing",0,0,0,0]],"rounds":0,"retakes":0,"resting":false,"picks":[],"done":[],"reveal":[],"dice":[5,3],"carried":0,"last":null},"seats":3,"seed":"seed 24","dice_used":2,"step":0,"outcome":null,"rules_version":1}}','[{"code": "party.rules", "values": {"game": "party_getaway"}}]','',0,1767225600.0,1767225600.0,1,'{"series": [], "room": 0}',1,NULL);
INSERT INTO "game_table" VALUES(23,$server,$daily,NULL,728037221990400209,$mod,NULL,'deathrows','{"rows": "2 3 4"}','normal','normal','','closed',1,'','','[]','{"code":"lobby.all_left","values":{}}',0,1767225600.0,NULL,1,'null',NULL,NULL);
INSERT INTO "game_table" VALUES(24,$server,$daily,$daily,728037221990400216,$ann,NULL,'survival','{"difficulty": "normal", "team": "", "points": null, "deck": "horde", "map": "random", "subplot": "none", "clock": "dawn", "transformation": false, "healing": false, "escape": false, "exit": "kills", "exit_at": null, "campaign": false, "tougher": 0, "extra": 0, "crowd": 6, "scatter": false, "unique": false, "two_maps": false, "enemy_dice": "d8", "team_minions": false}','normal','normal','daily:1','playing',1,'seed 25','{"game":"survival","format":1,"state":{"position":{"rules":{"difficulty":"normal","team":"","points":null,"deck":"horde","map":"random","subplot":"none","clock":"dawn","transformation":false,"healing":false,"escape":false,"exit":"kills","exit_at":null,"campaign":false,"tougher":0,"extra":0,"crowd":6,"scatter":false,"unique":false,"two_maps":false,"enemy_dice":"d8","team_minions":false},"seats":[0],"phase":"suspense","team":["vampire-v","werewolf-v","hunter-e","slasher-r"],"deck":["bride-r","bride-r","bride-v","chef-e","cop-e","miner-e","miner-r","nurse-r","nurse-v","shambler-e","shambler-r","shambler-r","shambler-v","shambler-v"],"scene":{"maps":["graveyard"],"picture":"~ . . . E E E E . . . ~\n. . # . E E E E . # . .\n. * . . . . . . . . * .\n- - -\n# . .|. . ~ . . # . # .\n. * .:. . . . . . . . .\n# . .|. # . . * . . ~ ~\n- = -\n. . . . . . . . . . . ~\n                  - = -\n. # . * . . # . .|. . #\n. . . . . . . . .:. * .\n~ # . # . * . . .|. . #\n                  - - -\n~ . . . . . . ~ . . . .\n. * . . # . . . * # . .\n- - -             - - -\n. . . * . . . . . . * .\n. # . . . . . . . * # .\n. . . . T T T T . . . .\n~ . . . T T T T . # . ~\n","doors":[[106,118],[109,121]],"debris":[24,108]},"figures":[{"tag":"a","key":"vampire-v","square":16,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"b","key":"werewolf-v","square":17,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"c","key":"hunter-e","square":18,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"d","key":"slasher-r","square":19,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"1","key":"miner-e","square":172,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"2","key":"shambler-v","square":173,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"3","key":"shambler-e","square":174,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"4","key":"miner-r","square":175,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"5","key":"nurse-r","square":184,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"6","key":"nurse-v","square":185,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0}],"tokens":[{"square":33,"victim":{"name":"Jogger","movement":6},"face_up":false},{"square":39,"victim":{"name":"Courier","movement":6},"face_up":false},{"square":46,"victim":{"name":"Plumber","movement":4},"face_up":false},{"square":49,"victim":{"name":"Granny","movement":3},"face_up":false},{"square":56,"victim":{"name":"Tourist","movement":4},"face_up":false},{"square":77,"victim":{"name":"Mayor","movement":3},"face_up":false},{"square":94,"victim":{"name":"Babysitter","movement":5},"face_up":false},{"square":99,"victim":{"name":"Farmer","movement":5},"face_up":false},{"square":127,"victim":{"name":"Professor","movement":3},"face_up":false},{"square":133,"victim":{"name":"Skater","movement":6},"face_up":false},{"square":157,"victim":{"name":"Librarian","movement":4},"face_up":false},{"square":166,"victim":{"name":"Busker","movement":5},"face_up":false}],"piles":[["shambler-r","shambler-r","cop-e","chef-e","bride-v","bride-r","shambler-v","bride-r"]],"crypt":["sprint","poker","shadows","shove","torch"],"round":1,"actions":3,"awake":false,"kills":0,"points":0,"cast":12,"escaped":[],"saved":[],"trails":[],"ratings":"","trophies":[],"past_rounds":0,"past_score":0,"rules_version":3,"exit_held_open":false,"exit_lowered_to":null,"fallen":[]},"seats":1,"seed":"seed 25","dice_used":52,"step":0,"outcome":null,"rules_version":3}}','[{"code": "daily.twist", "values": {"twist": "dawn"}}, {"event": "survival.staged", "values": {"level": 0, "maps": ["graveyard"], "deck": 14, "escape": false, "overweight": false}}]','{"code":"daily.twist","values":{"twist":"dawn"}}',0,1767225600.0,NULL,3,'{"difficulty": "normal", "team": "", "points": null, "deck": "horde", "map": "random", "subplot": "none", "clock": "dawn", "transformation": false, "healing": false, "escape": false, "exit": "kills", "exit_at": null, "campaign": false, "tougher": 0, "extra": 0, "crowd": 6, "scatter": false, "unique": false, "two_maps": false, "enemy_dice": "d8", "team_minions": false}',NULL,1767312000.0);
INSERT INTO "game_table" VALUES(25,$server,$saved_horde,$saved_horde,728037221990400220,$cat,NULL,'horde','{"extra_turns": -5, "deck": {"Ogre King|": 20, "Imp|token 1/1 black Imp, flying": 10}, "deck_name": "Kings", "deck_id": 1}','normal','normal','','playing',1,'seed 26','{"game":"horde","format":1,"state":{"position":{"board":{"survivors":[0],"life":70,"library":["Imp|token 1/1 black Imp, flying","Ogre King|","Imp|token 1/1 black Imp, flying","Ogre King|","Ogre King|","Imp|token 1/1 black Imp, flying","Ogre King|","Ogre King|","Ogre King|","Imp|token 1/1 black Imp, flying","Ogre King|","Ogre King|","Imp|token 1/1 black Imp, flying","Imp|token 1/1 black Imp, flying","Ogre King|","Ogre King|","Imp|token 1/1 black Imp, flying","Ogre King|","Ogre King|","Imp|token 1/1 black Imp, flying","Ogre King|","Ogre King|","Ogre King|","Ogre King|","Ogre King|","Ogre King|","Imp|token 1/1 black Imp, flying","Ogre King|"],"free_turns":0,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"responses","survivor_turns":0,"horde_turns":1,"emblems":1,"surge":1,"hand":[],"stack":[{"card":"Imp|token 1/1 black Imp, flying","flashback":false},{"card":"Ogre King|","flashback":false}],"battlefield":[],"graveyard":[],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10,"rules_version":4,"pause":{"word":"ogre-king","left":1},"extra_turns":0,"own_dead":0,"poison":0,"lethal_poison":10},"moves_by":[0],"phases":0,"undos":0,"history":[],"spare_lots":[],"request":null},"seats":1,"seed":"seed 26","dice_used":29,"step":0,"outcome":null,"rules_version":4}}','[{"event": "horde.horde_turn", "values": {"number": 1}}, {"event": "horde.cast", "values": {"cards": [["Imp|token 1/1 black Imp, flying", 1], ["Ogre King|", 1]]}}]','',0,1767225600.0,NULL,4,'{"format": "Casual", "extra_life": 0, "extra_turns": -5, "emblems": 1, "buries_tokens": false, "drains_each": false, "deck": {"Ogre King|": 20, "Imp|token 1/1 black Imp, flying": 10}, "deck_name": "Kings", "deck_id": 1}',NULL,NULL);
CREATE TABLE guest (
	night_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	reply VARCHAR NOT NULL, 
	attendance VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	channel_id BIGINT, 
	left_mission INTEGER, 
	PRIMARY KEY (night_id, user_id), 
	FOREIGN KEY(night_id) REFERENCES night (id) ON DELETE CASCADE
);
INSERT INTO "guest" VALUES(1,$ann,'Ann','user0','','in',0,1767225600.0,$night,NULL);
INSERT INTO "guest" VALUES(1,$ben,'Ben','user1','','in',0,1767225600.0,$night,NULL);
INSERT INTO "guest" VALUES(1,$cat,'Cat','user2','','in',0,1767225600.0,$night,NULL);
CREATE TABLE horde_list (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	user_id BIGINT, 
	name VARCHAR NOT NULL, 
	cards JSON NOT NULL
);
INSERT INTO "horde_list" VALUES(1,NULL,$cat,'Kings','{"Ogre King|": 20, "Imp|token 1/1 black Imp, flying": 10}');
CREATE TABLE job (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind VARCHAR NOT NULL, 
	subject BIGINT NOT NULL, 
	due DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	failures INTEGER NOT NULL, guild_id BIGINT, leased_until DOUBLE, 
	UNIQUE (subject, kind)
);
INSERT INTO "job" VALUES(1,'backup',0,1767229200.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(7,'archive-thread',$match,1767226200.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(12,'remind',1,1767225780.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(13,'expire',1,1767830400.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(16,'tournament-wake',1,1767225900.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(34,'overdue',2,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(35,'remind',2,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(36,'expire',2,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(54,'overdue',3,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(55,'remind',3,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(56,'expire',3,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(66,'overdue',4,1767226200.0,3,0,$server,NULL);
INSERT INTO "job" VALUES(67,'remind',4,1767225780.0,3,0,$server,NULL);
INSERT INTO "job" VALUES(68,'expire',4,1767830400.0,3,0,$server,NULL);
INSERT INTO "job" VALUES(85,'overdue',5,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(86,'remind',5,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(87,'expire',5,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(105,'overdue',6,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(106,'remind',6,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(107,'expire',6,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(120,'clock',7,1767225660.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(121,'expire',7,1767830400.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(139,'overdue',8,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(140,'remind',8,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(141,'expire',8,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(159,'overdue',9,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(160,'remind',9,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(161,'expire',9,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(179,'overdue',10,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(180,'remind',10,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(181,'expire',10,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(199,'overdue',11,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(200,'remind',11,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(201,'expire',11,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(219,'overdue',12,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(220,'remind',12,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(221,'expire',12,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(239,'overdue',13,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(240,'remind',13,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(241,'expire',13,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(259,'overdue',14,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(260,'remind',14,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(261,'expire',14,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(279,'overdue',15,1767226200.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(280,'remind',15,1767225780.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(281,'expire',15,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(293,'expire',16,1767830400.0,5,0,$server,NULL);
INSERT INTO "job" VALUES(307,'redraw',17,1767225602.0,7,0,$server,NULL);
INSERT INTO "job" VALUES(308,'clock',17,1767225620.0,7,0,$server,NULL);
INSERT INTO "job" VALUES(309,'expire',17,1767830400.0,7,0,$server,NULL);
INSERT INTO "job" VALUES(323,'redraw',18,1767225602.0,7,0,$server,NULL);
INSERT INTO "job" VALUES(324,'clock',18,1767225615.0,7,0,$server,NULL);
INSERT INTO "job" VALUES(325,'expire',18,1767830400.0,7,0,$server,NULL);
INSERT INTO "job" VALUES(336,'redraw',19,1767225602.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(337,'clock',19,1767225660.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(338,'computer',19,1.76722562574002647396e+09,4,0,$server,NULL);
INSERT INTO "job" VALUES(339,'expire',19,1767830400.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(350,'redraw',20,1767225602.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(351,'clock',20,1767225690.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(352,'computer',20,1.76722561144319868092e+09,4,0,$server,NULL);
INSERT INTO "job" VALUES(353,'expire',20,1767830400.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(364,'redraw',21,1767225602.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(365,'clock',21,1767225615.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(366,'computer',21,1767225604.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(367,'expire',21,1767830400.0,4,0,$server,NULL);
INSERT INTO "job" VALUES(391,'clock',22,1767225620.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(392,'expire',22,1767830400.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(393,'night-wake',1,1767225660.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(394,'night-remind',1,1767226500.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(395,'night-show',1,1767225605.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(398,'archive-thread',$daily,1767226200.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(399,'redraw',23,1767225610.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(400,'daily-close',1,1767312000.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(401,'daily-watch',0,1767227400.0,0,0,NULL,NULL);
INSERT INTO "job" VALUES(404,'redraw',24,1767225610.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(405,'expire',24,1767830400.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(408,'redraw',25,1767225610.0,1,0,$server,NULL);
INSERT INTO "job" VALUES(409,'expire',25,1767830400.0,1,0,$server,NULL);
CREATE TABLE leaver (
	season_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (season_id, user_id), 
	FOREIGN KEY(season_id) REFERENCES season (id) ON DELETE CASCADE
);
CREATE TABLE ledger (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	season_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	board VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	points INTEGER NOT NULL, 
	victims JSON NOT NULL, 
	at DOUBLE NOT NULL, night_id BIGINT, event VARCHAR DEFAULT '' NOT NULL, 
	UNIQUE (source, user_id), 
	FOREIGN KEY(season_id) REFERENCES season (id) ON DELETE CASCADE
);
INSERT INTO "ledger" VALUES(1,1,$cat,'versus','','adjustment:1456074443980800038','adjustment','form',7,'[]',1767225600.0,NULL,'');
CREATE TABLE member (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, gone BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "member" VALUES($cat,$server,'Cat','user2',0);
INSERT INTO "member" VALUES($ann,$server,'Ann','user0',0);
CREATE TABLE move (
	table_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER, 
	move VARCHAR NOT NULL, 
	lines JSON NOT NULL, 
	undoable BOOLEAN NOT NULL, 
	dice TEXT NOT NULL, played_on TEXT, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES game_table (id) ON DELETE CASCADE
);
INSERT INTO "move" VALUES(1,1,NULL,'','[[{"event": "madness.rolled_off", "values": {"dice": [[3, 4], [6, 3]], "bonus": 0}}, null]]',0,'d12=12 d11=2 d10=7 d9=1 d8=2 d7=3 d6=3 d5=2 d4=2 d3=2 d2=1 d6=3 d6=4 d6=6 d6=3',NULL);
INSERT INTO "move" VALUES(2,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(2,3,0,'4 4','[[{"event": "deathrows.took", "values": {"seat": 0, "row": 4, "count": 4}}, null]]',1,'','{"game":"deathrows","format":1,"state":{"position":{"left":[1,3,5,7],"mover":0,"last":null,"full":[1,3,5,7]},"seats":2,"seed":"seed 2","dice_used":0,"step":0,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(2,4,1,'3 3','[[{"event": "deathrows.took", "values": {"seat": 1, "row": 3, "count": 3}}, null]]',1,'','{"game":"deathrows","format":1,"state":{"position":{"left":[1,3,5,3],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":4},"full":[1,3,5,7]},"seats":2,"seed":"seed 2","dice_used":0,"step":1,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(2,5,0,'4 3','[[{"event": "deathrows.took", "values": {"seat": 0, "row": 4, "count": 3}}, null]]',1,'','{"game":"deathrows","format":1,"state":{"position":{"left":[1,3,2,3],"mover":0,"last":{"seen_by":null,"seat":1,"row":3,"count":3},"full":[1,3,5,7]},"seats":2,"seed":"seed 2","dice_used":0,"step":2,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(3,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(3,3,0,'a3','[[{"event": "teeth.placed", "values": {"seat": 0, "square": [0, 2]}}, null]]',1,'','{"game":"teeth","format":1,"state":{"position":{"squares":[]},"seats":2,"seed":"seed 3","dice_used":0,"step":0,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(3,4,1,'b2','[[{"event": "teeth.placed", "values": {"seat": 1, "square": [1, 1]}}, null]]',1,'','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2]]},"seats":2,"seed":"seed 3","dice_used":0,"step":1,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(3,5,0,'c3','[[{"event": "teeth.placed", "values": {"seat": 0, "square": [2, 2]}}, null]]',1,'','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2],[1,1]]},"seats":2,"seed":"seed 3","dice_used":0,"step":2,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(4,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(4,3,0,'BBY','[[{"event": "brains.code_set", "values": {}}, null]]',1,'','{"game":"brains","format":1,"state":{"position":{"code":"","guesses":[]},"seats":2,"seed":"seed 4","dice_used":0,"step":0,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(5,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(5,3,0,'random','[]',0,'d18=18 d13=6 d11=10',NULL);
INSERT INTO "move" VALUES(5,4,1,'random','[[{"event": "zombiemania.fielded", "values": {"seat": 0, "keys": ["bride-v", "bride-r", "nurse-r"], "dice": [2, 6]}}, null], [{"event": "zombiemania.fielded", "values": {"seat": 1, "keys": ["cop-v", "bride-r", "bride-r"], "dice": [5, 1]}}, null]]',0,'d18=16 d18=16 d18=6 d6=2 d6=6 d6=5 d6=1',NULL);
INSERT INTO "move" VALUES(5,5,0,'c2 c1','[[{"event": "zombiemania.struck", "values": {"attacker": [0, "nurse-r", [2, 1], 0, 0, 0], "target": [1, "bride-r", [2, 0], 0, 0, 0], "attack": {"attack": 7, "defense": 13, "damage": 1, "soak": 0, "holds": true}, "dice": [6, 4]}}, null]]',0,'d6=6 d6=4',NULL);
INSERT INTO "move" VALUES(6,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(6,3,0,'roll','[[{"event": "onemore.rolled", "values": {"seat": 0, "dice": [3]}}, null]]',0,'d6=3',NULL);
INSERT INTO "move" VALUES(6,4,0,'roll','[[{"event": "onemore.rolled", "values": {"seat": 0, "dice": [3, 5]}}, null]]',0,'d6=5',NULL);
INSERT INTO "move" VALUES(6,5,0,'roll','[[{"event": "onemore.rolled", "values": {"seat": 0, "dice": [3, 5, 2]}}, null]]',0,'d6=2',NULL);
INSERT INTO "move" VALUES(7,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(7,3,0,'ready','[]',1,'','{"game":"limbs","format":1,"state":{"position":{"all_clicks":false,"phase":"waiting","done":[],"dial":null,"favoured":null,"mistakes":[0,0],"untried":0,"spent":[],"solution":null},"seats":2,"seed":"seed 7","dice_used":0,"step":0,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(7,4,1,'ready','[[{"event": "limbs.dial", "values": {"row": ["nurse-v", "cop-r", "miner-e", "chef-r", "chef-v", "shambler-v"], "dice": [4, 2], "numbers": [3, 6, 11, 1]}}, null]]',0,'d18=2 d17=6 d16=13 d15=1 d14=8 d13=11 d12=7 d11=5 d10=2 d9=1 d8=6 d7=5 d6=3 d5=5 d4=2 d3=3 d2=2 d6=4 d6=2',NULL);
INSERT INTO "move" VALUES(8,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(8,3,0,'d','[[{"event": "teeth.placed", "values": {"seat": 0, "square": [3, 0]}}, null]]',1,'','{"game":"fourrow","format":1,"state":{"position":{"squares":[]},"seats":2,"seed":"seed 8","dice_used":0,"step":0,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(8,4,1,'d','[[{"event": "teeth.placed", "values": {"seat": 1, "square": [3, 1]}}, null]]',1,'','{"game":"fourrow","format":1,"state":{"position":{"squares":[[3,0]]},"seats":2,"seed":"seed 8","dice_used":0,"step":1,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(8,5,0,'d','[[{"event": "teeth.placed", "values": {"seat": 0, "square": [3, 2]}}, null]]',1,'','{"game":"fourrow","format":1,"state":{"position":{"squares":[[3,0],[3,1]]},"seats":2,"seed":"seed 8","dice_used":0,"step":2,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(9,2,NULL,'','[[{"event": "getaway.opened", "values": {"dice": [1, 5]}}, null]]',0,'d6=1 d6=5',NULL);
INSERT INTO "move" VALUES(9,3,0,'higher','[[{"event": "getaway.called", "values": {"seat": 0, "call": "higher", "beat": 6, "dice": [3, 5]}}, null]]',0,'d6=3 d6=5',NULL);
INSERT INTO "move" VALUES(9,4,1,'lower','[[{"event": "getaway.called", "values": {"seat": 1, "call": "lower", "beat": 8, "dice": [3, 6]}}, null]]',0,'d6=3 d6=6',NULL);
INSERT INTO "move" VALUES(9,5,0,'lower','[[{"event": "getaway.called", "values": {"seat": 0, "call": "lower", "beat": 9, "dice": [6, 5]}}, null]]',0,'d6=6 d6=5',NULL);
INSERT INTO "move" VALUES(10,2,NULL,'','[]',0,'',NULL);
INSERT INTO "move" VALUES(10,3,0,'column','[[{"event": "dawn.line", "values": {"seat": 0, "call": "column", "roll": 3}}, null]]',0,'d6=3',NULL);
INSERT INTO "move" VALUES(10,4,0,'c5','[[{"event": "dawn.removed", "values": {"seat": 0, "square": [2, 4]}}, null]]',1,'','{"game":"dawn","format":1,"state":{"position":{"gone":[],"mover":0,"line":{"seen_by":null,"seat":0,"call":"column","roll":3},"passes":0},"seats":2,"seed":"seed 10","dice_used":1,"step":1,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(10,5,1,'column','[[{"event": "dawn.line", "values": {"seat": 1, "call": "column", "roll": 6}}, null]]',0,'d6=6',NULL);
INSERT INTO "move" VALUES(11,2,NULL,'','[]',0,'d6=5 d5=2 d4=1 d3=3 d2=2',NULL);
INSERT INTO "move" VALUES(11,3,0,'pick 2','[[{"event": "walking.picked", "values": {"seat": 0, "kind": "Bride"}}, null]]',1,'','{"game":"walking","format":1,"state":{"position":{"offered":["Chef","Bride","Nurse"],"limit":12,"picks":[],"layout":[[2,0],[4,2],[0,4],[0,2],[2,4],[4,0],[4,4],[0,0],[2,2]],"walked":0,"last":null},"seats":2,"seed":"seed 11","dice_used":5,"step":0,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(11,4,1,'pick 3','[[{"event": "walking.picked", "values": {"seat": 1, "kind": "Nurse"}}, null]]',1,'','{"game":"walking","format":1,"state":{"position":{"offered":["Chef","Bride","Nurse"],"limit":12,"picks":["Bride"],"layout":[[2,0],[4,2],[0,4],[0,2],[2,4],[4,0],[4,4],[0,0],[2,2]],"walked":0,"last":null},"seats":2,"seed":"seed 11","dice_used":5,"step":1,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(11,5,0,'e3 d3','[[{"event": "walking.walked", "values": {"seat": 0, "kind": "Bride", "colour": 1, "step": [[4, 2], [3, 2]]}}, null]]',1,'','{"game":"walking","format":1,"state":{"position":{"offered":["Chef","Bride","Nurse"],"limit":12,"picks":["Bride","Nurse"],"layout":[[2,0],[4,2],[0,4],[0,2],[2,4],[4,0],[4,4],[0,0],[2,2]],"walked":0,"last":null},"seats":2,"seed":"seed 11","dice_used":5,"step":2,"outcome":null,"rules_version":1}}');
INSERT INTO "move" VALUES(12,2,NULL,'','[[{"event": "madness.rolled_off", "values": {"dice": [[2, 2], [3, 6]], "bonus": 0}}, null], [{"event": "madness.bout_began", "values": {"game": "deathrows", "first": 1}}, null]]',0,'d9=3 d8=2 d7=6 d6=2 d5=3 d4=2 d3=3 d2=2 d12=11 d11=3 d10=9 d9=8 d8=1 d7=3 d6=6 d5=2 d4=1 d3=3 d2=1 d6=2 d6=2 d6=3 d6=6 d3=1 d2=2',NULL);
INSERT INTO "move" VALUES(12,3,1,'4 4','[[{"event": "madness.in_bout", "values": {"game": "deathrows", "first": 1, "event": {"event": "deathrows.took", "values": {"seat": 0, "row": 4, "count": 4}}}}, null]]',1,'','{"game":"madness","format":2,"state":{"position":{"options":{"target":30,"rows":[1,3,5,7],"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":null,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":false,"fair_seats":false,"sudden_death":false,"minigame_rules":{}},"programme":["deathrows","zombiemania","onemore"],"opener":1,"pool":[{"name":"Babysitter","movement":5},{"name":"Tourist","movement":4},{"name":"Librarian","movement":4}],"hands":[[],[]],"winners":[],"bout":["deathrows",1,{"left":[1,3,5,7],"mover":0,"last":null,"full":[1,3,5,7]},null,1],"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 12","dice_used":25,"step":0,"outcome":null,"rules_version":2}}');
INSERT INTO "move" VALUES(12,4,0,'3 3','[[{"event": "madness.in_bout", "values": {"game": "deathrows", "first": 1, "event": {"event": "deathrows.took", "values": {"seat": 1, "row": 3, "count": 3}}}}, null]]',1,'','{"game":"madness","format":2,"state":{"position":{"options":{"target":30,"rows":[1,3,5,7],"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":null,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":false,"fair_seats":false,"sudden_death":false,"minigame_rules":{}},"programme":["deathrows","zombiemania","onemore"],"opener":1,"pool":[{"name":"Babysitter","movement":5},{"name":"Tourist","movement":4},{"name":"Librarian","movement":4}],"hands":[[],[]],"winners":[],"bout":["deathrows",1,{"left":[1,3,5,3],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":4},"full":[1,3,5,7]},null,1],"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 12","dice_used":25,"step":1,"outcome":null,"rules_version":2}}');
INSERT INTO "move" VALUES(12,5,1,'4 3','[[{"event": "madness.in_bout", "values": {"game": "deathrows", "first": 1, "event": {"event": "deathrows.took", "values": {"seat": 0, "row": 4, "count": 3}}}}, null]]',1,'','{"game":"madness","format":2,"state":{"position":{"options":{"target":30,"rows":[1,3,5,7],"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":null,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":false,"fair_seats":false,"sudden_death":false,"minigame_rules":{}},"programme":["deathrows","zombiemania","onemore"],"opener":1,"pool":[{"name":"Babysitter","movement":5},{"name":"Tourist","movement":4},{"name":"Librarian","movement":4}],"hands":[[],[]],"winners":[],"bout":["deathrows",1,{"left":[1,3,2,3],"mover":0,"last":{"seen_by":null,"seat":1,"row":3,"count":3},"full":[1,3,5,7]},null,1],"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 12","dice_used":25,"step":2,"outcome":null,"rules_version":2}}');
INSERT INTO "move" VALUES(13,2,NULL,'','[[{"event": "hougan.briefed", "values": {"lairs": [[4, 5], [1, 5]], "names": ["Parlor", "Crypt"]}}, null], [{"event": "hougan.drew", "values": {"seat": 0, "cards": ["air"]}}, null]]',0,'d2=1 d30=25 d29=5 d28=6 d27=21 d26=17 d25=6 d24=13 d23=4 d22=7 d21=17 d20=3 d19=12 d18=18 d17=2 d16=3 d15=15 d14=5 d13=11 d12=4 d11=2 d10=5 d9=6 d8=8 d7=2 d6=5 d5=3 d4=3 d3=3 d2=1 d33=31 d32=23 d31=4 d30=1 d29=26 d28=28 d27=5 d26=21 d25=19 d24=19 d23=22 d22=22 d21=21 d20=12 d19=9 d18=13 d17=13 d16=2 d15=6 d14=14 d13=10 d12=1 d11=2 d10=5 d9=1 d8=1 d7=1 d6=5 d5=1 d4=3 d3=3 d2=2 d10=2 d9=6 d8=6 d7=4 d6=1 d5=3 d4=4 d3=2 d2=1 d7=6 d6=2 d5=5 d4=2 d3=1 d2=1 d6=6 d5=1 d4=1 d3=3 d2=1 d16=16',NULL);
INSERT INTO "move" VALUES(13,3,0,'air a2','[[{"event": "hougan.played_on_squad", "values": {"seat": 0, "card": "air", "zone": [0, 1]}}, null]]',1,'','{"game":"hougan","format":1,"state":{"position":{"town":{"grid":[5,6],"grounds":"HH.....*~*#..#.*..~#.~#*.#Z.#Z","names":["","","Estate","Meadow","Cafe","Park","Glade","Tower","","Clinic","Armory","Flats","Nursery","Foundry","Diner","Radio","Manor","Mall","","Vault","Heights","","Museum","Radar","Depot","Library","Crypt","Links","Bank","Parlor"],"lairs":[[4,5],[1,5]],"landings":[[0,0],[1,0]]},"difficulty":"normal","relentless":false,"players":[{"reserve":"aaeessrr","hand":["air"],"points":[],"aircraft":null,"casualties":"resa","kills":0,"bitten":0},{"reserve":"aaeessrr","hand":[],"points":[],"aircraft":null,"casualties":"resa","kills":0,"bitten":0}],"squads":[{"zone":[0,0],"seat":0,"units":"aeesrr","tanks":0,"braces":0},{"zone":[1,0],"seat":1,"units":"aeesrr","tanks":0,"braces":0},{"zone":[2,0],"seat":1,"units":"aaessr","tanks":0,"braces":0},{"zone":[0,1],"seat":0,"units":"aaessr","tanks":0,"braces":0}],"hordes":[{"zone":[1,5],"regulars":0,"ubers":4},{"zone":[4,5],"regulars":0,"ubers":4}],"cleared":[],"round":1,"seat":0,"left":{"move":true,"shot":true,"flight":true,"aimed":false,"fight_cards":0,"trailed":false,"detached":null,"overruled":false},"trails":[],"house":{"squads":["aaessr","aeesrr"],"reserve":"aaeessrr","garrison":{"regulars":2,"ubers":0},"deck":{"recruit":4,"aim":2,"brace":3,"volley":2,"dash":1,"tank":2,"air":2},"difficulties":{"easy":{"lairs":0,"cards":[2,2,3,4],"hurried":[]},"normal":{"lairs":0,"cards":[1,1,2,3],"hurried":[]},"hard":{"lairs":1,"cards":[3,4,4,1],"hurried":[4]},"nightmare":{"lairs":2,"cards":[3,4,4,2],"hurried":[1,2,3,4]}}},"spares_waste":true,"asked":[]},"seats":2,"seed":"seed 13","dice_used":83,"step":0,"outcome":null,"rules_version":3}}');
INSERT INTO "move" VALUES(13,4,0,'move a2 a4','[[{"event": "hougan.marched", "values": {"squad": {"zone": [0, 1], "seat": 0, "units": "aaessr", "tanks": 0, "braces": 0}, "end": [0, 3], "name": "Radio"}}, null], [{"event": "hougan.captured", "values": {"seat": 0, "name": "Radio"}}, null]]',1,'','{"game":"hougan","format":1,"state":{"position":{"town":{"grid":[5,6],"grounds":"HH.....*~*#..#.*..~#.~#*.#Z.#Z","names":["","","Estate","Meadow","Cafe","Park","Glade","Tower","","Clinic","Armory","Flats","Nursery","Foundry","Diner","Radio","Manor","Mall","","Vault","Heights","","Museum","Radar","Depot","Library","Crypt","Links","Bank","Parlor"],"lairs":[[4,5],[1,5]],"landings":[[0,0],[1,0]]},"difficulty":"normal","relentless":false,"players":[{"reserve":"aaeessrr","hand":[],"points":[],"aircraft":[0,1],"casualties":"resa","kills":0,"bitten":0},{"reserve":"aaeessrr","hand":[],"points":[],"aircraft":null,"casualties":"resa","kills":0,"bitten":0}],"squads":[{"zone":[0,0],"seat":0,"units":"aeesrr","tanks":0,"braces":0},{"zone":[1,0],"seat":1,"units":"aeesrr","tanks":0,"braces":0},{"zone":[2,0],"seat":1,"units":"aaessr","tanks":0,"braces":0},{"zone":[0,1],"seat":0,"units":"aaessr","tanks":0,"braces":0}],"hordes":[{"zone":[1,5],"regulars":0,"ubers":4},{"zone":[4,5],"regulars":0,"ubers":4}],"cleared":[],"round":1,"seat":0,"left":{"move":true,"shot":true,"flight":true,"aimed":false,"fight_cards":0,"trailed":false,"detached":null,"overruled":false},"trails":[],"house":{"squads":["aaessr","aeesrr"],"reserve":"aaeessrr","garrison":{"regulars":2,"ubers":0},"deck":{"recruit":4,"aim":2,"brace":3,"volley":2,"dash":1,"tank":2,"air":2},"difficulties":{"easy":{"lairs":0,"cards":[2,2,3,4],"hurried":[]},"normal":{"lairs":0,"cards":[1,1,2,3],"hurried":[]},"hard":{"lairs":1,"cards":[3,4,4,1],"hurried":[4]},"nightmare":{"lairs":2,"cards":[3,4,4,2],"hurried":[1,2,3,4]}}},"spares_waste":true,"asked":[]},"seats":2,"seed":"seed 13","dice_used":83,"step":1,"outcome":null,"rules_version":3}}');
INSERT INTO "move" VALUES(13,5,0,'end','[[{"event": "hougan.stirred", "values": {"name": "Parlor"}}, null], [{"event": "hougan.spawned", "values": {"die": 3, "horde": {"zone": [4, 5], "regulars": 2, "ubers": 1}}}, null], [{"event": "hougan.emerged", "values": {"placed": [{"zone": [3, 4], "regulars": 2, "ubers": 1}], "unplaced": 0}}, null], [{"event": "hougan.drew", "values": {"seat": 1, "cards": ["recruit"]}}, null]]',0,'d6=3 d16=3',NULL);
INSERT INTO "move" VALUES(14,2,NULL,'','[[{"event": "survival.staged", "values": {"level": 0, "maps": ["asylum"], "deck": 12, "escape": false, "overweight": false}}, null]]',0,'d4=3 d8=4 d7=2 d6=2 d5=4 d4=2 d3=1 d2=1 d63=6 d64=49 d12=8 d11=8 d10=5 d9=6 d8=3 d7=2 d6=6 d5=1 d4=2 d3=3 d2=1 d12=5 d11=2 d10=2 d9=9 d8=8 d7=1 d6=6 d5=3 d4=1 d3=3 d2=2 d12=7 d11=6 d10=10 d9=2 d8=5 d7=1 d6=4 d5=4 d4=3 d3=3 d2=2 d10=4 d9=5 d8=8 d7=7 d6=6 d5=3 d4=4 d3=2 d2=2',NULL);
INSERT INTO "move" VALUES(14,3,0,'flip b15','[[{"event": "survival.flipped", "values": {"victim": {"name": "Plumber", "movement": 4}, "square": "b15"}}, null]]',0,'',NULL);
INSERT INTO "move" VALUES(14,4,0,'move d d4','[[{"event": "survival.moved", "values": {"figure": {"tag": "d", "key": "slasher-r"}, "square": "d4"}}, null], [{"event": "survival.flipped", "values": {"victim": {"name": "Librarian", "movement": 4}, "square": "d4"}}, null], [{"event": "survival.flipped", "values": {"victim": {"name": "Busker", "movement": 5}, "square": "c5"}}, null], [{"event": "survival.took", "values": {"figure": {"tag": "d", "key": "slasher-r"}, "victim": {"name": "Librarian", "movement": 4}, "die": null, "minion": null}}, null]]',0,'',NULL);
INSERT INTO "move" VALUES(14,5,0,'move b g5','[[{"event": "survival.moved", "values": {"figure": {"tag": "b", "key": "werewolf-v"}, "square": "g5"}}, null], [{"event": "survival.flipped", "values": {"victim": {"name": "Skater", "movement": 6}, "square": "g5"}}, null], [{"event": "survival.took", "values": {"figure": {"tag": "b", "key": "werewolf-v"}, "victim": {"name": "Skater", "movement": 6}, "die": null, "minion": null}}, null]]',0,'',NULL);
INSERT INTO "move" VALUES(15,2,NULL,'','[[{"event": "signs.saw", "values": {"seen_by": [0], "pawn": 0, "cards": ["ammo", "breed", "bandages"]}}, [0]], [{"event": "signs.saw", "values": {"seen_by": [1], "pawn": 1, "cards": ["skateboard", "tithe", "infest"]}}, [1]], [{"event": "signs.saw", "values": {"seen_by": [2], "pawn": 2, "cards": ["freeze", "rage", "dash"]}}, [2]], [{"event": "signs.saw", "values": {"seen_by": [3], "pawn": 3, "cards": ["sprint", "home", "dread"]}}, [3]], [{"event": "signs.story", "values": {"events": [{"event": "signs.tabled", "values": {"pawn": 1, "cards": ["tithe"]}}], "summary": false}}, null], [{"event": "signs.story", "values": {"events": [{"event": "signs.laid_tile", "values": {"pawn": 0, "tile": "sports", "square": [7, 16]}}, {"event": "signs.rolled", "values": {"pawn": 0, "die": 2, "steps": 2}}], "summary": false}}, null]]',0,'d12=11 d11=5 d10=3 d9=9 d8=6 d7=4 d6=1 d5=1 d4=2 d3=1 d2=1 d98=59 d97=68 d96=89 d95=3 d94=27 d93=32 d92=59 d91=74 d90=8 d89=76 d88=59 d87=8 d86=65 d85=29 d84=68 d83=35 d82=43 d81=62 d80=22 d79=54 d78=38 d77=50 d76=58 d75=60 d74=24 d73=10 d72=12 d71=17 d70=64 d69=1 d68=17 d67=41 d66=55 d65=15 d64=1 d63=31 d62=51 d61=4 d60=36 d59=11 d58=43 d57=29 d56=22 d55=2 d54=32 d53=26 d52=17 d51=10 d50=45 d49=10 d48=5 d47=5 d46=26 d45=31 d44=6 d43=20 d42=25 d41=22 d40=34 d39=28 d38=13 d37=3 d36=33 d35=31 d34=15 d33=1 d32=10 d31=16 d30=10 d29=5 d28=4 d27=24 d26=20 d25=23 d24=15 d23=1 d22=15 d21=18 d20=1 d19=2 d18=8 d17=7 d16=14 d15=3 d14=4 d13=12 d12=3 d11=3 d10=2 d9=2 d8=8 d7=5 d6=4 d5=2 d4=4 d3=1 d2=1 d26=25 d25=23 d24=22 d23=2 d22=16 d21=12 d20=20 d19=18 d18=12 d17=17 d16=12 d15=11 d14=1 d13=8 d12=4 d11=8 d10=9 d9=1 d8=3 d7=4 d6=6 d5=4 d4=4 d3=2 d2=2 d4=1 d3=1 d2=2 d4=4 d3=2 d2=2 d87=85 d86=18 d85=15 d84=81 d83=6 d82=38 d81=66 d80=15 d79=65 d78=19 d77=50 d76=59 d75=39 d74=36 d73=61 d72=64 d71=57 d70=17 d69=16 d68=31 d67=41 d66=12 d65=13 d64=48 d63=23 d62=22 d61=26 d60=50 d59=58 d58=19 d57=40 d56=47 d55=20 d54=39 d53=52 d52=50 d51=42 d50=42 d49=5 d48=7 d47=22 d46=20 d45=5 d44=11 d43=25 d42=4 d41=1 d40=31 d39=29 d38=19 d37=5 d36=3 d35=28 d34=6 d33=27 d32=15 d31=16 d30=20 d29=18 d28=13 d27=21 d26=3 d25=25 d24=24 d23=19 d22=5 d21=14 d20=1 d19=3 d18=3 d17=4 d16=2 d15=6 d14=2 d13=10 d12=3 d11=11 d10=1 d9=9 d8=7 d7=1 d6=5 d5=5 d4=2 d3=2 d2=2 d6=5 d5=5 d4=3 d3=3 d2=1 d6=6 d5=5 d4=4 d3=3 d2=1 d6=2',NULL);
INSERT INTO "move" VALUES(15,3,0,'go i14','[[{"event": "signs.story", "values": {"events": [{"event": "signs.went", "values": {"pawn": 0, "square": [8, 13], "building": null}}], "summary": false}}, null]]',1,'','{"game":"signs","format":2,"state":{"position":{"rules":{"zones":["town"],"pawns":2,"item_rolls":false,"master_rolls":false,"face_down":false,"handicap":false,"computers":[2,3]},"pawns":[{"number":0,"seat":0,"square":[7,14],"life":6,"bullets":3,"hand":["ammo","breed","bandages"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]},{"number":1,"seat":1,"square":[16,13],"life":6,"bullets":3,"hand":["skateboard","infest"],"table":["tithe"],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]},{"number":2,"seat":2,"square":[8,13],"life":6,"bullets":3,"hand":["freeze","rage","dash"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]},{"number":3,"seat":3,"square":[16,13],"life":6,"bullets":3,"hand":["sprint","home","dread"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]}],"tiles":[["helipad",[2,4],0,false],["town-cross",[3,4],0,false],["town-cross",[4,4],0,false],["square",[5,4],0,false],["sports",[2,5],0,false]],"stack":["town-junction","town-straight","skates","toys","hardware","town-straight","florist","town-cross","police","town-cross","gas","fire","surplus","garden","town-bend","town-junction","town-bend","town-junction","town-bend","hospital","town-junction","drugs","town-bend","town-straight","town-straight"],"deck":["skateboard","breed","skateboard","limp","key","fumble","bandages","truce","sprint","streak","swarm","marbles","shift","rest","marbles","axe","hounds","freeze","dash","marbles","truce","swarm","streak","rest","grenade","dread","fumble","lure","freeze","swarm","limp","truce","streak","molotov","rest","axe","infest","shift","marbles","rage","fumble","hounds","truce","lure","dynamite","skateboard","rage","dread","amulet","dash","shift","exile","fumble","breed","ammo","exile","infest","tithe","limp","lure","exile","infest","home","rest","rage","axe","streak","sprint","limp","bandages","chainsaw","freeze","tithe","rocket","lure","sprint","ammo","palsy","ammo","master","axe","bandages","breed","dash","shift","swarm","dread"],"reserve":["chainsaw","grenade","molotov","dynamite","rocket","key","amulet","hounds","palsy","palsy"],"go":{"pawn":0,"phase":"act","drawn":"","cramped":false,"die":2,"allowance":4,"strides":4,"path":[],"done":[],"beguiled":[],"engaged":false,"miss":0,"boosts":[],"ablaze":null,"theft":null,"peek":null},"round":1,"discards":[],"zombies":[[[10,12],"zombie"],[[11,13],"zombie"],[[9,13],"zombie"],[[10,14],"zombie"],[[13,14],"zombie"],[[13,12],"zombie"],[[14,13],"zombie"],[[12,13],"zombie"],[[7,17],"zombie"],[[6,17],"zombie"],[[8,17],"zombie"],[[6,16],"zombie"],[[7,16],"zombie"],[[8,16],"zombie"]],"loot":[[[7,17],"heart"],[[6,17],"heart"],[[6,16],"bullet"],[[8,17],"bullet"],[[8,16],"bullet"],[[7,16],"bullet"]],"master":null,"truce":0,"stillness":0,"shambles":[],"untold":[],"spares_waste":true},"seats":4,"seed":"seed 15","dice_used":236,"step":0,"outcome":null,"rules_version":3}}');
INSERT INTO "move" VALUES(15,4,0,'discard ammo','[[{"event": "signs.saw", "values": {"seen_by": [1], "pawn": 1, "cards": ["skateboard"]}}, [1]], [{"event": "signs.story", "values": {"events": [{"event": "signs.discarded", "values": {"pawn": 0, "card": "ammo"}}, {"event": "signs.shambled", "values": {"die": 1, "count": 1}}], "summary": false}}, null], [{"event": "signs.story", "values": {"events": [{"event": "signs.laid_tile", "values": {"pawn": 1, "tile": "town-junction", "square": [16, 16]}}, {"event": "signs.rolled", "values": {"pawn": 1, "die": 1, "steps": 1}}], "summary": false}}, null]]',0,'d6=1 d3=3 d2=2 d6=1',NULL);
INSERT INTO "move" VALUES(15,5,1,'go p14','[[{"event": "signs.story", "values": {"events": [{"event": "signs.went", "values": {"pawn": 1, "square": [15, 13], "building": null}}, {"event": "signs.beguiled", "values": {"pawn": 1, "breed": "zombie", "die": 5, "bonus": 1}}], "summary": false}}, null]]',0,'d6=5',NULL);
INSERT INTO "move" VALUES(16,2,NULL,'','[[{"event": "horde.survivors_turn", "values": {"number": 1}}, null]]',0,'d100=42 d99=99 d98=14 d97=53 d96=28 d95=14 d94=59 d93=16 d92=18 d91=43 d90=77 d89=81 d88=66 d87=49 d86=68 d85=55 d84=48 d83=59 d82=18 d81=44 d80=70 d79=4 d78=70 d77=70 d76=47 d75=30 d74=62 d73=1 d72=50 d71=37 d70=18 d69=52 d68=34 d67=50 d66=7 d65=10 d64=13 d63=11 d62=49 d61=56 d60=50 d59=55 d58=16 d57=32 d56=19 d55=8 d54=9 d53=53 d52=8 d51=26 d50=38 d49=10 d48=9 d47=16 d46=15 d45=8 d44=6 d43=41 d42=31 d41=33 d40=9 d39=18 d38=28 d37=3 d36=27 d35=22 d34=5 d33=1 d32=7 d31=22 d30=18 d29=20 d28=20 d27=15 d26=23 d25=9 d24=23 d23=10 d22=19 d21=12 d20=1 d19=16 d18=7 d17=6 d16=5 d15=2 d14=12 d13=12 d12=1 d11=9 d10=3 d9=7 d8=8 d7=4 d6=6 d5=2 d4=4 d3=3 d2=2',NULL);
INSERT INTO "move" VALUES(16,3,0,'hit 1','[[{"event": "horde.report", "values": {"seat": 0, "verb": "hit", "amount": 1, "cards": [], "words": [], "aims": [], "blocked": 0}}, null], [{"event": "horde.milled", "values": {"cards": [["endless-ranks-of-the-dead", 1]], "source": ""}}, null]]',0,'',NULL);
INSERT INTO "move" VALUES(16,4,0,'hit 1','[[{"event": "horde.report", "values": {"seat": 0, "verb": "hit", "amount": 1, "cards": [], "words": [], "aims": [], "blocked": 0}}, null], [{"event": "horde.milled", "values": {"cards": [["walking-dead", 1]], "source": ""}}, null]]',0,'',NULL);
INSERT INTO "move" VALUES(16,5,0,'end','[[{"event": "horde.report", "values": {"seat": 0, "verb": "end", "amount": 0, "cards": [], "words": [], "aims": [], "blocked": 0}}, null], [{"event": "horde.survivors_turn", "values": {"number": 2}}, null]]',0,'',NULL);
INSERT INTO "move" VALUES(17,3,NULL,'','[]',0,'d6=2 d6=1',NULL);
INSERT INTO "move" VALUES(17,4,2,'higher','[[{"event": "party.chose", "values": {"seen_by": [2], "choice": "higher"}}, [2]]]',0,'',NULL);
INSERT INTO "move" VALUES(17,5,3,'higher','[[{"event": "party.chose", "values": {"seen_by": [3], "choice": "higher"}}, [3]]]',0,'',NULL);
INSERT INTO "move" VALUES(17,6,4,'same','[[{"event": "party.chose", "values": {"seen_by": [4], "choice": "same"}}, [4]]]',0,'',NULL);
INSERT INTO "move" VALUES(17,7,0,'lower','[[{"event": "party.chose", "values": {"seen_by": [0], "choice": "lower"}}, [0]]]',0,'',NULL);
INSERT INTO "move" VALUES(18,3,NULL,'','[[{"event": "party.onemore.dig_began", "values": {"number": 1, "die": 1}}, null]]',0,'d6=1',NULL);
INSERT INTO "move" VALUES(18,4,2,'roll','[[{"event": "party.chose", "values": {"seen_by": [2], "choice": "roll"}}, [2]]]',0,'',NULL);
INSERT INTO "move" VALUES(18,5,3,'roll','[[{"event": "party.chose", "values": {"seen_by": [3], "choice": "roll"}}, [3]]]',0,'',NULL);
INSERT INTO "move" VALUES(18,6,4,'roll','[[{"event": "party.chose", "values": {"seen_by": [4], "choice": "roll"}}, [4]]]',0,'',NULL);
INSERT INTO "move" VALUES(18,7,0,'bank','[[{"event": "party.chose", "values": {"seen_by": [0], "choice": "bank"}}, [0]]]',0,'',NULL);
INSERT INTO "move" VALUES(19,3,NULL,'','[[{"event": "party.limbs.dealt", "values": {"number": 1, "numbers": [3, 7, 10, 1]}}, null]]',0,'d18=13 d17=6 d16=7 d15=3 d14=7 d13=2 d12=8 d11=11 d10=9 d9=8 d8=1 d7=3 d6=6 d5=2 d4=1 d3=3 d2=2 d6=1 d6=3',NULL);
INSERT INTO "move" VALUES(19,4,0,'answer 1+((3×10)−7)','[[{"event": "party.limbs.judged", "values": {"seen_by": [0], "text": "1+((3\u00d710)\u22127)", "fault": "", "tries_left": 4}}, [0]]]',0,'',NULL);
INSERT INTO "move" VALUES(20,3,NULL,'','[[{"event": "party.brains.hidden", "values": {"number": 1}}, null]]',0,'d27=13',NULL);
INSERT INTO "move" VALUES(20,4,0,'BBY','[[{"event": "party.brains.guessed", "values": {"seen_by": [0], "code": "BBY", "exact": 3, "misplaced": 0, "number": 1}}, [0]]]',0,'',NULL);
INSERT INTO "move" VALUES(21,3,NULL,'','[]',0,'d2=1',NULL);
INSERT INTO "move" VALUES(21,4,0,'d','[[{"event": "party.crowd.voted", "values": {"seen_by": [0], "move": ["fourrow", "d", ""]}}, [0]]]',0,'',NULL);
INSERT INTO "move" VALUES(22,1,NULL,'','[]',0,'d6=5 d6=3',NULL);
INSERT INTO "move" VALUES(24,1,NULL,'','[[{"event": "survival.staged", "values": {"level": 0, "maps": ["graveyard"], "deck": 14, "escape": false, "overweight": false}}, null]]',0,'d4=2 d12=5 d12=10 d4=4 d3=1 d2=2 d63=14 d64=11 d14=5 d13=10 d12=10 d11=10 d10=8 d9=7 d8=1 d7=2 d6=1 d5=3 d4=4 d3=1 d2=1 d12=12 d11=2 d10=8 d9=2 d8=1 d7=1 d6=3 d5=4 d4=3 d3=1 d2=2 d12=10 d11=1 d10=10 d9=1 d8=2 d7=3 d6=6 d5=5 d4=2 d3=2 d2=2 d10=7 d9=7 d8=7 d7=7 d6=2 d5=2 d4=2 d3=3 d2=2',NULL);
INSERT INTO "move" VALUES(25,1,NULL,'','[[{"event": "horde.horde_turn", "values": {"number": 1}}, null], [{"event": "horde.cast", "values": {"cards": [["Imp|token 1/1 black Imp, flying", 1], ["Ogre King|", 1]]}}, null]]',0,'d30=22 d29=10 d28=20 d27=24 d26=21 d25=12 d24=10 d23=22 d22=6 d21=6 d20=11 d19=3 d18=18 d17=6 d16=7 d15=2 d14=7 d13=11 d12=5 d11=10 d10=7 d9=3 d8=3 d7=7 d6=6 d5=1 d4=1 d3=3 d2=2',NULL);
CREATE TABLE night (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	host_id BIGINT NOT NULL, 
	running_channel_id BIGINT, 
	message_id BIGINT, 
	role_id BIGINT, 
	event_id BIGINT, 
	tournament_id BIGINT, 
	announced INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	repeat VARCHAR NOT NULL, 
	timezone VARCHAR NOT NULL, 
	stage VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	programme JSON NOT NULL, 
	by_host BOOLEAN NOT NULL, 
	role_told BOOLEAN NOT NULL, 
	guests_told BOOLEAN NOT NULL, 
	part_begun BOOLEAN NOT NULL, 
	last_week BOOLEAN NOT NULL, 
	first_at DOUBLE NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	part_ends_at DOUBLE NOT NULL, 
	paused_until DOUBLE NOT NULL, 
	quiet_since DOUBLE, presets JSON DEFAULT '[]' NOT NULL, 
	UNIQUE (running_channel_id)
);
INSERT INTO "night" VALUES(1,$server,$night,$mod,$night,728037221990400181,NULL,1456074443980800357,NULL,0,0,'Fright','weekly','UTC','running','seed 22','','[["party", 10], ["arena", 40], ["party", 10]]',1,0,0,0,0,1767227400.0,1767227400.0,1767226200.0,0.0,NULL,'[]');
CREATE TABLE outage (
	began_at DOUBLE NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (began_at)
);
CREATE TABLE person (
	user_id BIGINT NOT NULL, 
	notices VARCHAR NOT NULL, wants_tips BOOLEAN DEFAULT 1 NOT NULL, tips_had JSON DEFAULT '[]' NOT NULL, language VARCHAR, discord_language VARCHAR, 
	PRIMARY KEY (user_id)
);
INSERT INTO "person" VALUES($cat,'ping',1,'[]','en','en');
INSERT INTO "person" VALUES($ben,'ping',1,'["deathrows.row", "teeth.place", "zombiemania.team", "zombiemania.attacker", "zombiemania.target", "limbs.ready", "fourrow.drop", "getaway.call", "dawn.call", "walking.type", "walking.move", "madness.victims", "signs.goal"]',NULL,NULL);
INSERT INTO "person" VALUES($ann,'ping',1,'["deathrows.row", "teeth.place", "brains.hide", "zombiemania.team", "onemore.roll", "onemore.bank", "limbs.ready", "fourrow.drop", "getaway.call", "dawn.call", "dawn.remove", "walking.type", "madness.victims", "hougan.move", "hougan.flag", "hougan.end", "survival.flip", "survival.act", "survival.move", "signs.goal", "horde.turn", "horde.hit", "horde.undo", "horde.pace"]',NULL,NULL);
CREATE TABLE pooled_thread (
	thread_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	owner VARCHAR NOT NULL, 
	PRIMARY KEY (thread_id)
);
CREATE TABLE preset (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options JSON NOT NULL
);
INSERT INTO "preset" VALUES(1,$server,'Short rows','deathrows','{"rows": "2 3 4"}');
CREATE TABLE rating (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	run INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
CREATE TABLE result (
	table_id BIGINT NOT NULL, 
	guild_id BIGINT, 
	game VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	drawn BOOLEAN NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES game_table (id) ON DELETE CASCADE
);
CREATE TABLE result_player (
	table_id BIGINT NOT NULL, 
	seat INTEGER NOT NULL, 
	user_id BIGINT, 
	won BOOLEAN NOT NULL, 
	points INTEGER NOT NULL, 
	victims JSON NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES result (table_id) ON DELETE CASCADE
);
CREATE TABLE role_holder (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE season (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	started_at DOUBLE NOT NULL, 
	ends_at DOUBLE, 
	monthly BOOLEAN NOT NULL, 
	ended BOOLEAN NOT NULL, 
	UNIQUE (guild_id, number)
);
INSERT INTO "season" VALUES(1,$server,$channel,1,'Winter',1767225600.0,NULL,0,0);
CREATE TABLE seat (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	name VARCHAR NOT NULL, 
	team INTEGER NOT NULL, 
	account VARCHAR NOT NULL, acted_at DOUBLE, lapses INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_table (id) ON DELETE CASCADE
);
INSERT INTO "seat" VALUES(1,0,$cat,'Cat',0,'user2',NULL,0);
INSERT INTO "seat" VALUES(1,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(2,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(2,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(3,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(3,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(4,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(4,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(5,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(5,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(6,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(6,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(7,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(7,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(8,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(8,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(9,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(9,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(10,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(10,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(11,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(11,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(12,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(12,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(13,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(13,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(14,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(14,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(15,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(15,1,$ben,'Ben',1,'user1',NULL,0);
INSERT INTO "seat" VALUES(15,2,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(15,3,NULL,'',1,'',NULL,0);
INSERT INTO "seat" VALUES(16,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(16,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(17,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(17,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(17,2,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(17,3,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(17,4,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(18,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(18,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(18,2,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(18,3,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(18,4,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(19,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(19,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(19,2,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(19,3,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(19,4,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(20,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(20,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(20,2,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(20,3,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(20,4,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(21,0,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(21,1,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(21,2,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(21,3,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(21,4,NULL,'',0,'',NULL,0);
INSERT INTO "seat" VALUES(22,0,$cat,'Cat',0,'user2',NULL,0);
INSERT INTO "seat" VALUES(22,1,$ben,'Ben',0,'user1',NULL,0);
INSERT INTO "seat" VALUES(22,2,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(23,0,$mod,'Mod',0,'user3',NULL,0);
INSERT INTO "seat" VALUES(24,0,$ann,'Ann',0,'user0',NULL,0);
INSERT INTO "seat" VALUES(25,0,$cat,'Cat',0,'user2',NULL,0);
CREATE TABLE server (
	guild_id BIGINT NOT NULL, 
	game_channels JSON NOT NULL, 
	pace VARCHAR NOT NULL, 
	timezone VARCHAR NOT NULL, 
	host_role_id BIGINT, 
	announce_channel_id BIGINT, champion_role_id BIGINT, daily_channel_id BIGINT, recaps BOOLEAN DEFAULT 1 NOT NULL, victim_names JSON DEFAULT '{}' NOT NULL, language VARCHAR, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "server" VALUES($server,'[]','normal','UTC',NULL,NULL,NULL,NULL,1,'{"Granny": "Lunch Lady"}','en');
CREATE TABLE title (
	id INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	title VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tournament (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT NOT NULL, 
	live_channel_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	host_id BIGINT NOT NULL, 
	message_id BIGINT, 
	announced INTEGER NOT NULL, 
	round_minutes INTEGER NOT NULL, 
	by_host BOOLEAN NOT NULL, 
	name VARCHAR NOT NULL, 
	format VARCHAR NOT NULL, 
	stage VARCHAR NOT NULL, 
	seed VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	options JSON NOT NULL, 
	starts_at DOUBLE, last_call_ends DOUBLE, night_id BIGINT, ends_at DOUBLE, check_in_at DOUBLE, interval_ends DOUBLE, rounds INTEGER, interval_minutes INTEGER, rules_version INTEGER DEFAULT '1' NOT NULL, 
	UNIQUE (live_channel_id)
);
INSERT INTO "tournament" VALUES(1,$server,$channel,$channel,$mod,728037221990400029,1,15,1,'{"code":"tournament.name","values":{}}','swiss','running','seed 0','','{"games": ["teeth"], "count": 3}',NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,2);
CREATE INDEX ix_game_table_channel_id ON game_table (channel_id);
CREATE INDEX ix_game_table_guild_id ON game_table (guild_id);
CREATE INDEX ix_seat_user_id ON seat (user_id);
CREATE INDEX ix_job_due ON job (due);
CREATE INDEX ix_result_guild_id ON result (guild_id);
CREATE INDEX ix_result_player_user_id ON result_player (user_id);
CREATE INDEX ix_ledger_standings ON ledger (season_id, board, user_id, game, points);
CREATE INDEX ix_ledger_person ON ledger (user_id, at);
CREATE INDEX ix_title_user_id ON title (user_id);
CREATE INDEX ix_tournament_guild_id ON tournament (guild_id);
CREATE INDEX ix_entrant_user_id ON entrant (user_id);
CREATE INDEX ix_night_guild_id ON night (guild_id);
CREATE INDEX ix_night_channel_id ON night (channel_id);
CREATE INDEX ix_guest_user_id ON guest (user_id);
CREATE INDEX ix_pooled_thread_owner ON pooled_thread (owner);
CREATE INDEX ix_game_table_night_id ON game_table (night_id);
CREATE INDEX ix_preset_guild_id ON preset (guild_id);
CREATE INDEX ix_rating_user_id ON rating (user_id);
CREATE INDEX ix_daily_try_user_id ON daily_try (user_id);
CREATE INDEX ix_ledger_events ON ledger (season_id, event, user_id, game, points);
CREATE INDEX ix_horde_list_guild_id ON horde_list (guild_id);
CREATE INDEX ix_horde_list_user_id ON horde_list (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('job',409);
INSERT INTO "sqlite_sequence" VALUES('season',1);
INSERT INTO "sqlite_sequence" VALUES('ledger',1);
INSERT INTO "sqlite_sequence" VALUES('tournament',1);
INSERT INTO "sqlite_sequence" VALUES('game_table',25);
INSERT INTO "sqlite_sequence" VALUES('night',1);
INSERT INTO "sqlite_sequence" VALUES('preset',1);
INSERT INTO "sqlite_sequence" VALUES('daily',1);
INSERT INTO "sqlite_sequence" VALUES('horde_list',1);
COMMIT;
