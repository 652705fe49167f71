// Plays the shooter through whatever can report its state, move a locked mouse and press keys.
import { readFileSync } from "node:fs";

const RADIANS_PER_COUNT = 0.0022;
// Larger movements come in several reports, as a hand's do.
const LARGEST_REPORT = 150;

/** A stored save for a match that software GL can keep up with, against the given bots. */
export function easySave(preferences) {
  const { format, version } = JSON.parse(readFileSync("tests/games/shooter/fixtures/save-v1.json", "utf8"));
  const data = { preferences: { map: "yard", looks: "low", render_scale: 0.5, bots: 6, ...preferences } };
  return JSON.stringify({ format, version, data });
}

/** `hands` has `move(dx, dy)`, `key(name, down)`, `button(down)` and `respawn()`. */
export class Gunner {
  #firing = false;
  #walking = false;

  constructor(game, hands) {
    Object.assign(this, { game, hands });
  }

  async turn(yaw, pitch) {
    const [dx, dy] = [yaw / RADIANS_PER_COUNT, -pitch / RADIANS_PER_COUNT];
    const reports = Math.ceil(Math.hypot(dx, dy) / LARGEST_REPORT);
    for (let i = 0; i < reports; i++) await this.hands.move(Math.round(dx / reports), Math.round(dy / reports));
  }

  async fire(down) {
    if (this.#firing !== down) await this.hands.button((this.#firing = down));
  }

  async walk(down) {
    if (this.#walking !== down) await this.hands.key("w", (this.#walking = down));
  }

  /** Roams, and turns on the nearest pig in sight, until the match is as wanted. Gives that state. */
  async playUntil(done, { shoots = true } = {}) {
    let state = await this.game.until((seen) => seen.shooter.match);
    let last = state.shooter.match;
    while (!done(state.shooter.match)) {
      const { match } = state.shooter;
      if (match.ended) throw new Error(`the match ended first: ${JSON.stringify(match)}`);
      const [nearest] = match.in_sight.toSorted((a, b) => a.distance - b.distance);
      const alive = state.screen === "shooter.match" && match.locked;
      await this.fire(alive && shoots && Math.hypot(nearest?.turn, nearest?.lift) < 0.2);
      await this.walk(alive && (!(nearest?.distance < 10) || match.tick < 10));
      if (state.controls.respawn) await this.hands.respawn();
      if (alive && nearest) await this.turn(nearest.turn, nearest.lift);
      if (alive && !nearest && match.tick > last.tick + 30) {
        const moved = Math.hypot(match.position.x - last.position.x, match.position.z - last.position.z);
        await this.turn(moved < 1.5 ? 1.9 : 0, -match.pitch);
        last = match;
      }
      const { frames } = await this.game.inspect();
      state = await this.game.until((seen) => seen.frames > frames + 1);
    }
    await this.fire(false);
    await this.walk(false);
    return state;
  }
}

/** In Training: fells five targets, calls the minimap, and then steers the missile down. */
export async function earnAndUseStreaks(game, hands) {
  const gunner = new Gunner(game, hands);
  const matchWhere = async (accept) => (await game.until(({ shooter }) => accept(shooter.match))).shooter.match;
  const call = async () => {
    for (const down of [true, false]) await hands.key("f", down);
  };
  await gunner.playUntil(({ streak }) => streak.held.includes("missile"));
  await call();
  const { tick } = await matchWhere(({ streak }) => streak.eye);
  await matchWhere((match) => match.tick > tick + 10);
  await call();
  const { yaw } = await matchWhere(({ streak, pitch }) => streak.flying === "missile" && pitch < -1);
  await gunner.turn(0.2, 0);
  await matchWhere((match) => match.streak.flying === "missile" && Math.abs(match.yaw - yaw) > 0.05);
  await gunner.fire(true);
  await matchWhere(({ streak, pitch }) => streak.flying === null && pitch > -1);
  await gunner.fire(false);
}
