// Every call between the script and the C program. Texts cross as addresses in its memory.

/** In the order of InputKind, in app/shell/ui.h. */
export enum Kind {
  Key,
  Text,
  Compose,
  DropFile,
  DropText,
  Point,
  Press,
  Release,
  Wheel,
  Resize,
  Quit,
  Paste,
  Retype,
  Pinch,
  Abandon,
  Focus,
  Use,
  Windowed,
  FullScreen,
  ReadScene,
  StopReading,
}

export interface Input {
  kind: Kind;
  text?: string;
  x?: number;
  y?: number;
  amount?: number;
  isRepeat?: boolean;
  isTouch?: boolean;
}

/** As the TRAIT_ bits of app/shell/ui.h. */
export enum Trait {
  Disabled = 1,
  Selected = 2,
  Opens = 4,
  TabStop = 8,
  Focused = 16,
  OpensMenu = 32,
}

/** In the order of ControlRole, in app/shell/ui.h. */
export enum Role {
  Button,
  Field,
  Node,
  Slider,
  Item,
  TickedItem,
}

/** In the order of the texts in tab.c. */
export enum Notice {
  LinkCopied,
  LinkNotCopied,
  PictureCopied,
  PictureNotCopied,
  NotPasted,
  NotRead,
  OutOfMemory,
  Fault,
  TextCopied,
  TextNotCopied,
}

/** Those marked FOR_SCRIPT, and what the toolchain adds. */
export interface Exports {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  free(address: number): void;
  asyncify_start_unwind(stack: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(stack: number): void;
  asyncify_stop_rewind(): void;

  start(
    address: number,
    kept: number,
    inside: number,
    languages: number,
    isMac: boolean,
    hasFullScreen: boolean,
  ): void;
  send(
    kind: Kind,
    text: number,
    x: number,
    y: number,
    amount: number,
    isRepeat: boolean,
    isTouch: boolean,
  ): number;
  follow(address: number, kept: number): void;
  isOutOfSteps(isOnwards: boolean, isArrow: boolean): number;
  followSystem(isDark: boolean, isCalm: boolean, ...forcedColors: number[]): void;
  notify(notice: Notice): void;
  work(): void;
  tick(): void;
  secondsToTick(): number;
  hasChanged(): number;
  mirror(): void;
  paint(width: number): void;
  keepAddress(): void;
  addressIsUrgent(): number;
}

/** Some of those marked FROM_SCRIPT. Each file that has any gives its own. */
export type Imports = Record<string, (...numbers: number[]) => unknown>;

/** Emscripten's files in memory. */
export interface Files {
  mkdir(path: string): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  unlink(path: string): void;
}

/** What the rest of the script may ask of the running program. */
export interface Session {
  /** False if the input did nothing. */
  send(input: Input): boolean;
  /** Whether a key that steps that way would do nothing. */
  isOutOfSteps(isOnwards: boolean, isArrow: boolean): boolean;
  /** Waits for any job to end, which it cancels if asked to. */
  whenFree(action: () => void, cancels?: boolean): void;
  notify(notice: Notice): void;
  text(address: number): string;
  bytes(address: number, count: number): Uint8Array<ArrayBuffer>;
  /** In memory that the program then owns; 0 for null. */
  give(text: string | null): number;
  files(): Files;
}

export function element<T extends Element>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const IS_FRAMED = window.self !== window.top;
/** An iPad with a keyboard says that it is a Mac, and has the same keys. */
export const IS_MAC = /Macintosh|iPhone|iPad/.test(navigator.userAgent);
