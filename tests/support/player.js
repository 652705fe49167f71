// Plays the fair through whatever can report its state and point at it: a page or a window.

const FIELDS = ["farm.day", "farm.stage", "farm.attempt"];

/** Waits for a lull and for the control to come to rest, as a person would, and gives its middle. */
export async function findControl(game, screen, id) {
  let last;
  const { controls } = await game.until((state) => {
    const here = state.screen === screen && state.controls[id];
    if (!here?.visible || !state.lull || state.frames === last?.frames) return false;
    const settled = last && Math.hypot(here.x - last.x, here.y - last.y, here.w - last.w) < 0.5;
    last = { ...here, frames: state.frames };
    return settled;
  });
  const { x, y, w, h } = controls[id];
  return [x + w / 2, y + h / 2];
}

/**
 * Steers toward the nearest plant until the day ends. `steer` gets where that plant and the circle are on
 * the screen. Gives the last sight of the day.
 */
export async function weed(game, steer) {
  let { frames, farm } = await game.until((state) => FIELDS.includes(state.screen) && state.farm.day);
  let day;
  while (farm.day) {
    day = farm.day;
    const { board, cursor, plants } = day;
    const gap = ({ x, y }) => Math.hypot(x - cursor.x, y - cursor.y);
    const onScreen = ({ x, y }) => [board.x + x * board.scale, board.y + y * board.scale];
    await steer(onScreen(plants.toSorted((a, b) => gap(a) - gap(b))[0] ?? cursor), onScreen(cursor));
    ({ frames, farm } = await game.until((state) => state.frames > frames + 1));
  }
  return day;
}
