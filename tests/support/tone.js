// Making a tone for a microphone, and finding it in what a speaker plays.

export const SAMPLE_RATE = 48000;

/** Seconds of a tone that comes in syllables, since a browser takes a steady one for noise. */
export function syllables(hertz, seconds) {
  return Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, index) => {
    const time = index / SAMPLE_RATE;
    return 0.5 * Math.sin(2 * Math.PI * hertz * time) * Math.max(0, Math.sin(2 * Math.PI * 2 * time)) ** 0.5;
  });
}

/** A mono WAV file of 16-bit samples. */
export function wav(samples) {
  const data = Buffer.from(Int16Array.from(samples, (sample) => sample * 32767).buffer);
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const pair = (low, high) => low | (high << 16);
  const format = numbers(16, pair(1, 1), SAMPLE_RATE, 2 * SAMPLE_RATE, pair(2, 16));
  const parts = ["RIFF", numbers(36 + data.length), "WAVEfmt ", format, "data", numbers(data.length), data];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** The loudest pitch from 200 to 1,500 Hz, to the nearest 10, and its greatest amplitude in any 50 ms. */
export function loudestTone(samples) {
  const span = SAMPLE_RATE / 20;
  let loudest = { hertz: 0, amplitude: 0 };
  for (let hertz = 200; hertz <= 1500; hertz += 10) {
    // Goertzel's algorithm.
    const turn = 2 * Math.cos((2 * Math.PI * hertz) / SAMPLE_RATE);
    for (let start = 0; start + span <= samples.length; start += span) {
      let [last, before] = [0, 0];
      for (let i = start; i < start + span; i++) {
        const next = samples[i] + turn * last - before;
        before = last;
        last = next;
      }
      const amplitude = (2 * Math.sqrt(last * last + before * before - turn * last * before)) / span;
      if (amplitude > loudest.amplitude) loudest = { hertz, amplitude };
    }
  }
  return loudest;
}
