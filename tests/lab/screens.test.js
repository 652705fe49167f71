import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { describe, test } from "node:test";

import { fullSweep, program, runToEnd, temporaryFolder } from "../support/process.js";
import { lab, refuses } from "./lab.js";

const quick = [
  ["--lang", "en", "--size", "1280x720"],
  ["--lang", "pt-BR", "--size", "390x844"],
  ["--lang", "es", "--size", "360x640", "--large-text"],
  ["--lang", "ja", "--size", "390x844"],
  ["--lang", "ru", "--size", "360x640", "--large-text"],
  ["--lang", "pt-BR", "--size", "640x360", "--large-text"],
];
const MOST_DRAW_CALLS = { flat: 20, shooter: 100 };
const SIZES = ["1280x720", "390x844", "360x640", "640x360"];
// These have room to spare, so they try the layout and not the words.
const ROOMY = ["1680x720", "768x1024"];
const sweep = readdirSync("locale").flatMap((language) =>
  (["en", "es", "pt-BR"].includes(language) ? [...SIZES, ...ROOMY] : SIZES).flatMap((size) => [
    ["--lang", language, "--size", size],
    ["--lang", language, "--size", size, "--large-text"],
  ]),
);

const folder = temporaryFolder();
const reports = new Map();

/** The lines of `shots`, which runs once for each list of options. */
function shots(...options) {
  const run = async () => {
    const command = ["shots", "--out", folder, "--no-gallery", ...options];
    const { status, stdout, stderr } = await runToEnd(program("quermesse-lab"), command);
    assert.equal(status, 0, stderr);
    return stdout.trim().split("\n").map((line) => JSON.parse(line));
  };
  if (!reports.has(`${options}`)) reports.set(`${options}`, run());
  return reports.get(`${options}`);
}

describe("every screen", { concurrency: availableParallelism() }, () => {
  test("is painted, and reports the same without a picture", async () => {
    const options = quick.at(-1);
    const painted = await shots(...options);
    for (const { file } of painted) {
      const png = readFileSync(file);
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, options[3]);
    }
    assert.deepEqual(await shots(...options, "--no-pictures"), painted);
  });

  for (const options of fullSweep ? sweep : quick) {
    test(`holds its text with ${options.join(" ")}`, async () => {
      const lines = await shots(...options, "--no-pictures");
      assert.ok(lines.length >= 25);
      for (const shot of lines) {
        assert.deepEqual([shot.clipped, shot.missing, shot.missing_keys], [[], "", []], shot.file);
        assert.deepEqual([shot.clipped_texts, shot.missing_glyphs], [0, 0]);
        const most = MOST_DRAW_CALLS[basename(shot.file).startsWith("shooter") ? "shooter" : "flat"];
        assert.ok(shot.draw_calls <= most && shot.triangles > 0 && shot.triangles <= 150_000, shot.file);
      }
    });
  }
});

test("there is a picture of each weapon, and several of each map", { skip: !fullSweep }, () => {
  const { status, stderr, lines } = lab("shots", "--out", temporaryFolder(), "--only", "shooter", "--size", "800x500");
  assert.equal(status, 0, stderr);
  const count = (prefix) => lines.filter((shot) => basename(shot.file).startsWith(prefix)).length;
  const [{ weapons, maps }] = lab("catalog", "shooter").lines;
  for (const { id } of weapons) assert.equal(count(`shooter-weapon-${id}.png`), 1, id);
  for (const { id } of maps) assert.ok(count(`shooter-map-${id}-`) >= 4, id);
  // The sheets of skins and dances have up to forty pigs, and are no screens of the game.
  const isSheet = (shot) => /^shooter-(skins-(?!parade)|dances-)/.test(basename(shot.file));
  for (const shot of lines) assert.ok(shot.draw_calls <= 100 && (shot.triangles <= 150_000 || isSheet(shot)), shot.file);
});

test("the smoke run plays every game by mouse and by touch", () => {
  const { status, lines } = lab("smoke");
  assert.deepEqual(
    lines.map((line) => line.trouble),
    Array(16).fill(""),
  );
  assert.equal(status, 0);
});

test("shots refuses what it cannot do", () => {
  const out = ["shots", "--out", temporaryFolder()];
  refuses([...out, "--size", "10x10"], /--size/);
  refuses([...out, "--size", "1280"], /--size/);
  refuses([...out, "--lang", "xx"], /--lang/);
  refuses([...out, "--only", "chess"], /chess/);
  refuses(["shots", "--out", "README.md/inside"], /folder/);
});
