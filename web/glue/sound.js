/** @import { Bridge } from "./bridge.js" */

const SAMPLE_RATE = 48000;
const FALLBACK_FRAMES = 2048;
// Browsers differ on which of these lets a page make sound.
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

/** Plays the game's mixer from the first gesture on, and rests while the page is hidden. */
export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioNode | undefined} */
  #speaker;
  #frames = 0;
  #peak = 0;
  #stopped = false;
  #bridge;

  /** @param {Bridge} bridge */
  constructor(bridge) {
    this.#bridge = bridge;
    for (const gesture of GESTURES) addEventListener(gesture, () => this.start(), { capture: true });
    document.addEventListener("visibilitychange", () => this.#follow());
  }

  start() {
    // Starting without the browser's leave would only earn a warning.
    if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    if (!this.#context) {
      this.#context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
      this.#connect(this.#context);
    }
    this.#follow();
  }

  stop() {
    this.#stopped = true;
    this.#follow();
  }

  inspect() {
    const output = this.#speaker && (this.#speaker instanceof ScriptProcessorNode ? "script" : "worklet");
    return {
      state: this.#context?.state ?? "waiting",
      output: output ?? null,
      frames: this.#frames,
      peak: this.#peak,
    };
  }

  #follow() {
    const context = this.#context;
    const wanted = !document.hidden && !this.#stopped;
    if (!context || wanted === (context.state === "running")) return;
    // With no output device this fails, and the game goes on in silence.
    (wanted ? context.resume() : context.suspend()).catch(() => {});
  }

  /** @param {AudioContext} context */
  async #connect(context) {
    // Worklets need HTTPS or localhost, which play over a home network does not have.
    this.#speaker = await this.#worklet(context).catch(() => this.#scriptProcessor(context));
    this.#speaker.connect(context.destination);
  }

  /** @param {AudioContext} context */
  async #worklet(context) {
    await context.audioWorklet.addModule(ASSETS.worklet.url);
    const node = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0, outputChannelCount: [2] });
    node.port.onmessage = ({ data: frames }) => {
      const block = this.#render(frames).slice();
      node.port.postMessage(block, [block.buffer]);
    };
    return node;
  }

  /** @param {AudioContext} context */
  #scriptProcessor(context) {
    const node = context.createScriptProcessor(FALLBACK_FRAMES, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) => {
      const samples = this.#render(outputBuffer.length);
      for (const side of [0, 1]) {
        const channel = outputBuffer.getChannelData(side);
        for (let i = 0; i < channel.length; i++) channel[i] = samples[2 * i + side];
      }
    };
    return node;
  }

  /** @param {number} frames */
  #render(frames) {
    const samples = this.#bridge.floats(this.#bridge.wasm._render_audio(frames), 2 * frames);
    this.#frames += frames;
    for (const sample of samples) this.#peak = Math.max(this.#peak, sample);
    return samples;
  }
}
