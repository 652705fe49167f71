// Runs on the audio thread. It asks the page for blocks of sound by message, so it needs no shared
// memory and therefore no special headers from the host.

const BLOCK_FRAMES = 512;
// About 45 ms ahead. A page that runs late earns a longer queue, which shrinks again while all is well.
const FEWEST_BLOCKS = 4;
const MOST_BLOCKS = 14;
const CALM_BLOCKS_TO_SHRINK = 500;
// When sound runs out, the last sample sinks to silence, since a drop would click.
const SINK = 0.99;

class Speaker extends AudioWorkletProcessor {
  /** @type {Float32Array[]} Interleaved stereo. */
  queue = [];
  cursor = 0;
  requested = 0;
  wanted = FEWEST_BLOCKS;
  calmBlocks = 0;
  starved = true;
  left = 0;
  right = 0;

  constructor() {
    super();
    this.port.onmessage = (/** @type {MessageEvent<Float32Array>} */ { data }) => {
      this.queue.push(data);
      this.requested -= 1;
    };
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[left, right]]) {
    if (this.queue.length >= this.wanted - 1) this.starved = false;
    for (let i = 0; i < left.length; i++) {
      this.advance();
      left[i] = this.left;
      right[i] = this.right;
    }
    for (; this.queue.length + this.requested < this.wanted; this.requested++) {
      this.port.postMessage(BLOCK_FRAMES);
    }
    return true;
  }

  advance() {
    if (this.starved) {
      this.left *= SINK;
      this.right *= SINK;
      return;
    }
    const [block] = this.queue;
    this.left = block[this.cursor++];
    this.right = block[this.cursor++];
    if (this.cursor === block.length) this.finishBlock();
  }

  finishBlock() {
    this.queue.shift();
    this.cursor = 0;
    this.starved = this.queue.length === 0;
    if (this.starved) {
      this.wanted = Math.min(MOST_BLOCKS, this.wanted + 2);
      this.calmBlocks = 0;
    } else if (++this.calmBlocks % CALM_BLOCKS_TO_SHRINK === 0) {
      this.wanted = Math.max(FEWEST_BLOCKS, this.wanted - 1);
    }
  }
}

registerProcessor("speaker", Speaker);
