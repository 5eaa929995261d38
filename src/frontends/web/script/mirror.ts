// Real, unseen elements over the picture: one with the right role for each control, a tree of the
// nodes, an input for the field, and the story as a live region.
import { wordsHaveFocus } from "./article";
import { element, Kind, Role, Trait, type Imports, type Session } from "./bridge";

/** A click that comes later than this after a pointer's release is not that pointer's. */
const CLICK_MILLISECONDS = 500;

/** An input would drop a line feed, so it holds this in its place. */
const LINE_END = "\u2028";

/** ARIA's, where the element's tag does not give it. */
const ROLES: Partial<Record<Role, string>> = {
  [Role.Node]: "treeitem",
  [Role.Slider]: "slider",
  [Role.Item]: "menuitem",
  [Role.TickedItem]: "menuitemcheckbox",
};
/** How each role says that it is selected. */
const SELECTIONS: Partial<Record<Role, string>> = {
  [Role.Button]: "aria-pressed",
  [Role.Node]: "aria-selected",
  [Role.Item]: "aria-current",
  [Role.TickedItem]: "aria-checked",
};
/** In the order of TopKind, in app/widgets/widgets.h. A mode needs no role. */
const LAYER_ROLES = ["", "dialog", "menu"];

const encoder = new TextEncoder();

const written = new WeakMap<Element, Record<string, string | false>>();

/** Most stay as they were from one step to the next, and the page is slow to say so. */
function setAttribute(on: Element, name: string, value: string | false): void {
  const known = written.get(on) ?? {};
  if (known[name] === value) return;
  written.set(on, { ...known, [name]: value });
  if (value === false) on.removeAttribute(name);
  else on.setAttribute(name, value);
}

/** Moves only what is out of place, so that the focus and a composition stay. */
function setChildren(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of Array.from(parent.children)) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function describeState(control: Element, role: Role, traits: Trait): void {
  const isSelected = !!(traits & Trait.Selected);
  const selection = SELECTIONS[role];
  const opened = traits & Trait.OpensMenu ? "menu" : "dialog";
  if (selection)
    setAttribute(control, selection, (isSelected || role === Role.TickedItem) && `${isSelected}`);
  setAttribute(control, "role", ROLES[role] ?? false);
  setAttribute(control, "aria-disabled", !!(traits & Trait.Disabled) && "true");
  setAttribute(control, "aria-haspopup", !!(traits & Trait.Opens) && opened);
  setAttribute(control, "tabindex", traits & Trait.TabStop ? "0" : "-1");
}

export class Mirror {
  readonly input = document.createElement("input");
  /** Device pixels to one of CSS. */
  density = 1;
  private readonly root = element("main", HTMLElement);
  private readonly controls = element("#controls", HTMLElement);
  private readonly story = element("#story", HTMLElement);
  private readonly tree = document.createElement("div");
  /** Holds the controls of the mode, the dialog or the menu that is on top. */
  private layer = document.createElement("div");
  private latest: HTMLElement = this.input;
  private known = new Map<string, HTMLElement>();
  private listed = new Map<string, HTMLElement>();
  private focused: HTMLElement | null = null;
  private isArranging = false;
  private isComposing = false;
  private pointedAt = -Infinity;

  constructor(private readonly session: Session) {
    const { input, root } = this;
    this.tree.setAttribute("role", "tree");
    this.tree.setAttribute("aria-orientation", "horizontal");
    input.autocomplete = "off";
    input.spellcheck = false;
    input.setAttribute("autocapitalize", "off");
    input.setAttribute("autocorrect", "off");
    input.addEventListener("input", () => {
      this.retype();
    });
    input.addEventListener("compositionstart", () => (this.isComposing = true));
    input.addEventListener("compositionend", () => {
      this.isComposing = false;
      this.retype();
    });
    input.addEventListener("compositionupdate", (event) => (input.dataset.composed = event.data));
    // A phone's keyboard would hide the tree and the keypad, so it waits to be asked for.
    root.addEventListener("pointerdown", (event) => {
      const mode = event.pointerType === "touch" && event.target !== input ? "none" : "text";
      if (mode === "text" && input.inputMode === "none") input.blur();
      input.inputMode = mode;
    });
    root.addEventListener("pointerup", (event) => (this.pointedAt = event.timeStamp));
    root.addEventListener("focusin", (event) => {
      if (!this.isArranging) this.tell(Kind.Focus, event.target);
    });
    // A screen reader's click comes with no pointer.
    root.addEventListener("click", (event) => {
      const isLate = event.timeStamp - this.pointedAt > CLICK_MILLISECONDS;
      if (event.target !== input && (event.detail === 0 || isLate))
        this.tell(Kind.Use, event.target);
    });
  }

  imports(): Imports {
    const { session } = this;
    return {
      layer: (kind, title, treeName, treeTip) => {
        this.beginLayer(LAYER_ROLES[kind] ?? "", session.text(title));
        setAttribute(this.tree, "aria-label", session.text(treeName));
        setAttribute(this.tree, "aria-description", session.text(treeTip));
      },
      control: (id, argument, name, tip, role, traits, ...box) => {
        const control = (this.latest = this.elementFor(session.text(id), argument, role));
        const [x = 0, y = 0, w = 0, h = 0] = box.map((pixels) => pixels / this.density);
        const style = `left:${x}px;top:${y}px;width:${w}px;height:${h}px`;
        setAttribute(control, "style", style);
        setAttribute(control, "aria-label", session.text(name));
        setAttribute(control, "aria-description", session.text(tip) || false);
        describeState(control, role, traits);
        if (traits & Trait.Focused) this.focused = control;
      },
      node: (level, place, siblings, hasChildren) => {
        setAttribute(this.latest, "aria-level", String(level));
        setAttribute(this.latest, "aria-posinset", String(place));
        setAttribute(this.latest, "aria-setsize", String(siblings));
        setAttribute(this.latest, "aria-expanded", !!hasChildren && "true");
      },
      slider: (level, value) => {
        setAttribute(this.latest, "aria-valuenow", String(Math.round(100 * level)));
        setAttribute(this.latest, "aria-valuetext", session.text(value) || false);
      },
      field: (text, caret, isSelected, isTyping) => {
        if (isTyping) this.focused ??= this.input;
        if (!this.isComposing) this.showField(session.text(text), caret, !!isSelected);
      },
      screen: (title, language, story) => {
        const text = session.text(title);
        if (document.title !== text) document.title = text;
        setAttribute(document.documentElement, "lang", session.text(language));
        this.arrange();
        this.narrate(session.text(story));
      },
    };
  }

  private tell(kind: Kind, target: EventTarget | null): void {
    const { id = "", argument = "0" } = target instanceof HTMLElement ? target.dataset : {};
    this.session.send({ kind, text: id, amount: Number(argument) });
  }

  private retype(): void {
    const { selectionEnd, dataset } = this.input;
    const value = this.input.value.replaceAll(LINE_END, "\n");
    const before = value.slice(0, selectionEnd ?? value.length);
    const composed = this.isComposing ? (dataset.composed ?? "") : "";
    const kept = before.endsWith(composed) ? before.length - composed.length : before.length;
    const start = before.slice(0, kept);
    const text = start + value.slice(before.length);
    this.session.send({ kind: Kind.Retype, text, amount: encoder.encode(start).length });
    this.session.send({ kind: Kind.Compose, text: before.slice(kept) });
  }

  private showField(text: string, caretByte: number, isSelected: boolean): void {
    const { input } = this;
    const caret = new TextDecoder().decode(encoder.encode(text).subarray(0, caretByte)).length;
    const [from, to] = isSelected ? [0, text.length] : [caret, caret];
    const value = text.replace(/[\r\n]/g, LINE_END);
    if (input.value !== value) input.value = value;
    if (input.selectionStart !== from || input.selectionEnd !== to)
      input.setSelectionRange(from, to);
  }

  /** Each dialog gets a new element, as a screen reader announces one when the focus enters it. */
  private beginLayer(role: string, title: string): void {
    const isSame = (this.layer.getAttribute("aria-label") ?? "") === title;
    if (isSame && (this.layer.getAttribute("role") ?? "") === role) return;
    this.layer = document.createElement("div");
    setAttribute(this.layer, "role", role || false);
    setAttribute(this.layer, "aria-label", title || false);
    setAttribute(this.layer, "tabindex", !!role && "-1");
  }

  private elementFor(id: string, argument: number, role: Role): HTMLElement {
    let key = role === Role.Field ? "" : `${role} ${id} ${argument}`;
    while (this.listed.has(key)) key += "'";
    const tag = role === Role.Button ? "button" : "div";
    const control = key ? (this.known.get(key) ?? document.createElement(tag)) : this.input;
    setAttribute(control, "data-id", id);
    setAttribute(control, "data-argument", String(argument));
    this.listed.set(key, control);
    return control;
  }

  private arrange(): void {
    const hadFocus = document.hasFocus() && !wordsHaveFocus();
    const listed = Array.from(this.listed.values());
    const isNode = (control: Element): boolean => control.hasAttribute("aria-level");
    // The tree stands where its first node would.
    const inLayer = new Set(listed.map((control) => (isNode(control) ? this.tree : control)));
    this.isArranging = true;
    setChildren(this.tree, listed.filter(isNode));
    setChildren(this.layer, Array.from(inLayer));
    setChildren(this.controls, [this.layer]);
    const selected = listed.find((control) => control.getAttribute("aria-selected") === "true");
    const container = this.layer.hasAttribute("role") ? this.layer : this.root;
    const wanted = this.focused ?? selected ?? container;
    if (hadFocus && document.activeElement !== wanted) this.focusOn(wanted);
    this.isArranging = false;
    this.known = this.listed;
    this.listed = new Map<string, HTMLElement>();
    this.focused = null;
  }

  /** Scrolls the picture if a large zoom has made it taller than the window, but nothing else. */
  private focusOn(control: HTMLElement): void {
    const { root } = this;
    control.focus({ preventScroll: true });
    if (control === root) return;
    const lowest = control.offsetTop + control.offsetHeight - root.clientHeight;
    root.scrollTop = Math.min(Math.max(root.scrollTop, lowest), control.offsetTop);
  }

  /** A line that stays, such as a scene's caption, is not read out again. */
  private narrate(story: string): void {
    const before = Array.from(this.story.children);
    const paragraphFor = (line: string): Element => {
      const index = before.findIndex((paragraph) => paragraph.textContent === line);
      const [kept] = index < 0 ? [] : before.splice(index, 1);
      return kept ?? Object.assign(document.createElement("p"), { textContent: line });
    };
    setChildren(this.story, story.split("\n").filter(Boolean).map(paragraphFor));
  }
}
