BEGIN TRANSACTION;
CREATE TABLE accounts (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	last_character TEXT NOT NULL,
	last_address TEXT NOT NULL,
	password_hash TEXT NOT NULL,
	name_key TEXT NOT NULL,
	role TEXT NOT NULL,
	created DOUBLE NOT NULL,
	muted_until DOUBLE NOT NULL,
	preferences JSON NOT NULL,
	ignoring JSON NOT NULL,
	CONSTRAINT pk_accounts PRIMARY KEY (id)
);
INSERT INTO "accounts" VALUES('a1','Zoë','c1','::1','$argon2id$not-a-real-hash','zoe','admin',1.80000000012345600123e+09,1800000600.5,'{"width":"72","colour":"off"}','{"a2":"Guest7"}');
INSERT INTO "accounts" VALUES('a2','Guest7','','','','guest7','player',2.0,0.0,'{}','{}');
INSERT INTO "accounts" VALUES('a3','Ida','','','x','lda','player',3.0,0.0,'{}','{}');
INSERT INTO "accounts" VALUES('a9','Vet','','','x','vet','player',9.0,0.0,'{}','{}');
INSERT INTO "accounts" VALUES('a18','Uma','','','x','uma','player',9.0,0.0,'{}','{}');
INSERT INTO "accounts" VALUES('a20','Zed','','','x','zed','player',9.0,0.0,'{}','{}');
CREATE TABLE adverts (
	"table" TEXT NOT NULL,
	account TEXT NOT NULL,
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	places BIGINT NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_adverts PRIMARY KEY ("table")
);
INSERT INTO "adverts" VALUES('t18','a18','Uma','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨',4,6.5);
CREATE TABLE bans (
	id TEXT NOT NULL,
	until DOUBLE,
	reason TEXT NOT NULL,
	CONSTRAINT pk_bans PRIMARY KEY (id)
);
INSERT INTO "bans" VALUES('address/192.0.2.0/24',NULL,'anvil misuse');
CREATE TABLE built (
	id TEXT NOT NULL,
	section TEXT NOT NULL,
	"key" TEXT NOT NULL,
	fields JSON NOT NULL,
	CONSTRAINT pk_built PRIMARY KEY (id)
);
INSERT INTO "built" VALUES('rooms/lot:shed','rooms','lot:shed','{"name":"Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"\u5200\" \ud83d\udd28","exits":{"up":null,"out":"lot:gate"},"npcs":["a"],"safe":true}');
CREATE TABLE characters (
	id TEXT NOT NULL,
	account TEXT NOT NULL,
	name_key TEXT NOT NULL,
	name TEXT NOT NULL,
	game TEXT NOT NULL,
	scope TEXT NOT NULL,
	room TEXT NOT NULL,
	came_from TEXT NOT NULL,
	description TEXT NOT NULL,
	pvp BOOLEAN NOT NULL,
	watching BOOLEAN NOT NULL,
	has_rolled BOOLEAN NOT NULL,
	breather_due BOOLEAN NOT NULL,
	fighting_in_public BOOLEAN DEFAULT 0 NOT NULL,
	stunt TEXT DEFAULT '' NOT NULL,
	cheers BIGINT DEFAULT '0' NOT NULL,
	orders JSON NOT NULL,
	deeds JSON NOT NULL,
	flags JSON NOT NULL,
	scene_number BIGINT NOT NULL,
	take BIGINT NOT NULL,
	CONSTRAINT pk_characters PRIMARY KEY (id)
);
INSERT INTO "characters" VALUES('c1','a1','duskvendetta','Dusk Vendetta','tks','t1','docks:pier','docks:gate','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨',1,1,1,1,0,'',0,'{"soak":"always"}','["shopped","shouted"]','["wet"]',4,2);
INSERT INTO "characters" VALUES('c2','a1','gill','Gill','toon','public','lot:gate','','',0,0,0,0,0,'',0,'{}','[]','[]',0,0);
INSERT INTO "characters" VALUES('c3','a3','lda','Ida','toon','public','lot:gate','','',0,0,0,0,1,'',0,'{}','[]','[]',0,0);
INSERT INTO "characters" VALUES('c8','a9','v1','Dusk Vendetta','tks','t9','lair','docks:gate','',1,1,1,1,0,'',0,'{"soak":"always"}','["shopped","shouted"]','["wet"]',4,2);
INSERT INTO "characters" VALUES('c9','a9','v2','Gill','toon','t9','lair','','',0,0,0,0,0,'',0,'{}','[]','[]',0,0);
INSERT INTO "characters" VALUES('c18','a18','uma','Uma','toon','public','lot:gate','','',0,0,0,0,0,'Up.',3,'{}','[]','[]',0,0);
INSERT INTO "characters" VALUES('c7','a7','seven','Seven','tks','t7','bakery','','',0,0,0,0,0,'',0,'{}','[]','[]',0,0);
CREATE TABLE charges (
	account TEXT NOT NULL,
	kind TEXT NOT NULL,
	subject TEXT NOT NULL,
	size BIGINT NOT NULL,
	CONSTRAINT pk_charges PRIMARY KEY (account, kind, subject)
);
INSERT INTO "charges" VALUES('a1','description','c1',57);
INSERT INTO "charges" VALUES('a1','transcript','t1',318);
INSERT INTO "charges" VALUES('a2','reports','',131);
INSERT INTO "charges" VALUES('a18','handout','h1',127);
INSERT INTO "charges" VALUES('a18','transcript','t18',129);
INSERT INTO "charges" VALUES('a7','draft','d1',252);
INSERT INTO "charges" VALUES('a7','edition','d1/listed',17);
INSERT INTO "charges" VALUES('a7','cast','a7/bat',144);
INSERT INTO "charges" VALUES('a7','note','g7',177);
CREATE TABLE co_authors (
	id TEXT NOT NULL,
	draft TEXT NOT NULL,
	account TEXT NOT NULL,
	CONSTRAINT pk_co_authors PRIMARY KEY (id)
);
INSERT INTO "co_authors" VALUES('d1/a8','d1','a8');
CREATE TABLE dailies (
	id TEXT NOT NULL,
	day TEXT NOT NULL,
	premise TEXT NOT NULL,
	villain TEXT NOT NULL,
	scenes JSON NOT NULL,
	seen JSON NOT NULL,
	CONSTRAINT pk_dailies PRIMARY KEY (id)
);
INSERT INTO "dailies" VALUES('daily','2026-12-26','sea','vool','["troll"]','["premises/sea","villains/vool","scenes/troll"]');
CREATE TABLE drafts (
	id TEXT NOT NULL,
	owner TEXT NOT NULL,
	public_key TEXT NOT NULL,
	"key" TEXT NOT NULL,
	name TEXT NOT NULL,
	edited_by TEXT NOT NULL,
	credit TEXT NOT NULL,
	revision BIGINT NOT NULL,
	versions BIGINT NOT NULL,
	edited DOUBLE NOT NULL,
	taken_down BOOLEAN NOT NULL,
	reverts JSON NOT NULL,
	source TEXT NOT NULL,
	CONSTRAINT pk_drafts PRIMARY KEY (id)
);
INSERT INTO "drafts" VALUES('d1','a7','pie-2','pie','Pie','Bo','Based on Tart.',4,2,12.5,1,'[["dig north",3,9,"Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"\u5200\" \ud83d\udd28"]]','# Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨
adventures: {}
');
CREATE TABLE editions (
	id TEXT NOT NULL,
	draft TEXT NOT NULL,
	owner TEXT NOT NULL,
	standing TEXT NOT NULL,
	"key" TEXT NOT NULL,
	name TEXT NOT NULL,
	blurb TEXT NOT NULL,
	authors TEXT NOT NULL,
	credit TEXT NOT NULL,
	version BIGINT NOT NULL,
	scenes BIGINT NOT NULL,
	minutes BIGINT NOT NULL,
	at DOUBLE NOT NULL,
	games JSON NOT NULL,
	words TEXT NOT NULL,
	source TEXT NOT NULL,
	world TEXT NOT NULL,
	CONSTRAINT pk_editions PRIMARY KEY (id)
);
INSERT INTO "editions" VALUES('d1/listed','d1','a7','listed','pie-2','Pie','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨','Al and Bo','Based on Tart.',2,3,12,11.0,'["toon"]','pie-2 pie al and bo','adventures: {}
','{}');
CREATE TABLE invitations (
	id TEXT NOT NULL,
	issued_by TEXT NOT NULL,
	CONSTRAINT pk_invitations PRIMARY KEY (id)
);
INSERT INTO "invitations" VALUES('come-on-in','Zoë');
CREATE TABLE items (
	id TEXT NOT NULL,
	holder TEXT NOT NULL,
	scope TEXT,
	room TEXT,
	definition TEXT NOT NULL,
	name TEXT NOT NULL,
	bound_to TEXT NOT NULL,
	entered_with TEXT NOT NULL,
	for_scene BOOLEAN NOT NULL,
	amount BIGINT DEFAULT '0' NOT NULL,
	expires DOUBLE,
	CONSTRAINT pk_items PRIMARY KEY (id)
);
INSERT INTO "items" VALUES('i1','c2',NULL,NULL,'','mallet','t1','c1',0,0,NULL);
INSERT INTO "items" VALUES('i3','','t1','docks:pier','docks:rope','rope','','',1,0,NULL);
INSERT INTO "items" VALUES('i2','','public','lot:gate','lot:pie','pie','','',0,0,99.5);
INSERT INTO "items" VALUES('i7','c7',NULL,NULL,'','gold','t7','',0,50,NULL);
CREATE TABLE journal (
	id TEXT NOT NULL,
	"table" TEXT NOT NULL,
	account TEXT NOT NULL,
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	number BIGINT NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_journal PRIMARY KEY (id)
);
INSERT INTO "journal" VALUES('j1','t18','a18','Uma','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨',1,6.5);
CREATE TABLE links (
	id TEXT NOT NULL,
	subject TEXT NOT NULL,
	kind TEXT NOT NULL,
	zone TEXT NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_links PRIMARY KEY (id)
);
INSERT INTO "links" VALUES('l1','t18','evening','UTC',4.0);
CREATE TABLE mail (
	id TEXT NOT NULL,
	recipient TEXT NOT NULL,
	sender TEXT NOT NULL,
	sender_name TEXT NOT NULL,
	addressed_to TEXT NOT NULL,
	"table" TEXT NOT NULL,
	text TEXT NOT NULL,
	number BIGINT NOT NULL,
	size BIGINT NOT NULL,
	opened BOOLEAN NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_mail PRIMARY KEY (id)
);
INSERT INTO "mail" VALUES('m1','a18','a4','Gem','Monday','t18','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨',1,99,1,6.5);
CREATE TABLE mud_version (
	version_num VARCHAR(32) NOT NULL,
	PRIMARY KEY (version_num)
);
INSERT INTO "mud_version" VALUES('0007');
CREATE TABLE npcs (
	id TEXT NOT NULL,
	scope TEXT NOT NULL,
	room TEXT NOT NULL,
	home TEXT NOT NULL,
	definition TEXT NOT NULL,
	name TEXT NOT NULL,
	sex TEXT NOT NULL,
	description TEXT NOT NULL,
	stat_name TEXT NOT NULL,
	attack TEXT NOT NULL,
	blocked_by TEXT NOT NULL,
	bars TEXT NOT NULL,
	mook TEXT NOT NULL,
	phases TEXT NOT NULL,
	number BIGINT NOT NULL,
	stat_value BIGINT NOT NULL,
	stat_maximum BIGINT NOT NULL,
	hostile BOOLEAN NOT NULL,
	unflappable BOOLEAN NOT NULL,
	gave_way BOOLEAN NOT NULL,
	removed BOOLEAN NOT NULL,
	CONSTRAINT pk_npcs PRIMARY KEY (id)
);
INSERT INTO "npcs" VALUES('n2','t1','docks:pier','','','ninja','','','Ninjaness','melee','Katananess','','','',2,7,7,0,0,0,0);
INSERT INTO "npcs" VALUES('n1','public','lot:gate','lot:gate','lot:doorman','doorman','male','He has a list.','Officiousness','social','Sunglassness','north','','',1,3,8,1,1,1,1);
INSERT INTO "npcs" VALUES('n9','t9','lair','','','goon mob','','','Heads','melee','Katananess','','["Goonness",5]','[[12,"Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨","social","Sunglassness","Boo","Hm.","the back"]]',1,7,12,0,0,0,0);
CREATE TABLE owners (
	id TEXT NOT NULL,
	description TEXT NOT NULL,
	CONSTRAINT pk_owners PRIMARY KEY (id)
);
CREATE TABLE play_state (
	id TEXT NOT NULL,
	scope TEXT NOT NULL,
	data TEXT NOT NULL,
	CONSTRAINT pk_play_state PRIMARY KEY (id)
);
INSERT INTO "play_state" VALUES('Absence/t2','t2','{"id":"t2","scene":"A Brawl","take":[2,1],"paused":true,"cast":{"n3":"the ninja"},"standing":["c3"],"overtaken":true}');
INSERT INTO "play_state" VALUES('Clocks/t2','t2','{"id":"t2","take":[2,1],"filled":{"tide":2},"entry_filled":{"tide":1},"made":{"GM Chase":["Chase",6,true]}}');
INSERT INTO "play_state" VALUES('DiceTray/t2/bar','t2','{"id":"t2/bar","place":["t2","bar"],"window":{"id":9,"intent":["c3","Run","n3","i4","Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨",true,true,true,"c4",7,-2,{"name":"Slipperiness","value":8,"maximum":9},true,false,false],"stage":"blow","describer":"c3","awaited":["c5","c4"],"votes":{"c4":["Gem",-3,2]},"answer_text":"backwards","asked":"c5","ask":["soak","Soak it?",[["Soak","soak"]]],"extended":true,"expired":true,"answers":{"defence":""},"answer_described":["c5","sideways"],"crowd":{"c3":[["fists",-1]]},"voters":[["Bo",1,1]],"unheard":[],"blow":["c5","n3",2,"Katananess",4,true]},"queue":[["c5","","","","",false,false,false,"",0,0,null,false,false,false]],"calls":[[["c3","Run","n3","i4","Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨",true,true,true,"c4",7,-2,{"name":"Slipperiness","value":8,"maximum":9},true,false,false],true]],"attempts":{"c3":"I leap"},"held_by":"c4","nudges":{"":2},"defend_with":"Sunglassness","beside":[],"edges":{}}');
INSERT INTO "play_state" VALUES('Drawn/t2/deck/jokes','t2','{"id":"t2/deck/jokes","scope":"t2","used":[2,0],"scene_number":2,"before_scene":[2]}');
INSERT INTO "play_state" VALUES('Fight/t2/bar','t2','{"id":"t2/bar","place":["t2","bar"],"fighters":{"n3":["n3",true,"c3",1,true,true,null],"c3":["c3",false,"",0,false,false,null]},"feuds":[["c5","c3"]],"round":3,"acted":["c3"],"last_damage":2,"prompted":true,"benched":["c6"],"halted":true,"repeats":{}}');
INSERT INTO "play_state" VALUES('Luck/t2','t2','{"id":"t2","seed":12345}');
INSERT INTO "play_state" VALUES('OpenChoice/q1','t2','{"id":"q1","asked":"t2","place":["t2","bar"],"source":"{\"options\":[{\"label\":\"Left\"}]}","question":8,"actor":"c3","npc":"n3","by_gm":true,"votes":{"c3":1}}');
INSERT INTO "play_state" VALUES('Pinned/t2','t2','{"id":"t2","source":"{\"items\":{\"gem\":{\"name\":\"gem\"}}}","origin":null}');
INSERT INTO "play_state" VALUES('Presence/c3','t2','{"id":"c3","account":"a3","scope":"t2","role":"gm","linked":false,"awaited":true,"puppet":"n3","conversation":["n3",2],"patience":3}');
INSERT INTO "play_state" VALUES('Timer/sat out/c5','t2','{"id":"sat out/c5","kind":["sat out",true],"subject":"c5","place":["t2","bar"],"due":9.5,"seconds":2.25}');
INSERT INTO "play_state" VALUES('UndoStep/t2/000000004','t2','{"id": "t2/000000004", "scope": "t2", "stack": "t2", "label": "Ida''s roll", "secret": true, "tags": [],"log":[["Character","c1",{"id":"c1","account":"a1","name":"Dusk Vendetta","name_key":"duskvendetta","game":"tks","sheet":{"sex":"rarely","katananess":0,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":true,"oneness_armed":true,"won_the_tie":"","extras":null},"place":["t1","docks:pier"],"came_from":"docks:gate","description":"Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨","pvp":true,"watching":true,"has_rolled":true,"breather_due":true,"fighting_in_public":false,"orders":{"soak":"always"},"stunt":"","cheers":0,"deeds":["shopped","shouted"],"flags":["wet"],"scene_number":4,"take":2,"entry_sheet":{"sex":"rarely","katananess":9,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":false,"oneness_armed":true,"won_the_tie":"","extras":null},"own_sheet":null},{"id":"c1","account":"a1","name":"Dusk Vendetta","name_key":"duskvendetta","game":"tks","sheet":{"sex":"rarely","katananess":9,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":false,"oneness_armed":true,"won_the_tie":"","extras":null},"place":["t1","docks:pier"],"came_from":"docks:gate","description":"Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨","pvp":true,"watching":true,"has_rolled":true,"breather_due":true,"fighting_in_public":false,"orders":{"soak":"always"},"stunt":"","cheers":0,"deeds":["shopped","shouted"],"flags":["wet"],"scene_number":4,"take":2,"entry_sheet":{"sex":"rarely","katananess":9,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":false,"oneness_armed":true,"won_the_tie":"","extras":null},"own_sheet":null}],["Table","t1",{"id":"t1","name":"Friday","name_key":"friday","key":"plum-anvil-42","owner":"a1","gm":"a2","locked":true,"paused":true,"held":false,"pvp":true,"strict_contests":false,"reaction_window":7.5,"turn_limit":45.0,"adventure":"docks","scene":"pier","improvised_name":"Suddenly, gulls","improvised_text":"So many gulls.","scene_number":4,"take":2,"flags":["fog","alarm"],"entry_flags":["fog"],"spent":["speech"],"ready":["warehouse","end:Everyone goes home."]},{"id":"t1","name":"Friday","name_key":"friday","key":"plum-anvil-42","owner":"a1","gm":"a2","locked":true,"paused":true,"held":false,"pvp":true,"strict_contests":false,"reaction_window":7.5,"turn_limit":45.0,"adventure":"docks","scene":"pier","improvised_name":"Suddenly, gulls","improvised_text":"So many gulls.","scene_number":4,"take":3,"flags":["fog","alarm"],"entry_flags":["fog"],"spent":["speech"],"ready":["warehouse","end:Everyone goes home."]}],["Character","c2",{"id":"c2","account":"a1","name":"Gill","name_key":"gill","game":"toon","sheet":{"species":"axolotl","muscle":1,"zip":2,"smarts":3,"chutzpah":4,"hit_points":5,"most_hit_points":9,"training":{"Fight":6,"Dodge":2},"growth":null,"doubled":false},"place":["public","lot:gate"],"came_from":"","description":"","pvp":false,"watching":false,"has_rolled":false,"breather_due":false,"fighting_in_public":false,"orders":{},"stunt":"","cheers":0,"deeds":[],"flags":[],"scene_number":0,"take":0,"entry_sheet":null,"own_sheet":null},{"id":"c2","account":"a1","name":"Gill","name_key":"gill","game":"toon","sheet":{"species":"axolotl","muscle":1,"zip":2,"smarts":3,"chutzpah":4,"hit_points":5,"most_hit_points":9,"training":{"Fight":6,"Dodge":2},"growth":null,"doubled":false},"place":["public","lot:gate"],"came_from":"","description":"","pvp":true,"watching":false,"has_rolled":false,"breather_due":false,"fighting_in_public":false,"orders":{},"stunt":"","cheers":0,"deeds":[],"flags":[],"scene_number":0,"take":0,"entry_sheet":null,"own_sheet":null}],["Npc","n1",{"id":"n1","definition":"lot:doorman","name":"doorman","number":1,"stat":{"name":"Officiousness","value":3,"maximum":8},"place":["public","lot:gate"],"home":"lot:gate","attack":"social","blocked_by":"Sunglassness","sex":"male","description":"He has a list.","hostile":true,"unflappable":true,"bars":"north","gave_way":true,"removed":true,"mook":null,"phases":[]},null],["Item","i2",{"id":"i2","definition":"lot:pie","name":"pie","holder":"","place":["public","lot:gate"],"bound_to":"","amount":0,"for_scene":false,"expires":99.5,"entered_with":""},null],["Timer","sat out/c5",{"id":"sat out/c5","kind":["sat out",true],"subject":"c5","place":["t2","bar"],"due":9.5,"seconds":2.25},null],["Fight","t2/bar",null,{"id":"t2/bar","place":["t2","bar"],"fighters":{"n3":["n3",true,"c3",1,true,true,null],"c3":["c3",false,"",0,false,false,null]},"feuds":[["c5","c3"]],"round":3,"acted":["c3"],"last_damage":2,"prompted":true,"benched":["c6"],"halted":true,"repeats":{}}],["DiceTray","t2/bar",null,{"id":"t2/bar","place":["t2","bar"],"window":{"id":9,"intent":["c3","Run","n3","i4","Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨",true,true,true,"c4",7,-2,{"name":"Slipperiness","value":8,"maximum":9},true,false,false],"stage":"blow","describer":"c3","awaited":["c5","c4"],"votes":{"c4":["Gem",-3,2]},"answer_text":"backwards","asked":"c5","ask":["soak","Soak it?",[["Soak","soak"]]],"extended":true,"expired":true,"answers":{"defence":""},"answer_described":["c5","sideways"],"crowd":{"c3":[["fists",-1]]},"voters":[["Bo",1,1]],"unheard":[],"blow":["c5","n3",2,"Katananess",4,true]},"queue":[["c5","","","","",false,false,false,"",0,0,null,false,false,false]],"calls":[[["c3","Run","n3","i4","Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨",true,true,true,"c4",7,-2,{"name":"Slipperiness","value":8,"maximum":9},true,false,false],true]],"attempts":{"c3":"I leap"},"held_by":"c4","nudges":{"":2},"defend_with":"Sunglassness","beside":[],"edges":{}}],["Pinned","t2",null,{"id":"t2","source":"{\"items\":{\"gem\":{\"name\":\"gem\"}}}","origin":null}]]}');
INSERT INTO "play_state" VALUES('Career/t9/c8','t9','{"id":"t9/c8","scope":"t9","earned":8,"spent":6,"bought":["Hackerness","Oneness"],"paid_for":"t9/1","cheered_in":3,"dealt":{"high_power":4},"used":1,"put_by":{}}');
INSERT INTO "play_state" VALUES('DiceTray/t9/lair','t9','{"id":"t9/lair","place":["t9","lair"],"window":null,"queue":[],"calls":[],"attempts":{},"held_by":"","nudges":{},"defend_with":"","beside":[{"id":4,"intent":["n9","","c9","","",false,false,false,"",0,0,null,false,true,true],"stage":"declared","describer":"","awaited":[],"votes":{},"answer_text":"","asked":"","ask":null,"extended":false,"expired":false,"answers":{},"answer_described":null,"crowd":{},"voters":[],"unheard":[],"blow":null},{"id":5,"intent":["n9","","c9","","",false,false,false,"",0,0,null,false,true,true],"stage":"declared","describer":"","awaited":[],"votes":{},"answer_text":"","asked":"","ask":null,"extended":false,"expired":false,"answers":{},"answer_described":null,"crowd":{},"voters":[],"unheard":[],"blow":null}],"edges":{"c9":["Own Orchestra",-3]}}');
INSERT INTO "play_state" VALUES('Fight/t9/lair','t9','{"id":"t9/lair","place":["t9","lair"],"fighters":{"n9":["n9",true,"",0,false,false,[5,true,true,2]]},"feuds":[],"round":1,"acted":[],"last_damage":0,"prompted":false,"benched":[],"halted":false,"repeats":{"c9/Own Orchestra":1}}');
INSERT INTO "play_state" VALUES('MissedPoint/t9','t9','{"id":"t9","scene_number":2}');
INSERT INTO "play_state" VALUES('TableRules/t9','t9','{"id":"t9","values":{"advanced":true,"setting":"pirates"}}');
INSERT INTO "play_state" VALUES('Finish/t18/000000002','t18','{"id":"t18/000000002","at":5.5,"story":{"id":"t18/000000002","table":"t18","adventure":"heist","name":"The Heist","ending":"Rich.","cast":[["c18","a18","Uma"]],"gm":["c4","a4","Gem"],"scenes":3},"undone":true}');
INSERT INTO "play_state" VALUES('Handout/h1','t18','{"id":"h1","scope":"t18","title":"A Map","text":"X.","author":"a18","readers":["c18"],"for_all":true,"scene_number":2}');
INSERT INTO "play_state" VALUES('LeftBehind/t18','t18','{"id":"t18","holders":{"i18":"c18"}}');
INSERT INTO "play_state" VALUES('Lore/t18','t18','{"id":"t18","flags":["spared"],"entry_flags":["rich"]}');
INSERT INTO "play_state" VALUES('Recap/t18','t18','{"id":"t18","moments":[["stunt","Up.",2,4.5,"Uma","a18",3]]}');
INSERT INTO "play_state" VALUES('Run/t18','t18','{"id":"t18","first_scene":2,"adventure":"heist","name":"The Heist","cast":[["c18","a18","Uma"],["c4","a4","Gem"]],"gm":null}');
INSERT INTO "play_state" VALUES('UndoStep/t18/000000000','t18','{"id": "t18/000000000", "scope": "t18", "stack": "t18", "label": "a roll", "secret": false, "tags": ["s1", "s2"],"log":[]}');
INSERT INTO "play_state" VALUES('Showing/t20','t20','{"id":"t20","began":4,"seed":"banana","day":"2026-12-26","counted":["a20"],"scenes":["chase","negotiation","boss"],"stars":["chase/stunt","boss/flair"],"retaken":true,"lead":-1,"rolls":9}');
INSERT INTO "play_state" VALUES('Career/t7/c7','t7','{"id":"t7/c7","scope":"t7","earned":0,"spent":0,"bought":[],"paid_for":"","cheered_in":-1,"dealt":{},"used":0,"put_by":{"Oneness":4}}');
INSERT INTO "play_state" VALUES('GmNote/g7','t7','{"id":"g7","scope":"t7","account":"a7","text":"Robert''); DROP TABLE npcs;-- 100% :sure %s ? \\ \"刀\" 🔨","scene":"Cave"}');
INSERT INTO "play_state" VALUES('InTheWings/n7','t7','{"id":"n7","scope":"t7","npc":{"id":"n7","definition":"","name":"bat","number":1,"stat":{"name":"Batness","value":2,"maximum":3},"place":["t7","improvised"],"home":"","attack":"melee","blocked_by":"Katananess","sex":"","description":"","hostile":false,"unflappable":false,"bars":"","gave_way":false,"removed":false,"mook":null,"phases":[]},"hidden":true,"lair":"t7/000000002","at_entry":{"id":"n7","definition":"","name":"bat","number":1,"stat":{"name":"Batness","value":2,"maximum":3},"place":["t7","improvised"],"home":"","attack":"melee","blocked_by":"Katananess","sex":"","description":"","hostile":false,"unflappable":false,"bars":"","gave_way":false,"removed":false,"mook":null,"phases":[]}}');
INSERT INTO "play_state" VALUES('Invention/t7/gold','t7','{"id":"t7/gold","scope":"t7","name":"gold","source":"{\"name\":\"gold\"}"}');
INSERT INTO "play_state" VALUES('Pinned/t7','t7','{"id":"t7","source":"{}","origin":["d1",2,"pie-2"]}');
INSERT INTO "play_state" VALUES('Sketch/t7/000000002','t7','{"id":"t7/000000002","scope":"t7","scene_number":3,"name":"Cave","rooms":{"improvised":["Cave","Damp.",{"in":"improvised"}]},"billed":[{"id":"n7","definition":"","name":"bat","number":1,"stat":{"name":"Batness","value":2,"maximum":3},"place":["t7","improvised"],"home":"","attack":"melee","blocked_by":"Katananess","sex":"","description":"","hostile":false,"unflappable":false,"bars":"","gave_way":false,"removed":false,"mook":null,"phases":[]}],"left":[{"id":"n7","definition":"","name":"bat","number":1,"stat":{"name":"Batness","value":2,"maximum":3},"place":["t7","improvised"],"home":"","attack":"melee","blocked_by":"Katananess","sex":"","description":"","hostile":false,"unflappable":false,"bars":"","gave_way":false,"removed":false,"mook":null,"phases":[]}],"ending":"Fin."}');
CREATE TABLE probes (
	id TEXT NOT NULL,
	ballast TEXT NOT NULL,
	CONSTRAINT pk_probes PRIMARY KEY (id)
);
CREATE TABLE regulars (
	id TEXT NOT NULL,
	account TEXT NOT NULL,
	name TEXT NOT NULL,
	source TEXT NOT NULL,
	CONSTRAINT pk_regulars PRIMARY KEY (id)
);
INSERT INTO "regulars" VALUES('a7/bat','a7','bat','{"name":"bat","value":3}');
CREATE TABLE resume_tokens (
	id TEXT NOT NULL,
	account TEXT NOT NULL,
	expires DOUBLE NOT NULL,
	CONSTRAINT pk_resume_tokens PRIMARY KEY (id)
);
INSERT INTO "resume_tokens" VALUES('f00d','a1',1900000000.25);
CREATE TABLE roles (
	character TEXT NOT NULL,
	finish TEXT NOT NULL,
	account TEXT NOT NULL,
	title TEXT NOT NULL,
	as_gm BOOLEAN NOT NULL,
	at DOUBLE NOT NULL,
	CONSTRAINT pk_roles PRIMARY KEY (character, finish)
);
INSERT INTO "roles" VALUES('c18','t18/000000001','a18','Rain',1,2.0);
CREATE TABLE rsvps (
	"table" TEXT NOT NULL,
	account TEXT NOT NULL,
	name TEXT NOT NULL,
	answer TEXT NOT NULL,
	game DOUBLE NOT NULL,
	CONSTRAINT pk_rsvps PRIMARY KEY ("table", account)
);
INSERT INTO "rsvps" VALUES('t18','a18','Uma','yes',9.0);
CREATE TABLE schedules (
	"table" TEXT NOT NULL,
	zone TEXT NOT NULL,
	start DOUBLE NOT NULL,
	set_at DOUBLE NOT NULL,
	weekly BOOLEAN NOT NULL,
	CONSTRAINT pk_schedules PRIMARY KEY ("table")
);
INSERT INTO "schedules" VALUES('t18','UTC',9.0,8.0,1);
CREATE TABLE screenings (
	id TEXT NOT NULL,
	draft TEXT NOT NULL,
	"table" TEXT NOT NULL,
	CONSTRAINT pk_screenings PRIMARY KEY (id)
);
INSERT INTO "screenings" VALUES('f7','d1','t7');
CREATE TABLE seats (
	id TEXT NOT NULL,
	"table" TEXT NOT NULL,
	account TEXT NOT NULL,
	barred BOOLEAN NOT NULL,
	watcher BOOLEAN DEFAULT 0 NOT NULL,
	next_scene BIGINT DEFAULT '0' NOT NULL,
	CONSTRAINT pk_seats PRIMARY KEY (id)
);
INSERT INTO "seats" VALUES('t1/a2','t1','a2',1,0,0);
INSERT INTO "seats" VALUES('t18/a18','t18','a18',0,1,4);
CREATE TABLE sheets (
	character TEXT NOT NULL,
	slot TEXT NOT NULL,
	data TEXT NOT NULL,
	CONSTRAINT pk_sheets PRIMARY KEY (character, slot)
);
INSERT INTO "sheets" VALUES('c1','sheet','{"sex":"rarely","katananess":0,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":true,"oneness_armed":true,"won_the_tie":"","extras":null}');
INSERT INTO "sheets" VALUES('c1','entry_sheet','{"sex":"rarely","katananess":9,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":false,"oneness_armed":true,"won_the_tie":"","extras":null}');
INSERT INTO "sheets" VALUES('c2','sheet','{"species":"axolotl","muscle":1,"zip":2,"smarts":3,"chutzpah":4,"hit_points":5,"most_hit_points":9,"training":{"Fight":6,"Dodge":2},"growth":null,"doubled":false}');
INSERT INTO "sheets" VALUES('c3','sheet','{"species":"axolotl","muscle":1,"zip":2,"smarts":3,"chutzpah":4,"hit_points":5,"most_hit_points":9,"training":{"Fight":6,"Dodge":2},"growth":null,"doubled":false}');
INSERT INTO "sheets" VALUES('c8','sheet','{"sex":"rarely","katananess":0,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":true,"oneness_armed":true,"won_the_tie":"Trenchcoatness","extras":{"growth":{"credits":2,"spent":6,"bought":["Hackerness","Oneness"],"house":{"high_power":4,"rarely_tiebreak":"Katananess"},"used":1,"setting":[[["Katananess","Cutlassness","cutlass","sinks."]],"ARR!"]},"raised":{"Oneness":5},"benched":1,"fourth":"Hackerness","fourth_value":3,"starting_fourth":9}}');
INSERT INTO "sheets" VALUES('c8','entry_sheet','{"sex":"rarely","katananess":9,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":false,"oneness_armed":true,"won_the_tie":"","extras":null}');
INSERT INTO "sheets" VALUES('c9','sheet','{"species":"axolotl","muscle":1,"zip":2,"smarts":3,"chutzpah":4,"hit_points":5,"most_hit_points":9,"training":{"Fight":6,"Dodge":2},"growth":{"credits":2,"spent":6,"bought":["Hackerness","Oneness"],"house":{"high_power":4,"rarely_tiebreak":"Katananess"},"used":1,"setting":[[["Katananess","Cutlassness","cutlass","sinks."]],"ARR!"]},"doubled":true}');
INSERT INTO "sheets" VALUES('c18','sheet','{"species":"axolotl","muscle":1,"zip":2,"smarts":3,"chutzpah":4,"hit_points":5,"most_hit_points":9,"training":{"Fight":6,"Dodge":2},"growth":null,"doubled":false}');
INSERT INTO "sheets" VALUES('c7','sheet','{"sex":"rarely","katananess":0,"sunglassness":7,"trenchcoatness":8,"oneness":2,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":true,"oneness_armed":true,"won_the_tie":"","extras":null}');
INSERT INTO "sheets" VALUES('c7','own_sheet','{"sex":"rarely","katananess":0,"sunglassness":7,"trenchcoatness":8,"oneness":1,"starting_katananess":9,"starting_sunglassness":10,"starting_trenchcoatness":11,"starting_oneness":3,"blade_broken":true,"oneness_armed":true,"won_the_tie":"","extras":null}');
CREATE TABLE ssh_keys (
	id TEXT NOT NULL,
	account TEXT NOT NULL,
	"key" TEXT NOT NULL,
	CONSTRAINT pk_ssh_keys PRIMARY KEY (id)
);
INSERT INTO "ssh_keys" VALUES('k1','a1','ssh-ed25519 AAAA zoe@laptop');
CREATE TABLE staff_notes (
	id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	account TEXT NOT NULL,
	text TEXT NOT NULL,
	at DOUBLE NOT NULL,
	payer TEXT DEFAULT '' NOT NULL,
	CONSTRAINT pk_staff_notes PRIMARY KEY (id)
);
INSERT INTO "staff_notes" VALUES(1,'action','Zoë','ban',12.0,'');
INSERT INTO "staff_notes" VALUES(2,'report','Guest7','gulls',13.0,'a2');
CREATE TABLE tables (
	id TEXT NOT NULL,
	name_key TEXT NOT NULL,
	"key" TEXT NOT NULL,
	owner TEXT NOT NULL,
	name TEXT NOT NULL,
	gm TEXT NOT NULL,
	adventure TEXT NOT NULL,
	scene TEXT NOT NULL,
	improvised_name TEXT NOT NULL,
	improvised_text TEXT NOT NULL,
	locked BOOLEAN NOT NULL,
	paused BOOLEAN NOT NULL,
	pvp BOOLEAN NOT NULL,
	strict_contests BOOLEAN,
	reaction_window DOUBLE,
	turn_limit DOUBLE,
	scene_number BIGINT NOT NULL,
	take BIGINT NOT NULL,
	flags JSON NOT NULL,
	entry_flags JSON NOT NULL,
	spent JSON NOT NULL,
	ready JSON NOT NULL,
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('t1','friday','plum-anvil-42','a1','Friday','a2','docks','pier','Suddenly, gulls','So many gulls.',1,1,1,0,7.5,45.0,4,2,'["alarm","fog"]','["fog"]','["speech"]','["warehouse","end:Everyone goes home."]');
INSERT INTO "tables" VALUES('t2','sunday','key-2','a3','Sunday','','','','','',0,0,0,NULL,NULL,NULL,0,0,'[]','[]','[]','[]');
INSERT INTO "tables" VALUES('t9','eplc','key-9','a3','Epic','','','','','',0,0,0,NULL,NULL,NULL,0,0,'[]','[]','[]','[]');
INSERT INTO "tables" VALUES('t18','monday','key-18','a18','Monday','','','','','',0,0,0,NULL,NULL,NULL,0,0,'[]','[]','[]','[]');
INSERT INTO "tables" VALUES('t20','dallles','key-20','a3','Dailies','','','','','',0,0,0,NULL,NULL,NULL,0,0,'[]','[]','[]','[]');
CREATE TABLE transcript_lines (
	id INTEGER NOT NULL,
	"table" TEXT NOT NULL,
	kind TEXT NOT NULL,
	speaker TEXT NOT NULL,
	text TEXT NOT NULL,
	step TEXT DEFAULT '' NOT NULL,
	at DOUBLE NOT NULL,
	payer TEXT DEFAULT '' NOT NULL,
	CONSTRAINT pk_transcript_lines PRIMARY KEY (id)
);
INSERT INTO "transcript_lines" VALUES(1,'t1','scene','','The pier','',10.5,'a1');
INSERT INTO "transcript_lines" VALUES(2,'t1','say','Dusk Vendetta','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨','',11.25,'a1');
INSERT INTO "transcript_lines" VALUES(3,'t18','roll','','Uma wins.','s1',4.0,'a18');
CREATE TABLE viewers (
	id TEXT NOT NULL,
	day TEXT NOT NULL,
	tried TEXT NOT NULL,
	name TEXT NOT NULL,
	seen JSON NOT NULL,
	scenes JSON NOT NULL,
	stars JSON NOT NULL,
	style BIGINT NOT NULL,
	rolls BIGINT NOT NULL,
	party BIGINT NOT NULL,
	streak BIGINT NOT NULL,
	CONSTRAINT pk_viewers PRIMARY KEY (id)
);
INSERT INTO "viewers" VALUES('a20','2026-12-26','2026-12-26','Robert''); DROP TABLE npcs;-- 100% :sure %s ? \ "刀" 🔨','["premises/sea","villains/vool","scenes/troll"]','["chase","negotiation","boss"]','["chase/stunt","boss/flair"]',2,14,3,6);
CREATE UNIQUE INDEX ix_accounts_name_key ON accounts (name_key);
CREATE INDEX ix_accounts_role ON accounts (role);
CREATE INDEX ix_accounts_guests ON accounts (id) WHERE password_hash = '';
CREATE INDEX ix_ssh_keys_account ON ssh_keys (account);
CREATE INDEX ix_resume_tokens_account ON resume_tokens (account);
CREATE UNIQUE INDEX ix_characters_name_key ON characters (name_key);
CREATE INDEX ix_characters_account ON characters (account);
CREATE INDEX ix_npcs_scope ON npcs (scope);
CREATE INDEX ix_items_holder ON items (holder);
CREATE INDEX ix_items_scope ON items (scope);
CREATE UNIQUE INDEX ix_tables_name_key ON tables (name_key);
CREATE UNIQUE INDEX ix_tables_key ON tables ("key");
CREATE INDEX ix_tables_owner ON tables (owner);
CREATE INDEX ix_play_state_scope ON play_state (scope);
CREATE INDEX ix_seats_account ON seats (account);
CREATE INDEX ix_seats_table ON seats ("table");
CREATE INDEX ix_journal_account ON journal (account);
CREATE INDEX ix_journal_table ON journal ("table");
CREATE INDEX ix_mail_recipient ON mail (recipient);
CREATE INDEX ix_mail_sender ON mail (sender);
CREATE INDEX ix_rsvps_account ON rsvps (account);
CREATE INDEX ix_links_subject ON links (subject);
CREATE INDEX ix_adverts_at ON adverts (at);
CREATE INDEX ix_adverts_account ON adverts (account);
CREATE INDEX ix_roles_account ON roles (account);
CREATE INDEX ix_viewers_day ON viewers (day);
CREATE INDEX ix_drafts_owner ON drafts (owner);
CREATE INDEX ix_drafts_public_key ON drafts (public_key);
CREATE INDEX ix_regulars_account ON regulars (account);
CREATE INDEX ix_co_authors_draft ON co_authors (draft);
CREATE INDEX ix_co_authors_account ON co_authors (account);
CREATE INDEX ix_editions_standing_at_words_id ON editions (standing, at, words, id);
CREATE INDEX ix_screenings_draft_table ON screenings (draft, "table");
CREATE INDEX ix_transcript_lines_table_id ON transcript_lines ("table", id);
CREATE INDEX ix_staff_notes_kind_id ON staff_notes (kind, id);
CREATE INDEX ix_charges_subject ON charges (subject);
COMMIT;
