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
INSERT INTO "entrant" VALUES(1,0,$ann,'Ann','user0',0);
INSERT INTO "entrant" VALUES(1,1,$ben,'Ben','user1',0);
INSERT INTO "entrant" VALUES(1,2,$cat,'Cat','user2',0);
INSERT INTO "entrant" VALUES(2,2,$cat,'Cat','user2',0);
INSERT INTO "entrant" VALUES(2,0,$ben,'Ben','user1',0);
INSERT INTO "entrant" VALUES(2,1,$ann,'Ann','user0',0);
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
INSERT INTO "fixture" VALUES(2,1,1,0,0,2,NULL,2,'bye',0,NULL,NULL,NULL,NULL);
INSERT INTO "fixture" VALUES(2,0,1,0,0,0,1,NULL,'',0,$in_match,19,1767225600.0,1767226500.0);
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
INSERT INTO "game_table" VALUES(1,$server,$in_deathrows,$in_deathrows,$message_0_deathrows,$ann,NULL,'deathrows','{}','normal','normal','','playing',5,'seed 0','{"game":"deathrows","format":1,"state":{"position":{"left":[1,3,2,0],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":3}},"seats":2,"seed":"seed 0","dice_used":0,"step":3,"outcome":null}}','["<seat:0> took 3 zombies from row 4."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(2,$server,$in_teeth,$in_teeth,$message_0_teeth,$ann,NULL,'teeth','{}','normal','normal','','playing',5,'seed 1','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2],[1,1],[2,2]]},"seats":2,"seed":"seed 1","dice_used":0,"step":3,"outcome":null}}','["<seat:0> played C3."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(3,$server,$in_brains,$in_brains,$message_0_brains,$ann,NULL,'brains','{}','normal','normal','','playing',3,'seed 2','{"game":"brains","format":1,"state":{"position":{"code":"BBY","guesses":[]},"seats":2,"seed":"seed 2","dice_used":0,"step":1,"outcome":null}}','["<seat:0> has hidden the code."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(4,$server,$in_zombiemania,$in_zombiemania,$message_0_zombiemania,$ann,NULL,'zombiemania','{}','normal','normal','','playing',5,'seed 3','{"game":"zombiemania","format":1,"state":{"position":{"budget":80,"size":3,"teams":[{"keys":["cop-v","nurse-e","shambler-r"],"ready":true,"edits":1},{"keys":["bride-v","shambler-v","shambler-r"],"ready":true,"edits":1}],"brawl":[[[0,"nurse-e",[0,1],0,0,0],[0,"cop-v",[1,0],0,0,0],[0,"shambler-r",[2,1],0,0,0],[1,"shambler-r",[0,0],0,0,0],[1,"bride-v",[1,1],0,0,0],[1,"shambler-v",[2,0],1,0,0]],1],"last":{"seen_by":null,"attacker":[0,"shambler-r",[2,1],0,0,0],"target":[1,"shambler-v",[2,0],0,0,0],"attack":{"attack":7,"defense":14,"damage":1,"soak":0,"holds":false},"dice":[5,5]}},"seats":2,"seed":"seed 3","dice_used":12,"step":3,"outcome":null}}','["<seat:0>''s Shambler C2 attacks Shambler C1: \ud83c\udfb2 `5` `5` + 7 against 14. **A hit for 1**."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(5,$server,$in_onemore,$in_onemore,$message_0_onemore,$ann,NULL,'onemore','{}','normal','normal','','playing',5,'seed 4','{"game":"onemore","format":1,"state":{"position":{"banked":[0,0],"mover":0,"dice":[3,5,4],"before":[]},"seats":2,"seed":"seed 4","dice_used":3,"step":3,"outcome":null}}','[]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(6,$server,$in_limbs,$in_limbs,$message_0_limbs,$ann,NULL,'limbs','{}','normal','normal','','playing',4,'seed 5','{"game":"limbs","format":1,"state":{"position":{"all_clicks":false,"phase":"race","done":[],"dial":{"seen_by":null,"row":["chef-v","cop-r","chef-e","bride-r","chef-r","shambler-e"],"dice":[5,6],"numbers":[3,5,11,1]},"favoured":null,"mistakes":[0,0],"untried":0,"spent":[],"solution":null},"seats":2,"seed":"seed 5","dice_used":38,"step":2,"outcome":null}}','["\ud83c\udfb2 `5` `6`: the Rookie Chef, turned 6 clicks."]','',0,1767225600.0,1767225600.0);
INSERT INTO "game_table" VALUES(7,$server,$in_fourrow,$in_fourrow,$message_0_fourrow,$ann,NULL,'fourrow','{}','normal','normal','','playing',5,'seed 6','{"game":"fourrow","format":1,"state":{"position":{"squares":[[3,0],[3,1],[3,2]]},"seats":2,"seed":"seed 6","dice_used":0,"step":3,"outcome":null}}','["<seat:0> played D3."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(8,$server,$in_getaway,$in_getaway,$message_0_getaway,$ann,NULL,'getaway','{}','normal','normal','','playing',5,'seed 7','{"game":"getaway","format":1,"state":{"position":{"length":9,"zombie":3,"dice":[1,4],"mover":1,"last":{"seen_by":null,"seat":0,"call":"lower","beat":6,"dice":[1,4]}},"seats":2,"seed":"seed 7","dice_used":8,"step":3,"outcome":null}}','["<seat:0> called lower than 6: \ud83c\udfb2 `1` `4` = 5. Right! The zombie backs away."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(9,$server,$in_dawn,$in_dawn,$message_0_dawn,$ann,NULL,'dawn','{}','normal','normal','','playing',5,'seed 8','{"game":"dawn","format":1,"state":{"position":{"gone":[[2,4]],"mover":1,"line":{"seen_by":null,"seat":1,"call":"column","roll":5},"passes":0},"seats":2,"seed":"seed 8","dice_used":2,"step":3,"outcome":null}}','["<seat:1> rolled \ud83c\udfb2 `5`: column E."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(10,$server,$in_walking,$in_walking,$message_0_walking,$ann,NULL,'walking','{}','normal','normal','','playing',5,'seed 9','{"game":"walking","format":1,"state":{"position":{"offered":["Miner","Bride","Cop"],"limit":12,"picks":["Bride","Cop"],"layout":[[2,0],[3,2],[0,4],[0,2],[2,4],[4,0],[4,4],[0,0],[2,2]],"walked":1,"last":[[4,2],[3,2]]},"seats":2,"seed":"seed 9","dice_used":5,"step":3,"outcome":null}}','["<seat:0> moved the blue Bride E3 \u2192 D3."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(11,$server,$in_madness,$in_madness,$message_0_madness,$ann,NULL,'madness','{}','normal','normal','','playing',5,'seed 10','{"game":"madness","format":1,"state":{"position":{"options":{"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":null,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":false,"fair_seats":false,"sudden_death":false},"programme":["deathrows","getaway","fourrow"],"opener":1,"pool":[{"name":"Librarian","movement":4},{"name":"Professor","movement":3},{"name":"Farmer","movement":5}],"hands":[[],[]],"winners":[],"bout":["deathrows",1,{"left":[1,3,2,0],"mover":1,"last":{"seen_by":null,"seat":0,"row":4,"count":3}},null],"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 10","dice_used":25,"step":3,"outcome":null}}','["<seat:1> took 3 zombies from row 4."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(12,$server,$in_hougan,$in_hougan,$message_0_hougan,$ann,NULL,'hougan','{}','normal','normal','','playing',5,'seed 11','{"game":"hougan","format":1,"state":{"position":{"town":{"grid":[5,6],"grounds":"HH.#~.#..**.~*....#.*#.~#.Z.#Z","names":["","","Villas","Mill","","Grove","Bank","Depot","Park","Clinic","Police","Market","","Tower","Barber","Cabins","Flats","Links","Jail","Glade","Pumps","Armory","Plaza","","Foundry","Heights","Tombs","Estate","School","Lab"],"lairs":[[4,5],[1,5]],"landings":[[0,0],[1,0]]},"difficulty":"normal","relentless":false,"players":[{"reserve":"aaeessrr","hand":["volley"],"points":[[0,2]],"aircraft":null,"casualties":"resa","kills":0,"bitten":0},{"reserve":"aaeessrr","hand":["recruit"],"points":[],"aircraft":null,"casualties":"resa","kills":0,"bitten":0}],"squads":[{"zone":[1,0],"seat":1,"units":"aeesrr","tanks":0,"braces":0},{"zone":[0,1],"seat":0,"units":"aaessr","tanks":0,"braces":0},{"zone":[1,1],"seat":1,"units":"aaessr","tanks":0,"braces":0},{"zone":[0,2],"seat":0,"units":"aeesrr","tanks":0,"braces":0}],"hordes":[{"zone":[4,3],"regulars":2,"ubers":2},{"zone":[1,5],"regulars":0,"ubers":4},{"zone":[4,5],"regulars":0,"ubers":4}],"cleared":[],"round":1,"seat":1,"left":{"move":false,"shot":true,"flight":true,"aimed":false,"fight_cards":0,"trailed":true,"detached":null},"trails":[["march",[[2,0],[1,0],[1,1]],0]]},"seats":2,"seed":"seed 11","dice_used":85,"step":3,"outcome":null}}','["<seat:1> moved 6 units, C1 \u2192 B2 Bank."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(13,$server,$in_survival,$in_survival,$message_0_survival,$ann,NULL,'survival','{}','normal','normal','','playing',5,'seed 12','{"game":"survival","format":1,"state":{"position":{"rules":{"difficulty":"normal","team":"","points":null,"deck":"horde","map":"random","subplot":"none","clock":"none","transformation":false,"healing":false,"escape":false,"exit":"kills","exit_at":null,"campaign":false,"tougher":0,"extra":0,"crowd":4,"scatter":false,"unique":false,"two_maps":false,"enemy_dice":"d8"},"seats":[0,1],"phase":"hunting","team":["vampire-v","werewolf-v","hunter-e","slasher-r"],"deck":["bride-r","bride-v","chef-e","cop-e","miner-e","miner-r","nurse-r","nurse-v","shambler-e","shambler-r","shambler-r","shambler-v"],"scene":{"maps":["asylum"],"picture":"# . .|. E E E E .|. . #\n. * .|. E E E E .|. * .\n. . .:. . . . . .:. . .\n- - -             - - -\n# . .|. . # # . .|. . #\n. * .:. . . . . .:. * .\n- - -     - -     - - -\n. . . . .|. ~|. . . . .\n. ~ . . . * . . . . ~ .\n. . . . .|. .|. * . . .\n- = - -   - -   - - = -\n. . . #|. . . .|# . . .\n* . . .|. ~ . .|. . . *\n# . . . . . . . . . . #\n# . * .|. . * .|. . ~ .\n- - = -         - = - -\n. . . * . . . . * . . .\n. # . . . . . . . . # .\n. # . . T T T T . . # .\n~ . . . T T T T . . . ~\n","doors":[[38,50],[94,106]],"debris":[75,128]},"figures":[{"tag":"a","key":"vampire-v","square":16,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"b","key":"werewolf-v","square":54,"wounds":0,"victims":[{"name":"Skater","movement":6}],"kills":0,"acted":true,"held":0,"turned":0,"possessor":"","home":0},{"tag":"c","key":"hunter-e","square":18,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"d","key":"slasher-r","square":39,"wounds":0,"victims":[{"name":"Mayor","movement":3}],"kills":0,"acted":true,"held":0,"turned":0,"possessor":"","home":0},{"tag":"1","key":"miner-r","square":172,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"2","key":"bride-v","square":173,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"3","key":"shambler-r","square":174,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0},{"tag":"4","key":"shambler-e","square":175,"wounds":0,"victims":[],"kills":0,"acted":false,"held":0,"turned":0,"possessor":"","home":0}],"tokens":[{"square":44,"victim":{"name":"Professor","movement":3},"face_up":false},{"square":50,"victim":{"name":"Busker","movement":5},"face_up":false},{"square":72,"victim":{"name":"Farmer","movement":5},"face_up":false},{"square":83,"victim":{"name":"Granny","movement":3},"face_up":false},{"square":104,"victim":{"name":"Plumber","movement":4},"face_up":false},{"square":113,"victim":{"name":"Librarian","movement":4},"face_up":false},{"square":133,"victim":{"name":"Jogger","movement":6},"face_up":false},{"square":142,"victim":{"name":"Tourist","movement":4},"face_up":false},{"square":169,"victim":{"name":"Babysitter","movement":5},"face_up":true},{"square":178,"victim":{"name":"Courier","movement":6},"face_up":false}],"piles":[["bride-r","shambler-v","shambler-r","nurse-v","nurse-r","cop-e","chef-e","miner-e"]],"crypt":["ankle","charm","torch","shove","sprint","shovel"],"round":1,"actions":1,"awake":false,"kills":0,"points":0,"cast":12,"escaped":[],"saved":[],"trails":[{"path":[17,29,42,54],"hostile":false,"attack":false}],"ratings":"","trophies":[],"past_rounds":0,"past_score":0},"seats":2,"seed":"seed 12","dice_used":52,"step":3,"outcome":null}}','["**Werewolf B** moves to g5.", "The token on g5 is the Skater.", "\ud83e\ude78 **Werewolf B** slays the Skater."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(14,$server,$in_signs,$in_signs,$message_0_signs,$ann,NULL,'signs','{"crew": [0, 1, 2, 3], "computers": [2, 3]}','normal','normal','','playing',5,'seed 13','{"game":"signs","format":1,"state":{"position":{"rules":{"zones":["town"],"pawns":2,"item_rolls":false,"master_rolls":false,"face_down":false,"handicap":false,"computers":[2,3]},"pawns":[{"number":0,"seat":0,"square":[7,15],"life":6,"bullets":3,"hand":["dread","sprint"],"table":["palsy"],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[7,14],[7,15]]},{"number":1,"seat":1,"square":[16,17],"life":8,"bullets":2,"hand":["rage","freeze","marbles"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[[16,13],[16,14],[16,15],[16,16],[16,17]]},{"number":2,"seat":2,"square":[8,13],"life":6,"bullets":3,"hand":["swarm","dash","dash"],"table":[],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]},{"number":3,"seat":3,"square":[16,13],"life":6,"bullets":3,"hand":["breed","skateboard"],"table":["dynamite"],"curses":[],"robbed_by":[],"streak":0,"jeep":false,"shaken":false,"order":"careful","lays_tiles":false,"trail":[]}],"tiles":[["helipad",[2,4],0,false],["town-cross",[3,4],0,false],["town-cross",[4,4],0,false],["square",[5,4],0,false],["surplus",[2,5],1,false],["florist",[5,5],0,false]],"stack":["town-straight","hospital","town-straight","town-bend","garden","town-junction","town-cross","sports","drugs","town-straight","town-straight","police","town-bend","town-bend","town-bend","hardware","skates","town-junction","gas","toys","town-cross","town-junction","town-junction","fire"],"deck":["freeze","tithe","dread","rage","bandages","streak","amulet","breed","sprint","breed","hounds","truce","axe","freeze","key","shift","fumble","rage","limp","axe","fumble","ammo","infest","tithe","bandages","marbles","palsy","limp","truce","grenade","lure","rage","truce","hounds","molotov","swarm","infest","lure","master","rocket","marbles","chainsaw","shift","shift","dread","rest","marbles","home","fumble","breed","dash","swarm","palsy","freeze","bandages","ammo","swarm","axe","shift","limp","fumble","sprint","streak","skateboard","home","skateboard","limp","rest","truce","lure","skateboard","streak","sprint","bandages","rest","rest","axe","infest","streak","dash","ammo","infest","lure","dread","exile","exile"],"reserve":["chainsaw","grenade","molotov","dynamite","rocket","key","amulet","exile","hounds","tithe"],"go":{"pawn":1,"phase":"act","drawn":"","cramped":false,"die":5,"allowance":10,"strides":2,"path":[],"done":["move"],"beguiled":[],"engaged":false,"miss":0,"boosts":[],"ablaze":null,"theft":null,"peek":null},"round":1,"discards":["ammo"],"zombies":[[[10,14],"zombie"],[[11,13],"zombie"],[[9,13],"zombie"],[[12,13],"zombie"],[[13,12],"zombie"],[[15,13],"zombie"],[[13,13],"zombie"],[[10,13],"zombie"],[[7,16],"zombie"],[[8,16],"zombie"],[[17,17],"zombie"],[[15,17],"zombie"]],"loot":[[[8,15],"bullet"],[[8,17],"bullet"],[[15,17],"bullet"]],"master":null,"truce":0,"stillness":0,"shambles":[[[14,13],[15,13]],[[13,14],[13,13]],[[10,12],[10,13]],[[8,16],[7,16]],[[8,17],[8,16]]],"untold":[]},"seats":4,"seed":"seed 13","dice_used":238,"step":3,"outcome":null}}','["\ud83d\udd34 **C1** heads for q18 in the Florist, kills a zombie \ud83c\udfb2 `3` with 1 bullet, picks up a heart."]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(15,$server,$in_horde,$in_horde,$message_0_horde,$ann,NULL,'horde','{}','normal','normal','','playing',5,'seed 14','{"game":"horde","format":1,"state":{"position":{"board":{"survivors":[0,1],"life":60,"library":["army-of-the-damned","zombie","moan-of-the-unhallowed","soulless-one","zombie","zombie","zombie","zombie","zombie-giant","zombie","nested-ghoul","walking-dead","zombie","cemetery-reaper","maggot-carrier","zombie","zombie","bad-moon","moan-of-the-unhallowed","zombie","syphon-flesh","zombie","chainers-edict","maggot-carrier","zombie","zombie","twisted-abomination","endless-ranks-of-the-dead","zombie","zombie-giant","viscera-dragger","zombie","zombie","zombie-giant","plague-wind","vengeful-dead","call-to-the-grave","bad-moon","cackling-fiend","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","gray-merchant-of-asphodel","infectious-horror","zombie","zombie","noxious-ghoul","syphon-soul","zombie","rotting-fensnake","unbreathing-horde","zombie","zombie-giant","diregraf-captain","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","rotting-fensnake","twisted-abomination","zombie","zombie","cackling-fiend","zombie","ghoulraiser","zombie","zombie","zombie","zombie-apocalypse","zombie-giant","severed-legion","zombie","zombie","delirium-skeins","zombie","zombie","zombie-giant","grave-titan","maalfeld-twins","zombie","zombie","zombie","zombie","zombie","death-baron","zombie","zombie","zombie","zombie","zombie","zombie-giant","undead-warchief","infectious-horror"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":2,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":["zombie","zombie-giant"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"moves_by":[3,0],"phases":1,"undos":0,"history":[{"board":{"survivors":[0,1],"life":60,"library":["zombie","zombie-giant","army-of-the-damned","zombie","moan-of-the-unhallowed","soulless-one","zombie","zombie","zombie","zombie","zombie-giant","zombie","nested-ghoul","walking-dead","zombie","cemetery-reaper","maggot-carrier","zombie","zombie","bad-moon","moan-of-the-unhallowed","zombie","syphon-flesh","zombie","chainers-edict","maggot-carrier","zombie","zombie","twisted-abomination","endless-ranks-of-the-dead","zombie","zombie-giant","viscera-dragger","zombie","zombie","zombie-giant","plague-wind","vengeful-dead","call-to-the-grave","bad-moon","cackling-fiend","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","gray-merchant-of-asphodel","infectious-horror","zombie","zombie","noxious-ghoul","syphon-soul","zombie","rotting-fensnake","unbreathing-horde","zombie","zombie-giant","diregraf-captain","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","rotting-fensnake","twisted-abomination","zombie","zombie","cackling-fiend","zombie","ghoulraiser","zombie","zombie","zombie","zombie-apocalypse","zombie-giant","severed-legion","zombie","zombie","delirium-skeins","zombie","zombie","zombie-giant","grave-titan","maalfeld-twins","zombie","zombie","zombie","zombie","zombie","death-baron","zombie","zombie","zombie","zombie","zombie","zombie-giant","undead-warchief","infectious-horror"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":[],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["zombie-giant","army-of-the-damned","zombie","moan-of-the-unhallowed","soulless-one","zombie","zombie","zombie","zombie","zombie-giant","zombie","nested-ghoul","walking-dead","zombie","cemetery-reaper","maggot-carrier","zombie","zombie","bad-moon","moan-of-the-unhallowed","zombie","syphon-flesh","zombie","chainers-edict","maggot-carrier","zombie","zombie","twisted-abomination","endless-ranks-of-the-dead","zombie","zombie-giant","viscera-dragger","zombie","zombie","zombie-giant","plague-wind","vengeful-dead","call-to-the-grave","bad-moon","cackling-fiend","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","gray-merchant-of-asphodel","infectious-horror","zombie","zombie","noxious-ghoul","syphon-soul","zombie","rotting-fensnake","unbreathing-horde","zombie","zombie-giant","diregraf-captain","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","rotting-fensnake","twisted-abomination","zombie","zombie","cackling-fiend","zombie","ghoulraiser","zombie","zombie","zombie","zombie-apocalypse","zombie-giant","severed-legion","zombie","zombie","delirium-skeins","zombie","zombie","zombie-giant","grave-titan","maalfeld-twins","zombie","zombie","zombie","zombie","zombie","death-baron","zombie","zombie","zombie","zombie","zombie","zombie-giant","undead-warchief","infectious-horror"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":["zombie"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"hit","amount":1,"cards":[],"words":[]}},{"board":{"survivors":[0,1],"life":60,"library":["army-of-the-damned","zombie","moan-of-the-unhallowed","soulless-one","zombie","zombie","zombie","zombie","zombie-giant","zombie","nested-ghoul","walking-dead","zombie","cemetery-reaper","maggot-carrier","zombie","zombie","bad-moon","moan-of-the-unhallowed","zombie","syphon-flesh","zombie","chainers-edict","maggot-carrier","zombie","zombie","twisted-abomination","endless-ranks-of-the-dead","zombie","zombie-giant","viscera-dragger","zombie","zombie","zombie-giant","plague-wind","vengeful-dead","call-to-the-grave","bad-moon","cackling-fiend","zombie","zombie","zombie","zombie","zombie","zombie","zombie-giant","gray-merchant-of-asphodel","infectious-horror","zombie","zombie","noxious-ghoul","syphon-soul","zombie","rotting-fensnake","unbreathing-horde","zombie","zombie-giant","diregraf-captain","zombie-giant","zombie","zombie","zombie","fleshbag-marauder","rotting-fensnake","twisted-abomination","zombie","zombie","cackling-fiend","zombie","ghoulraiser","zombie","zombie","zombie","zombie-apocalypse","zombie-giant","severed-legion","zombie","zombie","delirium-skeins","zombie","zombie","zombie-giant","grave-titan","maalfeld-twins","zombie","zombie","zombie","zombie","zombie","death-baron","zombie","zombie","zombie","zombie","zombie","zombie-giant","undead-warchief","infectious-horror"],"free_turns":4,"format":"Casual","buries_tokens":false,"drains_each":false,"phase":"survivors","survivor_turns":1,"horde_turns":0,"emblems":1,"surge":0,"hand":[],"stack":[],"battlefield":[],"graveyard":[],"suspended":[],"exile":["zombie","zombie-giant"],"walkers":[],"own_zombies":0,"fog":false,"checklist":[],"next_number":0,"next_walker":10},"report":{"seen_by":null,"seat":0,"verb":"end","amount":0,"cards":[],"words":[]}}]},"seats":2,"seed":"seed 14","dice_used":99,"step":3,"outcome":null}}','["-# <seat:0> ended the turn.", "\ud83d\udd26 **Survivors\u2019 turn 2**"]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(16,$server,$in_finished,NULL,$message_0_finished,$ann,$ben,'teeth','{}','normal','normal','','finished',10,'seed 15','{"game":"teeth","format":1,"state":{"position":{"squares":[[0,2],[1,1],[2,2],[1,2],[1,0],[0,1],[2,1],[2,0],[0,0]]},"seats":2,"seed":"seed 15","dice_used":5,"step":9,"outcome":{"winners":[1],"reason":"the grid is full, and the dice decide","victims":[[],[{"name":"Courier","movement":6}]],"drawn":false}}}','["<seat:0> played A1.", "Roll-off: <seat:0> \ud83c\udfb2 `5` `3` = 8, <seat:1> \ud83c\udfb2 `3` `6` + 1 = 10."]','Scored on the versus `/leaderboard` of Winter.',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(17,$server,$in_lobby,$in_lobby,$message_0_lobby,$ann,NULL,'hougan','{}','normal','normal','','lobby',0,'','','[]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(18,$server,$in_challenge,$in_challenge,$message_0_challenge,$ann,$ben,'madness','{}','normal','normal','','lobby',0,'','','[]','',0,1767225600.0,NULL);
INSERT INTO "game_table" VALUES(19,$server,$in_match,$in_match,$message_1_match,NULL,NULL,'madness','{"games": [], "count": 3, "roll_call": true, "fair_seats": true, "sudden_death": false}','normal','normal','tournament:2:0','playing',1,'seed 18','{"game":"madness","format":1,"state":{"position":{"options":{"move_limit":12,"track":9,"all_clicks":false,"budget":80,"team_size":3,"games":[],"count":3,"equal_victims":false,"hobby_gamer":false,"twice":false,"roll_call":true,"fair_seats":true,"sudden_death":false},"programme":["deathrows","deathrows","getaway","brains","brains"],"opener":0,"pool":[{"name":"Skater","movement":6},{"name":"Courier","movement":6},{"name":"Tourist","movement":4},{"name":"Librarian","movement":4},{"name":"Professor","movement":3}],"hands":[[],[]],"winners":[],"bout":null,"ready":[],"overtime":false,"revealed":false},"seats":2,"seed":"seed 18","dice_used":27,"step":0,"outcome":null}}','["Roll-off: <seat:0> \ud83c\udfb2 `4` `5` = 9, <seat:1> \ud83c\udfb2 `5` `2` = 7."]','',0,1767225600.0,NULL);
CREATE TABLE job (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind VARCHAR NOT NULL, 
	subject BIGINT NOT NULL, 
	due DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	UNIQUE (subject, kind)
);
INSERT INTO "job" VALUES(18,'overdue',1,1767226200.0,5,0);
INSERT INTO "job" VALUES(19,'remind',1,1767225780.0,5,0);
INSERT INTO "job" VALUES(20,'expire',1,1767830400.0,5,0);
INSERT INTO "job" VALUES(38,'overdue',2,1767226200.0,5,0);
INSERT INTO "job" VALUES(39,'remind',2,1767225780.0,5,0);
INSERT INTO "job" VALUES(40,'expire',2,1767830400.0,5,0);
INSERT INTO "job" VALUES(50,'overdue',3,1767226200.0,3,0);
INSERT INTO "job" VALUES(51,'remind',3,1767225780.0,3,0);
INSERT INTO "job" VALUES(52,'expire',3,1767830400.0,3,0);
INSERT INTO "job" VALUES(69,'overdue',4,1767226200.0,5,0);
INSERT INTO "job" VALUES(70,'remind',4,1767225780.0,5,0);
INSERT INTO "job" VALUES(71,'expire',4,1767830400.0,5,0);
INSERT INTO "job" VALUES(89,'overdue',5,1767226200.0,5,0);
INSERT INTO "job" VALUES(90,'remind',5,1767225780.0,5,0);
INSERT INTO "job" VALUES(91,'expire',5,1767830400.0,5,0);
INSERT INTO "job" VALUES(104,'clock',6,1767225660.0,4,0);
INSERT INTO "job" VALUES(105,'expire',6,1767830400.0,4,0);
INSERT INTO "job" VALUES(123,'overdue',7,1767226200.0,5,0);
INSERT INTO "job" VALUES(124,'remind',7,1767225780.0,5,0);
INSERT INTO "job" VALUES(125,'expire',7,1767830400.0,5,0);
INSERT INTO "job" VALUES(143,'overdue',8,1767226200.0,5,0);
INSERT INTO "job" VALUES(144,'remind',8,1767225780.0,5,0);
INSERT INTO "job" VALUES(145,'expire',8,1767830400.0,5,0);
INSERT INTO "job" VALUES(163,'overdue',9,1767226200.0,5,0);
INSERT INTO "job" VALUES(164,'remind',9,1767225780.0,5,0);
INSERT INTO "job" VALUES(165,'expire',9,1767830400.0,5,0);
INSERT INTO "job" VALUES(183,'overdue',10,1767226200.0,5,0);
INSERT INTO "job" VALUES(184,'remind',10,1767225780.0,5,0);
INSERT INTO "job" VALUES(185,'expire',10,1767830400.0,5,0);
INSERT INTO "job" VALUES(203,'overdue',11,1767226200.0,5,0);
INSERT INTO "job" VALUES(204,'remind',11,1767225780.0,5,0);
INSERT INTO "job" VALUES(205,'expire',11,1767830400.0,5,0);
INSERT INTO "job" VALUES(223,'overdue',12,1767226200.0,5,0);
INSERT INTO "job" VALUES(224,'remind',12,1767225780.0,5,0);
INSERT INTO "job" VALUES(225,'expire',12,1767830400.0,5,0);
INSERT INTO "job" VALUES(243,'overdue',13,1767226200.0,5,0);
INSERT INTO "job" VALUES(244,'remind',13,1767225780.0,5,0);
INSERT INTO "job" VALUES(245,'expire',13,1767830400.0,5,0);
INSERT INTO "job" VALUES(263,'overdue',14,1767226200.0,5,0);
INSERT INTO "job" VALUES(264,'remind',14,1767225780.0,5,0);
INSERT INTO "job" VALUES(265,'expire',14,1767830400.0,5,0);
INSERT INTO "job" VALUES(277,'expire',15,1767830400.0,5,0);
INSERT INTO "job" VALUES(318,'expire',17,1767226500.0,0,0);
INSERT INTO "job" VALUES(320,'expire',18,1767226500.0,0,0);
INSERT INTO "job" VALUES(321,'tournament-wake',1,1767312000.0,0,0);
INSERT INTO "job" VALUES(322,'tournament-show',1,1767225610.0,0,0);
INSERT INTO "job" VALUES(330,'redraw',19,1767225610.0,1,0);
INSERT INTO "job" VALUES(331,'remind',19,1767225780.0,1,0);
INSERT INTO "job" VALUES(332,'expire',19,1767830400.0,1,0);
INSERT INTO "job" VALUES(333,'tournament-wake',2,1767225900.0,0,0);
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
INSERT INTO "ledger" VALUES(1,1,$ann,'versus','teeth','table:16','game','',0,'[]',1767225600.0);
INSERT INTO "ledger" VALUES(2,1,$ben,'versus','teeth','table:16','game','',6,'["Courier"]',1767225600.0);
INSERT INTO "ledger" VALUES(3,1,$cat,'versus','madness','prize:2:1','prize','Graveyard Cup: a bye',8,'["Librarian", "Tourist"]',1767225600.0);
CREATE TABLE member (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, guild_id)
);
INSERT INTO "member" VALUES($ann,$server,'Ann','user0');
INSERT INTO "member" VALUES($ben,$server,'Ben','user1');
INSERT INTO "member" VALUES($cat,$server,'Cat','user2');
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
INSERT INTO "move" VALUES(1,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(1,3,0,'4 4','[["<seat:0> took 4 zombies from row 4.", null]]',1,'');
INSERT INTO "move" VALUES(1,4,1,'3 3','[["<seat:1> took 3 zombies from row 3.", null]]',1,'');
INSERT INTO "move" VALUES(1,5,0,'4 3','[["<seat:0> took 3 zombies from row 4.", null]]',1,'');
INSERT INTO "move" VALUES(2,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(2,3,0,'a3','[["<seat:0> played A3.", null]]',1,'');
INSERT INTO "move" VALUES(2,4,1,'b2','[["<seat:1> played B2.", null]]',1,'');
INSERT INTO "move" VALUES(2,5,0,'c3','[["<seat:0> played C3.", null]]',1,'');
INSERT INTO "move" VALUES(3,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(3,3,0,'BBY','[["<seat:0> has hidden the code.", null]]',1,'');
INSERT INTO "move" VALUES(4,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(4,3,0,'random','[]',0,'d18=6 d11=5 d1=1');
INSERT INTO "move" VALUES(4,4,1,'random','[["<seat:0> fields \ud83c\udfb2 `3` `1` Experienced Nurse, Veteran Cop and Rookie Shambler.", null], ["<seat:1> fields \ud83c\udfb2 `5` `5` Rookie Shambler, Veteran Bride and Veteran Shambler.", null]]',0,'d18=18 d13=3 d1=1 d6=3 d6=1 d6=5 d6=5');
INSERT INTO "move" VALUES(4,5,0,'c2 c1','[["<seat:0>''s Shambler C2 attacks Shambler C1: \ud83c\udfb2 `5` `5` + 7 against 14. **A hit for 1**.", null]]',0,'d6=5 d6=5');
INSERT INTO "move" VALUES(5,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(5,3,0,'roll','[]',0,'d6=3');
INSERT INTO "move" VALUES(5,4,0,'roll','[]',0,'d6=5');
INSERT INTO "move" VALUES(5,5,0,'roll','[]',0,'d6=4');
INSERT INTO "move" VALUES(6,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(6,3,0,'ready','[]',1,'');
INSERT INTO "move" VALUES(6,4,1,'ready','[["\ud83c\udfb2 `5` `6`: the Rookie Chef, turned 6 clicks.", null]]',0,'d18=18 d17=16 d16=6 d15=13 d14=2 d13=3 d12=8 d11=1 d10=9 d9=7 d8=8 d7=3 d6=6 d5=3 d4=4 d3=2 d2=1 d6=1 d6=5 d18=13 d17=1 d16=7 d15=14 d14=3 d13=1 d12=3 d11=8 d10=5 d9=6 d8=6 d7=1 d6=2 d5=5 d4=1 d3=2 d2=1 d6=5 d6=6');
INSERT INTO "move" VALUES(7,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(7,3,0,'d','[["<seat:0> played D1.", null]]',1,'');
INSERT INTO "move" VALUES(7,4,1,'d','[["<seat:1> played D2.", null]]',1,'');
INSERT INTO "move" VALUES(7,5,0,'d','[["<seat:0> played D3.", null]]',1,'');
INSERT INTO "move" VALUES(8,2,NULL,'','[["The opening roll is \ud83c\udfb2 `2` `1` = 3.", null]]',0,'d6=2 d6=1');
INSERT INTO "move" VALUES(8,3,0,'higher','[["<seat:0> called higher than 3: \ud83c\udfb2 `1` `1` = 2. Wrong! It comes closer.", null]]',0,'d6=1 d6=1');
INSERT INTO "move" VALUES(8,4,1,'higher','[["<seat:1> called higher than 2: \ud83c\udfb2 `4` `2` = 6. Right! The zombie backs away.", null]]',0,'d6=4 d6=2');
INSERT INTO "move" VALUES(8,5,0,'lower','[["<seat:0> called lower than 6: \ud83c\udfb2 `1` `4` = 5. Right! The zombie backs away.", null]]',0,'d6=1 d6=4');
INSERT INTO "move" VALUES(9,2,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(9,3,0,'column','[["<seat:0> rolled \ud83c\udfb2 `3`: column C.", null]]',0,'d6=3');
INSERT INTO "move" VALUES(9,4,0,'c5','[["<seat:0> removed C5.", null]]',1,'');
INSERT INTO "move" VALUES(9,5,1,'column','[["<seat:1> rolled \ud83c\udfb2 `5`: column E.", null]]',0,'d6=5');
INSERT INTO "move" VALUES(10,2,NULL,'','[]',0,'d6=1 d5=4 d4=3 d3=2 d2=1');
INSERT INTO "move" VALUES(10,3,0,'pick 2','[["<seat:0> picked the Brides.", null]]',1,'');
INSERT INTO "move" VALUES(10,4,1,'pick 3','[["<seat:1> picked the Cops.", null]]',1,'');
INSERT INTO "move" VALUES(10,5,0,'e3 d3','[["<seat:0> moved the blue Bride E3 \u2192 D3.", null]]',1,'');
INSERT INTO "move" VALUES(11,2,NULL,'','[["Roll-off: <seat:0> \ud83c\udfb2 `2` `1` = 3, <seat:1> \ud83c\udfb2 `5` `5` = 10.", null], ["**Deathrows**: <seat:1> starts.", null]]',0,'d9=3 d8=6 d7=4 d6=3 d5=5 d4=2 d3=2 d2=2 d12=1 d11=6 d10=1 d9=7 d8=4 d7=4 d6=6 d5=3 d4=1 d3=2 d2=1 d6=2 d6=1 d6=5 d6=5 d3=2 d2=2');
INSERT INTO "move" VALUES(11,3,1,'4 4','[["<seat:1> took 4 zombies from row 4.", null]]',1,'');
INSERT INTO "move" VALUES(11,4,0,'3 3','[["<seat:0> took 3 zombies from row 3.", null]]',1,'');
INSERT INTO "move" VALUES(11,5,1,'4 3','[["<seat:1> took 3 zombies from row 4.", null]]',1,'');
INSERT INTO "move" VALUES(12,2,NULL,'','[["\ud83d\udcfb **Briefing.** A struck-off chemist, alias the Hougan, is raising the dead of a bayside suburb. He is hiding in the **Lab** (E6) or the **Tombs** (B6). Four Ubers guard each: kill them, then move in. More zombies come every turn, and anyone bitten joins them. Be quick.", null], ["-# <seat:0> drew Volley.", null]]',0,'d2=1 d30=12 d29=12 d28=26 d27=2 d26=26 d25=18 d24=9 d23=8 d22=17 d21=16 d20=15 d19=12 d18=8 d17=4 d16=15 d15=15 d14=10 d13=12 d12=7 d11=8 d10=1 d9=6 d8=4 d7=4 d6=1 d5=1 d4=1 d3=2 d2=2 d33=33 d32=27 d31=1 d30=19 d29=22 d28=11 d27=6 d26=11 d25=20 d24=8 d23=20 d22=1 d21=14 d20=5 d19=9 d18=18 d17=4 d16=1 d15=14 d14=8 d13=8 d12=1 d11=5 d10=7 d9=7 d8=4 d7=4 d6=6 d5=5 d4=3 d3=3 d2=2 d10=3 d9=3 d8=3 d7=7 d6=2 d5=3 d4=3 d3=3 d2=1 d7=6 d6=1 d5=1 d4=1 d3=1 d2=2 d6=6 d5=4 d4=1 d3=2 d2=2 d16=11');
INSERT INTO "move" VALUES(12,3,0,'move a1 a3','[["<seat:0> moved 6 units, A1 \u2192 A3 Police.", null], ["\ud83d\udea9 <seat:0> holds the Police: one more card each turn.", null]]',1,'');
INSERT INTO "move" VALUES(12,4,0,'end','[["\ud83e\udddf **Zombie phase of the Lab**", null], ["Spawn \ud83c\udfb2 `6`: 2 Regulars and 2 Ubers.", null], ["Second move: 4 to E4.", null], ["-# <seat:1> drew Recruit.", null]]',0,'d6=6 d16=4');
INSERT INTO "move" VALUES(12,5,1,'move c1 b2','[["<seat:1> moved 6 units, C1 \u2192 B2 Bank.", null]]',1,'');
INSERT INTO "move" VALUES(13,2,NULL,'','[["\ud83c\udf19 **Greywater Asylum.** You lead the orange monsters. Kill all 12 of the purple.", null]]',0,'d4=3 d8=2 d7=6 d6=2 d5=3 d4=2 d3=3 d2=2 d63=50 d64=27 d12=9 d11=8 d10=7 d9=3 d8=8 d7=1 d6=1 d5=5 d4=1 d3=2 d2=2 d12=9 d11=4 d10=6 d9=6 d8=8 d7=3 d6=5 d5=3 d4=3 d3=1 d2=1 d12=9 d11=5 d10=5 d9=2 d8=6 d7=5 d6=3 d5=2 d4=4 d3=3 d2=1 d10=4 d9=3 d8=2 d7=7 d6=4 d5=1 d4=1 d3=1 d2=2');
INSERT INTO "move" VALUES(13,3,0,'flip b15','[["The token on b15 is the Babysitter.", null]]',0,'');
INSERT INTO "move" VALUES(13,4,0,'move d d4','[["**Slasher D** moves to d4.", null], ["The token on d4 is the Mayor.", null], ["\ud83e\ude78 **Slasher D** slays the Mayor.", null]]',0,'');
INSERT INTO "move" VALUES(13,5,0,'move b g5','[["**Werewolf B** moves to g5.", null], ["The token on g5 is the Skater.", null], ["\ud83e\ude78 **Werewolf B** slays the Skater.", null]]',0,'');
INSERT INTO "move" VALUES(14,2,NULL,'','[["In the hand of \ud83d\udfe6 **S1**: Page of Palsy, Box of Shells and Bolted Doors.", [0]], ["In the hand of \ud83d\udd34 **C1**: Seeing Red, Cold Feet and Marbles.", [1]], ["In the hand of \ud83d\udfe6 **S2**: Rush Hour, Back Alley and Back Alley.", [2]], ["In the hand of \ud83d\udd34 **C2**: Plus Ones, Dynamite and Skateboard.", [3]], ["In the hand of \ud83d\udfe6 **S1**: Second Wind.", [0]], ["\ud83d\udfe6 **S1** puts down **the Page of Palsy**.", null], ["\ud83d\udd34 **C2** puts down **the Dynamite**.", null], ["-# \ud83d\udfe6 **S1** lays the Army Surplus, rolls \ud83c\udfb2 `1`.", null]]',0,'d12=9 d11=9 d10=5 d9=5 d8=7 d7=6 d6=1 d5=5 d4=2 d3=3 d2=1 d98=69 d97=21 d96=84 d95=59 d94=85 d93=78 d92=75 d91=76 d90=10 d89=30 d88=23 d87=69 d86=78 d85=25 d84=47 d83=83 d82=21 d81=33 d80=19 d79=49 d78=69 d77=46 d76=35 d75=20 d74=20 d73=9 d72=3 d71=37 d70=7 d69=45 d68=60 d67=40 d66=26 d65=43 d64=19 d63=60 d62=38 d61=19 d60=42 d59=11 d58=43 d57=25 d56=45 d55=33 d54=9 d53=7 d52=45 d51=3 d50=47 d49=30 d48=24 d47=1 d46=34 d45=36 d44=18 d43=3 d42=32 d41=37 d40=16 d39=12 d38=16 d37=21 d36=15 d35=6 d34=6 d33=18 d32=10 d31=9 d30=17 d29=20 d28=13 d27=5 d26=25 d25=24 d24=16 d23=8 d22=12 d21=13 d20=19 d19=2 d18=1 d17=5 d16=6 d15=11 d14=10 d13=1 d12=1 d11=4 d10=8 d9=9 d8=2 d7=5 d6=5 d5=3 d4=1 d3=3 d2=1 d26=8 d25=17 d24=18 d23=13 d22=7 d21=4 d20=15 d19=5 d18=6 d17=4 d16=15 d15=7 d14=9 d13=13 d12=6 d11=2 d10=10 d9=9 d8=7 d7=2 d6=5 d5=2 d4=2 d3=2 d2=2 d4=4 d3=2 d2=1 d4=3 d3=2 d2=2 d87=78 d86=47 d85=46 d84=79 d83=71 d82=6 d81=30 d80=9 d79=44 d78=55 d77=64 d76=33 d75=72 d74=18 d73=54 d72=53 d71=9 d70=70 d69=69 d68=12 d67=48 d66=30 d65=21 d64=5 d63=63 d62=29 d61=2 d60=22 d59=10 d58=43 d57=31 d56=21 d55=9 d54=24 d53=52 d52=5 d51=37 d50=39 d49=4 d48=19 d47=34 d46=37 d45=18 d44=18 d43=35 d42=1 d41=15 d40=9 d39=1 d38=18 d37=25 d36=22 d35=27 d34=5 d33=22 d32=17 d31=7 d30=3 d29=4 d28=28 d27=9 d26=13 d25=2 d24=6 d23=19 d22=5 d21=1 d20=8 d19=5 d18=15 d17=4 d16=5 d15=1 d14=10 d13=1 d12=5 d11=8 d10=4 d9=3 d8=3 d7=6 d6=6 d5=2 d4=1 d3=3 d2=1 d3=2 d2=1 d3=3 d2=2 d6=1');
INSERT INTO "move" VALUES(14,3,0,'go h16','[["\ud83d\udfe6 **S1** heads for h16.", null]]',1,'');
INSERT INTO "move" VALUES(14,4,0,'discard ammo','[["-# \ud83d\udfe6 **S1** discards Box of Shells. \ud83e\udddf 5 zombies shambled \ud83c\udfb2 `6`.", null], ["-# \ud83d\udd34 **C1** lays the Florist, rolls \ud83c\udfb2 `5`.", null]]',0,'d6=6 d3=3 d2=1 d3=1 d2=1 d6=5');
INSERT INTO "move" VALUES(14,5,1,'go q18','[["\ud83d\udd34 **C1** heads for q18 in the Florist, kills a zombie \ud83c\udfb2 `3` with 1 bullet, picks up a heart.", null]]',0,'d6=4 d6=3');
INSERT INTO "move" VALUES(15,2,NULL,'','[["\ud83d\udd26 **Survivors\u2019 turn 1**", null]]',0,'d100=83 d99=97 d98=58 d97=17 d96=29 d95=41 d94=40 d93=16 d92=77 d91=38 d90=20 d89=4 d88=47 d87=15 d86=85 d85=81 d84=60 d83=30 d82=8 d81=69 d80=13 d79=12 d78=77 d77=55 d76=73 d75=48 d74=6 d73=43 d72=13 d71=31 d70=48 d69=44 d68=19 d67=41 d66=38 d65=12 d64=45 d63=36 d62=18 d61=57 d60=55 d59=51 d58=34 d57=29 d56=20 d55=2 d54=13 d53=4 d52=49 d51=50 d50=2 d49=8 d48=8 d47=23 d46=3 d45=9 d44=28 d43=32 d42=3 d41=6 d40=18 d39=36 d38=34 d37=8 d36=2 d35=27 d34=26 d33=17 d32=4 d31=7 d30=9 d29=18 d28=10 d27=2 d26=15 d25=19 d24=11 d23=7 d22=17 d21=15 d20=18 d19=11 d18=17 d17=10 d16=4 d15=8 d14=9 d13=7 d12=1 d11=10 d10=3 d9=2 d8=3 d7=2 d6=4 d5=4 d4=4 d3=1 d2=2');
INSERT INTO "move" VALUES(15,3,0,'hit 1','[["<seat:0> dealt 1 damage to the Horde.", null], ["-# Milled: Zombie.", null]]',0,'');
INSERT INTO "move" VALUES(15,4,0,'hit 1','[["<seat:0> dealt 1 damage to the Horde.", null], ["-# Milled: Zombie Giant.", null]]',0,'');
INSERT INTO "move" VALUES(15,5,0,'end','[["-# <seat:0> ended the turn.", null], ["\ud83d\udd26 **Survivors\u2019 turn 2**", null]]',0,'');
INSERT INTO "move" VALUES(16,1,NULL,'','[]',0,'');
INSERT INTO "move" VALUES(16,2,0,'a3','[["<seat:0> played A3.", null]]',1,'');
INSERT INTO "move" VALUES(16,3,1,'b2','[["<seat:1> played B2.", null]]',1,'');
INSERT INTO "move" VALUES(16,4,0,'c3','[["<seat:0> played C3.", null]]',1,'');
INSERT INTO "move" VALUES(16,5,1,'b3','[["<seat:1> played B3.", null]]',1,'');
INSERT INTO "move" VALUES(16,6,0,'b1','[["<seat:0> played B1.", null]]',1,'');
INSERT INTO "move" VALUES(16,7,1,'a2','[["<seat:1> played A2.", null]]',1,'');
INSERT INTO "move" VALUES(16,8,0,'c2','[["<seat:0> played C2.", null]]',1,'');
INSERT INTO "move" VALUES(16,9,1,'c1','[["<seat:1> played C1.", null]]',1,'');
INSERT INTO "move" VALUES(16,10,0,'a1','[["<seat:0> played A1.", null], ["Roll-off: <seat:0> \ud83c\udfb2 `5` `3` = 8, <seat:1> \ud83c\udfb2 `3` `6` + 1 = 10.", null]]',0,'d6=5 d6=3 d6=3 d6=6 d12=10');
INSERT INTO "move" VALUES(19,1,NULL,'','[["Roll-off: <seat:0> \ud83c\udfb2 `4` `5` = 9, <seat:1> \ud83c\udfb2 `5` `2` = 7.", null]]',0,'d9=4 d8=2 d7=5 d6=4 d5=5 d4=4 d3=3 d2=2 d12=9 d11=11 d10=1 d9=3 d8=6 d7=7 d6=6 d5=2 d4=4 d3=2 d2=2 d6=4 d6=5 d6=5 d6=2 d5=5 d4=3 d3=3 d2=1');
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
INSERT INTO "result" VALUES(16,$server,'teeth','the grid is full, and the dice decide',0,1767225600.0);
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
INSERT INTO "result_player" VALUES(16,0,$ann,0,0,'[]');
INSERT INTO "result_player" VALUES(16,1,$ben,1,6,'[["Courier", 6]]');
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
	account VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES game_table (id) ON DELETE CASCADE
);
INSERT INTO "seat" VALUES(1,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(1,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(2,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(2,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(3,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(3,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(4,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(4,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(5,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(5,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(6,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(6,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(7,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(7,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(8,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(8,1,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(9,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(9,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(10,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(10,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(11,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(11,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(12,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(12,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(13,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(13,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(14,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(14,1,$ben,'Ben',1,'user1');
INSERT INTO "seat" VALUES(14,2,NULL,'',0,'');
INSERT INTO "seat" VALUES(14,3,NULL,'',1,'');
INSERT INTO "seat" VALUES(15,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(15,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(16,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(16,1,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(17,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(18,0,$ann,'Ann',0,'user0');
INSERT INTO "seat" VALUES(19,0,$ben,'Ben',0,'user1');
INSERT INTO "seat" VALUES(19,1,$ann,'Ann',0,'user0');
CREATE TABLE server (
	guild_id BIGINT NOT NULL, 
	game_channels JSON NOT NULL, 
	pace VARCHAR NOT NULL, 
	timezone VARCHAR NOT NULL, 
	host_role_id BIGINT, 
	announce_channel_id BIGINT, 
	PRIMARY KEY (guild_id)
);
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
INSERT INTO "tournament" VALUES(1,$server,$in_sign_up,$in_sign_up,$mod,$message_0_sign_up,0,15,1,'Graveyard Cup','swiss','sign-up','seed 16','','{"games": [], "count": 3}',NULL);
INSERT INTO "tournament" VALUES(2,$server,$in_tournament,$in_tournament,$mod,$message_1_tournament,1,15,1,'Graveyard Cup','swiss','running','seed 17','','{"games": [], "count": 3}',NULL);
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
INSERT INTO "sqlite_sequence" VALUES('game_table',19);
INSERT INTO "sqlite_sequence" VALUES('job',334);
INSERT INTO "sqlite_sequence" VALUES('ledger',3);
INSERT INTO "sqlite_sequence" VALUES('tournament',2);
COMMIT;
