-- A database of format 2. Every later server has to open it, so this file never changes.
PRAGMA user_version = 2;
CREATE TABLE people (
    name TEXT PRIMARY KEY, token TEXT NOT NULL, seq INTEGER NOT NULL, table_id INTEGER,
    mark TEXT NOT NULL DEFAULT ''
) STRICT, WITHOUT ROWID;
CREATE TABLE tables (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE steps (id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, json TEXT NOT NULL) STRICT;
CREATE INDEX steps_by_table ON steps (table_id);
CREATE TABLE lines (
    id INTEGER PRIMARY KEY, table_id INTEGER,
    name TEXT NOT NULL, text TEXT NOT NULL, time INTEGER NOT NULL,
    mark TEXT NOT NULL DEFAULT '', phrase TEXT
) STRICT;
CREATE TABLE room (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
-- The password is 龙井, and the banned device is "rude".
INSERT INTO room VALUES (1, '{"salt":"ffffffffffffffffffffffffffffffff","owner_key":"00000000000000000000000000000000","lock":{"key":"11111111111111111111111111111111","password_hash":"6f28f72222e55f38b87983de822fcb492e64d0ffd7fe4f4ac37b149471a9b42e","tokens":["AnnAnn"]},"bans":[{"name":"Bo","mark":"fa35cb44244e517e","origin":"192.0.2.7"}]}');
INSERT INTO people VALUES ('Ann', 'AnnAnn', 5, 1, 'a4975f2ac06da30d');
INSERT INTO tables VALUES (1, '{"id":1,"game":{"game":"junqi","rules":{"colours":"own_previous_flip","attack_face_down":false,"attack_higher_rank":false,"any_piece_attacks_mines":false,"flag":"any_piece","draw_limit":70},"clock":null,"move_seconds":600},"seats":[{"name":"Ann","connected":true,"left":false,"rematch":false,"place":0,"ready":true,"wins":1},{"name":"Computer (level 2, seat 2)","connected":true,"left":false,"rematch":false,"place":1,"ready":true,"wins":2}],"round":5,"deal":{"game":"junqi","start":{"rules":{"colours":"own_previous_flip","attack_face_down":false,"attack_higher_rank":false,"any_piece_attacks_mines":false,"flag":"any_piece","draw_limit":70},"first":"south","deal":"ABCCDDEEFFGGGHHHIIIJJJKKLabccddeeffggghhhiiijjjkkl"},"clock":null,"move_seconds":600},"key":"22222222222222222222222222222222","take_back":null,"taken_back":true}');
INSERT INTO steps VALUES (1, 1, '{"at":2000,"seat":0,"game":"junqi","kind":"act","action":"a1","turned_up":"A"}');
INSERT INTO lines VALUES (1700000000000000, NULL, 'Ann', 'Good luck! 祝你好运！', 1700000000000, 'a4975f2ac06da30d', 'good_luck');
