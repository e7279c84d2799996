-- Set once the bot has been seen in a server, so that only such a server can be found to be gone.
ALTER TABLE servers ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;
