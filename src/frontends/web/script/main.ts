// The loop: input goes in, jobs are run, and the picture is shown. It sleeps while nothing is due.
import { currentEntry, firstEntry, setEntry, type Entry } from "./address";
import { Article } from "./article";
import { element, IS_FRAMED, IS_MAC, Kind, Notice } from "./bridge";
import type { Files, Imports, Input, Session } from "./bridge";
import { Clipboard } from "./clipboard";
import { listenToDeck } from "./deck";
import { OUTBOX, Transfers } from "./files";
import { listenToKeys } from "./keys";
import { Mirror } from "./mirror";
import { Painter } from "./painter";
import { listenToPointers } from "./pointer";
import { compile, Program } from "./program";
import { Store } from "./storage";
import { listenToSystem, systemSettings } from "./system";
import { giveUp, ownText, stylesAreBlocked } from "./trouble";

/** Safari allows a hundred changes of the address in thirty seconds. */
const ADDRESS_MILLISECONDS = 350;
/** So many may come at once, so that a reload just after typing has all of it. */
const ADDRESSES_IN_A_BURST = 12;
const SHORTEST_TICK_MILLISECONDS = 8;
const MOST_RESTARTS = 2;
const OWN_TEXT = ownText();

class Tab implements Session {
  private readonly root = element("main", HTMLElement);
  private readonly canvas = element("canvas", HTMLCanvasElement);
  private readonly painter = new Painter(this.canvas, this);
  private readonly mirror = new Mirror(this);
  private readonly transfers = new Transfers(this, OWN_TEXT);
  private readonly store = new Store(this);
  private readonly parts = [
    this.painter,
    this.mirror,
    this.transfers,
    new Clipboard(this, this.transfers),
    this.store,
    new Article(this),
  ];
  private program = new Program();
  private waiting: (() => void)[] = [];
  private isRunning = false;
  private isInCall = false;
  private failures = 0; // since the last key or press
  private frameRequest = 0;
  private tickTimer = 0;
  private addressTimer = 0;
  /** When the changes of address so far would have been made, if they were evenly spaced. */
  private addressesPaidAt = -Infinity;

  constructor(private readonly code: WebAssembly.Module) {
    this.root.classList.toggle("framed", IS_FRAMED);
    listenToKeys(this, this.mirror.input);
    listenToPointers(this, this.root, this.mirror);
    this.watchSize();
    listenToSystem(this.followSystem);
    if (wasReloaded() && !IS_FRAMED)
      for (const name of ["keyup", "click"]) addEventListener(name, this.fillScreenAgain);
    addEventListener("popstate", () => {
      this.whenFree(this.followAddress, true);
    });
    addEventListener("beforeunload", this.keepAddress);
    // A phone may end a tab that is out of sight, with no warning.
    document.addEventListener("visibilitychange", this.keepAddress);
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) this.send({ kind: Kind.Windowed });
    });
  }

  async start({ address, kept }: Entry, inside: string): Promise<void> {
    const program = new Program();
    this.program = program;
    await program.load(this.code, this.imports());
    for (const folder of [OUTBOX, "/inbox"]) program.files.mkdir(folder);
    program.files.chdir("/inbox");
    await this.store.findAbandoned();
    const give = (text: string): number => program.give(text);
    const languages = navigator.languages.join(":");
    const texts = [give(address), give(kept), give(inside), give(languages)] as const;
    // An iPhone has no full screen, and does not say so with a false.
    const hasFullScreen = "fullscreenEnabled" in document && document.fullscreenEnabled;
    program.calls.start(...texts, IS_MAC, hasFullScreen);
    await this.painter.fontsLoaded();
    this.isRunning = true;
    this.followSystem();
    this.resize();
  }

  send(input: Input): boolean {
    const { kind, text = "", x = 0, y = 0, amount = 0, isRepeat = false, isTouch = false } = input;
    const { calls } = this.program;
    const comesInStreams = kind === Kind.Point || kind === Kind.Pinch || kind === Kind.Wheel;
    let isUsed = false;
    if (kind === Kind.Key || kind === Kind.Press) this.failures = 0;
    this.run(() => {
      calls.tick();
      this.work();
      const deliver = (at: number): number => calls.send(kind, at, x, y, amount, isRepeat, isTouch);
      isUsed = !!this.program.lend(text, deliver);
    }, !comesInStreams);
    return isUsed;
  }

  isOutOfSteps(isOnwards: boolean, isArrow: boolean): boolean {
    return this.isRunning && !!this.program.calls.isOutOfSteps(isOnwards, isArrow);
  }

  whenFree(action: () => void, cancels = false): void {
    if (this.isRunning && !this.program.isWorking) {
      action();
      return;
    }
    this.waiting.push(action);
    if (cancels) this.send({ kind: Kind.Key, text: "Escape" });
  }

  notify(notice: Notice): void {
    this.whenFree(() => {
      this.run(() => {
        this.program.calls.notify(notice);
      });
    });
  }

  text(address: number): string {
    return this.program.text(address);
  }

  bytes(address: number, count: number): Uint8Array<ArrayBuffer> {
    return this.program.bytes(address, count);
  }

  give(text: string | null): number {
    return text === null ? 0 : this.program.give(text);
  }

  files(): Files {
    return this.program.files;
  }

  private imports(): Imports {
    const own: Imports = {
      setAddress: (given, kept, isNew) => {
        const address = given ? this.text(given) : currentEntry().address;
        setEntry({ address, kept: this.text(kept) }, !!isNew);
        this.addressesPaidAt = Math.max(this.addressesPaidAt, performance.now());
        this.addressesPaidAt += ADDRESS_MILLISECONDS;
      },
      decode: (encoding, address, count) => {
        try {
          const text = new TextDecoder(this.text(encoding)).decode(this.bytes(address, count));
          return this.give(text.replaceAll("\0", "\uFFFD"));
        } catch (fault) {
          if (fault instanceof RangeError) return 0;
          throw fault;
        }
      },
      setFullScreen: (isFull) => {
        if (!isFull && document.fullscreenElement) void document.exitFullscreen();
        if (!isFull || !hasJustBeenUsed()) return false;
        this.root.requestFullscreen().catch(() => undefined);
        return true;
      },
    };
    return this.parts.reduce((all, part) => ({ ...all, ...part.imports() }), own);
  }

  /** Every call goes through here: none may begin within another, and any may end the program. */
  private guard(calls: () => void): void {
    if (!this.isRunning || this.isInCall) return;
    this.isInCall = true;
    try {
      calls();
    } catch (fault) {
      this.restart(fault);
    }
    this.isInCall = false;
  }

  /** Makes the calls, and then does whatever follows from them. */
  private run(calls: () => void = () => undefined, mirrorsAtOnce = true): void {
    this.guard(() => {
      calls();
      this.work();
      const program = this.program.calls;
      if (program.hasChanged() && mirrorsAtOnce) program.mirror();
      if (program.hasChanged()) this.frameRequest ||= requestAnimationFrame(this.show);
      if (program.hasChanged() || program.addressIsUrgent()) this.planAddress();
      this.planTick();
    });
    while (this.isRunning && !this.isInCall && !this.program.isWorking && this.waiting.length)
      this.waiting.shift()?.();
  }

  private work(): void {
    const whilePaused = (): void => {
      if (this.program.calls.hasChanged()) this.frameRequest ||= requestAnimationFrame(this.show);
    };
    this.program.work(whilePaused)?.then(
      () => {
        this.run();
      },
      (fault: unknown) => {
        this.restart(fault);
      },
    );
  }

  private readonly show = (): void => {
    this.frameRequest = 0;
    this.guard(() => {
      const { calls } = this.program;
      calls.tick();
      this.work();
      calls.mirror();
      calls.paint(this.canvas.width);
      this.planTick();
    });
  };

  private planTick(): void {
    const seconds = this.program.calls.secondsToTick();
    clearTimeout(this.tickTimer);
    const milliseconds = Math.max(Math.ceil(seconds * 1000), SHORTEST_TICK_MILLISECONDS);
    if (seconds < Infinity) this.tickTimer = setTimeout(this.tick, milliseconds);
  }

  private readonly tick = (): void => {
    this.run(() => {
      this.program.calls.tick();
    }, false);
  };

  private planAddress(): void {
    const credit = ADDRESSES_IN_A_BURST * ADDRESS_MILLISECONDS;
    const wait = this.addressesPaidAt - credit - performance.now();
    if (wait <= 0 || this.program.calls.addressIsUrgent()) this.program.calls.keepAddress();
    else this.addressTimer ||= setTimeout(this.keepAddress, wait);
  }

  private readonly keepAddress = (): void => {
    this.addressTimer = 0;
    this.guard(() => {
      this.program.calls.keepAddress();
    });
  };

  private readonly followAddress = (): void => {
    this.run(() => {
      const { program } = this;
      const entry = currentEntry();
      program.lend(entry.address, (address) => {
        program.lend(entry.kept, (kept) => {
          program.calls.follow(address, kept);
        });
      });
    });
  };

  /** A reload ends the full screen, and a clicker's F5 is one. The next key or click mends that. */
  private readonly fillScreenAgain = (): void => {
    if (!this.isRunning || !hasJustBeenUsed()) return;
    for (const name of ["keyup", "click"]) removeEventListener(name, this.fillScreenAgain);
    this.send({ kind: Kind.FullScreen });
  };

  private readonly followSystem = (): void => {
    this.run(() => {
      this.program.calls.followSystem(...systemSettings());
    });
  };

  /** The canvas has exactly the screen's pixels, at any ratio and zoom. */
  private resize(exact?: ResizeObserverSize): void {
    const { canvas } = this;
    const { width, height } = canvas.getBoundingClientRect();
    const [across, down] = [width * devicePixelRatio, height * devicePixelRatio];
    const isExact = exact && Math.abs(exact.inlineSize - across) <= 1;
    const x = isExact ? exact.inlineSize : Math.round(across);
    const y = isExact ? exact.blockSize : Math.round(down);
    if (x < 1 || y < 1) return;
    canvas.width = x;
    canvas.height = y;
    this.mirror.density = x / width;
    this.send({ kind: Kind.Resize, x, y, amount: x / width });
    this.show();
  }

  private watchSize(): void {
    const hasExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    new ResizeObserver(([entry]) => {
      this.resize(hasExact ? entry?.devicePixelContentBoxSize[0] : undefined);
    }).observe(this.canvas, { box: hasExact ? "device-pixel-content-box" : "content-box" });
    const watchRatio = (): void => {
      const changed = (): void => {
        this.resize();
        watchRatio();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", changed, { once: true });
    };
    watchRatio();
  }

  /** The address and the autosaves bring the work back, unless they are what fails. */
  private restart(fault: unknown): void {
    const lacksMemory = this.program.lastComplaint.includes("out of memory");
    const isAgain = this.failures > 0;
    this.failures++;
    this.isRunning = false;
    if (!lacksMemory) console.error(fault);
    if (this.failures > MOST_RESTARTS) {
      giveUp(fault);
      return;
    }
    this.waiting = [];
    this.notify(lacksMemory ? Notice.OutOfMemory : Notice.Fault);
    if (isAgain) this.start({ address: "", kept: "" }, "").catch(giveUp);
    else this.start(currentEntry(), inside()).catch(giveUp);
  }
}

function inside(): string {
  return element("#inside", HTMLScriptElement).text;
}

/** A browser gives the full screen only just after a key or a click. */
function hasJustBeenUsed(): boolean {
  return "userActivation" in navigator ? navigator.userActivation.isActive : true;
}

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

async function begin(): Promise<void> {
  if (stylesAreBlocked()) throw new Error("the page's styles are blocked");
  listenToDeck(element("main", HTMLElement));
  const code = await compile(element("#program", HTMLScriptElement).text);
  await new Tab(code).start(firstEntry(), inside());
}

begin().catch(giveUp);
