import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/process.js";
import { lab, refuses, succeeds } from "./lab.js";

const arcade = (from, to) => ["farm", "arcade", "--from", `${from}`, "--to", `${to}`];

test("farm arcade prints a line a stage, and the first hundred meet their aims", () => {
  const { status, lines } = lab(...arcade(1, 100));
  assert.equal(status, 0);
  assert.equal(lines.length, 100);
  for (const [index, { stage, goal, boss, stars }] of lines.entries()) {
    assert.deepEqual([stage, boss, goal.kind === "boss"], [index + 1, stage % 10 === 0, stage % 10 === 0]);
    assert.ok(goal.target >= 1 && stars.good >= 1, `${stage}`);
    assert.ok(stage > 20 || stars.casual >= 1, `${stage}`);
    assert.ok(stars.idle <= (stage > 10 ? 0 : 2), `${stage}`);
  }
  assert.ok(lines.filter(({ stars }) => stars.good === 3).length >= 50);
});

test("a stage is the same alone as in a range, however far up", () => {
  for (const stage of [500, 5000, 1e9]) {
    const alone = succeeds(...arcade(stage, stage));
    assert.deepEqual(succeeds(...arcade(stage - 2, stage)), alone);
    assert.ok(alone.stars.good >= 1);
  }
});

test("farm arcade refuses a range that is none", () => {
  refuses(arcade(0, 3), /--from/);
  refuses(arcade(5, 4), /--to/);
  refuses(arcade("one", 4), /--from/);
  refuses(arcade(1, 1e6), /at most/);
  refuses(["farm", "arcade", "--from", "1"], /--to/);
});

for (const [target, flags] of Object.entries({ natively: [], "as WebAssembly": ["--wasm"] })) {
  const verify = (path) => lab("replay", "verify", path, ...flags);

  test(`a daily replay verifies ${target}, and an altered one does not`, () => {
    const path = join(temporaryFolder(), "daily.json");
    for (const date of ["2026-06-24", "2026-06-27", "2028-02-29"]) {
      const recorded = succeeds("replay", "record", "farm", "--daily", date, "--out", path);
      assert.ok(recorded.score > 0);
      assert.deepEqual(succeeds("replay", "verify", path, ...flags), recorded);
    }
    const replay = JSON.parse(readFileSync(path, "utf8"));
    const [{ input }] = replay.commands;
    const cut = (length) => ({ commands: [{ do: "day", input: input.slice(0, length) }] });
    for (const keys of [{ score: replay.score + 1 }, { seed: "daily-2028-03-01" }, { commands: [] }]) {
      writeFileSync(path, JSON.stringify({ ...replay, ...keys }));
      assert.equal(verify(path).status, 1);
    }
    for (const length of [-1, -4, -8, 4000, 0]) {
      writeFileSync(path, JSON.stringify({ ...replay, ...cut(length) }));
      assert.ok([1, 2].includes(verify(path).status), `${length}`);
    }
  });

  test(`the first daily replay still opens ${target}`, () => {
    const path = "tests/games/farm/fixtures/daily-replay-v1.json";
    const { score, hash } = JSON.parse(readFileSync(path, "utf8"));
    const { result } = verify(path);
    assert.deepEqual([result.score, result.hash], [score, hash]);
  });
}
