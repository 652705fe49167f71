import { Child, program } from "./process.js";

/** Starts quermesse-server on a free loopback port. It has `url`, `port` and `stop()`. */
export async function startServer(...args) {
  const server = new Child(program("quermesse-server"), ["--port", "0", ...args]);
  const [, url, port] = await server.printed(/(http:\/\/127\.0\.0\.1:(\d+))\n/);
  return Object.assign(server, { url, port: Number(port) });
}
