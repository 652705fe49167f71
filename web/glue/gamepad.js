const BUTTONS = 16;
const AXES = 4;
// Some mice and keyboards pose as joysticks with an axis stuck at one end. They have few buttons.
const FEWEST_BUTTONS = 10;

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) =>
      pad && pad.buttons.length >= FEWEST_BUTTONS ? [pad] : [],
    );
  } catch {
    // Insecure pages and some frames may not use gamepads.
    return [];
  }
}

/**
 * Every connected pad feeds one, so that any of them can be picked up.
 * @param {Wasm} wasm
 * @returns {() => void} Call it each frame to report what changed.
 */
export function watchGamepads(wasm) {
  const held = new Array(BUTTONS).fill(false);
  let sticks = new Array(AXES).fill(0);
  let count = 0;

  return () => {
    const pads = connectedPads();
    if (pads.length < count) wasm._pad_unplugged();
    count = pads.length;
    for (let button = 0; button < BUTTONS; button++) {
      const down = pads.some(({ buttons }) => buttons[button]?.value > 0.5);
      if (down !== held[button]) wasm._pad_button_changed(button, down);
      held[button] = down;
    }
    const moved = sticks.map((_, axis) =>
      pads.reduce((most, { axes }) => (Math.abs(axes[axis]) > Math.abs(most) ? axes[axis] : most), 0),
    );
    if (moved.some((value, axis) => value !== sticks[axis])) {
      wasm._pad_sticks_moved(moved[0], moved[1], moved[2], moved[3]);
    }
    sticks = moved;
  };
}
