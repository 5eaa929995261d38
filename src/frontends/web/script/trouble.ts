// Says why the program cannot run. The page opens with the reason for no script running at all, and
// its first script hides that.
import { element } from "./bridge";

/** The least that is a module: a policy that forbids WebAssembly refuses even this. */
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** The page as it was served, for a page to export. Call it before anything else is changed. */
export function ownText(): string {
  const blocked = element("#blocked", HTMLElement);
  blocked.hidden = false;
  const text = "<!DOCTYPE html>\n" + document.documentElement.outerHTML;
  blocked.hidden = true;
  return text;
}

export function stylesAreBlocked(): boolean {
  return getComputedStyle(element("main", HTMLElement)).position !== "fixed";
}

function programsAreBlocked(): boolean {
  try {
    if ("WebAssembly" in window) new WebAssembly.Module(EMPTY_MODULE);
    return false;
  } catch {
    return true;
  }
}

export function giveUp(fault: unknown): void {
  element("main", HTMLElement).hidden = true;
  if (stylesAreBlocked() || programsAreBlocked()) {
    element("#blocked", HTMLElement).hidden = false;
    return;
  }
  const trouble = element("#trouble", HTMLElement);
  trouble.hidden = false;
  trouble.textContent =
    "plyscope cannot run here. It needs a browser from 2023 or later, with WebAssembly and free " +
    `memory. (${fault instanceof Error ? fault.message : "out of memory"})`;
}
