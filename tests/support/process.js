// Starting programs, and waiting on state.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";

const leftovers = [];
process.once("exit", () => leftovers.reverse().forEach((clear) => clear()));

export const root = resolve(import.meta.dirname, "../..");
/** Whether this is `./run test --full`. A quick run sets the variable too, to 0. */
export const fullSweep = process.env.QUERMESSE_FULL === "1";
/** One that has been built, unless it is given by its whole path. */
export const program = (name) => resolve(root, "build/native/bin", name);

/**
 * Reads until `accept` likes the value, and gives that value. The time limit only turns a hang into a
 * failure that shows the last reading.
 */
export async function until(read, accept = Boolean, { seconds = 60 } = {}) {
  const deadline = performance.now() + seconds * 1000;
  for (;;) {
    const value = await read();
    if (value !== undefined && accept(value)) return value;
    if (performance.now() > deadline) {
      throw new Error(`Never saw ${accept}\nLast reading: ${inspect(value, { depth: 4 })}`);
    }
    await sleep(15);
  }
}

/** An empty folder that lasts as long as the tests of this file. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "quermesse-test-"));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A running program. `stdout` and `stderr` grow as it writes. */
export class Child {
  stdout = "";
  stderr = "";

  constructor(command, args, env = {}) {
    this.command = command;
    this.process = spawn(command, args, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const stream of ["stdout", "stderr"]) {
      this.process[stream].setEncoding("utf8").on("data", (text) => (this[stream] += text));
    }
    /** Gives the exit status, or the name of the signal that killed it. */
    this.ended = once(this.process, "close").then(
      ([status, signal]) => (this.outcome = status ?? signal),
      (error) => (this.outcome = error.message),
    );
    leftovers.push(() => this.process.kill());
  }

  assertRunning() {
    if (this.outcome !== undefined)
      throw new Error(`${this.command} ended with ${this.outcome}: ${this.stderr}`);
  }

  /** Waits for a pattern in the standard output, and gives the match. */
  printed(pattern) {
    return until(() => pattern.exec(this.stdout) ?? this.assertRunning());
  }

  stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return this.ended;
  }
}

/** Runs a program to its end. */
export async function runToEnd(command, args, env) {
  const child = new Child(command, args, env);
  return { status: await child.ended, stdout: child.stdout, stderr: child.stderr };
}
