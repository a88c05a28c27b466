-- A database in format 0002, with every game in mid-play, a season and a tournament. Never edit it.
-- Discord's ids are named with a dollar sign, for the test to fill in.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entrant (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	out BOOLEAN NOT NULL, 
	PRIMARY KEY (tournament_id, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournament (id) ON DELETE CASCADE
);
INSERT INTO "entrant" VALUES(1,1,$ben,'Ben','user1',0);
INSERT INTO "entrant" VALUES(1,0,$cat,'Cat','user2',0);
INSERT INTO "entrant" VALUES(1,2,$ann,'Ann','user0',0);
CREATE TABLE fact (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "fact" VALUES('commands','c3d4b8f87ea076a7932734869ef45f33e3e4ace525dc257dc0cd036de9fb8dcd');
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
	ends_at DOUBLE, 
	PRIMARY KEY (tournament_id, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournament (id) ON DELETE CASCADE
);
INSERT INTO "fixture" VALUES(1,1,1,0,0,2,NULL,2,'bye',0,NULL,NULL,NULL,NULL);
INSERT INTO "fixture" VALUES(1,0,1,0,0,0,1,NULL,'',0,$match,2,1767225600.0,1767226500.0);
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
	clock_started_at DOUBLE, 
	UNIQUE (live_channel_id)
);
INSERT INTO "game_table" VALUES(1,$server,$channel,NULL,1456074443980800031,$ann,$ben,'teeth','{}','normal','normal','','finished',10,'seed 0','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2],[1,1],[2,2],[1,2],[1,0],[0,1],[2,1],[2,0],[0,0]]},"seats":2,"seed":"seed 0","dice_used":5,"step":9,"outcome":{"winners":[1],"reason":"the grid is full, and the dice decide","victims":[[],[{"name":"Babysitter","movement":5}]],"drawn":false}}}','["<seat:0> played A1.", "Roll-off: <seat:0> \ud83c\udfb2 `3` `2` = 5, <seat:1> \ud83c\udfb2 `3` `6` + 1 = 10."]','Scored on the versus `/leaderboard` of Winter.',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(2,$server,$match,$match,1456074443980800071,NULL,NULL,'madness','{"games": ["teeth"], "count": 1, "roll_call": true, "fair_seats": true, "sudden_death": false}','normal','normal','tournament:1:0','playing',1,'seed 2','{"game":"madness","format":1,"state":{"position":{"options":{"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":["teeth"],"count":1,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":true,"fair_seats":true,"sudden_death":false},"programme":["teeth"],"opener":0,"pool":[{"name":"Skater","movement":6}],"hands":[[],[]],"winners":[],"bout":null,"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 2","dice_used":15,"step":0,"outcome":null}}','["Roll-off: <seat:0> \ud83c\udfb2 `5` `4` = 9, <seat:1> \ud83c\udfb2 `4` `2` = 6."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(3,$server,$in_horde,$in_horde,1456074443980800076,$ann,NULL,'horde','{}','normal','normal','','playing',16,'seed 3','{"game":"horde","format":1,"state":{"position":{"board":{"survivors":[0,1],"life":60,"library":["zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"blocks","survivor_turns":4,"horde_turns":1,"emblems":1,"surge":2,"hand":[],"stack":[],"battlefield":[{"permanent":{"card":"zombie","tapped":true,"frozen":false,"pacified":false,"unearthed":false,"doomed":false,"counters":0,"shrunk":0,"damage":0,"attacking":true,"blockers":[{"power":2,"first_strike":false,"deathtouch":false}]},"count":1,"made":false,"defender":0,"number":0},{"permanent":{"card":"cackling-fiend","tapped":true,"frozen":false,"pacified":false,"unearthed":false,"doomed":false,"counters":0,"shrunk":0,"damage":0,"attacking":true,"blockers":[]},"count":1,"made":false,"defender":0,"number":1}],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead","unbreathing-horde","bad-moon","rotting-fensnake"],"suspended":[{"card":"chainers-edict","time":1}],"exile":["zombie","zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[{"card":"cackling-fiend","amount":1,"defender":null}],"next_number":2,"next_walker":10},"moves_by":[14,0],"phases":5,"undos":0,"history":[{"board":{"survivors":[0,1],"life":60,"library":["zombie","plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["gray-merchant-of-asphodel","cackling-fiend","soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind"],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"end","amount":0,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["gray-merchant-of-asphodel","cackling-fiend","soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":2,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind"],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["cackling-fiend","soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":2,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel"],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":2,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend"],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"end","amount":0,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["soulless-one","zombie","zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":3,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend"],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":2,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["zombie","vengeful-dead","unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":3,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one"],"suspended":[],"exile":["zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":2,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":3,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead"],"suspended":[],"exile":["zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"end","amount":0,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["unbreathing-horde","bad-moon","chainers-edict","zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":4,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead"],"suspended":[],"exile":["zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":3,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["zombie","rotting-fensnake","zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":4,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead","unbreathing-horde","bad-moon"],"suspended":[{"card":"chainers-edict","time":2}],"exile":["zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":2,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["zombie","cackling-fiend","zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":4,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead","unbreathing-horde","bad-moon","rotting-fensnake"],"suspended":[{"card":"chainers-edict","time":2}],"exile":["zombie","zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"end","amount":0,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"responses","survivor_turns":4,"horde_turns":1,"emblems":1,"surge":2,"hand":[],"stack":[{"card":"cackling-fiend","flashback":false},{"card":"zombie","flashback":false}],"battlefield":[],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead","unbreathing-horde","bad-moon","rotting-fensnake"],"suspended":[{"card":"chainers-edict","time":1}],"exile":["zombie","zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"resolve","amount":0,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["zombie","zombie","infectious-horror","zombie","zombie","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","zombie","maggot-carrier","delirium-skeins","zombie-giant","nested-ghoul","zombie-giant","zombie","infectious-horror","maggot-carrier","ghoulraiser","walking-dead","maalfeld-twins","endless-ranks-of-the-dead","death-baron","zombie-giant","zombie","zombie","zombie","twisted-abomination","diregraf-captain","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","cemetery-reaper","zombie-giant","zombie","rotting-fensnake","undead-warchief","zombie","zombie","syphon-soul","viscera-dragger","zombie","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","zombie","zombie","zombie","moan-of-the-unhallowed","zombie-giant","zombie","zombie","noxious-ghoul","call-to-the-grave","zombie-giant","zombie","army-of-the-damned","zombie","zombie","grave-titan","zombie","bad-moon","zombie","twisted-abomination","moan-of-the-unhallowed","zombie","zombie-apocalypse","zombie","zombie-giant","zombie","zombie","syphon-flesh","severed-legion"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"blocks","survivor_turns":4,"horde_turns":1,"emblems":1,"surge":2,"hand":[],"stack":[],"battlefield":[{"permanent":{"card":"zombie","tapped":true,"frozen":false,"pacified":false,"unearthed":false,"doomed":false,"counters":0,"shrunk":0,"damage":0,"attacking":true,"blockers":[]},"count":1,"made":false,"defender":0,"number":0},{"permanent":{"card":"cackling-fiend","tapped":true,"frozen":false,"pacified":false,"unearthed":false,"doomed":false,"counters":0,"shrunk":0,"damage":0,"attacking":true,"blockers":[]},"count":1,"made":false,"defender":0,"number":1}],"graveyard":["plague-wind","gray-merchant-of-asphodel","cackling-fiend","soulless-one","vengeful-dead","unbreathing-horde","bad-moon","rotting-fensnake"],"suspended":[{"card":"chainers-edict","time":1}],"exile":["zombie","zombie","zombie","zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[{"card":"cackling-fiend","amount":1,"defender":null}],"next_number":2,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"block","amount":2,"cards":[["zombie",1]],"words":[]}}]},"seats":2,"seed":"seed 3","dice_used":101,"step":14,"outcome":null}}','["<seat:0> blocked Zombie with power 2."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(4,$server,$in_hougan,$in_hougan,1456074443980800131,$ann,NULL,'hougan','{}','normal','normal','','playing',14,'seed 4','{"game":"hougan","format":1,"state":{"position":{"town":{"grid":[5,6],"grounds":"HH.....#*...*~*~#..#*.#~.#Z.#Z","names":["","","Mall","Court","Market","Park","Cafe","Library","Pumps","Green","Manor","Meadow","Clinic","","Radio","","Mill","Grocer","Zoo","Foundry","Police","Inn","School","","Links","Bank","Lab","Garage","Museum","Tombs"],"lairs":[[4,5],[1,5]],"landings":[[0,0],[1,0]]},"difficulty":"normal","relentless":false,"players":[{"reserve":"aaeessrr","hand":[],"points":[[2,2]],"aircraft":null,"casualties":"resa","kills":3,"bitten":0},{"reserve":"aaeessrr","hand":["recruit","tank"],"points":[[3,1]],"aircraft":[3,0],"casualties":"resa","kills":0,"bitten":3}],"squads":[{"zone":[1,0],"seat":1,"units":"aeesrr","tanks":0,"braces":0},{"zone":[3,1],"seat":1,"units":"aas","tanks":0,"braces":0},{"zone":[0,2],"seat":0,"units":"aeesrr","tanks":0,"braces":0},{"zone":[2,2],"seat":0,"units":"aaessr","tanks":1,"braces":0}],"hordes":[{"zone":[4,1],"regulars":5,"ubers":1},{"zone":[4,3],"regulars":2,"ubers":1},{"zone":[1,5],"regulars":0,"ubers":4},{"zone":[4,5],"regulars":0,"ubers":4}],"cleared":[],"round":2,"seat":1,"left":{"move":true,"shot":true,"flight":true,"aimed":false,"fight_cards":0,"trailed":false,"detached":null},"trails":[["march",[[0,2],[1,2],[2,2]],0],["shot",[[2,2],[1,3]],3],["march",[[0,0],[0,1],[0,2]],0],["bite",[[4,1],[3,1]],2],["shamble",[[4,5],[4,4],[4,3]],0]]},"seats":2,"seed":"seed 4","dice_used":105,"step":12,"outcome":null}}','["\ud83e\udddf **Zombie phase of the Tombs**", "Spawn \ud83c\udfb2 `4`: 2 Regulars and 1 Uber.", "Combat: E2 attacked D2: \ud83c\udfb2 `1\u2605` `1\u2605` `1\u2605` vs `0` `1`, **Engineer and Support bitten**.", "The bitten rise: 2 Regulars at E2.", "Second move: 3 to E4.", "-# <seat:1> drew Tank, Recruit."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(5,$server,$in_deathrows,$in_deathrows,1456074443980800165,$ann,$ben,'deathrows','{}','normal','normal','','playing',4,'seed 5','{"game":"deathrows","format":1,"state":{"position":{"left":[1,3,2,0],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":3}},"seats":2,"seed":"seed 5","dice_used":0,"step":3,"outcome":null}}','["<seat:0> took 3 zombies from row 4."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(6,$server,$in_teeth,$in_teeth,1456074443980800183,$ann,$ben,'teeth','{}','normal','normal','','playing',4,'seed 6','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2],[1,1],[2,2]]},"seats":2,"seed":"seed 6","dice_used":0,"step":3,"outcome":null}}','["<seat:0> played C3."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(7,$server,$in_brains,$in_brains,1456074443980800195,$ann,$ben,'brains','{}','normal','normal','','playing',3,'seed 7','{"game":"brains","format":1,"state":{"position":{"code":"BBY","guesses":[{"seen_by":null,"code":"RRY","exact":1,"misplaced":0}]},"seats":2,"seed":"seed 7","dice_used":0,"step":2,"outcome":null}}','["<seat:1> guessed red, red, yellow: **1** in the right place, **0** in the wrong place."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(8,$server,$in_zombiemania,$in_zombiemania,1456074443980800216,$ann,$ben,'zombiemania','{}','normal','normal','','playing',4,'seed 8','{"game":"zombiemania","format":1,"state":{"position":{"budget":80,"size":3,"teams":[{"keys":["nurse-v","shambler-v","shambler-r"],"ready":true,"edits":1},{"keys":["chef-v","cop-r","chef-r"],"ready":true,"edits":1}],"brawl":[[[0,"shambler-v",[0,1],0,0,0],[0,"shambler-r",[1,0],0,0,0],[0,"nurse-v",[2,1],0,0,0],[1,"chef-v",[0,0],0,0,0],[1,"cop-r",[1,1],0,0,0],[1,"chef-r",[2,0],2,0,2]],1],"last":{"seen_by":null,"attacker":[0,"nurse-v",[2,1],0,0,0],"target":[1,"chef-r",[2,0],0,0,0],"attack":{"attack":9,"defense":12,"damage":2,"soak":0,"holds":true},"dice":[3,4]}},"seats":2,"seed":"seed 8","dice_used":12,"step":3,"outcome":null}}','["<seat:0>''s Nurse C2 attacks Chef C1: \ud83c\udfb2 `3` `4` + 9 against 12. **A hit for 2**, and it loses a turn."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(9,$server,$in_onemore,$in_onemore,1456074443980800230,$ann,$ben,'onemore','{}','normal','normal','','playing',4,'seed 9','{"game":"onemore","format":1,"state":{"position":{"banked":[0,0],"mover":1,"dice":[5,3],"before":[1]},"seats":2,"seed":"seed 9","dice_used":3,"step":3,"outcome":null}}','["<seat:0> rolled \ud83c\udfb2 `1` and gets nothing."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(10,$server,$in_limbs,$in_limbs,1456074443980800242,$ann,$ben,'limbs','{}','normal','normal','','playing',3,'seed 10','{"game":"limbs","format":1,"state":{"position":{"all_clicks":false,"phase":"race","done":[],"dial":{"seen_by":null,"row":["nurse-v","bride-v","chef-r","bride-e","nurse-e","bride-r"],"dice":[2,3],"numbers":[5,8,12,1]},"favoured":null,"mistakes":[0,0],"untried":0,"spent":[],"solution":null},"seats":2,"seed":"seed 10","dice_used":19,"step":2,"outcome":null}}','["\ud83c\udfb2 `2` `3`: the Veteran Bride, turned 3 clicks."]','',0,1767225600.0,1767225600.0);
INSERT INTO "game_table" VALUES(11,$server,$in_fourrow,$in_fourrow,1456074443980800252,$ann,$ben,'fourrow','{}','normal','normal','','playing',4,'seed 11','{"game":"fourrow","format":1,"state":{"position":{"squares":[[3,0],[3,1],[3,2]]},"seats":2,"seed":"seed 11","dice_used":0,"step":3,"outcome":null}}','["<seat:0> played D3."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(12,$server,$in_getaway,$in_getaway,1456074443980800264,$ann,$ben,'getaway','{}','normal','normal','','playing',4,'seed 12','{"game":"getaway","format":1,"state":{"position":{"length":9,"zombie":7,"dice":[3,2],"mover":1,"last":{"seen_by":null,"seat":0,"call":"lower","beat":8,"dice":[3,2]}},"seats":2,"seed":"seed 12","dice_used":8,"step":3,"outcome":null}}','["<seat:0> called lower than 8: \ud83c\udfb2 `3` `2` = 5. Right! The zombie backs away."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(13,$server,$in_dawn,$in_dawn,1456074443980800276,$ann,$ben,'dawn','{}','normal','normal','','playing',4,'seed 13','{"game":"dawn","format":1,"state":{"position":{"gone":[[2,4]],"mover":1,"line":{"seen_by":null,"seat":1,"call":"column","roll":1},"passes":0},"seats":2,"seed":"seed 13","dice_used":2,"step":3,"outcome":null}}','["<seat:1> rolled \ud83c\udfb2 `1`: column A."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(14,$server,$in_walking,$in_walking,1456074443980800288,$ann,$ben,'walking','{}','normal','normal','','playing',4,'seed 14','{"game":"walking","format":1,"state":{"position":{"offered":["Miner","Bride","Chef"],"limit":12,"picks":["Bride","Chef"],"layout":[[2,0],[3,2],[0,4],[0,2],[2,4],[4,0],[4,4],[0,0],[2,2]],"walked":1,"last":[[4,2],[3,2]]},"seats":2,"seed":"seed 14","dice_used":5,"step":3,"outcome":null}}','["<seat:0> moved the blue Bride E3 \u2192 D3."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(15,$server,$in_madness,$in_madness,1456074443980800302,$ann,$ben,'madness','{"count": 4}','normal','normal','','playing',15,'seed 15','{"game":"madness","format":1,"state":{"position":{"options":{"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":4,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":false,"fair_seats":false,"sudden_death":false},"programme":["zombiemania","teeth","deathrows","dawn"],"opener":0,"pool":[{"name":"Librarian","movement":4},{"name":"Tourist","movement":4},{"name":"Professor","movement":3},{"name":"Granny","movement":3}],"hands":[[],[]],"winners":[],"bout":["zombiemania",0,{"budget":80,"size":3,"teams":[{"keys":["nurse-e","miner-r","miner-v"],"ready":true,"edits":1},{"keys":["bride-v","miner-r","chef-r"],"ready":true,"edits":1}],"brawl":[[[0,"nurse-e",[0,1],0,0,0],[0,"miner-v",[1,0],0,2,0],[0,"miner-r",[2,1],0,0,0],[1,"miner-r",[0,0],0,0,0]],0],"last":{"seen_by":null,"attacker":[1,"miner-r",[0,0],0,0,0],"target":[0,"miner-v",[1,0],0,2,0],"attack":{"attack":7,"defense":15,"damage":2,"soak":0,"holds":false},"dice":[1,5]}},null],"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 15","dice_used":60,"step":14,"outcome":null}}','["<seat:1>''s Miner A1 attacks Miner B1: \ud83c\udfb2 `1` `5` + 7 against 15. A miss."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(16,$server,$in_signs,$in_signs,1456074443980800358,$ann,NULL,'signs','{"crew": [0, 1, 2, 3], "computers": [2, 3]}','normal','normal','','playing',32,'seed 16','{"game":"signs","format":1,"state":{"position":{"rules":{"zones":["town"],"pawns":2,"item_rolls":false,"master_rolls":false,"face_down":false,"handicap":false,"computers":[2,3]},"pawns":[{"number":0,"seat":0,"square":[8,13],"life":6,"bullets":2,"hand":["truce","dash","dash"],"table":["chainsaw"],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]},{"number":1,"seat":1,"square":[16,16],"life":6,"bullets":2,"hand":["limp","swarm"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[16,17],[16,16]]},{"number":2,"seat":2,"square":[7,8],"life":6,"bullets":0,"hand":["lure"],"table":["grenade"],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[7,12],[7,11],[7,10],[7,9],[7,8]]},{"number":3,"seat":3,"square":[19,12],"life":10,"bullets":4,"hand":["limp","rest"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[20,12],[19,12],[18,12],[19,12]]}],"tiles":[["helipad",[2,4],0,false],["town-cross",[3,4],0,false],["town-cross",[4,4],0,false],["square",[5,4],0,false],["town-bend",[2,5],0,false],["hardware",[5,5],0,false],["town-cross",[2,3],0,false],["garden",[6,4],1,false],["town-straight",[1,4],1,false],["town-straight",[4,5],0,false],["drugs",[2,2],1,false],["surplus",[6,5],0,false],["town-bend",[3,5],1,false],["town-junction",[5,3],1,false],["town-bend",[1,3],0,false],["town-junction",[7,5],1,false],["sports",[0,4],3,false]],"stack":["police","town-bend","florist","toys","town-straight","fire","town-junction","skates","town-cross","town-straight","town-junction","gas","hospital"],"deck":["axe","axe","skateboard","rest","exile","ammo","breed","marbles","sprint","hounds","lure","axe","truce","streak","freeze","dread","bandages","skateboard","ammo","home","lure","swarm","palsy","palsy","freeze","truce","rage","dread","infest","rest","sprint","streak","master","palsy","marbles","molotov","amulet","breed","bandages","fumble","home","dash","truce","tithe","freeze","rocket","dread","freeze","ammo","lure","fumble","sprint","limp","infest","infest","fumble","bandages","dash","rage","swarm","fumble","shift","streak","rage","rest","limp","exile","skateboard","streak","key","marbles","hounds","tithe","rage","dynamite","infest"],"reserve":["chainsaw","grenade","molotov","dynamite","rocket","key","amulet","exile","tithe","hounds"],"go":{"pawn":0,"phase":"act","drawn":"","cramped":false,"die":6,"allowance":12,"strides":12,"path":[],"done":[],"beguiled":[],"engaged":false,"miss":0,"boosts":[],"ablaze":null,"theft":null,"peek":null},"round":4,"discards":["breed","bandages","ammo","axe","skateboard","breed","shift","swarm","shift","dread","sprint","marbles","shift"],"zombies":[[[3,13],"zombie"],[[13,15],"zombie"],[[13,17],"zombie"],[[13,13],"zombie"],[[8,6],"zombie"],[[18,17],"zombie"],[[20,17],"zombie"],[[9,16],"zombie"],[[20,13],"zombie"],[[20,14],"zombie"],[[16,11],"zombie"],[[15,10],"zombie"],[[16,9],"zombie"],[[11,13],"zombie"],[[10,14],"zombie"],[[5,10],"zombie"],[[4,9],"zombie"],[[19,13],"zombie"],[[16,13],"zombie"],[[22,15],"zombie"],[[21,16],"zombie"],[[22,17],"zombie"],[[7,7],"zombie"],[[9,13],"zombie"],[[7,10],"zombie"],[[8,7],"zombie"],[[6,13],"zombie"],[[0,12],"zombie"],[[1,13],"zombie"],[[0,14],"zombie"],[[1,14],"zombie"],[[0,13],"zombie"],[[1,12],"zombie"]],"loot":[[[18,14],"bullet"],[[8,8],"heart"],[[8,7],"heart"],[[8,6],"heart"],[[19,17],"bullet"],[[20,17],"bullet"],[[0,14],"heart"],[[1,12],"heart"],[[1,13],"bullet"],[[0,13],"bullet"],[[0,12],"bullet"],[[1,14],"bullet"]],"master":null,"truce":0,"stillness":0,"shambles":[[[8,7],[7,7]],[[10,13],[9,13]],[[6,10],[7,10]],[[8,8],[8,7]],[[6,12],[6,13]]],"untold":[]},"seats":4,"seed":"seed 16","dice_used":325,"step":30,"outcome":null}}','["-# \ud83d\udd34 **C1** discards Bolted Doors. \ud83e\udddf 5 zombies shambled \ud83c\udfb2 `5`.", "\ud83d\udfe6 **S2** kills 3 zombies, plays **Second Wind**, heads for h9.", "\ud83d\udd34 **C2** kills a zombie, heads for t13 in the Lawn & Garden.", "**Round 4.** \ud83d\udfe6 **S1** lays the Sporting Goods, kills a zombie \ud83c\udfb2 `3` with 1 bullet, rolls \ud83c\udfb2 `6`."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(17,$server,$in_survival,$in_survival,1456074443980800423,$ann,NULL,'survival','{}','normal','normal','','playing',14,'seed 17','{"game":"survival","format":1,"state":{"position":{"rules":{"difficulty":"normal","team":"","points":null,"deck":"horde","map":"random","subplot":"none","clock":"none","transformation":false,"healing":false,"escape":false,"exit":"kills","exit_at":null,"campaign":false,"tougher":0,"extra":0,"crowd":4,"scatter":false,"unique":false,"two_maps":false,"enemy_dice":"d8"},"seats":[0,1],"phase":"hunting","team":["vampire-v","werewolf-v","hunter-e","slasher-r"],"deck":["bride-r","bride-v","chef-e","cop-e","miner-e","miner-r","nurse-r","nurse-v","shambler-e","shambler-r","shambler-r","shambler-v"],"scene":{"maps":["graveyard"],"picture":"~ . . . E E E E . . . ~\n. . # . E E E E . # . .\n. * . . . . . . . . * .\n- - -\n# . .|. . ~ . . # . # .\n. * .:. . . . . . . . .\n# . .|. # . . * . . ~ ~\n- = -\n. . . . . . . . . . . ~\n                  - = -\n. # . * . . # . .|. . #\n. . . . . . . . .:. * .\n~ # . # . * . . .|. . #\n                  - - -\n~ . . . . . . ~ . . . .\n. * . . # . . . * # . .\n- - -             - - -\n. . . * . . . . . . * .\n. # . . . . . . . * # .\n. . . . T T T T . . . .\n~ . . . T T T T . # . ~\n","doors":[[109,121],[134,135]],"debris":[74,148]},"figures":[{"tag":"a","key":"vampire-v","square":50,"wounds":0,"victims":[{"name":"Plumber","movement":4}],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"b","key":"werewolf-v","square":51,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"c","key":"hunter-e","square":77,"wounds":1,"victims":[{"name":"Mayor","movement":3}],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"d","key":"slasher-r","square":39,"wounds":0,"victims":[{"name":"Courier","movement":6}],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"1","key":"bride-r","square":113,"wounds":1,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"2","key":"bride-v","square":89,"wounds":2,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"3","key":"nurse-r","square":112,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"4","key":"miner-r","square":137,"wounds":0,"victims":[{"name":"Busker","movement":5}],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0}],"tokens":[{"square":28,"victim":{"name":"Babysitter","movement":5},"face_up":true},{"square":46,"victim":{"name":"Tourist","movement":4},"face_up":false},{"square":56,"victim":{"name":"Professor","movement":3},"face_up":false},{"square":94,"victim":{"name":"Farmer","movement":5},"face_up":false},{"square":99,"victim":{"name":"Jogger","movement":6},"face_up":true},{"square":127,"victim":{"name":"Librarian","movement":4},"face_up":false},{"square":133,"victim":{"name":"Granny","movement":3},"face_up":true},{"square":166,"victim":{"name":"Skater","movement":6},"face_up":false}],"piles":[["shambler-r","shambler-v","chef-e","shambler-r","miner-e","nurse-v","cop-e","shambler-e"]],"crypt":["shove","cupboard","torch"],"round":4,"actions":3,"awake":false,"kills":0,"points":0,"cast":12,"escaped":[],"saved":[],"trails":[{"path":[33,32,31,30,29,28],"hostile":false,"attack":false}],"ratings":"","trophies":[],"past_rounds":0,"past_score":0},"seats":2,"seed":"seed 17","dice_used":56,"step":12,"outcome":null}}','["The Babysitter runs to e3."]','',0,1767225600.0,NULL);
CREATE TABLE job (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind VARCHAR NOT NULL, 
	subject BIGINT NOT NULL, 
	due DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	UNIQUE (subject, kind)
);
INSERT INTO "job" VALUES(1,'season-ends',1,1893452340.0,0,0);
INSERT INTO "job" VALUES(49,'remind',2,1767225780.0,1,0);
INSERT INTO "job" VALUES(50,'expire',2,1767830400.0,1,0);
INSERT INTO "job" VALUES(51,'tournament-wake',1,1767225900.0,0,0);
INSERT INTO "job" VALUES(86,'expire',3,1767830400.0,16,0);
INSERT INTO "job" VALUES(140,'overdue',4,1767226200.0,14,0);
INSERT INTO "job" VALUES(141,'remind',4,1767225780.0,14,0);
INSERT INTO "job" VALUES(142,'expire',4,1767830400.0,14,0);
INSERT INTO "job" VALUES(158,'overdue',5,1767226200.0,4,0);
INSERT INTO "job" VALUES(159,'remind',5,1767225780.0,4,0);
INSERT INTO "job" VALUES(160,'expire',5,1767830400.0,4,0);
INSERT INTO "job" VALUES(176,'overdue',6,1767226200.0,4,0);
INSERT INTO "job" VALUES(177,'remind',6,1767225780.0,4,0);
INSERT INTO "job" VALUES(178,'expire',6,1767830400.0,4,0);
INSERT INTO "job" VALUES(190,'overdue',7,1767226200.0,3,0);
INSERT INTO "job" VALUES(191,'remind',7,1767225780.0,3,0);
INSERT INTO "job" VALUES(192,'expire',7,1767830400.0,3,0);
INSERT INTO "job" VALUES(207,'overdue',8,1767226200.0,4,0);
INSERT INTO "job" VALUES(208,'remind',8,1767225780.0,4,0);
INSERT INTO "job" VALUES(209,'expire',8,1767830400.0,4,0);
INSERT INTO "job" VALUES(225,'overdue',9,1767226200.0,4,0);
INSERT INTO "job" VALUES(226,'remind',9,1767225780.0,4,0);
INSERT INTO "job" VALUES(227,'expire',9,1767830400.0,4,0);
INSERT INTO "job" VALUES(238,'clock',10,1767225660.0,3,0);
INSERT INTO "job" VALUES(239,'expire',10,1767830400.0,3,0);
INSERT INTO "job" VALUES(255,'overdue',11,1767226200.0,4,0);
INSERT INTO "job" VALUES(256,'remind',11,1767225780.0,4,0);
INSERT INTO "job" VALUES(257,'expire',11,1767830400.0,4,0);
INSERT INTO "job" VALUES(273,'overdue',12,1767226200.0,4,0);
INSERT INTO "job" VALUES(274,'remind',12,1767225780.0,4,0);
INSERT INTO "job" VALUES(275,'expire',12,1767830400.0,4,0);
INSERT INTO "job" VALUES(291,'overdue',13,1767226200.0,4,0);
INSERT INTO "job" VALUES(292,'remind',13,1767225780.0,4,0);
INSERT INTO "job" VALUES(293,'expire',13,1767830400.0,4,0);
INSERT INTO "job" VALUES(309,'overdue',14,1767226200.0,4,0);
INSERT INTO "job" VALUES(310,'remind',14,1767225780.0,4,0);
INSERT INTO "job" VALUES(311,'expire',14,1767830400.0,4,0);
INSERT INTO "job" VALUES(370,'overdue',15,1767226200.0,15,0);
INSERT INTO "job" VALUES(371,'remind',15,1767225780.0,15,0);
INSERT INTO "job" VALUES(372,'expire',15,1767830400.0,15,0);
INSERT INTO "job" VALUES(498,'overdue',16,1767226200.0,32,0);
INSERT INTO "job" VALUES(499,'remind',16,1767225780.0,32,0);
INSERT INTO "job" VALUES(500,'expire',16,1767830400.0,32,0);
INSERT INTO "job" VALUES(554,'overdue',17,1767226200.0,14,0);
INSERT INTO "job" VALUES(555,'remind',17,1767225780.0,14,0);
INSERT INTO "job" VALUES(556,'expire',17,1767830400.0,14,0);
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
	at DOUBLE NOT NULL, 
	UNIQUE (source, user_id), 
	FOREIGN KEY(season_id) REFERENCES season (id) ON DELETE CASCADE
);
INSERT INTO "ledger" VALUES(1,1,$ann,'versus','teeth','table:1','game','',0,'[]',1767225600.0);
INSERT INTO "ledger" VALUES(2,1,$ben,'versus','teeth','table:1','game','',5,'["Babysitter"]',1767225600.0);
INSERT INTO "ledger" VALUES(3,1,$cat,'versus','','adjustment:1456074443980800053','adjustment','a fine costume',7,'[]',1767225600.0);
INSERT INTO "ledger" VALUES(4,1,$ann,'versus','madness','prize:1:1','prize','Frozen Cup: a bye',5,'["Babysitter"]',1767225600.0);
CREATE TABLE member (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "member" VALUES($ben,$server,'Ben','user1');
INSERT INTO "member" VALUES($cat,$server,'Cat','user2');
INSERT INTO "member" VALUES($ann,$server,'Ann','user0');
CREATE TABLE move (
	table_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER, 
	move VARCHAR NOT NULL, 
	lines JSON NOT NULL, 
	undoable BOOLEAN NOT NULL, 
	dice TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES game_table (id) ON DELETE CASCADE
);
INSERT INTO "move" VALUES(1,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(1,2,0,'a3','[["<seat:0> played A3.", null]]',1,'');
INSERT INTO "move" VALUES(1,3,1,'b2','[["<seat:1> played B2.", null]]',1,'');
INSERT INTO "move" VALUES(1,4,0,'c3','[["<seat:0> played C3.", null]]',1,'');
INSERT INTO "move" VALUES(1,5,1,'b3','[["<seat:1> played B3.", null]]',1,'');
INSERT INTO "move" VALUES(1,6,0,'b1','[["<seat:0> played B1.", null]]',1,'');
INSERT INTO "move" VALUES(1,7,1,'a2','[["<seat:1> played A2.", null]]',1,'');
INSERT INTO "move" VALUES(1,8,0,'c2','[["<seat:0> played C2.", null]]',1,'');
INSERT INTO "move" VALUES(1,9,1,'c1','[["<seat:1> played C1.", null]]',1,'');
INSERT INTO "move" VALUES(1,10,0,'a1','[["<seat:0> played A1.", null], ["Roll-off: <seat:0> \ud83c\udfb2 `3` `2` = 5, <seat:1> \ud83c\udfb2 `3` `6` + 1 = 10.", null]]',0,'d6=3 d6=2 d6=3 d6=6 d12=7');
INSERT INTO "move" VALUES(2,1,NULL,'','[["Roll-off: <seat:0> \ud83c\udfb2 `5` `4` = 9, <seat:1> \ud83c\udfb2 `4` `2` = 6.", null]]',0,'d12=8 d11=5 d10=5 d9=1 d8=1 d7=2 d6=5 d5=4 d4=3 d3=3 d2=2 d6=5 d6=4 d6=4 d6=2');
INSERT INTO "move" VALUES(3,2,NULL,'','[["\ud83d\udd26 **Survivors\u2019 turn 1**", null]]',0,'d100=92 d99=71 d98=43 d97=29 d96=56 d95=28 d94=73 d93=40 d92=67 d91=73 d90=47 d89=62 d88=3 d87=81 d86=26 d85=45 d84=65 d83=34 d82=51 d81=63 d80=62 d79=25 d78=37 d77=60 d76=66 d75=10 d74=44 d73=35 d72=54 d71=15 d70=23 d69=42 d68=19 d67=8 d66=32 d65=20 d64=15 d63=54 d62=24 d61=7 d60=29 d59=35 d58=6 d57=35 d56=32 d55=30 d54=12 d53=35 d52=13 d51=31 d50=27 d49=14 d48=39 d47=14 d46=22 d45=37 d44=28 d43=41 d42=17 d41=27 d40=30 d39=29 d38=15 d37=37 d36=8 d35=24 d34=26 d33=20 d32=20 d31=24 d30=3 d29=6 d28=17 d27=12 d26=9 d25=25 d24=18 d23=5 d22=11 d21=13 d20=4 d19=8 d18=9 d17=6 d16=11 d15=6 d14=6 d13=6 d12=1 d11=8 d10=7 d9=4 d8=1 d7=6 d6=2 d5=3 d4=2 d3=2 d2=2');
INSERT INTO "move" VALUES(3,3,0,'hit 1','[["<seat:0> dealt 1 damage to the Horde.", null], ["-# Milled: Zombie.", null]]',0,'');
INSERT INTO "move" VALUES(3,4,0,'hit 1','[["<seat:0> dealt 1 damage to the Horde.", null], ["-# Milled: Plague Wind.", null]]',0,'');
INSERT INTO "move" VALUES(3,5,0,'end','[["-# <seat:0> ended the turn.", null], ["\ud83d\udd26 **Survivors\u2019 turn 2**", null]]',0,'');
INSERT INTO "move" VALUES(3,6,0,'hit 1','[["<seat:0> dealt 1 damage to the Horde.", null], ["-# Milled: Gray Merchant of Asphodel.", null]]',0,'');
INSERT INTO "move" VALUES(3,7,0,'hit 1','[["<seat:0> dealt 1 damage to the Horde.", null], ["-# Milled: Cackling Fiend.", null]]',0,'');
INSERT INTO "move" VALUES(3,8,0,'end','[["-# <seat:0> ended the turn.", null], ["\ud83d\udd26 **Survivors\u2019 turn 3**", null]]',0,'');
INSERT INTO "move" VALUES(3,9,0,'hit 2','[["<seat:0> dealt 2 damage to the Horde.", null], ["-# Milled: Soulless One, Zombie.", null]]',0,'');
INSERT INTO "move" VALUES(3,10,0,'hit 2','[["<seat:0> dealt 2 damage to the Horde.", null], ["-# Milled: Zombie, Vengeful Dead.", null]]',0,'');
INSERT INTO "move" VALUES(3,11,0,'end','[["-# <seat:0> ended the turn.", null], ["\ud83d\udd26 **Survivors\u2019 turn 4**", null]]',0,'');
INSERT INTO "move" VALUES(3,12,0,'hit 3','[["<seat:0> dealt 3 damage to the Horde.", null], ["-# Milled: Unbreathing Horde, Bad Moon, Chainer''s Edict.", null], ["\u23f3 Flashback in two Horde turns: Chainer''s Edict.", null]]',0,'');
INSERT INTO "move" VALUES(3,13,0,'hit 2','[["<seat:0> dealt 2 damage to the Horde.", null], ["-# Milled: Zombie, Rotting Fensnake.", null]]',0,'');
INSERT INTO "move" VALUES(3,14,0,'end','[["-# <seat:0> ended the turn.", null], ["\ud83e\udddf **Horde turn 1**", null], ["It casts Cackling Fiend, Zombie.", null]]',0,'');
INSERT INTO "move" VALUES(3,15,0,'resolve','[["-# <seat:0> let the spells resolve.", null], ["-# Resolved: Cackling Fiend, Zombie.", null], ["\u2694\ufe0f The Horde attacks with 2.", null]]',0,'d2=1 d2=1');
INSERT INTO "move" VALUES(3,16,0,'block 2 a','[["<seat:0> blocked Zombie with power 2.", null]]',1,'');
INSERT INTO "move" VALUES(4,2,NULL,'','[["\ud83d\udcfb **Briefing.** A struck-off chemist, alias the Hougan, is raising the dead of a bayside suburb. He is hiding in the **Tombs** (E6) or the **Lab** (B6). Four Ubers guard each: kill them, then move in. More zombies come every turn, and anyone bitten joins them. Be quick.", null], ["-# <seat:0> drew Tank.", null]]',0,'d2=1 d30=5 d29=19 d28=7 d27=2 d26=11 d25=18 d24=10 d23=4 d22=22 d21=18 d20=11 d19=4 d18=2 d17=12 d16=8 d15=11 d14=12 d13=1 d12=5 d11=7 d10=4 d9=2 d8=2 d7=1 d6=3 d5=3 d4=1 d3=3 d2=1 d33=12 d32=30 d31=21 d30=13 d29=16 d28=5 d27=23 d26=15 d25=16 d24=5 d23=13 d22=4 d21=17 d20=7 d19=2 d18=14 d17=8 d16=2 d15=1 d14=5 d13=2 d12=10 d11=4 d10=9 d9=8 d8=4 d7=7 d6=6 d5=4 d4=3 d3=1 d2=1 d10=5 d9=9 d8=4 d7=5 d6=5 d5=1 d4=2 d3=2 d2=1 d7=4 d6=6 d5=4 d4=2 d3=1 d2=1 d6=2 d5=2 d4=4 d3=1 d2=2 d16=13');
INSERT INTO "move" VALUES(4,3,0,'tank a2','[["<seat:0> played Tank at A2.", null]]',1,'');
INSERT INTO "move" VALUES(4,4,0,'move a2 a3','[["<seat:0> moved 6 units, A2 \u2192 A3 Manor.", null]]',1,'');
INSERT INTO "move" VALUES(4,5,0,'end','[["\ud83e\udddf **Zombie phase of the Tombs**", null], ["Spawn \ud83c\udfb2 `3`: 2 Regulars and 1 Uber.", null], ["Second move: 3 to E4.", null], ["-# <seat:1> drew Air.", null]]',0,'d6=3 d16=16');
INSERT INTO "move" VALUES(4,6,1,'move c1 d2','[["<seat:1> moved 6 units, C1 \u2192 D2 Pumps.", null], ["\ud83d\udea9 <seat:1> holds the Pumps: one more card each turn.", null]]',1,'');
INSERT INTO "move" VALUES(4,7,1,'air b1','[["<seat:1> played Air at B1.", null]]',1,'');
INSERT INTO "move" VALUES(4,8,1,'fly d1','[["<seat:1> flew to D1.", null]]',1,'');
INSERT INTO "move" VALUES(4,9,1,'end','[["\ud83e\udddf **Zombie phase of the Lab**", null], ["Move: 2 Regulars and 1 Uber, E4 \u2192 E2.", null], ["Spawn \ud83c\udfb2 `5`: 2 Regulars and 1 Uber.", null], ["Combat: E2 attacked D2: \ud83c\udfb2 `1\u2605` `1\u2605` `0\u2605` vs `0` `1`, **Recon bitten**.", null], ["The bitten rise: 1 Regular at E2.", null], ["Second move: 3 to B4.", null], ["-# <seat:0> drew Dash.", null]]',0,'d6=5 d6=4 d6=5 d6=1 d6=3 d6=6 d16=12');
INSERT INTO "move" VALUES(4,10,0,'move a3 c3','[["<seat:0> moved 6 units, A3 \u2192 C3 Clinic.", null], ["\ud83d\udea9 <seat:0> holds the Clinic: one more card each turn.", null]]',1,'');
INSERT INTO "move" VALUES(4,11,0,'fire c3 b4','[["\ud83d\udca5 <seat:0> fired from C3 at B4: \ud83c\udfb2 `2\u2605` `1\u2605` `1\u2605` vs `0` `1`, **killed 2 Regulars and 1 Uber**.", null]]',0,'d6=6 d6=2 d6=3 d6=1 d6=5');
INSERT INTO "move" VALUES(4,12,0,'dash','[["<seat:0> played Dash.", null]]',1,'');
INSERT INTO "move" VALUES(4,13,0,'move a1 a3','[["<seat:0> moved 6 units, A1 \u2192 A3 Manor.", null]]',1,'');
INSERT INTO "move" VALUES(4,14,0,'end','[["\ud83e\udddf **Zombie phase of the Tombs**", null], ["Spawn \ud83c\udfb2 `4`: 2 Regulars and 1 Uber.", null], ["Combat: E2 attacked D2: \ud83c\udfb2 `1\u2605` `1\u2605` `1\u2605` vs `0` `1`, **Engineer and Support bitten**.", null], ["The bitten rise: 2 Regulars at E2.", null], ["Second move: 3 to E4.", null], ["-# <seat:1> drew Tank, Recruit.", null]]',0,'d6=4 d6=2 d6=4 d6=4 d6=2 d6=6 d16=14 d16=1');
INSERT INTO "move" VALUES(5,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(5,2,0,'4 4','[["<seat:0> took 4 zombies from row 4.", null]]',1,'');
INSERT INTO "move" VALUES(5,3,1,'3 3','[["<seat:1> took 3 zombies from row 3.", null]]',1,'');
INSERT INTO "move" VALUES(5,4,0,'4 3','[["<seat:0> took 3 zombies from row 4.", null]]',1,'');
INSERT INTO "move" VALUES(6,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(6,2,0,'a3','[["<seat:0> played A3.", null]]',1,'');
INSERT INTO "move" VALUES(6,3,1,'b2','[["<seat:1> played B2.", null]]',1,'');
INSERT INTO "move" VALUES(6,4,0,'c3','[["<seat:0> played C3.", null]]',1,'');
INSERT INTO "move" VALUES(7,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(7,2,0,'BBY','[["<seat:0> has hidden the code.", null]]',1,'');
INSERT INTO "move" VALUES(7,3,1,'RRY','[["<seat:1> guessed red, red, yellow: **1** in the right place, **0** in the wrong place.", null]]',0,'');
INSERT INTO "move" VALUES(8,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(8,2,0,'random','[]',0,'d18=9 d13=3 d1=1');
INSERT INTO "move" VALUES(8,3,1,'random','[["<seat:0> fields \ud83c\udfb2 `3` `6` Veteran Shambler, Rookie Shambler and Veteran Nurse.", null], ["<seat:1> fields \ud83c\udfb2 `2` `1` Veteran Chef, Rookie Cop and Rookie Chef.", null]]',0,'d18=12 d12=3 d7=5 d6=3 d6=6 d6=2 d6=1');
INSERT INTO "move" VALUES(8,4,0,'c2 c1','[["<seat:0>''s Nurse C2 attacks Chef C1: \ud83c\udfb2 `3` `4` + 9 against 12. **A hit for 2**, and it loses a turn.", null]]',0,'d6=3 d6=4');
INSERT INTO "move" VALUES(9,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(9,2,0,'roll','[["<seat:0> rolled \ud83c\udfb2 `1` and gets nothing.", null]]',0,'d6=1');
INSERT INTO "move" VALUES(9,3,1,'roll','[]',0,'d6=5');
INSERT INTO "move" VALUES(9,4,1,'roll','[]',0,'d6=3');
INSERT INTO "move" VALUES(10,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(10,2,0,'ready','[]',1,'');
INSERT INTO "move" VALUES(10,3,1,'ready','[["\ud83c\udfb2 `2` `3`: the Veteran Bride, turned 3 clicks.", null]]',0,'d18=3 d17=2 d16=6 d15=12 d14=14 d13=11 d12=5 d11=4 d10=1 d9=4 d8=7 d7=5 d6=6 d5=5 d4=2 d3=1 d2=1 d6=2 d6=3');
INSERT INTO "move" VALUES(11,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(11,2,0,'d','[["<seat:0> played D1.", null]]',1,'');
INSERT INTO "move" VALUES(11,3,1,'d','[["<seat:1> played D2.", null]]',1,'');
INSERT INTO "move" VALUES(11,4,0,'d','[["<seat:0> played D3.", null]]',1,'');
INSERT INTO "move" VALUES(12,1,NULL,'','[["The opening roll is \ud83c\udfb2 `3` `2` = 5.", null]]',0,'d6=3 d6=2');
INSERT INTO "move" VALUES(12,2,0,'higher','[["<seat:0> called higher than 5: \ud83c\udfb2 `4` `2` = 6. Right! The zombie backs away.", null]]',0,'d6=4 d6=2');
INSERT INTO "move" VALUES(12,3,1,'lower','[["<seat:1> called lower than 6: \ud83c\udfb2 `6` `2` = 8. Wrong! It comes closer.", null]]',0,'d6=6 d6=2');
INSERT INTO "move" VALUES(12,4,0,'lower','[["<seat:0> called lower than 8: \ud83c\udfb2 `3` `2` = 5. Right! The zombie backs away.", null]]',0,'d6=3 d6=2');
INSERT INTO "move" VALUES(13,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(13,2,0,'column','[["<seat:0> rolled \ud83c\udfb2 `3`: column C.", null]]',0,'d6=3');
INSERT INTO "move" VALUES(13,3,0,'c5','[["<seat:0> removed C5.", null]]',1,'');
INSERT INTO "move" VALUES(13,4,1,'column','[["<seat:1> rolled \ud83c\udfb2 `1`: column A.", null]]',0,'d6=1');
INSERT INTO "move" VALUES(14,1,NULL,'','[]',0,'d6=1 d5=3 d4=2 d3=2 d2=1');
INSERT INTO "move" VALUES(14,2,0,'pick 2','[["<seat:0> picked the Brides.", null]]',1,'');
INSERT INTO "move" VALUES(14,3,1,'pick 3','[["<seat:1> picked the Chefs.", null]]',1,'');
INSERT INTO "move" VALUES(14,4,0,'e3 d3','[["<seat:0> moved the blue Bride E3 \u2192 D3.", null]]',1,'');
INSERT INTO "move" VALUES(15,1,NULL,'','[["Roll-off: <seat:0> \ud83c\udfb2 `2` `5` = 7, <seat:1> \ud83c\udfb2 `3` `2` = 5.", null], ["**Zombiemania**: <seat:0> starts.", null]]',0,'d9=8 d8=5 d7=3 d6=6 d5=3 d4=3 d3=1 d2=2 d12=6 d11=11 d10=9 d9=7 d8=3 d7=3 d6=6 d5=3 d4=2 d3=1 d2=2 d6=2 d6=5 d6=3 d6=2 d4=3 d3=3 d2=2');
INSERT INTO "move" VALUES(15,2,0,'random','[]',0,'d18=8 d18=13 d17=14');
INSERT INTO "move" VALUES(15,3,1,'random','[["<seat:0> fields \ud83c\udfb2 `1` `4` Experienced Nurse, Veteran Miner and Rookie Miner.", null], ["<seat:1> fields \ud83c\udfb2 `3` `6` Rookie Miner, Rookie Chef and Veteran Bride.", null]]',0,'d18=18 d13=10 d11=6 d6=1 d6=4 d6=3 d6=6');
INSERT INTO "move" VALUES(15,4,0,'c2 c1','[["<seat:0>''s Miner C2 attacks Bride C1: \ud83c\udfb2 `6` `6` + 7 against 15. **A hit for 3**.", null]]',0,'d6=6 d6=6');
INSERT INTO "move" VALUES(15,5,1,'b2 b1','[["<seat:1>''s Chef B2 attacks Miner B1: \ud83c\udfb2 `5` `2` + 6 against 15. A miss.", null]]',0,'d6=5 d6=2');
INSERT INTO "move" VALUES(15,6,0,'c2 c1','[["<seat:0>''s Miner C2 attacks Bride C1: \ud83c\udfb2 `4` `3` + 7 against 12. **A hit for 2**.", null]]',0,'d6=4 d6=3');
INSERT INTO "move" VALUES(15,7,1,'b2 b1','[["<seat:1>''s Chef B2 attacks Miner B1: \ud83c\udfb2 `2` `1` + 6 against 15. A miss.", null]]',0,'d6=2 d6=1');
INSERT INTO "move" VALUES(15,8,0,'a2 a1','[["<seat:0>''s Nurse A2 attacks Miner A1: \ud83c\udfb2 `3` `1` + 8 against 13. A miss.", null]]',0,'d6=3 d6=1');
INSERT INTO "move" VALUES(15,9,1,'b2 a2','[["<seat:1>''s Chef B2 attacks Nurse A2: \ud83c\udfb2 `1` `3` + 6 against 14. A miss.", null]]',0,'d6=1 d6=3');
INSERT INTO "move" VALUES(15,10,0,'b1 c1','[["<seat:0>''s Miner B1 attacks Bride C1: \ud83c\udfb2 `6` `6` + 9 against 12. **A hit for 3**.", null], ["\ud83d\udc80 Bride C1 falls.", null]]',0,'d6=6 d6=6');
INSERT INTO "move" VALUES(15,11,1,'b2 b1','[["<seat:1>''s Chef B2 attacks Miner B1: \ud83c\udfb2 `3` `1` + 6 against 15. A miss.", null]]',0,'d6=3 d6=1');
INSERT INTO "move" VALUES(15,12,0,'b1 b2','[["<seat:0>''s Miner B1 attacks Chef B2: \ud83c\udfb2 `2` `6` + 9 against 12. **A hit for 2**.", null]]',0,'d6=2 d6=6');
INSERT INTO "move" VALUES(15,13,1,'b2 a2','[["<seat:1>''s Chef B2 attacks Nurse A2: \ud83c\udfb2 `1` `2` + 6 against 14. A miss.", null]]',0,'d6=1 d6=2');
INSERT INTO "move" VALUES(15,14,0,'b1 b2','[["<seat:0>''s Miner B1 attacks Chef B2: \ud83c\udfb2 `4` `5` + 9 against 11. **A hit for 2**.", null], ["\ud83d\udc80 Chef B2 falls.", null]]',0,'d6=4 d6=5');
INSERT INTO "move" VALUES(15,15,1,'a1 b1','[["<seat:1>''s Miner A1 attacks Miner B1: \ud83c\udfb2 `1` `5` + 7 against 15. A miss.", null]]',0,'d6=1 d6=5');
INSERT INTO "move" VALUES(16,2,NULL,'','[["In the hand of \ud83d\udfe6 **S1**: Chainsaw, Plus Ones and Dead Calm.", [0]], ["In the hand of \ud83d\udd34 **C1**: Twisted Ankle, Bandages and Plus Ones.", [1]], ["In the hand of \ud83d\udfe6 **S2**: Decoy, Box of Shells and Voices.", [2]], ["In the hand of \ud83d\udd34 **C2**: Twisted Ankle, Forty Winks and Axe.", [3]], ["In the hand of \ud83d\udfe6 **S1**: Back Alley.", [0]], ["\ud83d\udfe6 **S1** puts down **the Chainsaw**, lays a bend, rolls \ud83c\udfb2 `4`.", null]]',0,'d12=2 d11=11 d10=2 d9=9 d8=4 d7=7 d6=5 d5=3 d4=2 d3=2 d2=1 d98=43 d97=35 d96=22 d95=62 d94=19 d93=72 d92=82 d91=29 d90=17 d89=28 d88=76 d87=10 d86=15 d85=55 d84=12 d83=48 d82=26 d81=50 d80=56 d79=39 d78=19 d77=3 d76=46 d75=52 d74=19 d73=36 d72=20 d71=55 d70=34 d69=35 d68=67 d67=8 d66=8 d65=31 d64=51 d63=9 d62=28 d61=56 d60=5 d59=42 d58=37 d57=6 d56=23 d55=30 d54=35 d53=5 d52=34 d51=4 d50=2 d49=36 d48=48 d47=2 d46=13 d45=9 d44=42 d43=31 d42=16 d41=25 d40=38 d39=9 d38=20 d37=8 d36=15 d35=19 d34=9 d33=26 d32=30 d31=25 d30=12 d29=5 d28=12 d27=16 d26=24 d25=3 d24=8 d23=7 d22=14 d21=16 d20=18 d19=13 d18=16 d17=13 d16=6 d15=12 d14=11 d13=3 d12=6 d11=8 d10=7 d9=9 d8=6 d7=5 d6=3 d5=2 d4=4 d3=3 d2=2 d26=12 d25=4 d24=16 d23=12 d22=14 d21=5 d20=17 d19=8 d18=16 d17=7 d16=3 d15=7 d14=9 d13=10 d12=7 d11=9 d10=3 d9=8 d8=1 d7=2 d6=2 d5=4 d4=1 d3=3 d2=2 d4=4 d3=3 d2=1 d4=3 d3=3 d2=2 d87=18 d86=39 d85=14 d84=51 d83=72 d82=68 d81=45 d80=29 d79=19 d78=2 d77=33 d76=14 d75=6 d74=9 d73=66 d72=45 d71=49 d70=51 d69=53 d68=64 d67=42 d66=24 d65=59 d64=45 d63=8 d62=20 d61=37 d60=53 d59=12 d58=25 d57=48 d56=32 d55=55 d54=1 d53=19 d52=20 d51=40 d50=27 d49=27 d48=11 d47=12 d46=5 d45=10 d44=18 d43=40 d42=10 d41=37 d40=36 d39=32 d38=18 d37=11 d36=4 d35=9 d34=30 d33=22 d32=23 d31=13 d30=8 d29=23 d28=27 d27=13 d26=11 d25=22 d24=3 d23=5 d22=14 d21=8 d20=19 d19=3 d18=7 d17=3 d16=6 d15=14 d14=12 d13=10 d12=10 d11=4 d10=4 d9=3 d8=2 d7=5 d6=2 d5=3 d4=3 d3=1 d2=1 d2=2 d6=4');
INSERT INTO "move" VALUES(16,3,0,'go h17','[["\ud83d\udfe6 **S1** heads for h17, kills a zombie \ud83c\udfb2 `4`.", null]]',0,'d6=4');
INSERT INTO "move" VALUES(16,4,0,'go h15','[["\ud83d\udfe6 **S1** heads for h15.", null]]',1,'');
INSERT INTO "move" VALUES(16,5,0,'discard breed','[["-# \ud83d\udfe6 **S1** discards Plus Ones. \ud83e\udddf 1 zombie shambled \ud83c\udfb2 `1`.", null], ["-# \ud83d\udd34 **C1** lays the Hardware Store, rolls \ud83c\udfb2 `5`.", null]]',0,'d6=1 d5=3 d4=3 d3=2 d2=2 d5=2 d4=4 d3=3 d2=1 d6=5');
INSERT INTO "move" VALUES(16,6,1,'go p18','[["\ud83d\udd34 **C1** heads for p18 in the Hardware Store, picks up a bullet and a heart, beguiles a zombie \ud83c\udfb2 `6`.", null]]',0,'d6=6');
INSERT INTO "move" VALUES(16,7,1,'discard bandages','[["-# \ud83d\udd34 **C1** discards Bandages. \ud83e\udddf 6 zombies shambled \ud83c\udfb2 `6`.", null]]',0,'d6=6 d4=4 d3=3 d2=2 d6=4 d6=4');
INSERT INTO "move" VALUES(16,8,2,'go k14','[]',0,'d6=4');
INSERT INTO "move" VALUES(16,9,2,'go i14','[]',1,'');
INSERT INTO "move" VALUES(16,10,2,'discard ammo','[["\ud83d\udfe6 **S2** kills 2 zombies, heads for i14.", null]]',0,'d6=5 d8=5 d7=1 d6=4 d5=1 d4=4 d3=2 d2=1 d8=8 d7=2 d6=2 d5=1 d4=2 d3=2 d2=1 d6=2');
INSERT INTO "move" VALUES(16,11,3,'go s14','[]',1,'');
INSERT INTO "move" VALUES(16,12,3,'discard axe','[["In the hand of \ud83d\udfe6 **S1**: Skateboard.", [0]], ["\ud83d\udd34 **C2** lays the Lawn & Garden, heads for s14.", null], ["-# **Round 2.** \ud83d\udfe6 **S1** lays a street, rolls \ud83c\udfb2 `4`.", null]]',0,'d6=3 d2=2 d6=4');
INSERT INTO "move" VALUES(16,13,0,'go k14','[["\ud83d\udfe6 **S1** heads for k14, kills a zombie \ud83c\udfb2 `5`.", null]]',0,'d6=5');
INSERT INTO "move" VALUES(16,14,0,'discard skateboard','[["-# \ud83d\udfe6 **S1** discards Skateboard. \ud83e\udddf 1 zombie shambled \ud83c\udfb2 `1`.", null], ["-# \ud83d\udd34 **C1** lays a street.", null]]',0,'d6=1 d2=1 d6=5 d6=1');
INSERT INTO "move" VALUES(16,15,1,'bleed','[["In the hand of \ud83d\udd34 **C1**: Bolted Doors.", [1]], ["\ud83d\udd34 **C1** is bitten \ud83c\udfb2 `1`, kills a zombie \ud83c\udfb2 `3` with 1 bullet, rolls \ud83c\udfb2 `1`.", null]]',0,'d6=3 d6=1');
INSERT INTO "move" VALUES(16,16,1,'go q18','[["\ud83d\udd34 **C1** heads for q18 in the Hardware Store, kills a zombie \ud83c\udfb2 `6`, picks up a bullet.", null]]',0,'d6=2 d6=6');
INSERT INTO "move" VALUES(16,17,1,'discard breed','[["In the hand of \ud83d\udfe6 **S2**: Grenade.", [2]], ["-# \ud83d\udd34 **C1** discards Plus Ones. \ud83e\udddf 6 zombies shambled \ud83c\udfb2 `6`.", null]]',0,'d6=6 d3=3 d2=2 d3=2 d2=2 d6=2');
INSERT INTO "move" VALUES(16,18,2,'go h13','[]',1,'');
INSERT INTO "move" VALUES(16,19,2,'discard shift','[["In the hand of \ud83d\udd34 **C2**: Rush Hour.", [3]], ["\ud83d\udfe6 **S2** lays the Drug Store, puts down **the Grenade**, heads for h13.", null]]',0,'d6=1 d3=1 d2=1 d3=2 d2=2 d6=4 d6=5 d6=3');
INSERT INTO "move" VALUES(16,20,3,'go u13','[]',0,'d6=4 d6=3');
INSERT INTO "move" VALUES(16,21,3,'discard swarm','[["In the hand of \ud83d\udfe6 **S1**: Decoy.", [0]], ["\ud83d\udd34 **C2** lays the Army Surplus, kills 2 zombies, heads for u13 in the Lawn & Garden.", null], ["**Round 3.** \ud83d\udfe6 **S1** lays a bend, kills a zombie \ud83c\udfb2 `4`, rolls \ud83c\udfb2 `2`.", null]]',0,'d6=3 d2=2 d6=4 d6=2');
INSERT INTO "move" VALUES(16,22,0,'go i14','[["\ud83d\udfe6 **S1** heads for i14.", null]]',1,'');
INSERT INTO "move" VALUES(16,23,0,'discard shift','[["In the hand of \ud83d\udd34 **C1**: Rush Hour.", [1]], ["-# \ud83d\udfe6 **S1** discards Decoy. \ud83e\udddf 5 zombies shambled \ud83c\udfb2 `5`.", null], ["\ud83d\udd34 **C1** lays a junction, kills a zombie \ud83c\udfb2 `2` with 2 bullets, rolls \ud83c\udfb2 `1`.", null]]',0,'d6=5 d3=2 d2=2 d6=4 d6=2 d6=1');
INSERT INTO "move" VALUES(16,24,1,'go q17','[["\ud83d\udd34 **C1** heads for q17.", null]]',1,'');
INSERT INTO "move" VALUES(16,25,1,'discard dread','[["In the hand of \ud83d\udfe6 **S2**: Second Wind and Marbles.", [2]], ["-# \ud83d\udd34 **C1** discards Bolted Doors. \ud83e\udddf 5 zombies shambled \ud83c\udfb2 `5`.", null]]',0,'d6=5 d2=2 d6=6 d6=2');
INSERT INTO "move" VALUES(16,26,2,'play sprint','[]',1,'');
INSERT INTO "move" VALUES(16,27,2,'go h9','[]',0,'d6=5 d6=1');
INSERT INTO "move" VALUES(16,28,2,'shoot','[]',1,'');
INSERT INTO "move" VALUES(16,29,2,'discard marbles','[["In the hand of \ud83d\udd34 **C2**: Decoy.", [3]], ["\ud83d\udfe6 **S2** kills 3 zombies, plays **Second Wind**, heads for h9.", null]]',0,'d6=2 d3=1 d2=1 d6=1 d6=6 d6=3');
INSERT INTO "move" VALUES(16,30,3,'go s13','[]',1,'');
INSERT INTO "move" VALUES(16,31,3,'go t13','[]',1,'');
INSERT INTO "move" VALUES(16,32,3,'discard shift','[["In the hand of \ud83d\udfe6 **S1**: Back Alley.", [0]], ["\ud83d\udd34 **C2** kills a zombie, heads for t13 in the Lawn & Garden.", null], ["**Round 4.** \ud83d\udfe6 **S1** lays the Sporting Goods, kills a zombie \ud83c\udfb2 `3` with 1 bullet, rolls \ud83c\udfb2 `6`.", null]]',0,'d6=5 d6=6 d5=1 d4=2 d3=1 d2=2 d6=4 d5=2 d4=4 d3=3 d2=2 d6=3 d6=6');
INSERT INTO "move" VALUES(17,2,NULL,'','[["\ud83c\udf19 **Saint Agnes Graveyard.** You lead the orange monsters. Kill all 12 of the purple.", null]]',0,'d4=2 d4=1 d3=2 d2=1 d63=51 d64=38 d12=6 d11=7 d10=7 d9=9 d8=2 d7=2 d6=2 d5=1 d4=4 d3=3 d2=2 d12=11 d11=6 d10=1 d9=6 d8=3 d7=2 d6=2 d5=3 d4=2 d3=2 d2=1 d12=9 d11=5 d10=10 d9=1 d8=1 d7=4 d6=1 d5=4 d4=4 d3=3 d2=2 d10=9 d9=1 d8=7 d7=4 d6=6 d5=2 d4=2 d3=2 d2=2');
INSERT INTO "move" VALUES(17,3,0,'flip b14','[["The token on b14 is the Busker.", null]]',0,'');
INSERT INTO "move" VALUES(17,4,0,'move d d4','[["**Slasher D** moves to d4.", null], ["The token on d4 is the Courier.", null], ["\ud83e\ude78 **Slasher D** slays the Courier.", null]]',0,'');
INSERT INTO "move" VALUES(17,5,0,'end','[["\ud83d\udfea **The enemy''s turn:** \ud83c\udfb2 `3`, 3 actions.", null], ["-# Bride 1 has no attack, so goes for the Busker; goes first: closest.", null], ["**Bride 1** moves to c14.", null], ["\ud83c\udccf **Shovel Swing** \u00b7 The slayer takes 1 damage and reels back.", null], ["-# Bride 2 has no attack, so goes for the Busker; goes first: closest.", null], ["**Bride 2** moves to c14.", null], ["\ud83c\udccf **Into the Dark** \u00b7 The victim slips away and hides.", null], ["-# Miner 4 has nobody in reach, so hunts Slasher D (nearest); goes first: highest damage.", null], ["**Miner 4** moves to f12.", null], ["The token on f13 is the Busker.", null]]',0,'d6=3');
INSERT INTO "move" VALUES(17,6,1,'flip b12','[["The token on b12 is the Granny.", null]]',0,'');
INSERT INTO "move" VALUES(17,7,1,'move c f7','[["**Hunter C** moves to f7.", null], ["The token on f7 is the Mayor.", null], ["\ud83e\ude78 **Hunter C** rescues the Mayor.", null]]',0,'');
INSERT INTO "move" VALUES(17,8,1,'move a b5','[["**Vampire A** moves to b5.", null], ["The token on b5 is the Plumber.", null], ["\ud83e\ude78 **Vampire A** slays the Plumber.", null]]',0,'');
INSERT INTO "move" VALUES(17,9,1,'end','[["\ud83d\udfea **The enemy''s turn:** \ud83c\udfb2 `4`, 4 actions.", null], ["-# Miner 4 has no attack, so goes for the Busker; goes first: closest.", null], ["\ud83c\udccf **Lucky Charm** \u00b7 The victim lives on a 3 or more. \ud83c\udfb2 `1`: no luck.", null], ["\ud83e\ude78 **Miner 4** slays the Busker.", null], ["-# Bride 2 has nobody in reach, so hunts Hunter C (nearest); goes first: highest attack.", null], ["**Bride 2** moves to f9.", null], ["-# Bride 1 has nobody in reach, so hunts Hunter C (nearest); goes first: closest.", null], ["**Bride 1** moves to f10.", null], ["-# Nurse 3 has nobody in reach, so hunts Hunter C (nearest).", null], ["**Nurse 3** moves to e10.", null], ["The token on d9 is the Jogger.", null]]',0,'d6=4 d6=1');
INSERT INTO "move" VALUES(17,10,0,'flip j3','[["The token on j3 is the Babysitter.", null]]',0,'');
INSERT INTO "move" VALUES(17,11,0,'attack c 2','[["**Hunter C** shoots at **Bride 2**: \ud83c\udfb2 `3` `4` + 9 vs 15, **2 damage**.", null]]',0,'d6=3 d6=4');
INSERT INTO "move" VALUES(17,12,0,'move b d5','[["**Werewolf B** moves to d5.", null]]',1,'');
INSERT INTO "move" VALUES(17,13,0,'move a c5','[["**Vampire A** moves to c5.", null], ["\ud83d\udfea **The enemy''s turn:** \ud83c\udfb2 `1`, 1 action.", null], ["-# Bride 2 can attack Hunter C; goes first: highest attack.", null], ["**Bride 2** frenzies at **Hunter C**: \ud83c\udfb2 `6` `3` + 9 vs 15, **1 damage**.", null]]',0,'d6=1 d6=6 d6=3');
INSERT INTO "move" VALUES(17,14,1,'lead j3 e3','[["The Babysitter runs to e3.", null]]',1,'');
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
INSERT INTO "result" VALUES(1,$server,'teeth','the grid is full, and the dice decide',0,1767225600.0);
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
INSERT INTO "result_player" VALUES(1,0,$ann,0,0,'[]');
INSERT INTO "result_player" VALUES(1,1,$ben,1,5,'[["Babysitter", 5]]');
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
INSERT INTO "season" VALUES(1,$server,$channel,1,'Winter',1767225600.0,1893452340.0,0,0);
CREATE TABLE seat (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT, 
	name VARCHAR NOT NULL, 
	team INTEGER NOT NULL, 
	account VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_table (id) ON DELETE CASCADE
);
INSERT INTO "seat" VALUES(1,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(1,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(2,0,$cat,'Cat',0,'user2');
INSERT INTO "seat" VALUES(2,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(3,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(3,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(4,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(4,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(5,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(5,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(6,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(6,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(7,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(7,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(8,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(8,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(9,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(9,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(10,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(10,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(11,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(11,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(12,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(12,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(13,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(13,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(14,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(14,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(15,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(15,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(16,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(16,1,$ben,'Ben',1,'user1');
INSERT INTO "seat" VALUES(16,2,NULL,'',0,'');
INSERT INTO "seat" VALUES(16,3,NULL,'',1,'');
INSERT INTO "seat" VALUES(17,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(17,1,$ben,'Ben',0,'user1');
CREATE TABLE server (
	guild_id BIGINT NOT NULL, 
	game_channels JSON NOT NULL, 
	pace VARCHAR NOT NULL, 
	timezone VARCHAR NOT NULL, 
	host_role_id BIGINT, 
	announce_channel_id BIGINT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "server" VALUES($server,'[]','normal','Europe/Berlin',NULL,NULL);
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
	starts_at DOUBLE, 
	UNIQUE (live_channel_id)
);
INSERT INTO "tournament" VALUES(1,$server,$channel,$channel,$mod,1456074443980800068,1,15,1,'Frozen Cup','swiss','running','seed 1','','{"games": ["teeth"], "count": 1}',NULL);
CREATE INDEX ix_game_table_channel_id ON game_table (channel_id);
CREATE INDEX ix_game_table_guild_id ON game_table (guild_id);
CREATE INDEX ix_seat_user_id ON seat (user_id);
CREATE INDEX ix_job_due ON job (due);
CREATE INDEX ix_result_guild_id ON result (guild_id);
CREATE INDEX ix_result_player_user_id ON result_player (user_id);
CREATE INDEX ix_ledger_person ON ledger (user_id, at);
CREATE INDEX ix_ledger_standings ON ledger (season_id, board, user_id, game, points);
CREATE INDEX ix_title_user_id ON title (user_id);
CREATE INDEX ix_tournament_guild_id ON tournament (guild_id);
CREATE INDEX ix_entrant_user_id ON entrant (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('season',1);
INSERT INTO "sqlite_sequence" VALUES('job',556);
INSERT INTO "sqlite_sequence" VALUES('game_table',17);
INSERT INTO "sqlite_sequence" VALUES('ledger',4);
INSERT INTO "sqlite_sequence" VALUES('tournament',1);
COMMIT;
