// The desktop back end in a real window, through tests/platform/probe.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { openWindow, startDisplay } from "../support/desktop.js";
import { program, runToEnd } from "../support/process.js";
import { awaitEvents, eventsOf, TEXT_WIDTH } from "./card.js";

const display = await startDisplay();
after(() => display.stop());

async function open(t, options) {
  const game = await openWindow(display, { name: "platform-probe", size: "400x320", ...options });
  t.after(() => game.stop());
  return game;
}

const probe = (args, env) => runToEnd(program("platform-probe"), args, env);

test("starts as the flags and the system's language say, even with no sound", async (t) => {
  const game = await open(t, {
    args: ["farm", "--lang", "PT-br"],
    env: { LANG: "es_AR.UTF-8", SDL_AUDIO_DRIVER: "none" },
  });
  const state = game.inspect();
  assert.deepEqual(state.launch, ["farm", "pt-BR", ""]);
  assert.equal(state.languages[0], "es-AR");
  assert.deepEqual(state.labels, ["W", ";", "1", ""]);
  assert.ok(Math.abs(state.text_width - TEXT_WIDTH) < 0.1);
  assert.match(game.stderr, /without sound/);
});

test("reports the mouse, the wheel and physical keys", async (t) => {
  const game = await open(t);
  await game.click(100, 60, 3);
  await game.xdotool("click", 5);
  await game.press("shift+w");
  const events = await awaitEvents(game, 7, "button", "wheel", "key");
  assert.deepEqual(events.slice(0, 3), [
    ["button", 1, true, 100, 60],
    ["button", 1, false, 100, 60],
    ["wheel", 0, 100, false],
  ]);
  assert.deepEqual(events[4], ["key", "KeyW", true, true, false]);
});

test("on a scaled display it has more pixels, and clicks land on points", async (t) => {
  const game = await open(t, { env: { SDL_VIDEO_X11_SCALING_FACTOR: "2" } });
  await game.until((state) => state.display.join() === "400,320,800,640");
  await game.click(200, 120);
  assert.deepEqual((await awaitEvents(game, 1, "button"))[0], ["button", 0, true, 100, 60]);
  await game.xdotool("windowsize", game.id, 900, 700);
  await game.until((state) => state.display.join() === "450,350,900,700");
});

test("types only during text entry, and pastes what it copied", async (t) => {
  const game = await open(t, { env: { LC_ALL: "C.UTF-8" } });
  await game.press("n", "7", "1");
  await awaitEvents(game, 2, "result");
  await game.press("V", "ctrl+v");
  const typed = await awaitEvents(game, 2, "text");
  assert.deepEqual(typed, [
    ["text", "V"],
    ["text", "João Ç"],
  ]);
});

test("with no dialogs, exports go to the data folder without replacing anything", async (t) => {
  const game = await open(t);
  writeFileSync(join(game.data, "save.json"), "precious");
  await game.press("5", "6");
  const place = join(game.data, "2-save.json");
  assert.deepEqual(await awaitEvents(game, 2, "exported", "opened"), [
    ["exported", true, place],
    ["opened", "", "", 3],
  ]);
  assert.equal(readFileSync(place, "utf8"), "Vovô");
  assert.equal(readFileSync(join(game.data, "save.json"), "utf8"), "precious");
});

for (const signal of ["SIGTERM", "SIGINT"]) {
  test(`${signal} lets the game save`, async (t) => {
    const game = await open(t);
    assert.deepEqual(eventsOf(game.inspect(), "blur"), []);
    assert.equal(await game.stop(signal), 0);
    assert.equal(readFileSync(join(game.data, "farewell"), "utf8"), "bye");
  });
}

test("a bad flag exits 2 with one line", async () => {
  const bad = [
    "chess",
    "--lang=xx",
    "--size=9x9",
    "--size=800",
    "--server=ftp://x",
    "--server=http://a@b",
    "--room=ABC",
    "--room=https://fair.test/",
    "https://fair.test/?sala=12345",
    "--hz=3",
    "--hz=61",
    "--hz=fast",
    "--data=LICENSE",
    "--what",
  ];
  for (const flag of bad) {
    const { status, stdout, stderr } = await probe([flag]);
    assert.deepEqual([status, stdout], [2, ""], flag);
    assert.match(stderr, /^quermesse: .+\n$/);
  }
});

test("help and the version need no display, and playing says that it does", async () => {
  const headless = {
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    XDG_RUNTIME_DIR: undefined,
    SDL_VIDEO_DRIVER: undefined,
  };
  assert.match((await probe(["--help"], headless)).stdout, /--lang/);
  assert.match((await probe(["--version"], headless)).stdout, /^quermesse \d+\.\d+\.\d+\n$/);
  const { status, stderr } = await probe([], headless);
  assert.equal(status, 1);
  assert.match(stderr, /no display/);
});
