// Cuts what the microphone hears into frames, and posts each to the page.

class Microphone extends AudioWorkletProcessor {
  filled = 0;

  /** @param {{ processorOptions: { frameSamples: number } }} options */
  constructor({ processorOptions }) {
    super();
    this.frame = new Float32Array(processorOptions.frameSamples);
  }

  /** @param {Float32Array[][]} inputs */
  process([[samples]]) {
    for (const sample of samples ?? []) {
      this.frame[this.filled++] = sample;
      if (this.filled < this.frame.length) continue;
      this.port.postMessage(this.frame);
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor("microphone", Microphone);
