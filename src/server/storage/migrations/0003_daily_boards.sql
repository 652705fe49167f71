-- Each account's best of a day. `at` and `started` are Unix milliseconds.
CREATE TABLE daily_entries (
  day BIGINT NOT NULL,
  game TEXT NOT NULL,
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  -- The tier and the score, signed so that less is better in every game and one index orders them all.
  tier_key BIGINT NOT NULL,
  score_key DOUBLE PRECISION NOT NULL,
  at BIGINT NOT NULL,
  PRIMARY KEY (account, day, game)
);
CREATE INDEX daily_entries_by_rank ON daily_entries (day, game, tier_key, score_key, at, account);

-- Apart from the entries, which outlast them and are read without them.
CREATE TABLE daily_replays (
  day BIGINT NOT NULL,
  game TEXT NOT NULL,
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  replay TEXT NOT NULL,
  PRIMARY KEY (account, day, game)
);
CREATE INDEX daily_replays_by_day ON daily_replays (day);

-- The board is kept with its secret, so that a new generator cannot change it in mid-day.
CREATE TABLE mines_boards (
  day BIGINT PRIMARY KEY,
  secret TEXT NOT NULL,
  setup TEXT NOT NULL
);

CREATE TABLE mines_attempts (
  day BIGINT NOT NULL,
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  started BIGINT NOT NULL,
  -- open, won or lost; and the hash of the game that ended it.
  state TEXT NOT NULL DEFAULT 'open',
  hash TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (account, day)
);
CREATE INDEX mines_attempts_by_day ON mines_attempts (day);
