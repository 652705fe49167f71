import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback line to a server's port, which can be cut. Set `target` before anything connects to `url`. */
export class Relay {
  target = 0;
  #sockets = new Set();
  #down = false;
  #listener = createServer({ noDelay: true }, (near) => {
    if (this.#down) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: this.target, noDelay: true });
    for (const [from, to] of [[near, far], [far, near]]) {
      this.#sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => this.#sockets.delete(from));
      from.pipe(to);
    }
  });

  static async start() {
    const relay = new Relay();
    await once(relay.#listener.listen(0, "127.0.0.1"), "listening");
    return Object.assign(relay, { url: `http://127.0.0.1:${relay.#listener.address().port}` });
  }

  /** Breaks every connection, and each new one until `mend`. */
  cut() {
    this.#down = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#down = false;
  }

  stop() {
    this.cut();
    this.#listener.close();
  }
}
