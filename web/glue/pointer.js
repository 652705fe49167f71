// As TouchChanged::Phase numbers them.
const PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 3 };
const MOUSE_BUTTONS = 5;
// Points for each of WheelEvent's units: pixels, lines and pages.
const WHEEL_UNITS = [1, 100 / 3, 600];

/**
 * Reports the mouse, the pen, fingers and the wheel, and keeps the browser from acting on them.
 * @param {Wasm} wasm
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointers(wasm, canvas) {
  let held = 0;

  /** @param {PointerEvent} event */
  function reportMouse({ type, buttons, offsetX, offsetY }) {
    if (type !== "pointercancel") wasm._mouse_moved(offsetX, offsetY);
    // A second button arrives as a move, so compare the whole set. Its bits are in MouseButton's order.
    const changed = held ^ buttons;
    held = buttons;
    for (let button = 0; button < MOUSE_BUTTONS; button++) {
      const bit = 1 << button;
      if (changed & bit) wasm._mouse_button_changed(button, (buttons & bit) !== 0, offsetX, offsetY);
    }
  }

  for (const type of /** @type {(keyof typeof PHASES)[]} */ (Object.keys(PHASES))) {
    canvas.addEventListener(type, (event) => {
      const { pointerId, offsetX, offsetY } = event;
      if (event.pointerType !== "touch") reportMouse(event);
      else wasm._touch_changed(pointerId, PHASES[type], offsetX, offsetY, event.timeStamp / 1000);
    });
  }

  canvas.addEventListener("pointerdown", (event) => {
    // Capturing brings the release even if it happens outside the window.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    // A page in a frame gets no keys until it has the focus.
    if (!document.hasFocus()) window.focus();
  });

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
