import assert from 'node:assert/strict';
import { test } from 'node:test';

import { lab, refuses, succeeds } from './lab.js';

test('every command and group has --help', () => {
  const subcommands = (path) => {
    const { status, stdout } = lab(...path, '--help');
    assert.equal(status, 0);
    assert.match(stdout, new RegExp(['quermesse-lab', ...path].join(' ')));
    const names = [...(stdout.split('SUBCOMMANDS:')[1] ?? '').matchAll(/^ {2}(\w+)/gm)].map((match) => match[1]);
    return names.flatMap((name) => [[...path, name].join(' '), ...subcommands([...path, name])]);
  };
  const all = subcommands([]);
  for (const name of ['catalog', 'replay record', 'replay verify', 'farm stats', 'farm balance']) assert.ok(all.includes(name), name);
});

test('bad command lines exit 2 with a one-line cause', () => {
  refuses([], /command is required/);
  refuses(['farm'], /command is required/);
  refuses(['dance'], /dance/);
  refuses(['catalog'], /GAME/);
  refuses(['catalog', 'chess\nboard'], /must be farm/);
  refuses(['farm', 'balance', '--skill', 'great', '--seed', '1'], /casual or good/);
  refuses(['farm', 'balance', '--skill', 'good', '--seed', 'x'.repeat(65)], /at most 64 bytes/);
  for (const field of ['0', '-1', '1.5', 'two', '', '99999999999']) refuses(['farm', 'stats', '--field', field], /--field/);
  for (const share of ['1.1', '-0.1', 'nan', '0,5']) refuses(['farm', 'stats', '--progress', share], /--progress/);
  for (const level of ['-1', '1.5', '', '2x']) refuses(['farm', 'stats', `hens=${level}`], /level of hens/);
  refuses(['farm', 'stats', 'tractor=1'], /no upgrade "tractor"/);
  refuses(['farm', 'stats', 'hens'], /UPGRADE=LEVEL/);
  refuses(['farm', 'stats', 'hens=1', 'hens=2'], /twice/);
  refuses(['farm', 'stats', '--field', '1', '--field', '2'], /--field/);
});

test('catalog lists the tables by id', () => {
  const { plants, upgrades, seed_bank: seedBank } = succeeds('catalog', 'farm');
  assert.deepEqual(
    plants.map(({ id, health, coins }) => `${id} ${health} ${coins}`),
    ['weed 2 1', 'burr 4 3', 'mushroom 7 6', 'toadstool 12 11', 'anthill 10 8', 'stump 25 25', 'golden 5 30'],
  );
  assert.equal(upgrades.length, 24);
  assert.equal(seedBank.length, 9);
  succeeds('farm', 'stats', ...[...upgrades, ...seedBank].map(({ id }) => `${id}=1`));
});

test('farm stats gives the formulas, counting fields and harvests from 1', () => {
  const line = '--field 3 sharp_hoe=12 strong_root=1 --harvest 2 --progress 0.5 boots=1 width=2 basket=2 fertilizer=6 nose=1';
  const stats = succeeds('farm', 'stats', ...line.split(' '));
  const expected = {
    damage: 5,
    strike_interval: 0.5,
    radius: 54,
    crit_chance: 0,
    stomp_damage: 15,
    stomp_radius: 72.9,
    stomp_cooldown: 0.322,
    coin_multiplier: 1.3 * 1.5 ** 3,
    magnet_radius: 50,
    spawn_rate: 4.65,
    max_plants: 49,
    stamina: 10,
    field_goal: 721,
    health_multiplier: 1.45 ** 2 * 1.4 * 1.6,
    infestation_chance: 0.5,
    replant_seeds: 3,
  };
  for (const [key, value] of Object.entries(expected)) assert.ok(Math.abs(stats[key] - value) < 1e-9, key);
});

test('farm stats stays finite at absurd levels', () => {
  const stats = succeeds('farm', 'stats', '--field', '99999', '--harvest', '99999', 'callus=999999', 'rhythm=999999');
  for (const [key, value] of Object.entries(stats)) assert.ok(Number.isFinite(value) && value >= 0, key);
});

test('farm balance plays the story, alike each time', () => {
  const args = ['farm', 'balance', '--skill', 'good', '--seed', '7'];
  const pace = succeeds(...args);
  const { lines, result } = lab(...args, '--trace');
  assert.deepEqual(result, pace);
  assert.equal(pace.finished, true);
  assert.ok(pace.longest_days_without_purchase <= 2);
  const days = lines.filter(({ harvest }) => harvest === 1);
  assert.equal(days.length, pace.days);
  assert.ok(Math.abs(days.reduce((sum, { seconds }) => sum + seconds, 0) / 60 - pace.minutes) < 0.02);
});
