// Plays ÓRBITA through whatever can report its state and press a control: a page or a window.

const STOP = "orbita.stop";
const numberOf = (ball) => ball.number ?? ball;

function* subsets(items, size) {
  if (size === 0) return yield [];
  for (const [index, item] of items.entries())
    for (const rest of subsets(items.slice(index + 1), size - 1)) yield [item, ...rest];
}

/** The places of the tray whose cells share the most rows and columns, and those of its strays. */
function survey({ card, now }) {
  const balls = now.tray.map((ball, place) => ({ place, cell: card.indexOf(numberOf(ball)) }));
  const useful = balls.filter(({ cell }) => cell >= 0);
  const inLine = ([a, b]) => a.cell % 5 === b.cell % 5 || Math.floor(a.cell / 5) === Math.floor(b.cell / 5);
  const pairs = (hand) => [...subsets(hand, 2)].filter(inLine).length;
  const [best] = [...subsets(useful, Math.min(4, useful.length))].sort((a, b) => pairs(b) - pairs(a));
  const places = (some) => some.map(({ place }) => place).slice(0, 4);
  return { hand: places(best.length > 0 ? best : balls), strays: places(balls.filter(({ cell }) => cell < 0)) };
}

/** Plays to the stop's end. `press(screen, id)` works a control. Gives each hand's preview and true score. */
export async function playStop(game, press) {
  const hands = [];
  for (;;) {
    const { run } = (await game.until((state) => state.orbita.counting === false)).orbita;
    if (run.phase !== "stop") return hands;
    const { hand, strays } = survey(run);
    const swapping = run.now.swaps > 0 && strays.length >= 3;
    const picks = swapping ? strays : hand;
    for (const place of picks) await press(STOP, `ball.${place}`);
    const { preview } = (await game.until((state) => state.orbita.picked.length === picks.length)).orbita;
    await press(STOP, swapping ? "swap" : "play");
    const after = (await game.until((state) => state.orbita.run.hash !== run.hash)).orbita.run;
    if (!swapping) hands.push({ foreseen: preview.score, scored: after.now.score - run.now.score });
  }
}

/** From the prologue of a new career to the first stop of a typed seed. `type(text)` enters it. */
export async function startSeed(game, press, type, seed) {
  await press("orbita.story", "next");
  await press(STOP, "menu");
  await press("orbita.menu", "speed.next");
  await press("orbita.menu", "title");
  await press("orbita.title", "seed");
  await press("orbita.seed", "code");
  await game.until((state) => state.typing);
  await type(seed);
  await game.until((state) => !state.typing);
  await press("orbita.seed", "start");
  await game.until((state) => state.orbita.code === seed.toUpperCase());
}
