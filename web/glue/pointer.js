// As TouchChanged::Phase numbers them.
const PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 3 };
const MOUSE_BUTTONS = 5;
// Points for each of WheelEvent's units: pixels, lines and pages.
const WHEEL_UNITS = [1, 100 / 3, 600];

/**
 * The mouse's own reports, which the browser gathers into one event a frame. Apart, a flick can be told from
 * a spike. Some browsers leave their movement out, and then the whole is all there is.
 * @param {PointerEvent} event
 */
function reportsIn(event) {
  const parts = event.getCoalescedEvents?.() ?? [];
  const across = parts.reduce((sum, part) => sum + part.movementX, 0);
  const down = parts.reduce((sum, part) => sum + part.movementY, 0);
  return across === event.movementX && down === event.movementY ? parts : [event];
}

/**
 * Reports the mouse, the pen, fingers and the wheel, and keeps the browser from acting on them.
 * @param {Wasm} wasm
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointers(wasm, canvas) {
  let held = 0;
  /** @type {Set<number>} Those that began on the canvas. */
  const fingers = new Set();

  /** @param {PointerEvent} event @param {number} x @param {number} y */
  function reportMouse(event, x, y) {
    const { type, buttons } = event;
    if (document.pointerLockElement !== canvas) {
      if (type !== "pointercancel") wasm._mouse_moved(x, y);
    } else if (type === "pointermove") {
      for (const { movementX, movementY } of reportsIn(event)) wasm._mouse_turned(movementX, movementY);
    }
    // A second button arrives as a move, so compare the whole set. Its bits are in MouseButton's order.
    const changed = held ^ buttons;
    held = buttons;
    for (let button = 0; button < MOUSE_BUTTONS; button++) {
      const bit = 1 << button;
      if (changed & bit) wasm._mouse_button_changed(button, (buttons & bit) !== 0, x, y);
    }
  }

  /** @param {PointerEvent} event @param {number} phase @param {number} x @param {number} y */
  function reportFinger({ pointerId, timeStamp, target }, phase, x, y) {
    if (phase === PHASES.pointerdown && target === canvas) fingers.add(pointerId);
    if (fingers.has(pointerId)) wasm._touch_changed(pointerId, phase, x, y, timeStamp / 1000);
    if (phase >= PHASES.pointerup) fingers.delete(pointerId);
  }

  // The window hears a drag that leaves it. Pointer capture would not do: letting go of one button ends it.
  for (const type of /** @type {(keyof typeof PHASES)[]} */ (Object.keys(PHASES))) {
    addEventListener(type, (event) => {
      const { left, top } = canvas.getBoundingClientRect();
      if (event.pointerType === "touch")
        reportFinger(event, PHASES[type], event.clientX - left, event.clientY - top);
      else reportMouse(event, event.clientX - left, event.clientY - top);
    });
  }

  // A page in a frame gets no keys until it has the focus.
  canvas.addEventListener("pointerdown", () => document.hasFocus() || window.focus());

  canvas.addEventListener(
    "wheel",
    ({ deltaMode, deltaX, deltaY, ctrlKey }) =>
      wasm._wheel_turned(deltaX * WHEEL_UNITS[deltaMode], deltaY * WHEEL_UNITS[deltaMode], ctrlKey),
    { passive: true },
  );

  // In turn: stealing a text field's focus, going back a page, the menu, scrolling, and Safari's zooms.
  for (const type of ["mousedown", "mouseup", "contextmenu", "wheel", "touchstart", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}
