// ./run, in a copy of itself whose installers are pretend.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { runToEnd, temporaryFolder } from "../support/process.js";

function checkout(statuses) {
  const root = temporaryFolder();
  for (const file of ["run", "tools", "pixi.toml", "pixi-server.toml", "package-lock.json"]) {
    cpSync(file, join(root, file), { recursive: true });
  }
  mkdirSync(join(root, "bin"));
  for (const [name, status] of Object.entries(statuses)) {
    writeFileSync(join(root, "bin", name), `#!/bin/sh\nmkdir -p node_modules\nexit ${status}\n`, { mode: 0o755 });
  }
  const env = { PATH: `${root}/bin:/usr/bin:/bin`, QUERMESSE_CACHE: join(root, "cache") };
  const noDisplay = { DISPLAY: "", WAYLAND_DISPLAY: "", SDL_VIDEO_DRIVER: "" };
  return { root, run: (...args) => runToEnd(join(root, "run"), args, { ...env, ...noDisplay }) };
}

for (const verb of ["build", "build native", "build web", "lab smoke", "serve", "test", "lint"]) {
  test(`${verb} never takes a failed install for a finished one`, async () => {
    const noTools = checkout({ pixi: 1, npm: 0 });
    assert.match((await noTools.run(...verb.split(" "))).stderr, /tools could not be installed/);
    const cached = readdirSync(join(noTools.root, "cache"), { recursive: true });
    assert.ok(!cached.some((name) => name.endsWith(".ready")));

    const noPackages = checkout({ pixi: 0, npm: 1 });
    assert.equal((await noPackages.run(...verb.split(" "))).status, 2);
    assert.ok(!existsSync(join(noPackages.root, "node_modules/.installed")));
  });
}

test("help and mistakes need no tools", async () => {
  const { run } = checkout({ pixi: 1, npm: 1 });
  for (const args of [[], ["--help"], ["test", "--help"]]) assert.match((await run(...args)).stdout, /^Usage/);
  const mistakes = [
    [["dance"], /Unknown verb/],
    [["test", "--fast"], /only --full/],
    [["play"], /run serve/],
  ];
  for (const [args, cause] of mistakes) {
    const { status, stderr } = await run(...args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});
