import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';

import { lab, refuses, succeeds } from './lab.js';

const program = 'build/native/bin/quermesse-lab';
const folder = mkdtempSync(join(tmpdir(), 'quermesse-orbita-'));
after(() => rmSync(folder, { recursive: true }));

/** Gives a function that sends one line and waits for its reply, which only comes if the lab flushes it. */
function openSession(context) {
  const child = spawn(program, ['orbita', 'session']);
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  context.after(async () => {
    child.stdin.end();
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });
  return async (request) => {
    child.stdin.write(typeof request === 'string' || Buffer.isBuffer(request) ? request : JSON.stringify(request));
    child.stdin.write('\n');
    return JSON.parse((await replies.next()).value);
  };
}

/** The highest hand, the first thing that it can buy, or else the way on. */
async function choose(ask, { actions }) {
  let best = { score: -1, action: actions.find(({ kind }) => kind === 'buy') ?? actions[0] };
  for (const action of actions.filter(({ kind }) => kind === 'play')) {
    const preview = await ask({ do: 'preview', action });
    if (preview.score > best.score) best = { score: preview.score, action, preview };
  }
  return best;
}

test('a session plays a run to its end, scoring exactly what it previewed', async (context) => {
  const ask = openSession(context);
  const other = openSession(context);
  let state = await ask({ do: 'new', seed: 'São João', amulets: ['eclipse', 'abacus', 'bunting'] });
  const phases = new Set();
  while (state.phase !== 'won' && state.phase !== 'lost') {
    phases.add(state.phase);
    const { action, preview } = await choose(ask, state);
    assert.deepEqual(await other({ do: 'load', ...(await ask({ do: 'save' })) }), state);
    const reply = await ask({ do: 'apply', action });
    assert.deepEqual(reply.scored, preview);
    assert.deepEqual(await other({ do: 'apply', action }), reply);
    if (preview) assert.equal(reply.state.score, state.score + preview.score);
    if (action.kind === 'buy') assert.equal(reply.state.coins, state.coins - state.shop.offers[action.offer].price);
    if (action.kind === 'leave') assert.equal(reply.state.target, state.target);
    state = reply.state;
  }
  assert.deepEqual([...phases], ['stop', 'payout', 'shop']);
});

test('the state shows what a player sees, and nothing of the dice', async (context) => {
  const ask = openSession(context);
  const state = await ask({ do: 'new', seed: 'a secret' });
  const { save } = await ask({ do: 'save' });
  assert.deepEqual([state.phase, state.stop, state.score, state.target, state.guardian], ['stop', 1, 0, 800, null]);
  assert.deepEqual([state.card.length, state.tray.length, state.in_globe.length], [25, 8, 32]);
  for (const { number, stray } of state.tray) assert.equal(stray, !state.card.includes(number));
  const left = state.in_globe.map(({ number }) => number);
  assert.deepEqual(left, left.toSorted((a, b) => a - b));
  // One to four of eight balls, to play or to swap.
  assert.equal(state.actions.length, 2 * (8 + 28 + 56 + 70));
  assert.doesNotMatch(JSON.stringify(state), new RegExp(`seed|secret|${save.seed}`));
});

test('new takes a globe, a difficulty, shelves, amulets and a guardian', async (context) => {
  const ask = openSession(context);
  const setup = { globe: 'iron', difficulty: 2, shelves: 0, amulets: ['kite'], guardian: 'gatekeeper' };
  const state = await ask({ do: 'new', seed: '7', ...setup });
  assert.deepEqual([state.globe, state.difficulty, state.amulets[0].id], ['iron', 2, 'kite']);
  assert.deepEqual([state.guardian, state.sealed], ['gatekeeper', [1, 6, 11, 16, 21]]);
});

test('a seed is read as the game reads a run code', async (context) => {
  const ask = openSession(context);
  const { hash } = await ask({ do: 'new', seed: 'LUA', globe: 'copper', difficulty: 2, shelves: 1 });
  assert.equal((await ask({ do: 'new', seed: ' lua#321' })).hash, hash);
  assert.equal((await ask({ do: 'new', seed: 'LUA#321', globe: 'iron' })).globe, 'iron');
});

test('each bad request gets one error and changes nothing', async (context) => {
  const ask = openSession(context);
  for (const verb of ['state', 'save', 'preview', 'apply']) assert.match((await ask({ do: verb })).error, /no run yet/);
  const state = await ask({ do: 'new', seed: '1' });
  const { save } = await ask({ do: 'save' });
  const play = (balls) => ({ do: 'apply', action: { kind: 'play', balls } });
  for (const [request, cause] of [
    ['', /blank/],
    [' \r', /blank/],
    ['{"do":', /JSON/],
    [Buffer.from([0x22, 0xff, 0x00, 0x22]), /./],
    ['['.repeat(100_000), /./],
    ['[1]', /object/],
    ['null', /object/],
    [`{"do":"state"}${' '.repeat(2 ** 20)}`, /longer than/],
    [{}, /do must be/],
    [{ do: 'dance' }, /do must be/],
    [{ do: 'new' }, /seed/],
    [{ do: 'new', seed: 'x'.repeat(65) }, /seed/],
    [{ do: 'new', seed: '2', amulets: ['teapot'] }, /amulets/],
    [{ do: 'new', seed: '2', amulets: Array(6).fill('kite') }, /amulets/],
    [{ do: 'new', seed: '2', guardian: 'nobody' }, /guardian/],
    [{ do: 'new', seed: '2', difficulty: 7 }, /difficulty/],
    [{ do: 'apply' }, /action/],
    [{ do: 'preview', action: { kind: 'juggle' } }, /kind/],
    [{ do: 'apply', action: { kind: 'reroll' } }, /phase/],
    [play([]), /no ball/],
    [play([0, 0]), /twice/],
    [play([8]), /cannot have/],
    [play([0, 1, 2, 3, 4]), /too many/],
    [{ do: 'load' }, /save/],
    [{ do: 'load', save: {} }, /save/],
    [{ do: 'load', save: { ...save, coins: save.coins + 1 } }, /damaged/],
    [{ do: 'load', save: { ...save, card: [] } }, /card/],
  ]) {
    const reply = await ask(request);
    assert.deepEqual(Object.keys(reply), ['error']);
    assert.match(reply.error, cause);
    assert.deepEqual(await ask({ do: 'state' }), state);
  }
});

test('a session takes CRLF and a last line without an ending', () => {
  const input = '{"do":"new","seed":"1"}\r\n{"do":"state"}';
  const { status, stdout } = spawnSync(program, ['orbita', 'session'], { input, encoding: 'utf8' });
  const [first, ...rest] = stdout.trimEnd().split('\n');
  assert.equal(status, 0);
  assert.equal(JSON.parse(first).phase, 'stop');
  assert.deepEqual(rest, [first]);
});

test('catalog lists the tables by id', () => {
  const tables = succeeds('catalog', 'orbita');
  assert.deepEqual([tables.amulets.length, tables.guardians.length, tables.globes.length], [77, 29, 7]);
  for (const rows of Object.values(tables)) assert.equal(new Set(rows.map(({ id }) => id)).size, rows.length);
});

test('balance accounts for every run, alike each time', () => {
  const args = ['orbita', 'balance', '--policy', 'greedy', '--runs', '20'];
  const found = succeeds(...args);
  assert.deepEqual(succeeds(...args), found);
  assert.equal(found.losses_by_stop.length, 12);
  assert.equal(found.losses_by_stop.reduce((sum, lost) => sum + lost, found.wins), 20);
  assert.equal(found.win_rate, found.wins / 20);
  assert.equal(found.amulets.length, 77);
  for (const { bought, win_rate: rate } of found.amulets) assert.equal(rate === null, bought === 0);
  for (const { faced, beaten } of found.guardians) assert.ok(beaten <= faced);
  assert.ok(found.last_hand_share > 0 && found.last_hand_share < 1);
  for (const more of [['--seed', 'other'], ['--globe', 'glass'], ['--difficulty', '6']])
    assert.notDeepEqual(succeeds(...args, ...more).amulets, found.amulets);
});

test('balance refuses what it cannot run', () => {
  const args = ['orbita', 'balance', '--policy', 'random', '--runs'];
  refuses(['orbita', 'balance', '--policy', 'lucky', '--runs', '1'], /random, greedy or planner/);
  refuses([...args, '0'], /--runs/);
  for (const difficulty of ['0', '7']) refuses([...args, '1', '--difficulty', difficulty], /--difficulty/);
  refuses([...args, '1', '--globe', 'paper'], /--globe/);
});

for (const [target, flags] of Object.entries({ natively: [], 'as WebAssembly': ['--wasm'] })) {
  test(`a seeded run and a daily one re-run to their results ${target}`, () => {
    const out = join(folder, 'run.json');
    for (const start of [['--seed', 'quentão'], ['--daily', '2026-06-24']]) {
      const recorded = succeeds('replay', 'record', 'orbita', ...start, '--out', out);
      assert.ok(recorded.score > 0);
      assert.deepEqual(succeeds('replay', 'verify', out, ...flags), recorded);
    }
    const replay = JSON.parse(readFileSync(out, 'utf8'));
    assert.equal(replay.seed, 'DAILY-2026-06-24');
    writeFileSync(out, JSON.stringify({ ...replay, score: replay.score + 1 }));
    assert.equal(lab('replay', 'verify', out, ...flags).status, 1);
    writeFileSync(out, JSON.stringify({ ...replay, commands: [{ kind: 'leave' }] }));
    refuses(['replay', 'verify', out, ...flags], /command 1/);
  });
}

test('recording takes a seed or a real date, for a game that has a daily', () => {
  const record = (game, ...start) => ['replay', 'record', game, ...start, '--out', join(folder, 'refused.json')];
  refuses(record('orbita'), /either --seed or --daily/);
  refuses(record('orbita', '--seed', '1', '--daily', '2026-06-24'), /either --seed or --daily/);
  for (const date of ['2026-02-30', '24/06/2026']) refuses(record('orbita', '--daily', date), /YYYY-MM-DD/);
  refuses(record('shooter', '--daily', '2026-06-24'), /shooter has no daily/);
});
