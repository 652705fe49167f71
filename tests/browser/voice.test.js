// Voice between Chromium pages and the desktop game, through a real server. Each microphone is a file with a
// tone of its own, and each test listens to what reaches the speaker.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { launchChromium, openGame } from "../support/browser.js";
import { openWindow, startDisplay } from "../support/desktop.js";
import { handsOnPage, handsOnWindow } from "../support/hands.js";
import { temporaryFolder, until } from "../support/process.js";
import { startServer } from "../support/server.js";
import { loudestTone, SAMPLE_RATE, syllables, wav } from "../support/tone.js";

const PAGE_HERTZ = 440;
const DESKTOP_HERTZ = 700;
const AUDIBLE = 0.02;

const pageMicrophone = join(temporaryFolder(), "microphone.wav");
writeFileSync(pageMicrophone, wav(syllables(PAGE_HERTZ, 2)));
const [server, browser, display] = await Promise.all([
  startServer("--threads", "1", "--log-level", "debug"),
  launchChromium(
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-audio-capture=${pageMicrophone}`,
    "--host-resolver-rules=MAP fair.test 127.0.0.1",
  ),
  startDisplay(),
]);
after(() => Promise.all([server.stop(), browser.close(), display.stop()]));

const savesOf = (name) => ({
  "settings.json": {
    format: "quermesse.settings",
    version: 1,
    data: { player_name: name, music_volume: 0, effects_volume: 0 },
  },
  "shooter.json": { format: "quermesse.shooter", version: 2, data: { preferences: { looks: "low", render_scale: 0.5 } } },
});

const makeRoom = async () => (await (await fetch(`${server.url}/api/rooms`, { method: "POST" })).json()).code;

class Player {
  /** `played` gives the last samples that went to the speaker. */
  constructor(game, hands, played) {
    Object.assign(this, { game, hands, played });
  }

  async sees(accept) {
    const { shooter } = await this.game.until((state) => state.shooter.online && accept(state.shooter.online.voice, state));
    return shooter.online.voice;
  }

  async choose(...choices) {
    for (const id of ["tab.voice", ...choices.map((choice) => `voice.${choice}`)]) await this.hands.click("shooter.lobby", id);
  }

  #hears(accept) {
    return until(async () => loudestTone(await this.played()), accept);
  }

  hearsTone(spoken) {
    return this.#hears(({ hertz, amplitude }) => amplitude > AUDIBLE && hertz === spoken);
  }

  hearsSilence() {
    return this.#hears(({ amplitude }) => amplitude < 1e-4);
  }
}

function prepareSavesAndTap(saves) {
  for (const [file, save] of Object.entries(saves)) localStorage[`quermesse/${file}`] ??= JSON.stringify(save);
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (this.numberOfInputs === 0 && target instanceof AudioDestinationNode)
      connect.call(this, (window.tap = new AnalyserNode(this.context, { fftSize: 32768 })));
    return connect.call(this, target);
  };
}

async function openPage(t, name, url, { script, ...options } = {}) {
  const prepare = async (page) => {
    await page.addInitScript(prepareSavesAndTap, savesOf(name));
    if (script) await page.addInitScript(script);
  };
  const game = await openGame(browser, url, { viewport: { width: 640, height: 360 }, prepare, ...options });
  t.after(() => game.close());
  const played = async () => {
    const text = await game.page.evaluate(() => {
      const samples = new Float32Array(32768);
      window.tap?.getFloatTimeDomainData(samples);
      return samples.join();
    });
    return text.split(",").map(Number);
  };
  return new Player(game, handsOnPage(game), played);
}

/** SDL's disk driver records from one file and plays into another, in the raw floats that the game asks for. */
async function openDesktop(t, name, link) {
  const data = temporaryFolder();
  for (const [file, save] of Object.entries(savesOf(name))) writeFileSync(join(data, file), JSON.stringify(save));
  const [input, output] = ["in.raw", "out.raw"].map((file) => join(temporaryFolder(), file));
  const second = Buffer.from(syllables(DESKTOP_HERTZ, 1).buffer);
  writeFileSync(input, Buffer.concat(Array(120).fill(second)));
  const env = {
    SDL_AUDIO_DRIVER: "disk",
    SDL_AUDIO_DISK_INPUT_FILE: input,
    SDL_AUDIO_DISK_OUTPUT_FILE: output,
  };
  const game = await openWindow(display, { data, args: [link], size: "640x360", env });
  t.after(() => game.stop());
  const played = () => {
    const stereoBytes = 8;
    const bytes = readFileSync(output).subarray(-stereoBytes * SAMPLE_RATE);
    return Float32Array.from({ length: bytes.length / stereoBytes }, (_, index) => bytes.readFloatLE(stereoBytes * index));
  };
  return new Player(game, handsOnWindow(game), played);
}

test("two pages and the desktop hear each other's tones, and only while they talk", async (t) => {
  const link = `${server.url}/?sala=${await makeRoom()}`;
  const ana = await openPage(t, "Ana", link, { permissions: ["microphone"] });
  const bia = await openPage(t, "Bia", link);
  const caio = await openDesktop(t, "Caio", link);
  await bia.choose();
  for (const each of [ana, bia, caio]) await each.sees(({ linked, status }) => linked && status === "mute");

  await ana.choose("all");
  assert.equal((await ana.sees(({ status }) => status === "push")).sent, 0);
  await ana.hands.key("k", true);
  for (const each of [bia, caio]) await each.hearsTone(PAGE_HERTZ);
  await bia.sees(({ speaking }) => speaking.join() === "0");
  await ana.hands.key("k", false);
  for (const each of [ana, bia, caio]) await each.hearsSilence();

  await caio.choose("all", "open");
  for (const each of [ana, bia]) await each.hearsTone(DESKTOP_HERTZ);
  await caio.choose("mute");
  await bia.hearsSilence();

  await ana.choose("open");
  await bia.hearsTone(PAGE_HERTZ);
  await ana.game.page.evaluate(() => dispatchEvent(new Event("blur")));
  const { sent } = await ana.sees(({ status }) => status === "cut");
  await bia.hearsSilence();
  assert.equal((await ana.sees(() => true)).sent, sent);
  await ana.game.page.evaluate(() => dispatchEvent(new Event("focus")));
  await bia.hearsTone(PAGE_HERTZ);

  // Packets that are not Opus spoil nothing that follows them.
  await ana.game.page.evaluate(() => {
    WebSocket.prototype.honestSend = WebSocket.prototype.send;
    WebSocket.prototype.send = function (bytes) {
      this.honestSend(this.url.endsWith("/voice") && bytes.length > 4 ? bytes.slice().fill(255, 4) : bytes);
    };
  });
  for (const each of [bia, caio]) await each.hearsSilence();
  await ana.game.page.evaluate(() => void (WebSocket.prototype.send = WebSocket.prototype.honestSend));
  for (const each of [bia, caio]) await each.hearsTone(PAGE_HERTZ);

  assert.deepEqual([...ana.game.errors, ...bia.game.errors], []);
  assert.match(await (await fetch(`${server.url}/metrics`)).text(), /^quermesse_voice_sockets 3$/m);
  const kept = await ana.game.page.evaluate(() => Object.values(sessionStorage).join());
  assert.match(server.stderr, /voice_opened/);
  assert.ok(!server.stderr.includes(/[0-9a-f]{32}/.exec(kept)[0]), "the log holds a token");
});

test("a page that cannot have a microphone says why, and stays in its room", async (t) => {
  const cases = {
    refused: [server.url, { permissions: [] }],
    missing: [server.url, { script: () => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"))) }],
    unsupported: [server.url, { script: () => delete window.AudioEncoder }],
    insecure: [`http://fair.test:${server.port}`, {}],
  };
  for (const [reason, [url, options]] of Object.entries(cases)) {
    await t.test(reason, async (each) => {
      const ana = await openPage(each, "Ana", `${url}/?sala=${await makeRoom()}`, options);
      await ana.choose("all");
      await ana.sees(({ status }, { toast, shooter }) => status === reason && toast && shooter.online.state === "connected");
      assert.deepEqual(ana.game.errors, []);
    });
  }
});
