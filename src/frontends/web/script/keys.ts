// Keys, by the names that the screens know. Whatever they do not use is left to the browser.
import { focusExercise, wordsHaveFocus } from "./article";
import { IS_MAC, Kind, type Session } from "./bridge";
import { passToDeck } from "./deck";

const NAMES: Partial<Record<string, string>> = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Enter: "Return",
  " ": "Space",
};
const SAME_NAMES = /^(PageUp|PageDown|Home|End|Delete|Insert|Backspace|Escape|F1|F2|F3)$/;
const ARROWS = /^(Left|Right|Up|Down)$/;
/** With Ctrl or ⌘, only those that a page usually takes. */
const COMMANDS = /^(A|O|S|X|Y|Z|Return|Backspace|Left|Right|Up|Down)$/;
/** The only keys that the words of an article share with its figure, and what they mean there. */
const READERS_STEPS: Partial<Record<string, string>> = { Left: "PageUp", Right: "PageDown" };
/** Safari sends the Enter that ends a composition as this key, after the composition. */
const COMPOSITION_KEY_CODE = 229;

function bareName({ key, code }: KeyboardEvent): string {
  if (SAME_NAMES.test(key)) return key;
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // A letter of another alphabet stands for the one that an English keyboard has there.
  if (/^\p{L}$/u.test(key) && code.startsWith("Key")) return code.slice("Key".length);
  return NAMES[key] ?? "";
}

function keyName(event: KeyboardEvent): string {
  const name = bareName(event);
  const isCommand = event.ctrlKey || event.metaKey;
  // Going back is ⌘← on a Mac, and Alt+← elsewhere.
  if (ARROWS.test(name) && event.altKey) return IS_MAC && !isCommand ? `Alt+${name}` : "";
  if (ARROWS.test(name) && event.metaKey) return "";
  if (!name || event.altKey || (isCommand && !COMMANDS.test(name))) return "";
  const control = isCommand ? "Ctrl+" : "";
  const shift = event.shiftKey ? "Shift+" : "";
  return control + shift + name;
}

function typedBy(event: KeyboardEvent): string {
  const isCommand = event.ctrlKey || event.metaKey || event.altKey;
  if (isCommand && !event.getModifierState("AltGraph")) return "";
  return /^.$/u.test(event.key) ? event.key : "";
}

export function listenToKeys(session: Session, field: HTMLInputElement): void {
  // The program has had its Space by now, and Firefox would press the focused button again.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !wordsHaveFocus()) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.isComposing || event.keyCode === COMPOSITION_KEY_CODE) return;
    if (wordsHaveFocus() && typedBy(event).trim()) focusExercise();
    const isForWords = wordsHaveFocus();
    const name = isForWords ? (READERS_STEPS[keyName(event)] ?? "") : keyName(event);
    const text = isForWords || event.target === field ? "" : typedBy(event);
    const isRepeat = event.repeat;
    let isUsed = !isRepeat && passToDeck(session, name);
    if (name && !isUsed) isUsed = session.send({ kind: Kind.Key, text: name, isRepeat });
    if (text && !isUsed) isUsed = session.send({ kind: Kind.Text, text, isRepeat });
    if (isUsed) event.preventDefault();
  });
}
