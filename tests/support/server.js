import { Child, program, temporaryFolder } from "./process.js";

/** Starts quermesse-server on a free loopback port. It has `url`, `port` and `stop()`. */
export async function startServer(...args) {
  const server = new Child(program("quermesse-server"), ["--port", "0", ...args], {
    QUERMESSE_DATA: temporaryFolder(),
  });
  // A public address is printed before its own.
  const lead = args.includes("--public-url") ? "and at " : "";
  const [, url, port] = await server.printed(new RegExp(`${lead}(http://127\\.0\\.0\\.1:(\\d+))\n`));
  return Object.assign(server, { url, port: Number(port) });
}
