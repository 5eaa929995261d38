// Runs WebKitGTK on a display of its own, and sends it the commands of W3C WebDriver.
import assert from "node:assert/strict";
import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { constants } from "node:os";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { scratchFile, until } from "../harness";

const LOOPBACK = "127.0.0.1";
/** With room for the largest page and the browser's toolbar. */
const SCREEN = "2000x1200x24";
const COMMAND_MILLISECONDS = 60_000;

/** The browser's home folder, which is also where it puts downloads. */
export const HOME = scratchFile("home");

const started: ChildProcess[] = [];
let driverAddress = "";

/** Each program leads a group, so that what it starts in turn ends with it. */
async function start(name: string, words: string[], options: SpawnOptions): Promise<ChildProcess> {
  const program = spawn(name, words, { ...options, detached: true });
  await once(program, "spawn");
  started.push(program);
  return program;
}

/** Ends the programs, and removes all the scratch files. */
export function stopDriver(): void {
  for (const { pid } of started.splice(0)) {
    try {
      if (pid) process.kill(-pid);
    } catch {
      // It has ended by itself.
    }
  }
  rmSync(dirname(HOME), { recursive: true, force: true, maxRetries: 5 });
}

function stopDriverAtExit(): void {
  process.on("exit", stopDriver);
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Xvfb finds a free display, and prints its number once it is ready. */
async function startDisplay(): Promise<string> {
  // Without -noreset it starts afresh between two browsers, and may turn the second away.
  const words = ["-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp", "-noreset"];
  const { stdout } = await start("Xvfb", words, { stdio: ["ignore", "pipe", "ignore"] });
  assert(stdout);
  for await (const number of createInterface(stdout)) return ":" + number;
  assert.fail("Xvfb ended before it had a display");
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startDriver(): Promise<void> {
  stopDriverAtExit();
  mkdirSync(HOME);
  // Nothing of the user's desktop: not its language, its theme, its proxy or its services.
  const env = {
    PATH: process.env["PATH"],
    HOME,
    DISPLAY: await startDisplay(),
    LANG: "C.UTF-8",
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
  };
  const port = await freePort();
  const words = [`--host=${LOOPBACK}`, `--port=${port}`];
  await start("WebKitWebDriver", words, { env, stdio: ["ignore", "ignore", "inherit"] });
  driverAddress = `http://${LOOPBACK}:${port}`;
  await until(
    () => send<{ ready: boolean }>("GET", "/status"),
    ({ ready }) => {
      assert(ready);
    },
  );
}

export async function send<Value>(method: string, path: string, body?: object): Promise<Value> {
  const signal = AbortSignal.timeout(COMMAND_MILLISECONDS);
  const reply = await fetch(driverAddress + path, { method, body: JSON.stringify(body), signal });
  const { value } = (await reply.json()) as { value: Value };
  assert(reply.ok, `${method} ${path}: ${JSON.stringify(value)}`);
  return value;
}
