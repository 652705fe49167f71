import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { lab, refuses, succeeds } from './lab.js';

const folder = mkdtempSync(join(tmpdir(), 'quermesse-lab-'));
after(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const story = join(folder, 'São João.json');
const recorded = succeeds('replay', 'record', 'farm', '--seed', 'pé de moleque', '--out', story);
const text = readFileSync(story, 'utf8');
const changed = (keys) => file('changed.json', JSON.stringify({ ...JSON.parse(text), ...keys }));

for (const [target, flags] of Object.entries({ natively: [], 'as WebAssembly': ['--wasm'] })) {
  const verify = (path) => ['replay', 'verify', path, ...flags];

  test(`the golden hashes hold ${target}`, () => {
    assert.deepEqual(succeeds('golden', ...flags), JSON.parse(readFileSync('tests/lab/golden.json', 'utf8')));
  });

  test(`a whole story re-runs to its recorded result ${target}`, () => {
    assert.ok(recorded.score > 0);
    assert.deepEqual(succeeds(...verify(story)), recorded);
  });

  test(`a replay from the first release still opens ${target}`, () => {
    const path = 'tests/games/farm/fixtures/replay-v1.json';
    const old = JSON.parse(readFileSync(path, 'utf8'));
    const { status, result } = lab(...verify(path));
    assert.deepEqual([result.game, result.score, result.hash], ['farm', old.score, old.hash]);
    assert.equal(status, old.rules_version === JSON.parse(text).rules_version ? 0 : 1);
  });

  test(`a false record exits 1 with the true result ${target}`, () => {
    for (const keys of [{ score: recorded.score + 1 }, { hash: '0'.repeat(16) }]) {
      const { status, result } = lab(...verify(changed(keys)));
      assert.equal(status, 1);
      assert.deepEqual(result, recorded);
    }
    assert.equal(lab(...verify(changed({ seed: 'another' }))).status, 1);
  });

  test(`a replay of other rules shows its result and is not re-run ${target}`, () => {
    const { status, result, stderr } = lab(...verify(changed({ rules_version: 9999, commands: ['unknown'] })));
    assert.equal(status, 1);
    assert.deepEqual(result, { ...recorded, rerun: false });
    assert.match(stderr, /cannot be re-run/);
  });

  test(`a file that is no replay is refused ${target}`, () => {
    refuses(verify(join(folder, 'absent')), /cannot read/);
    refuses(verify(folder), /cannot read/);
    refuses(verify(file('empty', '')), /empty/);
    refuses(verify(file('cut', text.slice(0, 999))), /not valid JSON/);
    refuses(verify('package.json'), /not a Quermesse replay/);
    refuses(verify(changed({ game: 'chess' })), /unknown game/);
    refuses(verify(changed({ commands: [{ do: 'day', input: '?' }] })), /command 1/);
    const huge = file('huge', text);
    truncateSync(huge, 100e6);
    refuses(verify(huge), /larger than the limit/);
  });
}

test('a replay survives being saved by an editor', () => {
  const pretty = `\uFEFF${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'])
    assert.deepEqual(succeeds('replay', 'verify', file('edited', Buffer.from(pretty, encoding))), recorded);
});

test('recording where no file can be written says so and leaves nothing', () => {
  const before = readdirSync(folder);
  for (const out of [folder, join(folder, 'absent', 'replay.json')])
    refuses(['replay', 'record', 'farm', '--seed', '1', '--out', out], /cannot write/);
  assert.deepEqual(readdirSync(folder), before);
});
