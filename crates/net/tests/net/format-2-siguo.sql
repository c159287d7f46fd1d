-- A table of four, to add to format-2.sql. Every later server has to open it, so this file never changes.
INSERT INTO people VALUES ('Cy', 'CyCy', 3, 2, '');
INSERT INTO people VALUES ('Di', 'DiDi', 3, 2, '');
INSERT INTO people VALUES ('Flo', 'FloFlo', 3, 2, '');
INSERT INTO tables VALUES (2, '{"id":2,"game":{"game":"siguo","variant":"four-hidden","move_seconds":600},"seats":[{"name":"Cy","connected":true,"left":false,"rematch":false,"place":0,"ready":true,"wins":0},{"name":"Di","connected":true,"left":false,"rematch":false,"place":1,"ready":true,"wins":0},{"name":"Flo","connected":true,"left":false,"rematch":false,"place":2,"ready":true,"wins":0},{"name":"Gus","connected":false,"left":true,"rematch":false,"place":3,"ready":true,"wins":0}],"round":1,"deal":{"game":"siguo","variant":"four-hidden","move_seconds":600,"layouts":["cgdiaeibkfhcgikfjehdjljhg","egfhadibchicgkkfjeidjljhg","ehdgfkikcigcbhadfijgehjlj","dgchdeiecikfbgahjkifjljhg"]},"key":null,"take_back":null,"taken_back":false}');
INSERT INTO steps VALUES (2, 2, '{"at":1000,"seat":0,"game":"siguo","kind":"lay_out"}');
INSERT INTO steps VALUES (3, 2, '{"at":2000,"seat":3,"game":"siguo","kind":"leave"}');
INSERT INTO steps VALUES (4, 2, '{"at":3000,"seat":2,"game":"siguo","kind":"lay_out"}');
INSERT INTO steps VALUES (5, 2, '{"at":180000,"seat":1,"game":"siguo","kind":"lay_out"}');
INSERT INTO steps VALUES (6, 2, '{"at":185000,"seat":2,"game":"siguo","kind":"act","outcome":{"seat":"N","action":"k12-l11","fight":"attacker-fell"}}');
INSERT INTO steps VALUES (7, 2, '{"at":186000,"seat":0,"game":"siguo","kind":"offer_draw"}');
INSERT INTO steps VALUES (8, 2, '{"at":187000,"seat":1,"game":"siguo","kind":"decline_draw"}');
INSERT INTO steps VALUES (9, 2, '{"at":785000,"seat":0,"game":"siguo","kind":"act","outcome":{"seat":"S","action":"timeout"}}');
INSERT INTO steps VALUES (10, 2, '{"at":786000,"seat":2,"game":"siguo","kind":"offer_draw"}');
INSERT INTO steps VALUES (11, 2, '{"at":787000,"seat":1,"game":"siguo","kind":"accept_draw"}');
