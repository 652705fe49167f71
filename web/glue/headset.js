/** @import { Bridge } from "./bridge.js" */
/** @typedef {{ sampleRate: number, frameSamples: number, bitrate: number, mostWaiting: number }} Format */

// As platform::Microphone.
const [OFF, ASKING, LIVE, CUT, REFUSED, MISSING, INSECURE, UNSUPPORTED] = Array(8).keys();
const OPUS = { codec: "opus", numberOfChannels: 1 };
const FRAME_MICROSECONDS = 20_000;
const CLEANING = { channelCount: 1, echoCancellation: true, noiseSuppression: true, autoGainControl: true };

/**
 * Some browsers cannot feed a microphone to a context of any rate but its own.
 * @param {MediaStream} stream
 * @param {number} [sampleRate]
 * @returns {[AudioContext, AudioNode]}
 */
function sourceOf(stream, sampleRate) {
  const context = new AudioContext({ sampleRate });
  try {
    return [context, context.createMediaStreamSource(stream)];
  } catch (error) {
    context.close();
    if (!sampleRate) throw error;
    return sourceOf(stream);
  }
}

/** One opening of the microphone, from asking for it to letting it go. */
class Recording {
  /** @type {{ opus: Uint8Array, level: number }[]} */
  spoken = [];
  #state = ASKING;
  #focused = false;
  /** @type {number[]} Of the frames that the encoder has yet to give back; -1 for one that is unwanted. */
  #levels = [];
  /** @type {MediaStreamTrack[]} */
  #tracks = [];
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioEncoder | undefined} */
  #encoder;
  #format;

  /** @param {Format} format */
  constructor(format) {
    this.#format = format;
    this.#open().catch(({ name }) => this.end(name === "NotAllowedError" ? REFUSED : MISSING));
  }

  /** The game is told when the focus moves, but not that a page has opened or come into view without it. */
  get state() {
    return this.#state === LIVE && !(this.#focused && document.hasFocus()) ? CUT : this.#state;
  }

  /** The stream is kept, since some browsers would ask the player again. @param {boolean} focused */
  follow(focused) {
    this.#focused = focused;
    for (const track of this.#tracks) track.enabled = focused;
    this.spoken = [];
    this.#levels.fill(-1);
  }

  /** @param {number} state */
  end(state) {
    this.#state = state;
    for (const track of this.#tracks) track.stop();
    if (this.#encoder?.state === "configured") this.#encoder.close();
    this.#context?.close();
    this.#context = undefined;
  }

  async #open() {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: CLEANING });
    this.#tracks = stream.getTracks();
    if (this.#state !== ASKING) return this.end(this.#state);
    this.#tracks[0].onended = () => this.end(MISSING);
    const [context, source] = sourceOf(stream, this.#format.sampleRate);
    this.#context = context;
    await context.audioWorklet.addModule(ASSETS.worklet.url);
    if (this.#state !== ASKING) return;

    const { sampleRate } = context;
    const node = new AudioWorkletNode(context, "microphone", {
      channelCount: 1,
      channelCountMode: "explicit",
      processorOptions: { frameSamples: Math.round((sampleRate * FRAME_MICROSECONDS) / 1e6) },
    });
    // It makes no sound, but not every browser runs a node that leads nowhere.
    source.connect(node).connect(context.destination);
    const encoder = new AudioEncoder({ output: (chunk) => this.#keep(chunk), error: () => this.end(MISSING) });
    this.#encoder = encoder;
    encoder.configure({ ...OPUS, sampleRate, bitrate: this.#format.bitrate, opus: { complexity: 5 } });
    let timestamp = 0;
    node.port.onmessage = (/** @type {MessageEvent<Float32Array<ArrayBuffer>>} */ { data }) => {
      if (this.state !== LIVE) return;
      this.#levels.push(Math.hypot(...data) / Math.sqrt(data.length));
      const shape = { sampleRate, numberOfChannels: 1, numberOfFrames: data.length };
      const frame = new AudioData({ ...shape, format: "f32", timestamp: (timestamp += FRAME_MICROSECONDS), data });
      encoder.encode(frame);
      frame.close();
    };
    this.#state = LIVE;
    this.follow(this.#focused);
  }

  /** @param {EncodedAudioChunk} chunk */
  #keep(chunk) {
    const level = this.#levels.shift() ?? 0;
    if (level < 0) return;
    const opus = new Uint8Array(chunk.byteLength);
    chunk.copyTo(opus);
    if (this.spoken.push({ opus, level }) > this.#format.mostWaiting) this.spoken.shift();
  }
}

/** One speaker's decoder. A bad packet closes a decoder, so the next packet gets another. */
class Ear {
  /** @type {AudioDecoder | undefined} */
  #decoder;
  /** @type {number[]} Of the frames that it has yet to give back. */
  #tags = [];
  #timestamp = 0;
  #format;
  #onHeard;

  /** @param {Format} format @param {(tag: number, samples: Float32Array) => void} onHeard */
  constructor(format, onHeard) {
    this.#format = format;
    this.#onHeard = onHeard;
  }

  /** @param {number} tag @param {Uint8Array} data */
  decode(tag, data) {
    if (this.#decoder?.state === "configured" && this.#tags.length > 2 * this.#format.mostWaiting)
      this.#decoder.close();
    if (this.#decoder?.state !== "configured") {
      this.#tags = [];
      this.#decoder = new AudioDecoder({ output: (sound) => this.#keep(sound), error() {} });
      this.#decoder.configure({ ...OPUS, sampleRate: this.#format.sampleRate });
    }
    this.#tags.push(tag);
    const timestamp = (this.#timestamp += FRAME_MICROSECONDS);
    this.#decoder.decode(new EncodedAudioChunk({ type: "key", timestamp, data }));
  }

  /** @param {AudioData} sound */
  #keep(sound) {
    const tag = this.#tags.shift();
    if (tag !== undefined && sound.numberOfFrames === this.#format.frameSamples) {
      const samples = new Float32Array(sound.numberOfFrames);
      sound.copyTo(samples, { planeIndex: 0, format: "f32-planar" });
      this.#onHeard(tag, samples);
    }
    sound.close();
  }
}

/** Whether this page has what voice needs; a browser may have WebCodecs and no Opus. @param {Format} format */
async function hasOpus({ sampleRate }) {
  if (!window.AudioEncoder || !window.AudioDecoder || !navigator.mediaDevices) return false;
  const ask = (/** @type {typeof AudioEncoder | typeof AudioDecoder} */ codec) =>
    codec.isConfigSupported({ ...OPUS, sampleRate });
  return (await Promise.all([AudioEncoder, AudioDecoder].map(ask))).every(({ supported }) => supported);
}

/**
 * The microphone and the codec, as platform::Headset has them.
 * @param {Bridge} bridge
 */
export function headsetHost(bridge) {
  /** @type {Format} The game states this as it starts. */
  let format;
  /** @type {Recording | undefined} */
  let recording;
  /** @type {Ear[]} */
  const ears = [];
  /** @type {[number, Float32Array][]} */
  const heard = [];
  /** @type {number | undefined} Why there can be no voice at all. */
  let lack = isSecureContext ? undefined : INSECURE;
  /** @type {boolean | undefined} */
  let able;
  let wish = { wanted: false, focused: true };

  function follow() {
    if (!wish.wanted) recording?.end(OFF);
    recording = wish.wanted && able ? (recording ?? new Recording(format)) : undefined;
    recording?.follow(wish.focused);
  }

  // The browser is not asked until the game first thinks of voice.
  async function examine() {
    able = false;
    able = await hasOpus(format).catch(() => false);
    if (!able) lack ??= UNSUPPORTED;
    follow();
  }

  return {
    /** @type {(...numbers: number[]) => void} */
    setVoiceFormat(sampleRate, frameSamples, bitrate, mostWaiting) {
      format = { sampleRate, frameSamples, bitrate, mostWaiting };
    },
    /** @param {number} wanted @param {number} focused */
    useMicrophone(wanted, focused) {
      wish = { wanted: Boolean(wanted), focused: Boolean(focused) };
      follow();
    },
    microphoneState() {
      if (able === undefined) examine();
      return lack ?? recording?.state ?? OFF;
    },
    postSpoken() {
      const frame = recording?.spoken.shift();
      if (frame) bridge.post(frame.opus);
      return frame?.level ?? -1;
    },
    /** @type {(...numbers: number[]) => void} */
    decodeVoice(speaker, number, opus, size) {
      // A hidden page is silent, and must not play what is stale when it comes back.
      if (!able || document.hidden) return;
      ears[speaker] ??= new Ear(format, (...frame) => {
        if (heard.push(frame) > ears.length * format.mostWaiting) heard.shift();
      });
      ears[speaker].decode((speaker << 16) | number, bridge.bytes(opus, size));
    },
    /** @param {number} address */
    takeHeard(address) {
      const [tag = -1, samples = []] = heard.shift() ?? [];
      bridge.floats(address, samples.length).set(samples);
      return tag;
    },
  };
}
