// Joins the compiled game to the page. src/platform/web/ is the other half.
import create from "emscripten-output";

import { addressHost } from "./address.js";
import { Bridge } from "./bridge.js";
import { watchDisplay } from "./display.js";
import { filesHost } from "./files.js";
import { watchGamepads } from "./gamepad.js";
import { headsetHost } from "./headset.js";
import { keyLabelHost, listenToKeys } from "./keyboard.js";
import { languagesHost } from "./languages.js";
import { networkHost } from "./network.js";
import { painterHost } from "./painter.js";
import { pointerLockHost } from "./pointer-lock.js";
import { listenToPointers } from "./pointer.js";
import { Sound } from "./sound.js";
import { storageHost } from "./storage.js";
import { systemHost } from "./system.js";
import { textEntryHost } from "./text-entry.js";

const TENDING_MS = 1000;

/**
 * @typedef {object} Page
 * @property {HTMLCanvasElement} canvas
 * @property {HTMLInputElement} field
 * @property {import("../page/packs.js").Packs} packs
 * @property {(tag: string) => void} onLanguage
 * @property {() => void} onFirstFrame
 * @property {(error: unknown) => void} onCrash
 */

/** @param {BufferSource} code @returns {Promise<Wasm>} */
function instantiate(code) {
  return new Promise((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(code, imports)
          .then(({ instance }) => done(instance))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/**
 * After a trap the game's memory cannot be trusted, so nothing more may run in it, least of all a save.
 * @param {Wasm} wasm
 * @param {(error: unknown) => void} onCrash
 */
function haltOnCrash(wasm, onCrash) {
  let crashed = false;
  for (const [name, call] of Object.entries(wasm)) {
    if (!name.startsWith("_") || typeof call !== "function") continue;
    /** @param {unknown[]} values */
    const guarded = (...values) => {
      try {
        return crashed ? 0 : call(...values);
      } catch (error) {
        crashed = true;
        onCrash(error);
        throw error;
      }
    };
    Object.assign(wasm, { [name]: guarded });
  }
}

/** @param {Wasm} wasm */
function listenToFocus(wasm) {
  addEventListener("focus", () => wasm._focus_changed(true));
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => wasm._focus_changed(false));
  document.addEventListener("visibilitychange", () => wasm._focus_changed(!document.hidden));
}

/**
 * Every corner of a triangle carries the same flat values, so any may provide them. Metal and Direct3D are
 * slow unless it is the first.
 * @param {WebGL2RenderingContext | null} gl
 */
function preferFirstVertex(gl) {
  const extension = gl?.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

/**
 * Time stands still while the page is hidden or its graphics are lost.
 * @param {Wasm} wasm
 * @param {HTMLCanvasElement} canvas
 * @param {(seconds: number) => void} frame
 */
function loop(wasm, canvas, frame) {
  const gl = canvas.getContext("webgl2");
  preferFirstVertex(gl);
  let lost = false;
  /** @type {number | undefined} */
  let last;
  canvas.addEventListener("webglcontextlost", () => (lost = true));
  canvas.addEventListener("webglcontextrestored", () => {
    lost = false;
    preferFirstVertex(gl);
    wasm._graphics_reset();
  });
  document.addEventListener("visibilitychange", () => (last = undefined));

  requestAnimationFrame(function next(now) {
    const drawable = !lost && !gl?.isContextLost();
    if (drawable) frame((now - (last ?? now)) / 1000);
    last = drawable ? now : undefined;
    requestAnimationFrame(next);
  });
}

/**
 * Chrome slows a chain of timers in a hidden page to one a minute, which would lose a seat. A message
 * between each timer and the next breaks the chain.
 * @param {() => void} tend
 */
function keepTending(tend) {
  const { port1, port2 } = new MessageChannel();
  const wait = () => setTimeout(() => port2.postMessage(0), TENDING_MS);
  port1.onmessage = () => {
    wait();
    tend();
  };
  wait();
}

/**
 * @param {BufferSource} code
 * @param {Page} page
 * @returns {Promise<boolean>} False if the browser has no WebGL2.
 */
export async function start(code, { canvas, field, packs, onLanguage, onFirstFrame, onCrash }) {
  const wasm = await instantiate(code);
  const bridge = new Bridge(wasm);
  const fitDisplay = watchDisplay(wasm, canvas);
  let inspection = "";
  const tend = () => {
    if (document.hidden || canvas.getContext("webgl2")?.isContextLost()) wasm._tend();
  };
  const headset = headsetHost(bridge);
  const languages = languagesHost(bridge, packs, onLanguage);
  wasm.host = {
    ...bridge.host,
    ...painterHost(bridge, canvas),
    ...storageHost(bridge),
    ...filesHost(bridge),
    ...keyLabelHost(bridge),
    ...textEntryHost(bridge, canvas, field),
    ...pointerLockHost(canvas),
    ...systemHost(bridge),
    ...languages,
    ...addressHost(bridge),
    ...networkHost(bridge, tend),
    ...headset,
    reportDisplay: fitDisplay,
    /** @param {number} json @param {number} size */
    receiveInspection: (json, size) => void (inspection = bridge.text(json, size)),
  };
  if (wasm._main(0, 0) !== 0) return false;

  const sound = new Sound(bridge);
  // The player may have clicked while the game was loading.
  if (navigator.userActivation?.hasBeenActive) sound.start();
  haltOnCrash(wasm, (error) => {
    sound.stop();
    headset.useMicrophone(0, 0);
    onCrash(error);
  });
  listenToPointers(wasm, canvas);
  listenToKeys(bridge);
  listenToFocus(wasm);
  keepTending(tend);
  const pollGamepads = watchGamepads(wasm);
  const inspect = () => {
    wasm._inspect();
    return { ...JSON.parse(inspection), audio: sound.inspect() };
  };
  loop(wasm, canvas, (seconds) => {
    fitDisplay();
    pollGamepads();
    wasm._frame(seconds);
    if (window.quermesse || languages.awaitsLanguage()) return;
    window.quermesse = { inspect };
    onFirstFrame();
  });
  return true;
}
