-- A server has a row once it has chosen a default system, or has added the bot.
CREATE TABLE servers (
    id         TEXT PRIMARY KEY,
    system     TEXT,
    removed_at INTEGER
) STRICT;

CREATE TABLE house_rules (
    server TEXT NOT NULL,
    system TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (server, system)
) STRICT;

CREATE TABLE forces (
    server TEXT NOT NULL,
    system TEXT NOT NULL,
    id     TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (server, system, id)
) STRICT;
