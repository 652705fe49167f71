const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Carries text and bytes across the boundary, where only numbers can be passed. */
export class Bridge {
  /** @type {Uint8Array[]} */
  #posted = [];
  /** The game states these as it starts. */
  limits = { fileBytes: 0, pastedCharacters: 0 };

  /** @param {Wasm} wasm */
  constructor(wasm) {
    this.wasm = wasm;
  }

  /**
   * A view of the game's memory, good until the next call into the game.
   * @param {number} address
   * @param {number} size
   */
  bytes(address, size) {
    return this.wasm.HEAPU8.subarray(address, address + size);
  }

  /** @param {number} address @param {number} [count] */
  floats(address, count) {
    return new Float32Array(this.wasm.HEAPU8.buffer, address, count);
  }

  /** @param {number} address @param {number} size */
  text(address, size) {
    return decoder.decode(this.bytes(address, size));
  }

  /**
   * Leaves a value for the game's take_text.
   * @param {string | Uint8Array} value
   */
  post(value) {
    this.#posted.push(typeof value === "string" ? encoder.encode(value) : value);
  }

  host = {
    postedSize: () => this.#posted[0].length,
    /** @param {number} address */
    takePosted: (address) => this.wasm.HEAPU8.set(this.#posted.shift() ?? [], address),
    /** @param {number} fileBytes @param {number} pastedCharacters */
    setLimits: (fileBytes, pastedCharacters) => {
      this.limits = { fileBytes, pastedCharacters };
    },
  };
}
