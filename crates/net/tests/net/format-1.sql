-- A database of format 1. Every later server has to open it, so this file never changes.
PRAGMA user_version = 1;
CREATE TABLE people (
    name TEXT PRIMARY KEY, token TEXT NOT NULL, seq INTEGER NOT NULL, table_id INTEGER
) STRICT, WITHOUT ROWID;
CREATE TABLE tables (id INTEGER PRIMARY KEY, json TEXT NOT NULL) STRICT;
CREATE TABLE steps (id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, json TEXT NOT NULL) STRICT;
CREATE INDEX steps_by_table ON steps (table_id);
CREATE TABLE lines (
    id INTEGER PRIMARY KEY, table_id INTEGER,
    name TEXT NOT NULL, text TEXT NOT NULL, time INTEGER NOT NULL
) STRICT;
INSERT INTO people VALUES ('Ann', 'AnnAnn', 5, 1), ('Bo', 'BoBo', 4, 1), ('Cy', 'CyCy', 9, 2);
INSERT INTO tables VALUES (1, '{"id":1,"game":{"game":"junqi","rules":{"colours":"own_previous_flip","attack_face_down":false,"attack_higher_rank":false,"any_piece_attacks_mines":false,"flag":"any_piece","draw_limit":70},"clock":{"minutes":10,"increment":5}},"seats":[{"name":"Ann","connected":true,"left":false,"rematch":false},{"name":"Bo","connected":true,"left":false,"rematch":false}],"round":1,"deal":{"game":"junqi","start":{"rules":{"colours":"own_previous_flip","attack_face_down":false,"attack_higher_rank":false,"any_piece_attacks_mines":false,"flag":"any_piece","draw_limit":70},"first":"south","deal":"ABCCDDEEFFGGGHHHIIIJJJKKLabccddeeffggghhhiiijjjkkl"},"clock":{"minutes":10,"increment":5}}}');
INSERT INTO tables VALUES (2, '{"id":2,"game":{"game":"race","size":"3x3"},"seats":[{"name":"Cy","connected":true,"left":false,"rematch":false},{"name":"Di","connected":false,"left":true,"rematch":false}],"round":3,"deal":{"game":"race","shuffle":"1 2 3/4 0 6/7 5 8","players":2}}');
INSERT INTO steps VALUES (1, 1, '{"at":2000,"seat":0,"game":"junqi","kind":"act","action":"a1","turned_up":"A"}');
INSERT INTO steps VALUES (2, 2, '{"at":3500,"seat":0,"game":"race","kind":"slide","moves":"U"}');
INSERT INTO steps VALUES (3, 1, '{"at":5000,"seat":1,"game":"junqi","kind":"act","action":"e12","turned_up":"l"}');
INSERT INTO steps VALUES (4, 2, '{"at":4000,"seat":1,"game":"race","kind":"give_up"}');
INSERT INTO steps VALUES (5, 1, '{"at":5500,"seat":1,"game":"junqi","kind":"offer_draw"}');
INSERT INTO steps VALUES (6, 1, '{"at":5800,"seat":0,"game":"junqi","kind":"decline_draw"}');
INSERT INTO steps VALUES (7, 1, '{"at":6000,"seat":0,"game":"junqi","kind":"offer_draw"}');
INSERT INTO lines VALUES (1700000000000000, NULL, 'Ann', '晚上好', 1700000000000);
INSERT INTO lines VALUES (1700000001000000, 1, 'Bo', 'Good luck', 1700000001000);
