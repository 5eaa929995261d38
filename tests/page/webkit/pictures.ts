// Holds what WebKit shows against a picture that the command line exports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { native, scratchFile, until } from "../harness";
import type { Visitor } from "./visitor";

/** Squares of this many pixels a side are averaged, as no two painters smooth an edge alike. */
const SQUARE = 16;
/** Of 255. A true picture differs by up to 34, one in the wrong fonts by 63, and one with no text
 * by over 100. */
const MOST_DIFFERENCE = 48;

/** Runs in the page, which can read PNG. Gives the mean of each colour in each square. */
async function meansOf(png: string, square: number): Promise<number[]> {
  const picture = Object.assign(new Image(), { src: "data:image/png;base64," + png });
  await picture.decode();
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  pen.drawImage(picture, 0, 0);
  const channels = 4;
  const means = [];
  for (let y = 0; y + square <= height; y += square) {
    for (let x = 0; x + square <= width; x += square) {
      const { data } = pen.getImageData(x, y, square, square);
      for (let channel = 0; channel < channels; channel++) {
        let sum = 0;
        for (let i = channel; i < data.length; i += channels) sum += data[i] ?? 0;
        means.push(Math.round(sum / square ** 2));
      }
    }
  }
  return means;
}

/** Waits until what is presented is the picture that `plyscope export` makes with these flags. */
export async function showsExport(visitor: Visitor, ...flags: string[]): Promise<void> {
  const size = await visitor.evaluate(() => `${innerWidth}x${innerHeight}`);
  const path = scratchFile("expected.png");
  native("export", ...flags, "--view", "lecture", "--size", size, "-o", path);
  const expected = await visitor.evaluate(meansOf, readFileSync(path, "base64"), SQUARE);
  await until(
    async () => visitor.evaluate(meansOf, await visitor.screenshot(), SQUARE),
    (shown) => {
      assert.equal(shown.length, expected.length);
      const differences = shown.map((mean, i) => Math.abs(mean - (expected[i] ?? 0)));
      const largest = differences.reduce((one, other) => Math.max(one, other));
      assert(largest <= MOST_DIFFERENCE, `at ${size}, a square differs by ${largest}`);
    },
  );
}
