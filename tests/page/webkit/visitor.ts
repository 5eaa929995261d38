// Someone who uses the page in WebKit, by real keys and clicks. Any script error fails the test.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PROJECTOR, scratchFile, until } from "../harness";
import { HOME, send } from "./driver";

interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

type Property = "innerText" | "ariaLabel" | "value";

/** WebDriver's codes for the keys that have no letter. */
const KEYS: Partial<Record<string, string>> = {
  Backspace: "\uE003",
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
};

/** This driver shows no console, so the page notes its own errors, where a reload keeps them. */
const WATCHER = `{
  const note = (fault) => {
    sessionStorage.complaints = (sessionStorage.complaints ?? "") + fault + "\\n";
  };
  console.error = console.warn = note;
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note("refused " + event.blockedURI));
}`;

/** The text of a page, with the watcher and then any other script before its own. */
export function watched(path: string, script = ""): string {
  const text = readFileSync(path, "utf-8");
  assert(text.includes("</head>"));
  return text.replace("</head>", `<script>${WATCHER}</script><script>${script}</script></head>`);
}

/** The file: address of such a text. */
export function onDisk(name: string, text: string): string {
  return pathToFileURL(scratchFile(name, text)).href;
}

/** The selector of one of the program's controls. */
export function control(id: string, argument?: number): string {
  const which = argument === undefined ? "" : `[data-argument="${argument}"]`;
  return `[data-id="${id}"]${which}`;
}

export class Visitor {
  constructor(private readonly session: string) {}

  /** The function runs in the page, so it sees only its arguments. */
  evaluate<Words extends unknown[], Result>(
    work: (...words: Words) => Result,
    ...words: Words
  ): Promise<Awaited<Result>> {
    const script = `return (${work.toString()})(...arguments)`;
    return this.post("/execute/sync", { script, args: words });
  }

  async open(url: string): Promise<void> {
    await this.post("/url", { url });
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.post("/refresh");
    await this.ready();
  }

  async travel(way: "back" | "forward"): Promise<void> {
    await this.post("/" + way);
  }

  /** Gives the page this size, whatever the browser's toolbar takes. */
  async resize({ width, height }: Size): Promise<void> {
    await until(
      async () => {
        const toolbar = await this.evaluate(() => outerHeight - innerHeight);
        await this.post("/window/rect", { width, height: height + toolbar });
        return this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      },
      (found) => {
        assert.deepEqual(found, { width, height });
      },
    );
  }

  title(pattern: RegExp): Promise<string> {
    return matching(pattern, () => this.evaluate(() => document.title));
  }

  address(pattern: RegExp): Promise<string> {
    return matching(pattern, () => this.evaluate(() => location.hash.slice(1)));
  }

  text(selector: string, pattern: RegExp): Promise<string> {
    return this.property(selector, "innerText", pattern);
  }

  /** What a screen reader is told. */
  says(pattern: RegExp): Promise<string> {
    return this.text("#story", pattern);
  }

  label(selector: string, pattern: RegExp): Promise<string> {
    return this.property(selector, "ariaLabel", pattern);
  }

  value(selector: string, pattern: RegExp): Promise<string> {
    return this.property(selector, "value", pattern);
  }

  /** Separated by spaces, each as in Control+v. */
  async press(chords: string): Promise<void> {
    await this.idle();
    await this.strike(chords.split(" ").map(codesOf));
  }

  async type(text: string): Promise<void> {
    await this.idle();
    await this.strike(Array.from(text, (letter) => [letter]));
  }

  /** Waits for a job to show its progress, and presses Escape. */
  async cancelJob(): Promise<void> {
    await this.label(control("stop"), /^Cancel/);
    await this.strike([codesOf("Escape")]);
  }

  async click(...selectors: string[]): Promise<void> {
    for (const selector of selectors) {
      await this.idle();
      const actions = [
        { type: "pointerMove", duration: 0, ...(await this.middleOf(selector)) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  /** A PNG file, in Base64. */
  screenshot(): Promise<string> {
    return send("GET", this.session + "/screenshot");
  }

  /** The browser gives a download its name before it is whole, so this waits for all the bytes. */
  async downloads(name: string, expected: Buffer): Promise<void> {
    await until(
      () => readFileSync(join(HOME, name)),
      (found) => {
        assert(found.equals(expected), `${name} is not the command line's`);
      },
    );
    rmSync(join(HOME, name));
  }

  /** The errors since this was last asked. */
  takeComplaints(): Promise<string> {
    return this.evaluate(() => {
      const complaints = sessionStorage.getItem("complaints") ?? "";
      sessionStorage.removeItem("complaints");
      return complaints;
    });
  }

  private post<Value>(path: string, body: object = {}): Promise<Value> {
    return send("POST", this.session + path, body);
  }

  /** It is empty if there is no such element. */
  private property(selector: string, name: Property, pattern: RegExp): Promise<string> {
    const read = (selector: string, name: Property): string =>
      document.querySelector<HTMLInputElement>(selector)?.[name] ?? "";
    return matching(pattern, () => this.evaluate(read, selector, name));
  }

  /** The program has started once it has put the name of what it shows in the title. */
  private async ready(): Promise<void> {
    await this.title(/^plyscope - /);
  }

  /** On a busy machine even a small search shows its progress, and takes no input meanwhile. */
  private async idle(): Promise<void> {
    await this.label(control("stop"), /^$/);
  }

  private async strike(chords: string[][]): Promise<void> {
    const actions = chords.flatMap((held) => [
      ...held.map((value) => ({ type: "keyDown", value })),
      ...held.map((value) => ({ type: "keyUp", value })).reverse(),
    ]);
    await this.post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  private async middleOf(selector: string): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = await until(
      () => this.evaluate(boxOf, selector),
      (box) => {
        assert(box.width > 0, `nothing to click at ${selector}`);
      },
    );
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  }
}

/** Runs in the page. The box is empty if there is no such element. */
export function boxOf(selector: string): Box {
  const box = document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  return { x: box.x, y: box.y, width: box.width, height: box.height };
}

function codesOf(chord: string): string[] {
  return chord.split("+").map((key) => KEYS[key] ?? key);
}

function matching(pattern: RegExp, read: () => Promise<string>): Promise<string> {
  return until(read, (text) => {
    assert.match(text, pattern);
  });
}

/** Each test has a browser of its own, so that it starts with nothing stored. */
export function inWebKit(name: string, body: (visitor: Visitor) => Promise<void>): void {
  test(`${name} (webkit)`, async () => {
    const request = { capabilities: {} };
    const { sessionId } = await send<{ sessionId: string }>("POST", "/session", request);
    const session = "/session/" + sessionId;
    const visitor = new Visitor(session);
    try {
      await visitor.resize(PROJECTOR);
      await body(visitor);
      assert.equal(await visitor.takeComplaints(), "");
    } catch (failure) {
      // A script error is the likely cause of whatever else went wrong.
      console.log(await visitor.takeComplaints().catch(String));
      throw failure;
    } finally {
      await send("DELETE", session);
    }
  });
}
