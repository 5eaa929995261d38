// Paints the display list on a canvas, as graphics/backends/web/browser.c spells it out.
import type { Imports, Session } from "./bridge";

const SYSTEM_FONT = "system-ui, sans-serif";
/** These three are as in the C program: shapes.c, canvas.h and web/lettering.c. */
const SHORTEST_DASH = 0.5;
const DASH_GAP_RATIO = 0.7;
const STENCIL_BASELINE = 1.5;
/** In pixels: large, so that rounding does not show. */
const MEASURING_SIZE = 100;
/** No font has these. Firefox draws a box of digits for each, which is wider for the second. */
const UNASSIGNED_LETTERS = [0x0378, 0x50000];
/** As many as a slide may have, by illustration.h. */
const MOST_PICTURES = 8;

function color(rgba: number): string {
  return "#" + (rgba >>> 0).toString(16).padStart(8, "0");
}

function contextOf(
  canvas: HTMLCanvasElement,
  settings: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("this browser has no canvas");
  return context;
}

export class Painter {
  private readonly fonts: FontFace[] = [];
  private readonly pen: CanvasRenderingContext2D;
  private readonly scratch = contextOf(document.createElement("canvas"), {
    willReadFrequently: true,
  });
  /** In the order of their last use. */
  private readonly pictures = new Map<number, HTMLCanvasElement>();
  private font = "";
  private fill = 0;
  private dash = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly session: Session,
  ) {
    this.pen = contextOf(canvas, { alpha: false });
  }

  /** A font that the browser blocks is replaced by one of its own. */
  fontsLoaded(): Promise<unknown> {
    return Promise.allSettled(this.fonts.map((font) => font.load()));
  }

  imports(): Imports {
    const { pen, session } = this;
    for (const font of this.fonts.splice(0)) document.fonts.delete(font);
    return {
      addFont: (bytes, count) => {
        const name = `plyscope${this.fonts.length}`;
        const font = new FontFace(name, session.bytes(bytes, count).slice());
        this.fonts.push(font);
        document.fonts.add(font);
      },
      clear: (ground) => {
        this.unclip();
        this.fillWith(ground);
        pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
      },
      clip: (x, y, w, h) => {
        this.unclip();
        pen.rect(x, y, w, h);
        pen.clip();
        pen.beginPath();
      },
      box: (x, y, w, h, radius) => {
        pen.roundRect(x, y, w, h, Math.max(radius, 0));
      },
      lineTo: (x, y) => {
        pen.lineTo(x, y);
      },
      paintPath: (isClosed, fill, stroke, width, dash, hasSquareEnds) => {
        if (isClosed) pen.closePath();
        if (fill & 0xff) {
          this.fillWith(fill);
          pen.fill();
        }
        if (stroke & 0xff && width > 0) {
          pen.strokeStyle = color(stroke);
          pen.lineWidth = width;
          pen.lineJoin = hasSquareEnds ? "miter" : "round";
          pen.lineCap = hasSquareEnds || dash > 0 ? "butt" : "round";
          if (dash !== this.dash)
            pen.setLineDash(dash > SHORTEST_DASH ? [dash, dash * DASH_GAP_RATIO] : []);
          this.dash = dash;
          pen.stroke();
        }
        pen.beginPath();
      },
      paintText: (text, face, size, x, y, width, ink, isBackwards) => {
        const font = `${size.toFixed(2)}px plyscope${face}, ${SYSTEM_FONT}`;
        if (font !== this.font) pen.font = this.font = font;
        if (isBackwards) pen.direction = "rtl";
        this.fillWith(ink);
        // A browser that rounds each letter's width must not push the text out of its room.
        pen.fillText(session.text(text), x, Math.round(y), width + 1);
        if (isBackwards) pen.direction = "ltr";
      },
      hasPicture: (key) => this.pictures.has(key),
      addPicture: this.addPicture.bind(this),
      paintPicture: (key, x, y, w, h) => {
        const picture = this.pictures.get(key);
        if (!picture) return;
        this.pictures.delete(key);
        this.pictures.set(key, picture);
        pen.imageSmoothingQuality = "high";
        pen.drawImage(picture, Math.round(x), Math.round(y), Math.round(w), Math.round(h));
      },
      measure: (text) => {
        this.scratch.font = `${MEASURING_SIZE}px ${SYSTEM_FONT}`;
        return this.scratch.measureText(session.text(text)).width / MEASURING_SIZE;
      },
      hasLetter: (letter) => this.hasLetter(letter),
      stencil: this.stencil.bind(this),
    };
  }

  /** A browser does not tell which letters its fonts have, but draws all the others at one size. */
  private hasLetter(letter: number): boolean {
    const sizeOf = (code: number): string => {
      const size = this.scratch.measureText(String.fromCodePoint(code));
      const { width, actualBoundingBoxAscent: ascent, actualBoundingBoxRight: right } = size;
      return [width, ascent, right].join();
    };
    this.scratch.font = `${MEASURING_SIZE}px ${SYSTEM_FONT}`;
    return !UNASSIGNED_LETTERS.some((unassigned) => sizeOf(unassigned) === sizeOf(letter));
  }

  private unclip(): void {
    const { pen } = this;
    pen.restore();
    pen.save();
    pen.textAlign = "left";
    pen.fontKerning = "normal";
    if ("textRendering" in pen) pen.textRendering = "geometricPrecision";
    [this.font, this.fill, this.dash] = ["", 0, 0];
  }

  /** Setting it is slow even when it stays the same. */
  private fillWith(rgba: number): void {
    if (rgba && rgba === this.fill) return;
    this.fill = rgba;
    this.pen.fillStyle = color(rgba);
  }

  /** The program's pixels have blue first, and the browser's red. */
  private addPicture(key: number, pixels: number, width: number, height: number): void {
    const image = new ImageData(width, height);
    const from = this.session.bytes(pixels, image.data.length);
    image.data.set(from);
    for (let i = 0; i < from.length; i += 4) {
      image.data[i] = from[i + 2] ?? 0;
      image.data[i + 2] = from[i] ?? 0;
    }
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    contextOf(picture, { alpha: false }).putImageData(image, 0, 0);
    this.pictures.set(key, picture);
    for (const old of [...this.pictures.keys()].slice(0, -MOST_PICTURES)) this.pictures.delete(old);
  }

  private stencil(
    text: number,
    isBackwards: number,
    size: number,
    coverage: number,
    width: number,
    height: number,
  ): void {
    const { scratch } = this;
    scratch.canvas.width = width;
    scratch.canvas.height = height;
    scratch.font = `${size}px ${SYSTEM_FONT}`;
    scratch.direction = isBackwards ? "rtl" : "ltr";
    scratch.textAlign = "left";
    scratch.fillText(this.session.text(text), size / 2, size * STENCIL_BASELINE);
    const pixels = scratch.getImageData(0, 0, width, height).data;
    const to = this.session.bytes(coverage, width * height);
    for (let i = 0; i < to.length; i++) to[i] = pixels[4 * i + 3] ?? 0;
  }
}
