-- Each game has its save in use, and may have one that was set aside.
CREATE TABLE saves (
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  game TEXT NOT NULL,
  slot TEXT NOT NULL CHECK (slot IN ('current', 'kept')),
  revision BIGINT NOT NULL,
  at BIGINT NOT NULL,
  -- Of the save's format.
  version BIGINT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (account, game, slot)
);
