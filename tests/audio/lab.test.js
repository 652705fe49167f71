import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { program, runToEnd, temporaryFolder } from "../support/process.js";

const HEADER_BYTES = 44;
const sounds = (folder) => runToEnd(program("quermesse-lab"), ["sounds", "--out", folder]);

test("lab sounds writes WAV files that are what its lines say", async () => {
  const { status, stdout } = await sounds(join(temporaryFolder(), "new"));
  assert.equal(status, 0);
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.ok(lines.filter(({ seconds }) => seconds >= 19).length >= 4);
  assert.ok(lines.filter(({ seconds }) => seconds < 5).length >= 13);
  for (const { file, seconds, peak } of lines) {
    const samples = new Int16Array(Uint8Array.from(readFileSync(file)).buffer, HEADER_BYTES);
    assert.ok(Math.abs(samples.length / 2 / 48000 - seconds) < 0.001, file);
    assert.ok(
      Math.abs(samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0) / 32767 - peak) < 0.001,
      file,
    );
  }
});

test("lab sounds exits 2 when the folder cannot be made", async () => {
  const { status, stdout, stderr } = await sounds(import.meta.filename);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /^.*cannot make the folder.*\n$/);
});
