// Drives the real page in a real browser. Any console error, and any request, fails the test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launch, type Browser, type Frame, type KeyInput, type Page } from "puppeteer-core";
import type { Viewport } from "puppeteer-core";

export const { PLYSCOPE = "", PLYSCOPE_PAGE = "", BROWSER = "chromium" } = process.env;
export const IS_CHROMIUM = BROWSER === "chromium";
export const BLANK = pathToFileURL(PLYSCOPE_PAGE).href;
export const PROJECTOR = { width: 1024, height: 768 };
export const UPRIGHT = { width: 390, height: 844, deviceScaleFactor: 2, hasTouch: true };
export const SIDEWAYS = { ...UPRIGHT, width: 844, height: 390 };

const SCRATCH = mkdtempSync(join(tmpdir(), "plyscope-page-"));
let browser: Promise<Browser> | undefined;

export function scratchFile(name: string, text?: string): string {
  if (text !== undefined) writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

export function native(...words: string[]): Buffer {
  return execFileSync(PLYSCOPE, words, { maxBuffer: 1 << 30, stdio: "pipe" });
}

/** The address of the page that the command line exports. */
export function exported(...words: string[]): string {
  native("export", ...words, "-o", scratchFile("exported.html"));
  return pathToFileURL(scratchFile("exported.html")).href;
}

export async function until<Result>(
  look: () => Promise<Result> | Result,
  check: (found: Result) => void,
): Promise<Result> {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      const found = await look();
      check(found);
      return found;
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await sleep(25);
    }
  }
}

export function startBrowser(preferences: Record<string, unknown> = {}): Promise<Browser> {
  const program = execFileSync("which", [IS_CHROMIUM ? "chromium" : "firefox-esr"]);
  const quiet = ["--disable-component-update", "--disable-quic", "--no-proxy-server"];
  return launch({
    browser: IS_CHROMIUM ? "chrome" : "firefox",
    executablePath: program.toString().trim(),
    args: IS_CHROMIUM ? [...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] : [],
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": join(SCRATCH, "downloads"),
      "browser.download.alwaysOpenPanel": false,
      "dom.events.testing.asyncClipboard": true,
      ...preferences,
    },
  });
}

export async function stopBrowser(): Promise<void> {
  await (await browser)?.close();
  rmSync(SCRATCH, { recursive: true, force: true });
}

/** A static host, with each path's text. */
export async function serve(files: Record<string, string>, headers = {}): Promise<string> {
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": "text/html", ...headers });
    response.end(files[request.url ?? ""]);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

export class Visitor {
  readonly complaints: string[] = [];
  /** Where the program is: the page itself, or a frame in it. */
  frame: Frame;
  private readonly visited = new Set<string>();

  constructor(readonly page: Page) {
    this.frame = page.mainFrame();
    page.on("console", (message) => {
      if (["error", "warn"].includes(message.type())) this.complaints.push(message.text());
    });
    page.on("pageerror", (fault) => this.complaints.push(String(fault)));
    page.on("request", (request) => {
      const url = request.url().replace(/#.*/s, "");
      if (!/^(data|blob):/.test(url) && !this.visited.has(url)) this.complaints.push(url);
    });
  }

  allow(url: string): void {
    this.visited.add(url.replace(/#.*/s, ""));
  }

  async open(url: string, viewport: Viewport = PROJECTOR): Promise<void> {
    this.allow(url);
    await this.page.goto("about:blank");
    await this.page.setViewport(viewport);
    await this.page.goto(url);
    await this.ready();
  }

  /** Opens the page at that address in a frame of a static site, whose own page is long. */
  async openFramed(address: string, viewport: Viewport, sandbox = ""): Promise<void> {
    const site = await serve({
      "/": `<!DOCTYPE html><meta name="viewport" content="width=device-width">
        <link rel="icon" href="data:,"><body style="margin:0;height:4000px">
        <iframe src="page.html#${address}" ${sandbox} style="border:0;width:100%;height:700px">`,
      "/page.html": readFileSync(PLYSCOPE_PAGE, "utf-8"),
    });
    this.allow(site + "/");
    this.allow(site + "/page.html");
    await this.page.setViewport(viewport);
    await this.page.goto(site);
    await this.enterFrame();
  }

  async enterFrame(): Promise<void> {
    const frame = await (await this.page.$("iframe"))?.contentFrame();
    assert(frame);
    this.frame = frame;
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.frame.waitForSelector("[data-id]");
  }

  title(pattern: RegExp): Promise<string> {
    return until(() => this.frame.title(), matches(pattern));
  }

  /** What a screen reader is told. */
  says(pattern: RegExp): Promise<string> {
    const lines = (): string =>
      Array.from(document.querySelectorAll("#story p"), (line) => line.textContent).join("\n");
    return until(() => this.frame.evaluate(lines), matches(pattern));
  }

  address(pattern: RegExp): Promise<string> {
    return until(() => this.frame.evaluate(() => location.hash.slice(1)), matches(pattern));
  }

  /** Separated by spaces, each as in Control+v. */
  async press(keys: string): Promise<void> {
    for (const chord of keys.split(" ")) {
      const held = chord.replace("Space", " ").split("+") as KeyInput[];
      for (const key of held) await this.page.keyboard.down(key);
      for (const key of held.reverse()) await this.page.keyboard.up(key);
    }
  }

  /** Not by $$eval, which asks the browser once for each element, and is slow in Firefox. */
  names(): Promise<string[]> {
    return this.frame.evaluate(() =>
      Array.from(document.querySelectorAll("[data-id]"), (control) => control.ariaLabel ?? ""),
    );
  }

  async place(name: string | RegExp): Promise<Place> {
    const isIt = (other: string): boolean =>
      typeof name === "string" ? other === name : name.test(other);
    const names = await until(
      () => this.names(),
      (all) => {
        assert(all.some(isIt), `no ${String(name)} among ${all.join(" | ")}`);
      },
    );
    return this.frame.evaluate((index) => {
      const control = document.querySelectorAll("[data-id]")[index];
      if (!control) throw new Error("the control has gone");
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width, height };
    }, names.findIndex(isIt));
  }

  /** With a finger where there is one, which first scrolls to what is out of view. */
  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      let place = await this.place(name);
      for (let tries = 0; place.height < 20 && tries < 20; tries++) {
        const towards = place.y > (this.page.viewport()?.height ?? 0) / 2 ? -1 : 1;
        const from = { x: place.x, y: place.y + 14 * towards };
        await this.drag(from, { x: from.x, y: from.y + 100 * towards });
        place = await this.place(name);
      }
      if (this.page.viewport()?.hasTouch) await this.page.touchscreen.tap(place.x, place.y);
      else await this.page.mouse.click(place.x, place.y);
    }
  }

  async drag(from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
    const finger = await this.page.touchscreen.touchStart(from.x, from.y);
    for (let part = 0.25; part <= 1; part += 0.25)
      await finger.move(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part);
    await finger.end();
    await this.settle();
  }

  /** Until what has changed is drawn. */
  async settle(): Promise<void> {
    for (let frames = 0; frames < 2; frames++)
      await this.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Only the system can make a real drag, so this is the event that one ends in. */
  /** A file is its text, or its bytes. */
  async drop(files: Record<string, string | number[]>, text = ""): Promise<void> {
    await this.frame.evaluate(
      (files, text) => {
        const dataTransfer = new DataTransfer();
        for (const [name, content] of Object.entries(files)) {
          const part = typeof content === "string" ? content : new Uint8Array(content);
          dataTransfer.items.add(new File([part], name));
        }
        if (text) dataTransfer.setData("text/plain", text);
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      files,
      text,
    );
  }

  /** Waits for the download of that name, which is then the scratch file of that name. */
  async downloaded(name: string): Promise<Buffer> {
    const folder = join(SCRATCH, "downloads");
    const bytes = await until(
      () => readFileSync(join(folder, name)),
      (found) => {
        assert(found.length && readdirSync(folder).length === 1);
      },
    );
    rmSync(join(folder, name));
    writeFileSync(scratchFile(name), bytes);
    return bytes;
  }

  /** Of the pixel at a place in CSS's own. */
  async colorAt(x: number, y: number): Promise<number[]> {
    await this.settle();
    return this.frame.$eval(
      "canvas",
      (canvas, x, y) => {
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy?.drawImage(canvas, -x * devicePixelRatio, -y * devicePixelRatio);
        return Array.from(copy?.getImageData(0, 0, 1, 1).data ?? []);
      },
      x,
      y,
    );
  }
}

function matches(pattern: RegExp): (text: string) => void {
  return (text) => {
    assert.match(text, pattern);
  };
}

/** Each has a context of its own, so that it starts with nothing stored. */
export async function withVisitor(
  body: (visitor: Visitor) => Promise<void>,
  own?: Browser,
): Promise<void> {
  const downloadPath = join(SCRATCH, "downloads");
  const running = own ?? (await (browser ??= startBrowser()));
  const context = await running.createBrowserContext(
    IS_CHROMIUM ? { downloadBehavior: { policy: "allow", downloadPath } } : {},
  );
  const visitor = new Visitor(await context.newPage());
  try {
    await body(visitor);
    assert.deepEqual(visitor.complaints, []);
  } catch (failure) {
    console.log(visitor.complaints.join("\n"));
    throw failure;
  } finally {
    await context.close();
    if (existsSync(downloadPath)) rmSync(downloadPath, { recursive: true });
  }
}

let stopsAfter = false;

export function inPage(name: string, body: (visitor: Visitor) => Promise<void>): void {
  if (!stopsAfter) after(stopBrowser);
  stopsAfter = true;
  test(`${name} (${BROWSER})`, () => withVisitor(body));
}
