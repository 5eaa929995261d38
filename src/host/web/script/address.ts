// The address, which follows what is on show.
import { IS_FRAMED } from "./bridge";

export function currentAddress(): string {
  return location.hash.slice(1);
}

export function addressOf(fragment: string): string {
  return location.href.replace(/#.*/s, "") + (fragment && "#" + fragment);
}

/** In a frame, Back belongs to the page around it. */
export function setAddress(fragment: string, isNewEntry: boolean): void {
  try {
    history[isNewEntry && !IS_FRAMED ? "pushState" : "replaceState"](null, "", addressOf(fragment));
  } catch {
    // A sandboxed frame has no address to set.
  }
}
