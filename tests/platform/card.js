// What both back ends must make of the probe's test card and its report.

/** Points, and the colour there once the card is over black. */
export const CARD = [
  { x: 20, y: 20, rgb: [255, 0, 0] },
  { x: 60, y: 20, rgb: [0, 128, 0] },
  { x: 100, y: 20, rgb: [131, 0, 124] },
  { x: 127, y: 20, rgb: [255, 255, 0] },
  { x: 180, y: 20, rgb: [0, 255, 255] },
  { x: 166, y: 20, rgb: [0, 0, 0] },
];

/** The kerned width of the probe's sample text, on which HarfBuzz and the browser must agree. */
export const TEXT_WIDTH = 85.23;

export const eventsOf = ({ events }, ...kinds) => events.filter(([kind]) => kinds.includes(kind));

/** Waits until the probe has at least `count` events of these kinds, and gives them all. */
export async function awaitEvents(game, count, ...kinds) {
  return eventsOf(await game.until((state) => eventsOf(state, ...kinds).length >= count), ...kinds);
}
