import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { lab, refuses, succeeds } from './lab.js';

const folder = mkdtempSync(join(tmpdir(), 'quermesse-mines-'));
after(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const generate = (line) => ['mines', 'generate', ...line.split(' ')];
const analyze = (name, content) => ['mines', 'analyze', file(name, content)];
const count = (rows, characters) => [...rows.join('')].filter((each) => characters.includes(each)).length;

function boards(line) {
  const { status, stderr, lines } = lab(...generate(line));
  assert.equal(status, 0, stderr);
  return lines.map(({ rows }) => rows);
}

test('analyze reads a text grid, an MBF and a RAWVF alike', () => {
  const grid = '..*..\n.....\n..*..\n';
  const found = succeeds(...analyze('grid.txt', grid));
  assert.deepEqual([found.width, found.height, found.mines, found.bbbv, found.openings], [5, 3, 2, 3, 2]);
  const others = {
    'board.mbf': Buffer.from([5, 3, 0, 2, 2, 0, 2, 2]),
    'game.rawvf': `RawVF_Version: Rev5\nWidth: 5\nHeight: 3\nMines: 2\nBoard:\n${grid.replaceAll('.', '0')}Events:\n0.00 start\n`,
    'São João.txt': Buffer.from(`\uFEFFMy board\r\n\r\n${grid.replaceAll('\n', ' \r\n')}`, 'utf16le'),
  };
  for (const [name, content] of Object.entries(others)) assert.deepEqual(succeeds(...analyze(name, content)), found, name);
});

test('analyze names what is wrong with a file', () => {
  refuses(['mines', 'analyze', join(folder, 'absent')], /cannot read/);
  refuses(analyze('empty.txt', ''), /empty/);
  refuses(analyze('ragged.txt', '*..\n..\n'), /ragged.*line 2/);
  refuses(analyze('cut.mbf', Buffer.from([5, 3, 0, 2, 0, 0, 4])), /truncated/);
  refuses(analyze('off.mbf', Buffer.from([5, 3, 0, 1, 5, 0])), /off the board/);
  refuses(analyze('wide.txt', '.'.repeat(101)), /too large/);
  refuses(analyze('huge.txt', '.'.repeat(2 ** 20 + 1)), /larger than the limit/);
});

const publicBoards = '../shared/data/mines-boards';
test('analyze gives the recorded 3BV of the public boards', { skip: !existsSync(publicBoards) && `${publicBoards} is absent` }, () => {
  const entries = readFileSync(join(publicBoards, 'index.tsv'), 'utf8').trim().split('\n').slice(1);
  assert.ok(entries.length > 0);
  for (const [name, ...recorded] of entries.map((entry) => entry.split('\t'))) {
    const { width, height, mines, bbbv } = succeeds('mines', 'analyze', join(publicBoards, name));
    assert.deepEqual([width, height, mines, bbbv], recorded.slice(0, 4).map(Number), name);
  }
});

test('generate repeats for a seed, and the boards of a run differ', () => {
  for (const line of ['--size 30x16 --mines 99 --first 3,15', '--size 30x16 --mines 99 --first 3,15 --no-guess']) {
    const run = boards(`${line} --seed a --count 20`);
    assert.equal(new Set(run.map(String)).size, 20);
    assert.deepEqual(boards(`${line} --seed a --count 2`), run.slice(0, 2));
    assert.notDeepEqual(boards(`${line} --seed b`)[0], run[0]);
    assert.deepEqual(boards(line), boards(`${line} --seed 1`));
    for (const rows of run) {
      assert.deepEqual([rows.length, count(rows, '*'), count(rows, '.')], [16, 99, 381]);
      assert.equal(rows[14].slice(2, 5) + rows[15].slice(2, 5), '......');
    }
  }
});

test('generate takes sides from 1 to 100', () => {
  assert.deepEqual(boards('--size 1x1 --mines 0 --first 0,0 --no-guess'), [['.']]);
  assert.deepEqual(boards('--size 3x1 --mines 2 --first 1,0'), [['*.*']]);
  assert.equal(count(boards('--size 100x100 --mines 2060 --first 99,99 --no-guess')[0], '*'), 2060);
});

test('catalog lists the shapes that generate deals, and a cell outside one is told the nearest inside', () => {
  const { shapes, sizes, bombs } = succeeds('catalog', 'mines');
  assert.equal(bombs.map(({ id }) => id).join(' '), 'gas cup grenade shock egg');
  assert.equal(shapes.map(({ id }) => id).join(' '), 'pen lake barn pig horseshoe trail racket snooker fan');
  assert.deepEqual(sizes.map(({ width, height, mines }) => `${width}x${height} ${mines}`), ['9x9 10', '16x16 40', '30x16 99']);
  for (const shape of shapes) {
    for (const [index, { cells, mines }] of shape.sizes.entries()) {
      const line = `--size ${sizes[index].width}x${sizes[index].height} --mines ${mines} --shape ${shape.id} --no-guess --first`;
      const nearest = /outside the \w+; the nearest cell inside is (\d+,\d+)/.exec(lab(...generate(`${line} 0,0`)).stderr);
      const [rows] = boards(`${line} ${nearest?.[1] ?? '0,0'}`);
      assert.deepEqual([count(rows, '*.'), count(rows, '*')], [cells, mines]);
      assert.equal(rows[0][0] === '-', nearest !== null);
      assert.equal(succeeds(...analyze('shape.txt', rows.join('\n'))).cells, cells);
    }
  }
});

test('generate names what is wrong with a request', () => {
  for (const size of ['9', '0x9', '9x101', '9x9x9', 'x', '9.5x9']) refuses(generate(`--size ${size} --mines 1 --first 0,0`), /--size/);
  for (const first of ['4', '4,', 'a,b', '1,2,3']) refuses(generate(`--size 9x9 --mines 1 --first ${first}`), /must be X,Y/);
  for (const first of ['9,0', '0,5', '0,-1']) refuses(generate(`--size 9x5 --mines 1 --first ${first}`), /off the board.*8,4/);
  for (const number of ['0', '100001']) refuses(generate(`--size 9x9 --mines 1 --first 0,0 --count ${number}`), /--count/);
  refuses(generate('--size 9x9 --mines 10 --first 4,4 --shape lake'), /outside the lake/);
  refuses(generate('--size 9x9 --mines 10 --first 4,4 --shape moon'), /pen, lake/);
  refuses(generate('--size 9x9 --mines 81 --first 4,4'), /too many mines/);
  refuses(generate('--size 9x9 --mines 78 --first 4,4 --no-guess'), /too dense/);
  refuses(generate('--size 9x9 --first 4,4'), /--mines/);
});

test("a seed's first board is the one that the game deals", () => {
  const path = join(folder, 'dealt.json');
  succeeds('replay', 'record', 'mines', '--seed', 'milho', '--out', path);
  const { commands } = JSON.parse(readFileSync(path, 'utf8'));
  const [rows] = boards(`--size 30x16 --mines 99 --no-guess --seed milho --first ${commands[0][1]},${commands[0][2]}`);
  assert.ok(commands.length > 100);
  for (const [kind, x, y] of commands) assert.equal(rows[y][x], kind === 0 ? '.' : '*');
});

for (const [target, flags] of Object.entries({ natively: [], 'as WebAssembly': ['--wasm'] })) {
  test(`a seeded game and a daily one re-run ${target}, and a changed one does not`, () => {
    for (const choice of [['--seed', 'pé de moleque'], ['--daily', '2026-06-24']]) {
      const path = join(folder, 'replay.json');
      const recorded = succeeds('replay', 'record', 'mines', ...choice, '--out', path);
      const replay = JSON.parse(readFileSync(path, 'utf8'));
      assert.deepEqual([recorded.game, recorded.score], ['mines', replay.commands.at(-1)[3]]);
      assert.deepEqual(succeeds('replay', 'verify', path, ...flags), recorded);
      const verify = (keys) => ['replay', 'verify', file('changed.json', JSON.stringify({ ...replay, ...keys })), ...flags];
      assert.equal(lab(...verify({ score: 1 })).status, 1);
      refuses(verify({ commands: [[0, 99, 99, 0]] }), /move 1/);
    }
  });
}
