CREATE TABLE nodes (
  name TEXT PRIMARY KEY,
  url TEXT NOT NULL,
  draining BIGINT NOT NULL,
  -- The lease on all of its rooms.
  expires BIGINT NOT NULL
);

CREATE TABLE rooms (
  code TEXT PRIMARY KEY,
  node TEXT NOT NULL REFERENCES nodes (name) ON DELETE CASCADE,
  listed BIGINT NOT NULL,
  players BIGINT NOT NULL,
  shown TEXT NOT NULL
);
CREATE INDEX rooms_by_node ON rooms (node);
