import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fullSweep, program, temporaryFolder } from "../support/process.js";
import { lab, refuses, succeeds } from "./lab.js";

const RATE = 30;

test("the trailer lasts 45 to 60 seconds, and plays and sounds the same in every language", () => {
  const english = lab("film", "--rehearse");
  assert.equal(english.status, 0, english.stderr);
  const seconds = english.lines.reduce((sum, { frames }) => sum + frames / RATE, 0);
  assert.ok(seconds >= 45 && seconds <= 60, `${seconds} s`);
  assert.deepEqual(english.lines.flatMap((take) => take.faulty_texts), []);
  for (const language of fullSweep ? readdirSync("locale") : ["ru"]) {
    assert.deepEqual(lab("film", "--rehearse", "--lang", language).lines, english.lines, language);
  }
});

test("a film that cannot be made says why, and leaves an earlier one whole", () => {
  const [folder, tools] = [temporaryFolder(), temporaryFolder()];
  const short = ["film", "--only", "blast", "--height", "180"];
  refuses(["film"], /either --out or --rehearse/);
  refuses([...short, "--out", folder], /is not a file/);
  refuses([...short, "--out", join(folder, "none/film.mp4")], /cannot write/);

  const file = join(folder, "film.mp4");
  writeFileSync(file, "earlier");
  const fails = (cause) => {
    const { status, stderr } = spawnSync(program("quermesse-lab"), [...short, "--out", file], { env: { PATH: tools } });
    assert.equal(status, 2);
    assert.match(String(stderr), cause);
    assert.equal(readFileSync(file, "utf8"), "earlier");
    assert.deepEqual(readdirSync(folder), ["film.mp4"]);
  };
  fails(/cannot start ffmpeg/);
  writeFileSync(join(tools, "ffmpeg"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  fails(/ffmpeg takes every frame/);
});

test("two languages' films differ only where there is text, and have sound", { skip: !fullSweep }, () => {
  const decode = (file, ...format) =>
    execFileSync("ffmpeg", ["-loglevel", "error", "-i", file, ...format, "-"], { maxBuffer: 1 << 28 });
  const [english, japanese] = ["en", "ja"].map((language) => {
    const file = join(temporaryFolder(), "-a film.mp4");
    const { frames } = succeeds("film", "--only", "king", "--height", "360", "--lang", language, "--out", file);
    const pixels = decode(file, "-f", "rawvideo", "-pix_fmt", "gray");
    assert.equal(pixels.length, frames * 640 * 360);
    return { pixels, sound: decode(file, "-f", "s8") };
  });
  const changed = english.pixels.filter((grey, at) => Math.abs(grey - japanese.pixels[at]) > 32).length;
  const share = changed / english.pixels.length;
  assert.ok(share > 0 && share < 0.03, `${share} of the pixels differ`);
  assert.ok(english.sound.equals(japanese.sound));
  assert.ok(new Int8Array(english.sound).some((sample) => sample > 30));
});
