// There is no Windows build (see docs/releases.md), so this keeps the code ready for one.
import assert from "node:assert/strict";
import { globSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fullSweep, runToEnd, temporaryFolder } from "../support/process.js";

// Their headers are the same on every system.
const LIBRARIES = ["SDL3", "GLES3", "KHR", "boost", "openssl", "CLI", "nlohmann", "opus", "fontconfig"];

test("all that touches the system compiles for Windows", { skip: !fullSweep }, async () => {
  const installed = join(process.env.QUERMESSE_PREFIX, "include");
  const linked = temporaryFolder();
  for (const library of LIBRARIES) symlinkSync(join(installed, library), join(linked, library));
  const folders = [linked, join(installed, "cairo"), join(installed, "harfbuzz")];
  const sources = globSync(["src/{core,platform}/*.cpp", "src/platform/desktop/**/*.cpp"]);
  assert.ok(sources.length > 20);
  const { status, stderr } = await runToEnd("x86_64-w64-mingw32-g++", [
    ...["-std=c++23", "-fsyntax-only", "-Isrc", '-DQUERMESSE_VERSION="0"'],
    ...folders.flatMap((folder) => ["-isystem", folder]),
    ...sources,
  ]);
  assert.equal(status, 0, stderr);
});
