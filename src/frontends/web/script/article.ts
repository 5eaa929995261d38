// A lesson as a page that scrolls. Its words are real text, and the picture is the figure beside or
// above them, which follows the scene being read.
import { element, Kind, type Imports, type Session } from "./bridge";
import { CALM } from "./system";

/** A scene is being read once its top has passed this share of the room that the words have. */
const READING_LINE = 0.45;
/** A scene that is scrolled to has its top this many pixels above that line. */
const PAST_THE_LINE = 90;
/** Scenes that fly past within this time are not opened. */
const SETTLING_MILLISECONDS = 120;

function made(tag: string, parent: Element): HTMLElement {
  return parent.appendChild(document.createElement(tag));
}

export class Article {
  private readonly page = document.documentElement;
  private readonly figure = element("main", HTMLElement);
  private readonly words = element("article", HTMLElement);
  private readonly buttons = element("#figure-buttons", HTMLElement);
  private sections: HTMLElement[] = [];
  private chapters: HTMLElement | null = null;
  /** The scene in the figure; -1 until the program has said. */
  private shown = -1;
  private settling = 0;
  private awaitsPictures = false;

  constructor(private readonly session: Session) {
    addEventListener("scroll", () => {
      clearTimeout(this.settling);
      this.settling = setTimeout(this.followReader, SETTLING_MILLISECONDS);
    });
    const openFigure = (): void => {
      this.enlarge(true);
    };
    const actions: Record<string, () => void> = {
      back: () => session.send({ kind: Kind.Key, text: "PageUp" }),
      next: () => session.send({ kind: Kind.Key, text: "PageDown" }),
      explore: () => session.send({ kind: Kind.StopReading }),
      exercise: openFigure,
      show: openFigure,
      enlarge: openFigure,
      shrink: () => {
        this.enlarge(false);
      },
    };
    for (const [id, action] of Object.entries(actions))
      this.button(id).addEventListener("click", () => {
        if (this.button(id).ariaDisabled !== "true") session.whenFree(action);
      });
  }

  imports(): Imports {
    const { session } = this;
    return {
      beginArticle: (title, style, course) => {
        this.begin(session.text(title), session.text(style), session.text(course));
      },
      // The program has made both texts safe: they hold none of a lesson's own HTML.
      section: (title, words, hasFigure) => {
        const section = document.createElement("section");
        section.innerHTML = `<h2>${session.text(title)}</h2>${session.text(words)}`;
        section.classList.toggle("only-words", !hasFigure);
        this.words.insertBefore(section, this.words.lastChild);
        this.sections.push(section);
      },
      chapter: (title, address, isOpen) => {
        if (!this.chapters) return;
        const link = made("a", made("li", this.chapters));
        link.textContent = session.text(title);
        link.setAttribute("href", "#" + session.text(address));
        if (isOpen) link.setAttribute("aria-current", "page");
      },
      figureButton: (id, label, isEnabled, isPrimary) => {
        const button = this.button(session.text(id));
        // The browser may have translated it, and must not be undone at every step.
        if (button.dataset.label !== session.text(label))
          button.textContent = button.dataset.label = session.text(label);
        button.ariaDisabled = String(!isEnabled);
        button.classList.toggle("primary", !!isPrimary);
      },
      sceneShown: (scene, isExercise) => {
        this.page.classList.toggle("exercise", !!isExercise);
        if (scene !== this.shown) this.showScene(scene);
      },
      endReading: () => {
        if (isReading()) this.end();
      },
    };
  }

  private button(id: string): HTMLButtonElement {
    return element("#figure-" + id, HTMLButtonElement);
  }

  private enlarge(isLarge: boolean): void {
    this.page.classList.toggle("enlarged", isLarge);
    // The button that was pressed is hidden now, so the one in its place takes the focus.
    if (this.buttons.contains(document.activeElement))
      this.button(isLarge ? "shrink" : "enlarge").focus();
  }

  private begin(title: string, style: string, course: string): void {
    this.end();
    // The address says which scene to show, and the browser's own memory would scroll away from it.
    history.scrollRestoration = "manual";
    this.page.classList.add("reading");
    this.page.setAttribute("style", style);
    this.words.hidden = this.buttons.hidden = false;
    this.words.ariaLabel = title || "plyscope";
    if (title) made("h1", this.words).textContent = title;
    const foot = made("footer", this.words);
    if (course) {
      made("h2", foot).textContent = course;
      this.chapters = made("ul", made("nav", foot));
    }
    // The keys that scroll belong to the words.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  private end(): void {
    this.page.classList.remove("reading", "without-figure", "exercise");
    this.enlarge(false);
    this.words.hidden = this.buttons.hidden = true;
    this.words.replaceChildren();
    this.sections = [];
    this.chapters = null;
    this.shown = -1;
  }

  /** On a narrow screen the words have only the room under the figure. */
  private readingLine(): number {
    const figure = this.figure.getBoundingClientRect();
    const isAbove = figure.left < this.words.getBoundingClientRect().right - 1;
    const top = isAbove ? figure.bottom : 0;
    return top + (innerHeight - top) * READING_LINE;
  }

  private sceneBeingRead(): number {
    const line = this.readingLine();
    const passed = this.sections.filter((section) => section.getBoundingClientRect().top <= line);
    return Math.max(passed.length - 1, 0);
  }

  private readonly followReader = (): void => {
    this.session.whenFree(() => {
      if (!isReading() || this.awaitsPictures || this.page.classList.contains("enlarged")) return;
      const scene = this.sceneBeingRead();
      if (scene !== this.shown) this.session.send({ kind: Kind.ReadScene, amount: scene });
    });
  };

  /** If a step or a link has led to the scene, the words are scrolled to it. */
  private showScene(scene: number): void {
    const section = this.sections[scene];
    if (!section) return;
    const isFirstShown = this.shown < 0;
    this.sections[this.shown]?.removeAttribute("aria-current");
    section.setAttribute("aria-current", "true");
    const isOnlyWords = section.classList.contains("only-words") && scene > 0;
    this.page.classList.toggle("without-figure", isOnlyWords);
    this.shown = scene;
    if (isFirstShown) void this.startAtScene();
    else if (scene !== this.sceneBeingRead())
      this.scrollToScene(CALM.matches ? "instant" : "smooth");
  }

  /** The words move down as the pictures above them get their height. */
  private async startAtScene(): Promise<void> {
    this.awaitsPictures = true;
    const pictures = Array.from(this.words.querySelectorAll("img"));
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    this.awaitsPictures = false;
    this.scrollToScene("instant");
  }

  private scrollToScene(behavior: ScrollBehavior): void {
    const top = this.sections[this.shown]?.getBoundingClientRect().top ?? 0;
    const away = top - this.readingLine() + PAST_THE_LINE;
    scrollTo({ top: this.shown > 0 ? scrollY + away : 0, behavior });
  }
}

export function isReading(): boolean {
  return document.documentElement.classList.contains("reading");
}

/** While an article is read, the figure has the keys only if it has the focus. */
export function wordsHaveFocus(): boolean {
  return isReading() && !element("main", HTMLElement).contains(document.activeElement);
}

/** An exercise's box looks ready for an answer, so typing goes there without a click. */
export function focusExercise(): void {
  if (document.documentElement.classList.contains("exercise"))
    element("main", HTMLElement).focus({ preventScroll: true });
}
