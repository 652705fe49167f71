// PostgreSQL on loopback, and the accounts' routes as a script would call them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";

import { root, temporaryFolder } from "./process.js";

async function isFree(port) {
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
    return true;
  } catch {
    return false;
  }
}

/** The first of so many in a row, below those that the system gives out by itself. */
export async function freePorts(count) {
  for (;;) {
    const first = 20000 + Math.floor(Math.random() * 10000);
    const free = await Promise.all(Array.from({ length: count }, (_, i) => isFree(first + i)));
    if (free.every(Boolean)) return first;
  }
}

/** It has `url`, `folder`, `crash()` and `start()`, and lasts as long as the test. */
export async function startPostgres(t) {
  const folder = temporaryFolder();
  const port = String(await freePorts(1));
  const script = (...args) => execFileSync(join(root, "tools/postgres.sh"), args, { encoding: "utf8" }).trim();
  const postgres = {
    folder,
    start: () => script("start", folder, port),
    crash: () => script("stop", folder, "immediate"),
  };
  postgres.url = postgres.start();
  t.after(postgres.crash);
  return postgres;
}

/** Gives the reply's JSON, with its `status` added. */
export async function api(base, method, path, { token, body } = {}) {
  const response = await fetch(`${base}/api/${path}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
  return { ...(await response.json()), status: response.status };
}
