-- Times are Unix seconds, and days are counted from 1970-01-01 in Brasília.
CREATE TABLE accounts (
  id BIGINT PRIMARY KEY,
  nick TEXT NOT NULL,
  nick_key TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  created BIGINT NOT NULL,
  look TEXT NOT NULL DEFAULT '{}',
  -- The balance and the number of the ledger's last entry.
  coins BIGINT NOT NULL DEFAULT 0 CHECK (coins >= 0),
  entries BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  expires BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX sessions_by_expiry ON sessions (expires);

CREATE TABLE attempts (
  what TEXT PRIMARY KEY,
  made BIGINT NOT NULL,
  expires BIGINT NOT NULL
);

CREATE TABLE ledger (
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  number BIGINT NOT NULL,
  at BIGINT NOT NULL,
  day BIGINT NOT NULL,
  reason TEXT NOT NULL,
  subject TEXT NOT NULL,
  part BIGINT NOT NULL,
  amount BIGINT NOT NULL,
  balance BIGINT NOT NULL,
  PRIMARY KEY (account, number),
  -- Nothing is paid, or bought, twice.
  UNIQUE (account, reason, subject, part)
);
CREATE INDEX ledger_by_day ON ledger (account, day, reason, amount);

CREATE TABLE items (
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  item TEXT NOT NULL,
  PRIMARY KEY (account, item)
);

CREATE TABLE statistics (
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  mode TEXT NOT NULL,
  kills BIGINT NOT NULL,
  deaths BIGINT NOT NULL,
  wins BIGINT NOT NULL,
  matches BIGINT NOT NULL,
  PRIMARY KEY (account, mode)
);
CREATE INDEX statistics_by_kills ON statistics (mode, kills DESC, wins DESC, account);
CREATE INDEX statistics_by_wins ON statistics (mode, wins DESC, kills DESC, account);

CREATE TABLE challenges (
  account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
  day BIGINT NOT NULL,
  challenge TEXT NOT NULL,
  progress BIGINT NOT NULL,
  PRIMARY KEY (account, day, challenge)
);
