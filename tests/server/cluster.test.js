// What ./run cluster starts: PostgreSQL, two nodes, and Caddy with the configuration that is shipped.
import assert from "node:assert/strict";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Child, program, root, runToEnd, temporaryFolder, until } from "../support/process.js";
import { api, freePorts } from "../support/services.js";

const CLUSTER = join(root, "tools/cluster.sh");
const ZEZE = { nick: "Zezé", password: "rapadura é doce" };

async function startCluster(t) {
  const data = temporaryFolder();
  chmodSync(data, 0o711);
  const port = await freePorts(4);
  const script = new Child(CLUSTER, ["--port", String(port), "--data", data], {
    QUERMESSE_SITE: join(import.meta.dirname, "site"),
    QUERMESSE_MAX_WRONG_PASSWORDS_PER_ADDRESS: "2",
  });
  t.after(async () => assert.equal(await script.stop(), 0));
  await script.printed(/Ctrl\+C/);
  const read = (name) => readFileSync(join(data, name), "utf8").trim();
  const node = (name, offset) => ({
    url: `http://127.0.0.1:${port + offset}`,
    id: Number(read(`${name}.pid`)),
    log: () => read(`${name}.log`),
  });
  return { url: `http://127.0.0.1:${port}`, a: node("a", 1), b: node("b", 2), database: read("database.url") };
}

/** Ten clients, who make a room through one address and join it through another. */
function crowd(t, maker, joiner, seconds) {
  const flags = ["--url", joiner.url, "--make-at", maker.url, "--rooms", "1", "--seconds", String(seconds)];
  const load = new Child(program("quermesse-lab"), ["shooter", "load", ...flags]);
  t.after(() => load.stop());
  return load;
}

async function codeOfMatch(node, load) {
  const began = () => /"match_began","room":"(\w+)"/.exec(node.log()) ?? load.assertRunning();
  return (await until(began))[1];
}

test("killing one node leaves the other's match and all accounts whole, and its codes expire", async (t) => {
  const cluster = await startCluster(t);
  const { a, b } = cluster;
  const { token } = await api(a.url, "POST", "auth/register", { body: ZEZE });
  const purchase = (node) => api(node.url, "POST", "shop/buy", { token, body: { item: "crown" } });
  const purchases = await Promise.all(Array.from({ length: 50 }, (_, i) => purchase(i % 2 ? a : b)));
  assert.equal(purchases.filter(({ status }) => status === 200).length, 1);

  // Caddy takes turns, so half of these sockets reach the wrong node first.
  const load = crowd(t, b, cluster, 8);
  const playing = await codeOfMatch(b, load);
  await until(() => api(a.url, "GET", `rooms/${playing}`), (room) => room.players === 10 && room.node === "b");
  const { code } = await api(a.url, "POST", "rooms");
  assert.equal((await api(b.url, "GET", `rooms/${code}`)).url, `${cluster.url}/?sala=${code}`);

  process.kill(a.id, "SIGKILL");
  await until(() => fetch(a.url).then(() => false, () => true));
  for (let i = 0; i < 4; i++) {
    const me = await api(cluster.url, "GET", "me", { token });
    assert.deepEqual([me.coins, me.items], [200, ["crown"]]);
  }
  await until(() => api(cluster.url, "GET", `rooms/${code}`), ({ error }) => error === "no_such_room");
  assert.equal(await load.ended, 0, load.stderr);
  assert.equal(JSON.parse(load.stdout).dropped, 0);
  assert.equal((await fetch(`${cluster.url}/metrics`)).status, 404);
});

test("nodes share the count of attempts, and a drained one finishes its match and stops", async (t) => {
  const cluster = await startCluster(t);
  const { a, b } = cluster;
  const guess = async (node) => (await api(node.url, "POST", "auth/login", { body: ZEZE })).status;
  assert.deepEqual([await guess(a), await guess(b), await guess(a)], [401, 401, 429]);

  const load = crowd(t, a, cluster, 8);
  const playing = await codeOfMatch(a, load);
  const drain = (name) => runToEnd(program("quermesse-server"), ["--database", cluster.database, "--drain", name]);
  assert.match((await drain("c")).stderr, /no node called c/);
  assert.equal((await drain("a")).status, 0);
  await until(() => fetch(`${a.url}/ready`), ({ status }) => status === 503);
  await until(() => api(a.url, "POST", "quick-play", { body: {} }), ({ error }) => error === "busy");
  for (let i = 0; i < 4; i++) assert.equal((await api(cluster.url, "POST", "rooms")).node, "b");

  assert.equal(await load.ended, 0, load.stderr);
  await until(() => a.log().includes('"stopping","rooms":0'));
  await until(() => api(cluster.url, "GET", `rooms/${playing}`), ({ status }) => status === 404);

  process.kill(b.id, "SIGUSR1");
  await until(() => b.log().includes('"draining"'));
});

test("the cluster's bad flags are named", async () => {
  for (const flags of [["--port", "x"], ["--port"], ["--lan"], ["--data", CLUSTER]]) {
    const { status, stderr } = await runToEnd(CLUSTER, flags);
    assert.equal(status, 2);
    assert.ok(stderr.includes(flags[0]), stderr);
  }
});
