// The real program, killed and frozen. tests/server/accounts has the routes and the storage.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { program, runToEnd, temporaryFolder, until } from "../support/process.js";
import { startServer } from "../support/server.js";
import { api, startPostgres } from "../support/services.js";

const SERVER = program("quermesse-server");
const SITE = join(import.meta.dirname, "site");
const PASSWORD = "rapadura é doce";

const start = (...flags) => startServer("--site", SITE, ...flags);
const register = (server, nick) => api(server.url, "POST", "auth/register", { body: { nick, password: PASSWORD } });

/** Everyone buys all that they can at once, and the server is killed at the `fatal`th receipt. */
async function shopUntilKilled(server, shoppers, items, fatal) {
  let receipts = 0;
  let unanswered = 0;
  const buy = async (shopper, item) => {
    const reply = await api(server.url, "POST", "shop/buy", { token: shopper.token, body: { item } }).catch(
      () => void unanswered++,
    );
    if (reply?.status !== 200) return;
    shopper.acknowledged.push(item);
    if (++receipts === fatal) server.stop("SIGKILL");
  };
  await Promise.all(items.flatMap(({ id }) => shoppers.map((shopper) => buy(shopper, id))));
  assert.equal(await server.stop("SIGKILL"), "SIGKILL");
  return unanswered;
}

async function assertBooksBalance(server, { token, acknowledged }, prices) {
  const me = await api(server.url, "GET", "me", { token });
  const { entries } = await api(server.url, "GET", "me/ledger", { token });
  for (const item of acknowledged) assert.ok(me.items.includes(item), `${item} was acknowledged`);
  assert.equal(new Set(acknowledged).size, acknowledged.length);
  assert.equal(me.coins, 500 - me.items.reduce((sum, item) => sum + prices.get(item), 0));
  let balance = 0;
  for (const entry of entries.reverse()) assert.equal(entry.balance, (balance += entry.amount));
  assert.equal(balance, me.coins);
  assert.deepEqual(entries.slice(1).map((entry) => entry.subject).sort(), me.items);
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  test(`after kill -9 in mid-write, every acknowledged purchase is in ${kind} and the ledger adds up`, async (t) => {
    const postgres = kind === "PostgreSQL" ? await startPostgres(t) : undefined;
    const flags = ["--data", temporaryFolder(), ...(postgres ? ["--database", postgres.url] : [])];
    let server = await start(...flags);
    t.after(() => server.stop());
    const { items } = await api(server.url, "GET", "shop");
    const prices = new Map(items.map(({ id, price }) => [id, price]));
    const cheapest = items.sort((one, other) => one.price - other.price).slice(0, 9);
    const shoppers = [];
    for (let i = 0; i < 16; i++) shoppers.push({ ...(await register(server, `Shopper ${i}`)), acknowledged: [] });

    let unanswered = 0;
    for (const fatal of [1, 7, 15, 20]) {
      unanswered += await shopUntilKilled(server, shoppers, cheapest, fatal);
      postgres?.crash();
      postgres?.start();
      server = await start(...flags);
      for (const shopper of shoppers) await assertBooksBalance(server, shopper, prices);
    }
    assert.ok(unanswered > 0, "the kills came while purchases were under way");
  });
}

test("no password, token or database password reaches a log or a file", async (t) => {
  const postgres = await startPostgres(t);
  const data = temporaryFolder();
  for (const database of [[], ["--database", postgres.url]]) {
    const server = await start("--log-level", "debug", "--data", data, ...database);
    const { token } = await register(server, "Zezé");
    const login = (body) => api(server.url, "POST", "auth/login", { body });
    await login({ nick: PASSWORD, password: PASSWORD });
    await login({ nick: [PASSWORD] });
    await api(server.url, "PUT", "me/password", { token, body: { password: PASSWORD, new_password: `${PASSWORD}!` } });
    await api(server.url, "GET", `nowhere/${token}?token=${token}`, { token });
    await api(server.url, "POST", "shop/buy", { token, body: { item: token } });
    if (database.length > 0) {
      postgres.crash();
      await until(() => server.stderr.includes("database_down"));
      assert.equal((await login({ nick: "Zezé", password: PASSWORD })).status, 503);
      postgres.start();
    }
    await server.stop();
    assert.match(server.stderr, /wrong_credentials/);
    const files = [...readdirSync(data).map((name) => join(data, name)), join(postgres.folder, "log")];
    for (const text of [server.stdout, server.stderr, ...files.map((file) => readFileSync(file, "utf8"))]) {
      for (const secret of [PASSWORD, token, new URL(postgres.url).password]) assert.ok(!text.includes(secret));
    }
  }
  for (const url of [
    "postgres://zé:hunter2%@127.0.0.1:1/x",
    "postgres://127.0.0.1:hunter2/3@127.0.0.1:1/x",
    "postgres://127.0.0.1:1/hunter2@127.0.0.1:1/x",
    "postgres://zé:x@hunter2@127.0.0.1:1/x",
    "mysql://zé:hunter2@127.0.0.1:1/x",
  ]) {
    const { status, stderr } = await runToEnd(SERVER, ["--site", temporaryFolder(), "--database", url]);
    assert.equal(status, 2);
    assert.match(stderr, /^quermesse-server: --database: expected [^\n]+\n$/);
    assert.doesNotMatch(stderr, /hunter2/);
  }
});

test("a database that has frozen gives 503s, and is taken up again when it thaws", async (t) => {
  const postgres = await startPostgres(t);
  const server = await start("--database", postgres.url);
  t.after(() => server.stop());
  const { token } = await register(server, "Zezé");
  const [master] = readFileSync(join(postgres.folder, "cluster/postmaster.pid"), "utf8").split("\n");
  process.kill(master, "SIGSTOP");
  const children = readFileSync(`/proc/${master}/task/${master}/children`, "utf8").trim().split(" ");
  try {
    for (const id of children) process.kill(id, "SIGSTOP");
    assert.equal((await api(server.url, "GET", "me", { token })).error, "accounts_unavailable");
    await until(() => server.stderr.includes("database_down"));
    assert.equal((await api(server.url, "POST", "rooms")).status, 200);
  } finally {
    for (const id of [...children, master]) process.kill(id, "SIGCONT");
  }
  await until(() => api(server.url, "GET", "me", { token }), (me) => me.coins === 500);
});

test("--backup copies a running server's database, and --restore moves it to PostgreSQL", async (t) => {
  const data = temporaryFolder();
  const file = join(temporaryFolder(), "backup.db");
  const first = await start("--data", data);
  t.after(() => first.stop());
  const { token } = await register(first, "Zezé");
  assert.equal((await runToEnd(SERVER, ["--data", data, "--backup", file])).stdout, "Backed up 1 account.\n");
  assert.match((await runToEnd(SERVER, ["--data", data, "--backup", file])).stderr, /exists already/);
  const elsewhere = ["--data", temporaryFolder(), "--backup", `${file}2`];
  assert.match((await runToEnd(SERVER, elsewhere)).stderr, /there is no database/);

  const { url } = await startPostgres(t);
  assert.equal((await runToEnd(SERVER, ["--database", url, "--restore", file])).status, 0);
  const second = await start("--database", url);
  t.after(() => second.stop());
  assert.deepEqual(await api(second.url, "GET", "me", { token }), await api(first.url, "GET", "me", { token }));
});

test("a damaged database file is named in the log and left alone, and rooms work", async () => {
  const data = temporaryFolder();
  const bytes = "not a database ".repeat(500);
  writeFileSync(join(data, "quermesse.db"), bytes);
  const server = await start("--data", data);
  assert.equal((await register(server, "Zezé")).error, "accounts_unavailable");
  assert.equal((await api(server.url, "POST", "rooms")).status, 200);
  await server.stop();
  assert.match(server.stderr, /"database_down","why":"file is not a database"/);
  assert.equal(readFileSync(join(data, "quermesse.db"), "utf8"), bytes);
});
