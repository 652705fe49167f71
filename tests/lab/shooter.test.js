import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { lab, refuses, succeeds } from './lab.js';

const folder = mkdtempSync(join(tmpdir(), 'quermesse-shooter-'));
after(() => rmSync(folder, { recursive: true }));

const range = (line) => succeeds('shooter', 'range', ...line.split(' '));
const match = (line) => succeeds('shooter', 'match', ...line.split(' '));
const sum = (counts) => Object.values(counts).reduce((a, b) => a + b);

test('catalog lists the shop and the challenges', () => {
  const { shop, challenges } = succeeds('catalog', 'shooter');
  const count = (list, key, value) => list.filter((each) => each[key] === value).length;
  assert.deepEqual(['costume', 'piece', 'dance'].map((kind) => count(shop, 'kind', kind)), [8, 30, 8]);
  assert.deepEqual(shop[0], { id: 'party_hat', kind: 'piece', price: 40, slot: 'head' });
  assert.equal(new Set(shop.flatMap(({ slot }) => slot ?? [])).size, 7);
  assert.deepEqual(['easy', 'medium', 'hard'].map((tier) => count(challenges, 'tier', tier)), [20, 20, 20]);
  assert.deepEqual(
    challenges.find(({ id }) => id === 'waves_in_a_row'),
    { id: 'waves_in_a_row', tier: 'hard', deed: 'waves', goal: 12, mode: 'invasion', in_one_match: true, prize: 120 },
  );
});

test('catalog lists the weapons, and the maps with their modes', () => {
  const { weapons, maps, skins, dances, ...others } = succeeds('catalog', 'shooter');
  assert.equal(skins[0].id, 'classic');
  assert.deepEqual([skins.length, dances.length], [17, 11]);
  assert.deepEqual(
    dances.filter(({ price }) => price === 0).map(({ id }) => id),
    ['moonwalk', 'mewing', 'six_seven'],
  );
  assert.deepEqual(Object.keys(others), ['streaks', 'shop', 'challenges']);
  const inSlot = (name) => weapons.filter(({ slot }) => slot === name).length;
  assert.deepEqual(['primary', 'secondary', 'melee'].map(inSlot), [14, 5, 3]);
  assert.deepEqual(weapons.find(({ id }) => id === 'smg').falloff, { full_until: 8, least_from: 28, least: 0.35 });
  for (const { id, modes } of maps)
    for (const mode of modes) assert.equal(match(`--mode ${mode} --map ${id} --seconds 2`).seconds, 2);
});

test('catalog lists the killstreaks, and a match reports those that its bots called', () => {
  const { streaks } = succeeds('catalog', 'shooter');
  const figures = streaks.map(({ id, kills, seconds, health }) => `${id} ${kills} ${seconds} ${health}`);
  assert.deepEqual(figures, ['eye 3 10 0', 'missile 5 12 0', 'hawk 7 30 280', 'chopper 10 60 560', 'grill 13 40 420', 'nuke 15 5 0']);
  const line = '--mode domination --map yard --seconds 20 --streak nuke';
  const nuked = match(line);
  assert.deepEqual([nuked.ended, nuked.streaks.nuke.called], [true, 1]);
  assert.equal(match(`${line} --no-streaks`).ended, false);
});

test('shooter range gives damage, shots and seconds, or nulls out of reach', () => {
  const figures = (line) => Object.values(range(line));
  assert.deepEqual(range('--weapon rifle --distance 10 --aim body'), { damage_per_hit: 20, shots_to_kill: 5, seconds_to_kill: 0.4 });
  assert.deepEqual(figures('--weapon burst --distance 33 --aim body'), [27.2, 4, 0.433]);
  assert.deepEqual(figures('--weapon pump --distance 14 --aim head'), [15.3, 1, 0]);
  assert.deepEqual(figures('--weapon bow --distance 5 --aim body'), [33.8, 3, 3.1]);
  assert.deepEqual(figures('--weapon knife --distance 2 --aim body'), [null, null, null]);
  assert.deepEqual(figures('--weapon cannon --distance 10000 --aim head'), [null, null, null]);
});

test('shooter match plays to the result, alike for one seed', () => {
  const line = '--mode deathmatch --map yard --difficulty boar --seed';
  const result = match(`${line} 7`);
  assert.equal(result.ended, true);
  assert.ok(result.seconds < 300 && result.kills >= 20 && result.cpu_ms_per_s > 0);
  assert.equal(typeof result.winner, 'string');
  assert.deepEqual([result.objectives, result.stuck_events, result.ticks_inside_geometry], [0, 0, 0]);
  assert.equal(sum(result.kills_by_weapon), result.kills);
  assert.equal(sum(Object.values(result.kills_by_range).map(sum)), result.kills);
  assert.equal(match(`${line} 7`).hash, result.hash);
  assert.notEqual(match(`${line} 8`).hash, result.hash);
  assert.equal(match(`${line} 7 --seconds 400 --endless`).seconds, 400);
  const { ended, winner } = match(`${line} 7 --seconds 10`);
  assert.deepEqual([ended, winner], [false, null]);
});

test('shooter match reports each mode, and falls back from a map that does not suit it', () => {
  const bomb = match('--mode bomb --map yard --seconds 200');
  assert.equal(bomb.map, 'rodizio');
  assert.ok(bomb.plants > 0 && sum(bomb.rounds_won) === sum(bomb.scores));
  const invasion = match('--mode invasion --map haunted --bots 4 --difficulty piglet');
  assert.deepEqual([invasion.ended, invasion.winner], [true, 'horde']);
});

test('shooter plan draws a map', () => {
  const out = join(folder, 'plan.png');
  succeeds('shooter', 'plan', '--map', 'bar', '--mode', 'bomb', '--seconds', '30', '--out', out);
  assert.equal(readFileSync(out).toString('latin1', 1, 4), 'PNG');
});

test('the shooter commands refuse bad input', () => {
  const refused = (line, cause) => refuses(['shooter', ...line.split(' ')], cause);
  refused('range --weapon spoon --distance 1 --aim body', /--weapon/);
  refused('range --weapon rifle --distance 1 --aim foot', /body or head/);
  for (const distance of ['-1', 'nan', '1e9']) refused(`range --weapon rifle --distance ${distance} --aim body`, /--distance/);
  refused('match --mode tag --map yard', /--mode/);
  refused('match --mode deathmatch --map moon', /--map/);
  for (const option of ['--bots 0', '--bots 11', '--seconds 0', '--difficulty god'])
    refused(`match --mode deathmatch --map yard ${option}`, new RegExp(option.split(' ')[0]));
});

const path = join(folder, 'match.json');
const recorded = succeeds('replay', 'record', 'shooter', '--seed', 'torresmo', '--out', path);
const replay = JSON.parse(readFileSync(path, 'utf8'));
const journal = Buffer.from(replay.commands[0], 'base64');

for (const [target, flags] of Object.entries({ natively: [], 'as WebAssembly': ['--wasm'] })) {
  const verify = (keys) => {
    writeFileSync(path, JSON.stringify({ ...replay, ...keys }));
    return ['replay', 'verify', path, ...flags];
  };
  const withJournal = (...parts) => verify({ commands: [Buffer.concat(parts).toString('base64')] });

  test(`a match re-runs to its recorded result ${target}`, () => {
    assert.ok(recorded.score > 5 && recorded.score <= 20);
    assert.deepEqual(succeeds(...verify({})), recorded);
    assert.equal(lab(...verify({ score: 21 })).status, 1);
  });

  test(`a match from the first release still opens ${target}`, () => {
    const fixture = 'tests/games/shooter/fixtures/replay-v1.json';
    const old = JSON.parse(readFileSync(fixture, 'utf8'));
    const { status, result } = lab('replay', 'verify', fixture, ...flags);
    assert.deepEqual([result.game, result.score, result.hash], ['shooter', old.score, old.hash]);
    assert.equal(status, old.rules_version === replay.rules_version ? 0 : 1);
  });

  test(`a damaged match is refused ${target}`, () => {
    refuses(verify({ setup: { ...replay.setup, map: 'moon' } }), /is not a map/);
    refuses(verify({ setup: { ...replay.setup, seconds: 1e6 } }), /seconds/);
    for (const commands of [[], [7], ['?']]) refuses(verify({ commands }), /base64/);
    refuses(withJournal(Buffer.of(0xff), journal), /damaged/);
    refuses(withJournal(journal, Buffer.of(0)), /after the result/);
    const [joining, acting, leaving] = [journal.subarray(0, 5), Buffer.of(0x20), Buffer.of(0x40)];
    for (const repeated of [[acting], [leaving, joining]])
      refuses(withJournal(joining, ...Array(100).fill(repeated).flat()), /outrun the clock/);
    refuses(verify({ setup: { ...replay.setup, mode: 'explore' }, commands: [Buffer.alloc(200_000).toString('base64')] }), /too long/);
  });
}

test('netsim prints the same figures each time, and refuses what it cannot simulate', () => {
  const line = ['shooter', 'netsim', '--players', '10', '--rtt', '100', '--jitter', '20', '--seconds', '40'];
  const figures = succeeds(...line);
  assert.deepEqual(succeeds(...line), figures);
  assert.ok(figures.down_bytes_per_s > figures.up_bytes_per_s && figures.up_bytes_per_s > 0);
  assert.ok(figures.hit_agreement > figures.hit_agreement_with_the_fallen && figures.kills > 0);
  assert.equal(figures.corrections_per_minute, 0);
  assert.equal(succeeds('shooter', 'netsim', '--players', '1', '--seconds', '5').hit_agreement, null);
  refuses(['shooter', 'netsim', '--players', '11'], /--players/);
  refuses(['shooter', 'netsim', '--rtt', '-1'], /--rtt/);
});
