CREATE TABLE records (
    code TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    -- In milliseconds since 1970.
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE parts (
    code TEXT NOT NULL REFERENCES records ON DELETE CASCADE,
    name TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (code, name)
) STRICT;

PRAGMA user_version = 1;
