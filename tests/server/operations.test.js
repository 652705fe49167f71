// The server as its operator meets it. tests/server/sockets has the rooms' limits and play.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Child, program, runToEnd, temporaryFolder, until } from "../support/process.js";

const SERVER = program("quermesse-server");
const SITE = join(import.meta.dirname, "site");

/** `shell` runs first, in the server's own process. */
async function start(t, { flags = [], env = {}, shell = ":" } = {}) {
  const server = new Child("sh", ["-c", `${shell} && exec "$0" "$@"`, SERVER, ...flags], {
    QUERMESSE_PORT: "0",
    QUERMESSE_SITE: SITE,
    QUERMESSE_DATA: temporaryFolder(),
    ...env,
  });
  t.after(() => server.stop());
  const [, authority] = await server.printed(/http:\/\/(127\.0\.0\.1:\d+)\n/);
  return Object.assign(server, { url: `http://${authority}`, ws: `ws://${authority}` });
}

const makeRoom = (server, headers) => fetch(`${server.url}/api/rooms`, { method: "POST", headers });
const load = (url, ...flags) => runToEnd(program("quermesse-lab"), ["shooter", "load", "--url", url, ...flags]);
const linesOf = (text) => text.split("\n").filter(Boolean);

async function metrics(server) {
  const response = await fetch(`${server.url}/metrics`);
  assert.match(response.headers.get("content-type"), /^text\/plain; version=0\.0\.4/);
  const samples = {};
  let family;
  for (const line of linesOf(await response.text())) {
    if (line.startsWith("# HELP ")) continue;
    const [, declared] = /^# TYPE (\w+) (?:counter|gauge|histogram)$/.exec(line) ?? [];
    family = declared ?? family;
    if (declared) continue;
    assert.match(line, new RegExp(`^${family}\\w*(\\{(\\w+="[\\w.+]*",?)+\\})? \\d+(\\.\\d+)?$`));
    const [name, value] = line.split(" ");
    samples[name] = Number(value);
  }
  return samples;
}

test("every flag is also a variable, and a bad value names it", async () => {
  const { stdout } = await runToEnd(SERVER, ["--help"]);
  const flags = [...stdout.matchAll(/^ +(?:-h, +)?--([a-z-]+)/gm)].map((match) => match[1]);
  const manual = readFileSync("docs/hosting.md", "utf8");
  assert.ok(flags.length > 15);
  for (const flag of flags.filter((each) => !["help", "version"].includes(each))) {
    assert.match(manual, new RegExp(`^\\| \`--${flag}[ \`]`, "m"));
    // Any text will do for a host until it is looked up, which a test must not do. The other three are
    // errands, which no variable may set off.
    if (["host", "backup", "restore", "drain"].includes(flag)) continue;
    const name = `QUERMESSE_${flag.toUpperCase().replaceAll("-", "_")}`;
    const { status, stderr } = await runToEnd(SERVER, [], { QUERMESSE_SITE: SERVER, [name]: SERVER });
    assert.equal(status, 2, name);
    assert.match(stderr, flag === "site" ? /no site in/ : new RegExp(`^quermesse-server: ${name}: .+\n$`));
  }
});

test("variables take effect, and flags win over them", async (t) => {
  const server = await start(t, {
    flags: ["--max-rooms-per-address", "1", "--log-level", "error"],
    env: {
      QUERMESSE_HOST: "127.0.0.1",
      QUERMESSE_LAN: "false",
      QUERMESSE_PUBLIC_URL: "https://fair.example/",
      QUERMESSE_ALLOW_ORIGIN: "https://a.example,https://b.example",
      QUERMESSE_TRUST_PROXY: "true",
      QUERMESSE_MAX_ROOMS_PER_ADDRESS: "9",
      QUERMESSE_LOG_LEVEL: "loud",
    },
  });
  const { code, url } = await (await makeRoom(server, { Origin: "https://b.example" })).json();
  assert.equal(url, `https://fair.example/?sala=${code}`);
  assert.equal((await makeRoom(server)).status, 429);
  assert.equal((await makeRoom(server, { "X-Forwarded-For": "192.0.2.1" })).status, 200);
  assert.deepEqual([await server.stop(), server.stderr], [0, ""]);
});

test("the limit on open files is raised to fit the connections", async (t) => {
  const server = await start(t, { flags: ["--max-connections", "300"], shell: "ulimit -S -n 100" });
  const [, soft] = /open files +(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/limits`, "utf8"));
  assert.ok(Number(soft) > 300);
});

test("SIGTERM tells those in rooms, closes their sockets properly and exits 0", async (t) => {
  const server = await start(t);
  const { code } = await (await makeRoom(server)).json();
  const socket = new WebSocket(`${server.ws}/ws/${code}`);
  await once(socket, "open");
  const [told, closed] = [once(socket, "message"), once(socket, "close")];
  assert.equal(await server.stop(), 0);
  const [{ code: closeCode, wasClean }] = await closed;
  assert.deepEqual([closeCode, wasClean], [1000, true]);
  assert.ok((await told)[0].data.size > 0);
});

test("shooter load plays in full rooms, and the metrics and the log show it", async (t) => {
  // Each room's ten come from an address of their own, or these limits would stop them.
  const server = await start(t, { flags: ["--max-rooms-per-address", "1", "--max-connections-per-address", "15"] });
  await makeRoom(server);
  assert.equal((await metrics(server)).quermesse_ticks_total, 0);
  const running = load(server.ws, "--rooms", "2", "--seconds", "2");
  const busy = await until(
    () => metrics(server),
    (now) => now.quermesse_rooms_playing === 2,
  );
  assert.deepEqual([busy.quermesse_rooms, busy.quermesse_players, busy.quermesse_sockets], [3, 20, 20]);

  const { status, stdout, stderr } = await running;
  assert.equal(status, 0, stderr);
  const { clients, dropped, own_lateness_p99_ms: lateness, ...figures } = JSON.parse(stdout);
  assert.deepEqual([clients, dropped, typeof lateness], [20, 0, "number"]);
  for (const name of ["snapshots_per_s", "snapshot_gap_p99_ms", "server_cpu_share", "server_mb_per_room"]) {
    assert.ok(figures[name] > 0, name);
  }

  const after = await until(
    () => metrics(server),
    (now) => now.quermesse_sockets === 0,
  );
  assert.equal(after.quermesse_ticks_total, after['quermesse_tick_seconds_bucket{le="+Inf"}']);
  assert.equal(after['quermesse_room_events_total{event="left",why="goodbye"}'], 20);
  for (const name of ["messages_received", "messages_sent", "received_bytes", "sent_bytes", "ticks"]) {
    assert.ok(after[`quermesse_${name}_total`] > 200, name);
  }
  assert.equal(after['quermesse_room_events_total{event="denied",why="false_command"}'], undefined);

  await server.stop();
  const events = linesOf(server.stderr).map((line) => JSON.parse(line).event);
  assert.deepEqual([events[0], events.filter((event) => event === "joined").length], ["listening", 20]);
  assert.doesNotMatch(server.stderr, /Load \d|[0-9a-f]{16}/, "no name and no token");
});

test("rooms play and the server stops though nobody reads its log", async (t) => {
  const pipe = join(temporaryFolder(), "log");
  execFileSync("mkfifo", [pipe]);
  const held = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  t.after(() => closeSync(held));
  assert.throws(() => {
    for (;;) writeSync(held, Buffer.alloc(4096));
  }, /EAGAIN/);
  const server = await start(t, { shell: 'exec 2>"$LOG"', env: { LOG: pipe } });
  const { status, stderr } = await load(server.ws, "--rooms", "1", "--seconds", "1");
  assert.equal(status, 0, stderr);
  assert.equal(await server.stop(), 0);
});

test("shooter load counts those whom the server drops, and still ends", async (t) => {
  const server = await start(t);
  const running = load(server.ws, "--rooms", "1", "--seconds", "6");
  // It asks for the metrics for the second time when it starts to measure.
  let asked = 0;
  await until(
    async () => (await metrics(server)).quermesse_http_requests_total - ++asked,
    (others) => others >= 13,
  );
  await server.stop("SIGKILL");
  const { status, stdout } = await running;
  assert.deepEqual([status, JSON.parse(stdout).dropped, JSON.parse(stdout).server_cpu_share], [1, 10, null]);
});

test("shooter load says why it cannot begin", async (t) => {
  const refuses = async (url, cause) => {
    const { status, stdout, stderr } = await load(url, "--rooms", "2");
    assert.deepEqual([status, stdout], [2, ""], url);
    assert.match(stderr, /^quermesse-lab: .+\n$/);
    assert.match(stderr, cause);
  };
  await refuses((await start(t, { flags: ["--max-connections", "5"] })).ws, /got no seat/);
  const small = await start(t, { flags: ["--max-rooms", "1"] });
  await refuses(small.ws, /room 2: 503 .busy/);
  await refuses(small.ws.replace("ws:", "wss:"), /must be like ws:/);
  await refuses("ws://127.0.0.1:70000", /port/);
  await small.stop();
  await refuses(small.ws, /no server answers at 127\.0\.0\.1:\d+: Connection refused/);
});
