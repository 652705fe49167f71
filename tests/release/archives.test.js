// The release archives, unpacked far from the checkout and its toolchain.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";

import { register } from "../support/account.js";
import { launchChromium, openGame } from "../support/browser.js";
import { openWindow, startDisplay } from "../support/desktop.js";
import { Child, fullSweep, runToEnd, temporaryFolder } from "../support/process.js";
import { sweep } from "../support/sweeper.js";

const home = join(temporaryFolder(), "a folder");

/** Every library that a running program has loaded must be the archive's or the system's. */
function assertSelfContained({ process: { pid } }) {
  const maps = readFileSync(`/proc/${pid}/maps`, "utf8");
  assert.ok(maps.includes(`${home}/`));
  assert.doesNotMatch(maps, /\.pixi\//);
}

describe("the archives", { skip: !fullSweep }, () => {
  before(() => {
    const dist = temporaryFolder();
    execFileSync("python", ["-B", "tools/make_packages.py", dist]);
    mkdirSync(join(home, "site"), { recursive: true });
    for (const name of readdirSync(dist)) {
      const cwd = name.endsWith(".zip") ? join(home, "site") : home;
      execFileSync("cmake", ["-E", "tar", "xf", join(dist, name)], { cwd });
    }
  });

  test("the game is played in a window, and goes in the menu", async (t) => {
    const display = await startDisplay();
    const name = join(home, "quermesse/quermesse");
    const game = await openWindow(display, { name, args: ["mines", "--lang", "ja"] });
    t.after(() => game.stop().then(() => display.stop()));
    const won = await sweep(game, { dig: (at) => game.click(...at), flag: (at) => game.click(...at, 3) });
    assert.equal(won.phase, "won");
    assertSelfContained(game);

    const data = temporaryFolder();
    assert.equal((await runToEnd(join(home, "quermesse/add-to-menu"), [], { XDG_DATA_HOME: data })).status, 0);
    const entry = readFileSync(join(data, "applications/quermesse.desktop"), "utf8").split("\n");
    for (const line of [`Exec="${name}"`, "Name[de]=Kirmes"]) assert.ok(entry.includes(line), line);
    assert.ok(existsSync(join(home, "quermesse/licences/cairo")));
  });

  test("whatever holds the site holds the licences of what is compiled into it", () => {
    for (const folder of ["site", "quermesse-server"]) {
      for (const name of ["emscripten.txt", "musl.txt", "libc++.txt", "nlohmann_json"]) {
        assert.ok(existsSync(join(home, folder, "licences", name)), `${folder}: ${name}`);
      }
    }
  });

  for (const [what, flags] of [["its own site", []], ["the zip's", ["--site", join(home, "site")]]]) {
    test(`the server serves ${what}, and keeps an account`, async (t) => {
      const name = join(home, "quermesse-server/bin/quermesse-server");
      const server = new Child(name, ["--port", "0", "--data", temporaryFolder(), ...flags]);
      const browser = await launchChromium();
      t.after(() => Promise.all([browser.close(), server.stop()]));
      const [, url] = await server.printed(/(http:\/\/127\.0\.0\.1:\d+)\n/);
      const game = await openGame(browser, url);
      await register(game, "Ana");
      await game.until(({ account }) => account.me?.nick === "Ana");
      assertSelfContained(server);
    });
  }
});
