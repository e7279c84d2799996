-- The rules that games have frozen. Games with the same rules share a row.
CREATE TABLE rulesets (
    digest TEXT PRIMARY KEY,
    body   TEXT NOT NULL
) STRICT;

-- AUTOINCREMENT, so that an old button can never reach a new game.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    place      TEXT NOT NULL,
    server     TEXT NOT NULL,
    system     TEXT NOT NULL,
    name       TEXT NOT NULL,
    seed       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at   INTEGER
) STRICT;

CREATE UNIQUE INDEX one_live_game_a_place ON games (place) WHERE ended_at IS NULL;
CREATE INDEX games_by_place ON games (place, id);
CREATE INDEX games_by_server ON games (server, id);

-- Loading reads `events` alone. People appear only in the user columns, never in the JSON.
CREATE TABLE entries (
    game      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seq       INTEGER NOT NULL,
    key       TEXT UNIQUE,
    kind      TEXT NOT NULL,
    at        INTEGER NOT NULL,
    user_id   TEXT NOT NULL,
    user_name TEXT NOT NULL,
    events    TEXT NOT NULL,
    record    TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT;

CREATE INDEX entries_by_user ON entries (user_id);

-- What a button needs but cannot carry itself, and rolls made with no game. Old ones are swept.
CREATE TABLE slips (
    id      TEXT PRIMARY KEY,
    server  TEXT NOT NULL,
    user_id TEXT NOT NULL,
    at      INTEGER NOT NULL,
    body    TEXT NOT NULL
) STRICT;
