PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE records (
    code TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    -- In milliseconds since 1970.
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO records VALUES('C1ASS001','class',1814253852770);
INSERT INTO records VALUES('R00M0001','room',1799306652759);
CREATE TABLE parts (
    code TEXT NOT NULL REFERENCES records ON DELETE CASCADE,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (code, name)
) STRICT;
INSERT INTO parts VALUES('R00M0001','picture','{"title":"","dots":[{"x":0.0,"y":0.0,"ground":true},{"x":0.0,"y":1.0,"ground":false},{"x":0.0,"y":2.0,"ground":false}],"edges":[{"from":0,"to":1,"colour":"blue"},{"from":0,"to":2,"colour":"red"}],"rules":"normal","first":"blue","moves":[]}');
INSERT INTO parts VALUES('R00M0001','state','{"version":4,"changed":1798701852759,"drawn":1,"step":1,"last_actions":[[0,{"cut":{"edge":1}}],null],"tokens":["61f07d9c489c24c0f2c3f190c29b717c6ec3b28c917a1aeac9bd3a8280ffdcb6","0a654d8b96547ee73df11235837c30e7d213be5d1effdf5c9afe277cdd9961da"],"phase":"playing","drawer":"host","blue":"host","starter":"host","moves":[{"edge":1}],"ending":null,"offer":{"by":"host","proposal":"take-back"},"hints":false,"control":{"seconds":60,"increment":1},"clock":{"left":[60000,60000],"increment":1000,"running":null}}');
INSERT INTO parts VALUES('C1ASS001','paper','{"title":"Halves","questions":[{"kind":"value","prompt":"What is this picture worth?","note":"","picture":{"title":"","dots":[{"x":0.0,"y":0.0,"ground":true,"name":"1"},{"x":0.0,"y":1.0,"ground":false,"name":"2"},{"x":0.0,"y":2.0,"ground":false,"name":"3"}],"edges":[{"from":0,"to":1,"colour":"blue"},{"from":1,"to":2,"colour":"red"}],"rules":"normal","first":"blue","moves":[]},"target":null},{"kind":"draw","prompt":"Draw a picture that is worth `61/32`.","note":"","picture":{"title":"","dots":[],"edges":[],"rules":"normal","first":"blue","moves":[]},"target":{"value":"61/32","colour":"blue"}}],"varied":[{"format":"hackenbush-set","version":1,"title":"Halves","exercises":[{"kind":"draw","source":{"generated":{"colours":"blue-red","topic":"stalks","difficulty":"easy"}},"note":""}]},[1]]}');
INSERT INTO parts VALUES('C1ASS001','questions/2','[{"kind":"draw","prompt":"Draw a picture that is worth `−17/8`.","note":"","picture":{"title":"","dots":[],"edges":[],"rules":"normal","first":"blue","moves":[]},"target":{"value":"-17/8","colour":"red"}}]');
INSERT INTO parts VALUES('C1ASS001','state','{"version":3,"announced":1,"teacher":"61f07d9c489c24c0f2c3f190c29b717c6ec3b28c917a1aeac9bd3a8280ffdcb6","status":"open","expires":1814253852770}');
INSERT INTO parts VALUES('C1ASS001','pupil/2','{"token":"0a654d8b96547ee73df11235837c30e7d213be5d1effdf5c9afe277cdd9961da","nickname":"Robin","progress":[{"attempts":1,"right":false,"wrong":["3/4"],"last":1},{"attempts":0,"right":false,"wrong":[],"last":null}]}');
COMMIT;
PRAGMA user_version = 1;
