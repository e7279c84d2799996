CREATE TABLE campaigns (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      TEXT NOT NULL,
    name        TEXT NOT NULL,
    system      TEXT NOT NULL,
    log_channel TEXT
) STRICT;

CREATE INDEX campaigns_by_server ON campaigns (server);

-- A campaign's record. Rosters and standings are derived from it, and are never stored.
CREATE TABLE campaign_events (
    campaign INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    key      TEXT UNIQUE,
    body     TEXT NOT NULL,
    PRIMARY KEY (campaign, seq)
) STRICT;

-- Forces in a live game. The key is what keeps a force out of a second one.
CREATE TABLE fielded (
    campaign INTEGER NOT NULL REFERENCES campaigns (id) ON DELETE CASCADE,
    force    INTEGER NOT NULL,
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side     INTEGER NOT NULL,
    turnout  TEXT NOT NULL,
    PRIMARY KEY (campaign, force)
) STRICT;

CREATE INDEX fielded_by_game ON fielded (game);
