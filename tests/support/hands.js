// The mouse and keyboard of a page or a window, as a Gunner and a script want them.
import { findControl } from "./player.js";

/** Under the lock, only the differences between the mouse's places count. */
export function handsOnPage(game) {
  const at = [320, 180];
  const { mouse, keyboard } = game.page;
  return {
    async click(screen, id) {
      at.splice(0, 2, ...(await findControl(game, screen, id)));
      await mouse.click(...at);
    },
    move: (dx, dy) => mouse.move((at[0] += dx), (at[1] += dy)),
    key: (name, down) => keyboard[down ? "down" : "up"](name),
    button: (down) => mouse[down ? "down" : "up"](),
    respawn: () => keyboard.press("Space"),
    type: (text) => keyboard.insertText(text),
    enter: () => keyboard.press("Enter"),
  };
}

export function handsOnWindow(game) {
  return {
    click: async (screen, id) => game.click(...(await findControl(game, screen, id))),
    move: (dx, dy) => game.xdotool("mousemove_relative", "--", dx, dy),
    key: (name, down) => game.xdotool(down ? "keydown" : "keyup", name),
    button: (down) => game.xdotool(down ? "mousedown" : "mouseup", 1),
    respawn: () => game.press("space"),
    type: (text) => game.xdotool("type", "--", text),
    enter: () => game.press("Return"),
  };
}
