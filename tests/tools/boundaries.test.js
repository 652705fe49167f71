import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { root, runToEnd, temporaryFolder } from "../support/process.js";

/** Puts each line in a file of its own, and gives the lines that the checker objects to. */
async function objections(cases) {
  const source = temporaryFolder();
  cases.forEach(([folder, line], index) => {
    const path = join(source, folder, `case${index}.cpp`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${line}\n`);
  });
  const { status, stdout } = await runToEnd("python3", [
    "-B",
    join(root, "tools/check_boundaries.py"),
    source,
  ]);
  assert.equal(status, stdout ? 1 : 0);
  return cases.filter((_, index) => stdout.includes(`/case${index}.cpp:1:`));
}

test("wrong includes and calls are found", async () => {
  const cases = [
    ["games/farm/rules", '#include "ui/theme.hpp"'],
    ["games/farm/rules", '#include "core/../ui/theme.hpp"'],
    ["games/farm/view", '#include "games/mines/rules/board.hpp"'],
    ["server", '#include "games/farm/view/sounds.hpp"'],
    ["server", '#include "gfx/palette.hpp"'],
    ["fair", '#include "platform/desktop/files.hpp"'],
    ["platform/web", '#include "platform/desktop/files.hpp"'],
    ["ui", "#include <SDL3/SDL.h>"],
    ["platform", "#include <boost/asio.hpp>"],
    ["platform/web", "#include <openssl/ssl.h>"],
    ["elsewhere", ""],
    ["core", "auto y = std::sin(x);"],
    ["games/farm/rules", "auto y = powf(x, 2);"],
    ["games/farm/bots", "std::ranges::sort(plants);"],
    ["games/farm/bots", "std::normal_distribution<float> spread;"],
    ["core", "#include <unordered_map>"],
    ["core", "#include <chrono>"],
    ["core", 'std::printf("hello");'],
  ];
  assert.deepEqual(await objections(cases), cases);
});

test("right ones, comments and texts are left alone", async () => {
  const cases = [
    ["games/farm/view", '#include "games/farm/rules/day.hpp"'],
    ["server", '#include "games/shooter/net/room.hpp"'],
    ["platform/desktop/net", "#include <openssl/ssl.h>"],
    ["lab", '#include "platform/desktop/offscreen.hpp"'],
    ["games/farm/view", "auto y = std::sin(x);"],
    ["games/farm/rules", "auto y = maths::sin(x) + std::sqrt(x); // not std::sin(x)"],
    ["core", 'std::ranges::stable_sort(names); auto text = "printf(";'],
  ];
  assert.deepEqual(await objections(cases), []);
});
