// The web back end, through tests/platform/probe.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { launchChromium, openGame, phone } from "../support/browser.js";
import { root, until } from "../support/process.js";
import { startServer } from "../support/server.js";
import { awaitEvents, CARD, eventsOf, TEXT_WIDTH } from "./card.js";

const server = await startServer("--site", join(root, "build/web/probe-site"));
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.stop()]));

async function open(t, { query = "", ...options } = {}) {
  const game = await openGame(browser, `${server.url}/${query}`, {
    viewport: { width: 400, height: 240 },
    ...options,
  });
  t.after(async () => {
    await game.close();
    assert.deepEqual(game.errors, []);
  });
  return game;
}

const withScript = (script) => ({ prepare: (page) => page.addInitScript(script) });

/** Presses a key from the probe's table and gives the result. */
async function command(game, key) {
  const earlier = eventsOf(await game.inspect(), "result").length;
  await game.page.keyboard.press(key);
  return (await awaitEvents(game, earlier + 1, "result")).at(-1)[1];
}

/** Reads the canvas in the frame that drew it. */
const pixelsAt = ({ page }, points) =>
  page.evaluate(async (wanted) => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas");
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return wanted.map(({ x, y }) => [...copy.getImageData(x, y, 1, 1).data.slice(0, 3)]);
  }, points);

async function assertCard(game) {
  for (const [index, rgb] of (await pixelsAt(game, CARD)).entries()) {
    assert.ok(
      rgb.every((value, channel) => Math.abs(value - CARD[index].rgb[channel]) <= 3),
      `${rgb} at sample ${index}`,
    );
  }
}

test("paints the test card, and measures text as the desktop does", async (t) => {
  const game = await open(t);
  await assertCard(game);
  assert.ok(Math.abs((await game.inspect()).text_width - TEXT_WIDTH) < 0.1);
});

for (const scale of [1.25, 2, 3]) {
  test(`at a display scale of ${scale}, edges are sharp and clicks land on points`, async (t) => {
    const game = await open(t, { deviceScaleFactor: scale });
    assert.deepEqual((await game.inspect()).display, [400, 240, 400 * scale, 240 * scale]);
    const edge = [40 * scale - 1, 40 * scale].map((y) => ({ x: 5, y }));
    assert.deepEqual(await pixelsAt(game, edge), [
      [255, 0, 0],
      [0, 0, 0],
    ]);
    await game.page.mouse.click(100, 60);
    assert.deepEqual((await awaitEvents(game, 2, "button"))[0], ["button", 0, true, 100, 60]);
  });
}

test("follows the window's size", async (t) => {
  const game = await open(t);
  await game.page.setViewportSize({ width: 333, height: 401 });
  await game.until(({ display }) => display.join() === "333,401,333,401");
  await assertCard(game);
});

test("the picture returns after the context is lost, and no time passes meanwhile", async (t) => {
  const game = await open(t);
  await game.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
  });
  const { frames } = await game.inspect();
  await game.page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  assert.equal((await game.inspect()).frames, frames);
  await game.page.evaluate(() => window.loser.restoreContext());
  await awaitEvents(game, 1, "reset");
  await assertCard(game);
});

test("reports two mouse buttons held together, a release outside, and the wheel", async (t) => {
  const game = await open(t);
  const { mouse } = game.page;
  await mouse.move(50, 50);
  await mouse.down();
  await mouse.down({ button: "right" });
  await mouse.up({ button: "right" });
  await mouse.wheel(0, 100);
  await awaitEvents(game, 1, "wheel");
  await mouse.move(500, 50);
  await mouse.up();
  assert.deepEqual(await awaitEvents(game, 5, "button", "wheel"), [
    ["button", 0, true, 50, 50],
    ["button", 1, true, 50, 50],
    ["button", 1, false, 50, 50],
    ["wheel", 0, 100, false],
    ["button", 0, false, 500, 50],
  ]);
});

test("tells two fingers apart, and makes no mouse events of them", async (t) => {
  const game = await open(t, phone);
  await game.touch(50, 50, 0);
  await game.touch(200, 300, 1);
  await game.lift(1);
  await game.touch(90, 50, 0);
  await game.lift(0);
  const touches = await awaitEvents(game, 5, "touch", "move", "button");
  assert.deepEqual(
    touches.map((event) => event.slice(1, 4).join()),
    ["0,50,50", "0,200,300", "2,200,300", "1,90,50", "2,90,50"],
  );
  assert.deepEqual(
    touches.map((event) => event[4] === touches[0][4]),
    [true, false, false, true, true],
  );
  assert.equal((await game.inspect()).prefers[0], true);
});

test("takes the game's keys and leaves the browser its shortcuts", async (t) => {
  const game = await open(t);
  const taken = (init) =>
    game.page.evaluate(
      (each) => !dispatchEvent(new KeyboardEvent("keydown", { ...each, cancelable: true })),
      init,
    );
  for (const code of ["Space", "Tab", "ArrowDown"]) assert.ok(await taken({ code }), code);
  for (const init of [{ code: "F5" }, { code: "KeyR", ctrlKey: true }, { code: "ArrowLeft", altKey: true }]) {
    assert.ok(!(await taken(init)), init.code);
  }
  await game.page.keyboard.press("Shift+KeyW");
  assert.deepEqual((await awaitEvents(game, 10, "key"))[7], ["key", "KeyW", true, true, false]);
});

test("labels keys by the layout, or learns it where the browser will not say", async (t) => {
  const azerty = await open(
    t,
    withScript(() => {
      navigator.keyboard.getLayoutMap = async () =>
        new Map([
          ["KeyW", "z"],
          ["Semicolon", "m"],
          ["Digit1", "&"],
        ]);
    }),
  );
  assert.deepEqual((await azerty.inspect()).labels, ["Z", "M", "1", ""]);

  const abnt2 = await open(
    t,
    withScript(() => delete Navigator.prototype.keyboard),
  );
  assert.deepEqual((await abnt2.inspect()).labels, ["W", ";", "1", ""]);
  await abnt2.devTools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Semicolon", key: "ç" });
  await abnt2.until(({ labels }) => labels[1] === "Ç");
});

test("text is typed and composed only during entry, and Enter on a candidate sends nothing", async (t) => {
  const game = await open(t);
  const { keyboard } = game.page;
  await keyboard.type("no");
  await command(game, "Digit1");
  await keyboard.type("João Ç Vovô");
  await game.devTools.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await game.devTools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    code: "Enter",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await keyboard.insertText("日本");
  await game.devTools.send("Input.dispatchKeyEvent", { type: "keyUp", code: "Enter", key: "Enter" });
  await keyboard.press("Backspace");
  await command(game, "Escape");
  await keyboard.type("no");

  const state = await game.inspect();
  assert.equal(
    eventsOf(state, "text")
      .map(([, text]) => text)
      .join(""),
    "João Ç Vovô日本",
  );
  const composed = eventsOf(state, "composed").map(([, text]) => text);
  assert.deepEqual([composed[0], composed.at(-1)], ["にほん", ""]);
  const keys = eventsOf(state, "key").map(([, code]) => code);
  assert.deepEqual(
    keys.filter((code) => ["Enter", "Backspace"].includes(code)),
    ["Backspace", "Backspace"],
  );
});

test("copies, and pastes no more than the limit", async (t) => {
  const game = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await command(game, "Digit7");
  await until(
    () => game.page.evaluate(() => navigator.clipboard.readText()),
    (text) => text === "João Ç",
  );
  await game.page.evaluate(() => navigator.clipboard.writeText("🌽".repeat(9000)));
  await command(game, "Digit1");
  await game.page.keyboard.press("Control+KeyV");
  assert.deepEqual(await awaitEvents(game, 1, "text"), [["text", "🌽".repeat(4096)]]);
});

test("unplugging a gamepad releases its buttons and centres its sticks", async (t) => {
  const game = await open(t);
  await game.setGamepad({ held: [9], axes: [0.5, -1, 0, 0.125] });
  await awaitEvents(game, 2, "pad", "sticks");
  await game.setGamepad(null);
  assert.deepEqual(await awaitEvents(game, 5, "pad", "sticks", "unplugged"), [
    ["pad", 9, true],
    ["sticks", 0.5, -1, 0, 0.125],
    ["unplugged"],
    ["pad", 9, false],
    ["sticks", 0, 0, 0, 0],
  ]);
});

test("losing focus, hiding and leaving each give the game a chance to save", async (t) => {
  const game = await open(t);
  await game.page.evaluate(() => {
    dispatchEvent(new Event("blur"));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    localStorage.clear();
  });
  await awaitEvents(game, 2, "blur");
  await game.reload();
  assert.equal(await game.page.evaluate(() => localStorage.getItem("quermesse/farewell")), "bye");
});

test("storage keeps any bytes across a reload, and sets an oversized file aside unread", async (t) => {
  const game = await open(t);
  assert.equal(await command(game, "Digit3"), 0);
  assert.equal(await command(game, "Digit2"), true);
  assert.equal(await command(game, "Digit9"), true);
  await game.reload();
  assert.equal(await command(game, "Digit3"), "Vovô");

  // More than half the quota, so that no second copy fits.
  await game.page.evaluate(() => localStorage.setItem("quermesse/note", "x".repeat(4e6)));
  assert.equal(await command(game, "Digit3"), 1);
  assert.equal(await command(game, "Digit4"), true);
  assert.equal(await command(game, "Digit3"), 0);
  assert.equal(await game.page.evaluate(() => localStorage.getItem("quermesse/old").length), 4e6);
});

test("full or refused storage is reported", async (t) => {
  const full = await open(
    t,
    withScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    }),
  );
  assert.match(await command(full, "Digit2"), /full/);

  const refused = await open(
    t,
    withScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }),
  );
  assert.match(await command(refused, "Digit2"), /refused/);
  assert.equal(await command(refused, "Digit3"), 0);
});

test("exports a download, opens a picked file, and refuses a dropped 100 MB one unread", async (t) => {
  const game = await open(t);
  const [download] = await Promise.all([game.page.waitForEvent("download"), command(game, "Digit5")]);
  assert.equal(download.suggestedFilename(), "save.json");
  assert.equal(readFileSync(await download.path(), "utf8"), "Vovô");

  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), command(game, "Digit6")]);
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await awaitEvents(game, 1, "opened");
  await game.page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => console.error("It was read.");
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(100e6)], "huge.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  assert.deepEqual(await awaitEvents(game, 3, "exported", "opened"), [
    ["exported", true, "save.json"],
    ["opened", "mine.json", "{}", 0],
    ["opened", "huge.json", "", 1],
  ]);
});

test("enters and leaves full screen", async (t) => {
  const game = await open(t);
  for (const wanted of [true, false]) {
    await command(game, "Digit8");
    await game.until(({ fullscreen }) => fullscreen === wanted);
  }
});

for (const [output, gesture, options] of [
  ["worklet", ({ page }) => page.mouse.click(9, 9)],
  ["worklet", ({ page }) => page.touchscreen.tap(9, 9), phone],
  [
    "script",
    ({ page }) => page.keyboard.press("Space"),
    withScript(() => delete BaseAudioContext.prototype.audioWorklet),
  ],
]) {
  test(`sound starts through the ${output} on ${/\.(\w+)\(/.exec(gesture)[1]}`, async (t) => {
    const game = await open(t, options);
    assert.equal((await game.inspect()).audio.state, "waiting");
    await gesture(game);
    const { audio } = await game.until((state) => state.audio.frames > 20000);
    assert.deepEqual([audio.state, audio.output, audio.peak], ["running", output, 0.25]);
  });
}

test("the address chooses the game, the language and the server, and nonsense is ignored", async (t) => {
  const chosen = await open(t, {
    query: "?game=farm&lang=pt-br&server=https://fair.example",
    locale: "es-AR",
  });
  const { launch, languages } = await chosen.inspect();
  assert.deepEqual([launch, languages], [["farm", "pt-BR", "https://fair.example"], ["es-AR"]]);
  const nonsense = await open(t, { query: "?game=chess&lang=%FF&server=javascript:1" });
  assert.deepEqual((await nonsense.inspect()).launch, ["", "", ""]);
});
