// A server on loopback for the probe to talk to. The first folder of a path chooses how it behaves.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";

import { root, temporaryFolder } from "../support/process.js";

export const MEGABYTE = 1 << 20;
const [BINARY, CLOSE] = [2, 8];

/** A throw-away authority. `file` is its certificate, which `folder` holds under its hash too. */
export function makeAuthority(name) {
  const folder = temporaryFolder();
  const openssl = (line) => execFileSync("openssl", line.split(" "), { cwd: folder, stdio: "pipe" });
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc";
  openssl(`${request} -subj /CN=${name} -keyout authority.key -out authority.pem`);
  openssl("rehash .");
  return {
    folder,
    file: join(folder, "authority.pem"),
    issue(names = "DNS:localhost,IP:127.0.0.1,IP:::1", dates = "-days 1") {
      const extensions = `-addext subjectAltName=${names} -addext basicConstraints=CA:FALSE`;
      const signer = "-CA authority.pem -CAkey authority.key";
      openssl(`${request} -subj /CN=peer ${signer} ${extensions} ${dates} -keyout key -out cert`);
      return { key: readFileSync(join(folder, "key")), cert: readFileSync(join(folder, "cert")) };
    },
  };
}

function frame(payload, opcode = BINARY) {
  const body = Buffer.from(payload);
  const long = body.length > 125;
  const head = Buffer.alloc(long ? 10 : 2);
  head.set([0x80 | opcode, long ? 127 : body.length]);
  if (long) head.writeUInt32BE(body.length, 6);
  return Buffer.concat([head, body]);
}

/** Only short frames, which is all that the probe sends to a peer that reads. */
function readFrames(socket, onFrame) {
  let bytes = Buffer.alloc(0);
  socket.on("data", (more) => {
    bytes = Buffer.concat([bytes, more]);
    for (let end; bytes.length >= (end = 6 + (bytes[1] & 127)); bytes = bytes.subarray(end)) {
      const mask = bytes.subarray(2, 6);
      onFrame(
        bytes[0] & 15,
        bytes.subarray(6, end).map((byte, index) => byte ^ mask[index % 4]),
      );
    }
  });
}

const GREETINGS = {
  largest: (socket) => socket.write(frame(Buffer.alloc(MEGABYTE))),
  oversized: (socket) => socket.write(Buffer.concat([frame("first"), frame(Buffer.alloc(MEGABYTE + 1))])),
  flood: (socket) => Array.from({ length: 8 }, () => socket.write(frame(Buffer.alloc(MEGABYTE)))),
  curt: (socket) => socket.end(Buffer.concat([frame("go away"), frame([3, 232], CLOSE)])),
};

function upgrade(peer, request, socket) {
  const manner = request.url.split("/")[1];
  peer.requests.push({ url: request.url, host: request.headers.host, name: socket.servername });
  if (manner === "missing") return socket.end("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
  if (manner === "late" && !peer.answer) {
    for (const event of ["end", "close"]) socket.on(event, () => (peer.gone = true));
    return (peer.answer = () => upgrade(peer, request, socket));
  }
  const key = `${request.headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
  const accept = createHash("sha1").update(key).digest("base64");
  socket.write("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n");
  socket.write(`Sec-WebSocket-Accept: ${accept}\r\n\r\n`);
  Object.assign(peer, { say: (message) => socket.write(frame(message)), cut: () => socket.destroy() });
  if (manner === "deaf") return socket.pause();
  GREETINGS[manner]?.(socket);
  readFrames(socket, (opcode, payload) => {
    peer.heard.push(opcode === BINARY ? payload.toString("latin1") : opcode === CLOSE ? "closed" : opcode);
    if (socket.writableEnded) return;
    if (opcode === CLOSE) socket.end(frame(payload, CLOSE));
    else if (!GREETINGS[manner]) socket.write(frame(payload));
  });
}

function serveSite(path, response) {
  const name = /assets\/[\w.-]+$/.exec(path)?.[0] ?? "index.html";
  const file = join(root, "build/web/probe-site", name);
  const type = { html: "text/html", js: "text/javascript" }[name.split(".").at(-1)];
  response.writeHead(existsSync(file) ? 200 : 404, type && { "Content-Type": type });
  response.end(existsSync(file) ? readFileSync(file) : "");
}

async function answer(peer, request, response) {
  const { method, url, headers, socket } = request;
  if (!/\/api\b/.test(url)) return serveSite(url.split("?")[0], response);
  response.setHeader("Access-Control-Allow-Origin", "*").setHeader("Access-Control-Allow-Methods", "*");
  response.setHeader("Access-Control-Allow-Headers", "*, Authorization");
  if (method === "OPTIONS") return response.end();
  const [type, body] = [headers["content-type"], await text(request)];
  peer.requests.push({ method, url, host: headers.host, name: socket.servername, type, body, bearer: headers.authorization });
  const manner = url.split("/")[1];
  if (manner === "mute") return socket.on("close", () => peer.heard.push("abandoned"));
  if (manner === "moved") return response.writeHead(307, { Location: "/echo/api" }).end();
  response.statusCode = manner === "missing" ? 404 : 200;
  // In chunks, so that no header gives its size away.
  response.write({ largest: Buffer.alloc(MEGABYTE), oversized: Buffer.alloc(MEGABYTE + 1) }[manner] ?? method);
  response.end();
}

/**
 * Lasts for the test. It serves the probe's page too. `requests` and `heard` grow; once a socket is open,
 * `say(message)` and `cut()` act on it.
 */
export async function startPeer(t, { tls, host = "127.0.0.1" } = {}) {
  const peer = { requests: [], heard: [] };
  const server = tls ? https.createServer(tls) : http.createServer();
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  server.on("request", (request, response) => answer(peer, request, response));
  // The probe hangs up on a peer that misbehaves.
  server.on("upgrade", (request, socket) => upgrade(peer, request, socket.on("error", Boolean)));
  await once(server.listen(0, host), "listening");
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address();
  const at = (name) => `${tls ? "https" : "http"}://${name}:${port}`;
  return Object.assign(peer, { port, at, url: at(host.includes(":") ? `[${host}]` : host) });
}
