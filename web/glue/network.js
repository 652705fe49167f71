/** @import { Bridge } from "./bridge.js" */
/** @typedef {{ receivedBytes: number, queuedBytes: number, messageToll: number, patienceMs: number }} Limits */

// What postReply gives in place of a status.
const WAITING = -1;
const FAILED = 0;
// Browsers refuse more than 64 KiB, in all, of requests that are to outlive their page.
const KEEPALIVE_BYTES = 56_000;

/** Messages in order, up to a limit. */
class Queue {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #messages = [];
  #bytes = 0;
  #limits;

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @param {Uint8Array<ArrayBuffer>} message @returns {boolean} False if there is no room. */
  push(message) {
    const bytes = this.#bytes + message.length + this.#limits.messageToll;
    if (bytes > this.#limits.queuedBytes) return false;
    this.#bytes = bytes;
    this.#messages.push(message);
    return true;
  }

  shift() {
    const message = this.#messages.shift();
    if (message) this.#bytes -= message.length + this.#limits.messageToll;
    return message;
  }
}

/** A WebSocket that is asked what has come, as platform::Socket is. */
class Line {
  open = true;
  /** @type {WebSocket | undefined} */
  #socket;
  #early;
  #limits;

  /** @param {string} url @param {Limits} limits @param {() => void} onNews */
  constructor(url, limits, onNews) {
    this.inbox = new Queue(limits);
    this.#early = new Queue(limits);
    this.#limits = limits;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // Mixed content.
      this.open = false;
      return;
    }
    const socket = this.#socket;
    const deadline = setTimeout(() => this.#drop(), limits.patienceMs);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      clearTimeout(deadline);
      for (let message; (message = this.#early.shift()); ) socket.send(message);
    };
    socket.onmessage = ({ data }) => {
      const message = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
      if (message.length > limits.receivedBytes || !this.inbox.push(message)) this.#drop();
      onNews();
    };
    socket.onclose = () => {
      clearTimeout(deadline);
      this.open = false;
      onNews();
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} message A view of the game's memory. */
  send(message) {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.CONNECTING) {
      if (!this.#early.push(message.slice())) this.#drop();
    } else if (socket?.readyState === WebSocket.OPEN) {
      if (socket.bufferedAmount + message.length > this.#limits.queuedBytes) this.#drop();
      else socket.send(message);
    }
  }

  /** Closes once what was sent has gone out. If it has yet to open, nothing goes. */
  leave() {
    this.#drop();
  }

  #drop() {
    this.open = false;
    this.#socket?.close(1000);
  }
}

/** A request, and in time its reply. */
class Exchange {
  status = WAITING;
  body = new Uint8Array(0);
  #stopper = new AbortController();

  /**
   * @param {{ method: string, url: string, body: Uint8Array<ArrayBuffer>, token: string }} request
   * @param {Limits} limits
   */
  constructor({ method, url, body, token }, { patienceMs, receivedBytes }) {
    const deadline = setTimeout(() => this.abandon(), patienceMs);
    const sends = body.length > 0;
    this.lingers = method === "PUT";
    fetch(url, {
      method,
      body: sends ? body : null,
      headers: {
        ...(sends && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      redirect: sends || token ? "error" : "follow",
      keepalive: this.lingers && body.length < KEEPALIVE_BYTES,
      cache: "no-store",
      signal: this.#stopper.signal,
    })
      .then((response) => this.#read(response, receivedBytes))
      .catch(() => this.abandon())
      .finally(() => clearTimeout(deadline));
  }

  abandon() {
    this.status = FAILED;
    this.#stopper.abort();
  }

  /** @param {Response} response @param {number} mostBytes */
  async #read(response, mostBytes) {
    const reader = response.body?.getReader();
    const chunks = [];
    let size = 0;
    for (let chunk; (chunk = (await reader?.read())?.value); ) {
      size += chunk.length;
      if (size > mostBytes) return this.abandon();
      chunks.push(chunk);
    }
    this.body = new Uint8Array(await new Blob(chunks).arrayBuffer());
    this.status = response.status;
  }
}

/**
 * Sockets and requests, which the game holds by number.
 * @param {Bridge} bridge
 * @param {() => void} onNews Called when a socket gets a message or closes.
 */
export function networkHost(bridge, onNews) {
  /** @type {Limits} The game states these as it starts. */
  let limits;
  /** @type {Map<number, Line>} */
  const lines = new Map();
  /** @type {Map<number, Exchange>} */
  const exchanges = new Map();
  let last = 0;
  return {
    /** @type {(...numbers: number[]) => void} */
    setNetworkLimits(receivedBytes, queuedBytes, messageToll, patienceMs) {
      limits = { receivedBytes, queuedBytes, messageToll, patienceMs };
    },
    cameByHttps: () => location.protocol === "https:",
    /** @param {number} url @param {number} size */
    openSocket(url, size) {
      lines.set(++last, new Line(bridge.text(url, size), limits, onNews));
      return last;
    },
    /** @type {(...numbers: number[]) => void} */
    sendMessage: (number, bytes, size) => lines.get(number)?.send(bridge.bytes(bytes, size)),
    /** @param {number} number */
    postMessageFrom(number) {
      const message = lines.get(number)?.inbox.shift();
      if (message) bridge.post(message);
      return Boolean(message);
    },
    /** @param {number} number */
    isSocketOpen: (number) => Boolean(lines.get(number)?.open),
    /** @param {number} number */
    closeSocket(number) {
      lines.get(number)?.leave();
      lines.delete(number);
    },
    /** @type {(...numbers: number[]) => number} */
    beginFetch(method, methodSize, url, urlSize, body, size, token, tokenSize) {
      const request = {
        method: bridge.text(method, methodSize),
        url: bridge.text(url, urlSize),
        body: bridge.bytes(body, size).slice(),
        token: bridge.text(token, tokenSize),
      };
      exchanges.set(++last, new Exchange(request, limits));
      return last;
    },
    /** @param {number} number */
    postReply(number) {
      const exchange = exchanges.get(number);
      if (exchange && exchange.status > FAILED) bridge.post(exchange.body);
      return exchange?.status ?? FAILED;
    },
    /** @param {number} number */
    endFetch(number) {
      const exchange = exchanges.get(number);
      if (!exchange?.lingers) exchange?.abandon();
      exchanges.delete(number);
    },
  };
}
