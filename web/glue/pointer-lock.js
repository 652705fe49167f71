// As PointerLock numbers them.
const FREE = 0;
const ASKED = 1;
const HELD = 2;
const REFUSED = 3;

/**
 * Asks for the mouse's own counts, free of the system's acceleration, or else for what there is.
 * @param {HTMLCanvasElement} canvas
 */
async function request(canvas) {
  try {
    await canvas.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "NotSupportedError")) throw error;
    await canvas.requestPointerLock();
  }
}

/** @param {HTMLCanvasElement} canvas */
export function pointerLockHost(canvas) {
  let wanted = false;
  let state = FREE;
  let awaited = 0;
  const locked = () => document.pointerLockElement === canvas;
  const refuse = () => void (state = state === ASKED ? REFUSED : state);

  document.addEventListener("pointerlockchange", () => {
    // The answer may come after the game has changed its mind.
    if (locked() && !wanted) document.exitPointerLock();
    if (locked() && wanted) state = HELD;
    if (!locked() && state === HELD) state = FREE;
  });
  // Older browsers give no promise, and only this tells of their refusal.
  document.addEventListener("pointerlockerror", () => awaited > 0 || refuse());

  return {
    /** @param {number} on */
    lockPointer(on) {
      wanted = Boolean(on);
      state = wanted ? ASKED : FREE;
      if (!wanted) return void (locked() && document.exitPointerLock());
      awaited++;
      request(canvas)
        .then(() => void (state = state === ASKED && locked() ? HELD : state), refuse)
        .finally(() => awaited--);
    },
    pointerLock: () => state,
  };
}
