import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** Runs the built lab. Every line of its standard output must be JSON. */
export function lab(...args) {
  const { status, stdout, stderr } = spawnSync('build/native/bin/quermesse-lab', args, { encoding: 'utf8' });
  const lines = args.includes('--help') ? [] : stdout.split('\n').filter(Boolean).map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines, result: lines.at(-1) };
}

export function succeeds(...args) {
  const { status, stderr, result } = lab(...args);
  assert.equal(status, 0, stderr);
  return result;
}

export function refuses(args, cause) {
  const { status, stdout, stderr } = lab(...args);
  assert.equal(status, 2, args.join(' '));
  assert.equal(stdout, '');
  assert.match(stderr, /^quermesse-lab: [^\n]+\n$/);
  assert.match(stderr, cause);
}
