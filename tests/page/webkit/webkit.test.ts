// The page in WebKitGTK, which stands in for Safari: whatever could differ between engines.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { native, PLYSCOPE_PAGE, scratchFile, serve, until } from "../harness";
import { startDriver, stopDriver } from "./driver";
import { showsExport } from "./pictures";
import { boxOf, control, inWebKit, onDisk, watched, type Box, type Visitor } from "./visitor";

const FAST_CLOCK = `const trueNow = performance.now.bind(performance);
  performance.now = () => trueNow() * 200;`;
const PAGE = onDisk("plyscope.html", watched(PLYSCOPE_PAGE));
/** Here a notice passes at once, and a job pauses at every chance, however quick the machine. */
const HURRIED_PAGE = onDisk("hurried.html", watched(PLYSCOPE_PAGE, FAST_CLOCK));
const SMALL_GAME = "position=XXOOOX...";
const FULL_HD = { width: 1920, height: 1080 };
/** The browser's toolbar allows little less. */
const NARROW = { width: 480, height: 800 };

/** The controls that share an id, and are told apart by a number. */
const TYPE_A_TREE = control("open", 1);
const OTHELLO = control("game", 3);
const JAPANESE = control("language", 1);
const TIKZ = control("format", 4);

before(startDriver);
after(stopDriver);

function flagsOf(link: string): string[] {
  return link.split("&").map((pair) => "--" + pair);
}

interface Solution {
  value: number;
  best: string;
  frames: number;
}

function solve(...flags: string[]): Solution {
  return JSON.parse(native("solve", "--json", ...flags).toString()) as Solution;
}

async function isAtEndOf(visitor: Visitor, { frames, best }: Solution): Promise<void> {
  await visitor.title(new RegExp(`frame ${frames - 1} / ${frames - 1}$`));
  await visitor.says(new RegExp(`move ${best}\\b`));
}

inWebKit("it starts from a disk, and a script error would be noticed", async (visitor) => {
  await visitor.open(PAGE);
  await visitor.title(new RegExp(`tictactoe alphabeta - frame 0 / ${solve().frames - 1}$`));
  await visitor.says(/^Start at the root/);
  assert.equal(await visitor.takeComplaints(), "");

  await visitor.open(onDisk("faulty.html", watched(PLYSCOPE_PAGE, "missing()")));
  assert.notEqual(await visitor.takeComplaints(), "");
});

inWebKit("the screen has the exported picture, at each size and after a step", async (visitor) => {
  await visitor.open(`${HURRIED_PAGE}#${SMALL_GAME}&frame=20&present`);
  await showsExport(visitor, ...flagsOf(SMALL_GAME), "--frames", "20");
  await visitor.press("End");
  await showsExport(visitor, ...flagsOf(SMALL_GAME), "--frames", "last");
  await visitor.resize(FULL_HD);
  await showsExport(visitor, ...flagsOf(SMALL_GAME), "--frames", "last");
});

inWebKit("keys and clicks step to the command line's numbers", async (visitor) => {
  const link = SMALL_GAME + "&algo=minimax";
  const solution = solve(...flagsOf(link));
  await visitor.open(`${PAGE}#${link}&frame=7`);
  await visitor.press("ArrowRight ArrowRight ArrowLeft");
  await visitor.title(/frame 8 /);
  await visitor.click(control("on"), control("on"), control("back"));
  await visitor.title(/frame 9 /);
  await visitor.press("g 4 1 Enter");
  await visitor.title(/frame 41 /);
  await visitor.click(control("last"));
  await isAtEndOf(visitor, solution);
  await visitor.says(new RegExp(`The value is ${solution.value}\\b`));
  await visitor.press("Home");
  await visitor.says(/^Start at the root/);

  await visitor.resize(NARROW);
  await visitor.label(control("tools"), /^Menu$/);
  await visitor.click(control("on"));
  await visitor.title(/frame 1 /);
});

inWebKit("the lesson is presented in full screen, and stepped", async (visitor) => {
  const isFullScreen = (expected: boolean): Promise<boolean> =>
    until(
      () => visitor.evaluate(() => !!document.fullscreenElement),
      (found) => {
        assert.equal(found, expected);
      },
    );
  await visitor.open(PAGE);
  await visitor.click(control("built-in"));
  await visitor.title(/scene 1 \//);
  await visitor.click(control("present"));
  await visitor.address(/present$/);
  await isFullScreen(true);
  await visitor.press("PageDown PageDown");
  await visitor.title(/scene 2 \//);
  await visitor.says(/^Look ahead/);
  await visitor.press("PageUp");
  await visitor.title(/scene 1 \//);
  await visitor.press("Escape");
  await isFullScreen(false);
  await visitor.address(/scene=1(?!.*present)/);
});

inWebKit("a link to a site opens, and a reload and Back keep the place", async (visitor) => {
  const site = await serve({ "/page.html": watched(PLYSCOPE_PAGE) });
  await visitor.open(`${site}/page.html#${SMALL_GAME}&frame=7`);
  await visitor.press("ArrowRight");
  await visitor.address(/frame=8$/);
  await visitor.reload();
  await visitor.title(/tictactoe alphabeta - frame 8 /);
  await visitor.click(control("games"), OTHELLO);
  await visitor.address(/^game=othello/);
  await visitor.travel("back");
  await visitor.title(/tictactoe alphabeta - frame 8 /);
  await visitor.travel("forward");
  await visitor.title(/othello/);
});

inWebKit("a tree is typed, corrected and searched", async (visitor) => {
  await visitor.open(PAGE);
  await visitor.click(control("file"), TYPE_A_TREE);
  await visitor.says(/^Type a tree/);
  await visitor.type("max(木: min(7, 19), É: min(-5, 1.5))");
  await visitor.press("Home Control+a");
  await visitor.type("max(木: min(7, 12), É: min(8, 1.5))");
  await visitor.press("ArrowLeft ArrowLeft Backspace Backspace 0 Enter");
  await visitor.title(/tree alphabeta - frame 0 /);
  await visitor.press("End");
  const solution = solve("--tree", "max(木: min(7, 12), É: min(8, 10))");
  await visitor.title(new RegExp(`frame ${solution.frames - 1} /`));
  await visitor.says(new RegExp(`The value is ${solution.value}\\b`));
  assert.match(decodeURIComponent(await visitor.address(/10/)), /木.*7, 12.*É.*8, 10/);
});

inWebKit("a link is copied, and a tree is pasted outside any field", async (visitor) => {
  await visitor.open(`${PAGE}#${SMALL_GAME}&frame=7`);
  await visitor.click(control("file"), control("copy-link"));
  await visitor.press("g Control+v");
  await visitor.value(control("answer"), /^file:.*#.*position=XXOOOX\.{3}&frame=7$/);

  await visitor.press("Control+a");
  await visitor.type("[7,8,9]");
  await visitor.press("Control+a Control+c Escape Control+v");
  await visitor.address(/%5B7,%208,%209%5D/);
});

inWebKit("a question is answered, and a whole tree, which a reload keeps", async (visitor) => {
  const [betaBecomes3, wholeTree] = [control("choice", 1), control("kind", 1)];
  const edgeAboveNine = control("edge", 6);
  await visitor.open(PAGE + "#tree=[[3,5],[2,9]]&practice");
  await visitor.label(betaBecomes3, /^B: β becomes 3$/);
  await visitor.click(betaBecomes3);
  await visitor.says(/Right!/);

  await visitor.click(wholeTree);
  await visitor.press("3 Enter 2 Enter");
  await visitor.reload();
  await visitor.press("3 Enter");
  await visitor.click(edgeAboveNine, control("check"));
  await visitor.says(/100%: 4 of 4/);
});

inWebKit("a long job can be cancelled, and one that pauses often finishes", async (visitor) => {
  await visitor.open(PAGE + "#game=go&algo=mcts&iterations=1000000");
  await visitor.cancelJob();
  await visitor.press("ArrowRight");
  await visitor.title(/tictactoe alphabeta - frame 1 /);

  const link = "game=connect4&depth=8&deepen&table";
  await visitor.open(`${HURRIED_PAGE}#${link}&frame=last`);
  await isAtEndOf(visitor, solve(...flagsOf(link)));
});

const ARTICLE = `# Week 1

## A fraction
The mean is $\\frac{a}{b}$, and the cost is $b^d$.

~~~plyscope
--tree [[7,12],[-5,-10]] --frames 0,last
~~~

## The second
~~~plyscope
--tree [[1,2],[3,4]] --frames last
~~~
`;

inWebKit("an article sets its formulas, and its figure follows the words", async (visitor) => {
  const path = scratchFile("article.html");
  native("export", scratchFile("week.md", ARTICLE), "--view", "article", "-o", path);
  await visitor.open(onDisk("article.html", watched(path)));
  await visitor.text("section[aria-current] h2", /^A fraction$/);
  const box = (selector: string): Promise<Box> => visitor.evaluate(boxOf, selector);
  const [above, below] = [await box("mfrac > :first-child"), await box("mfrac > :last-child")];
  assert(above.height > 0 && above.y + above.height <= below.y, "the fraction is not stacked");
  const [base, power] = [await box("msup > :first-child"), await box("msup > :last-child")];
  assert(power.y + power.height < base.y + base.height, "the power is not raised");
  const [words, figure] = [await box("article"), await box("main")];
  assert(words.x + words.width <= figure.x + 1, "the figure covers the words");

  await visitor.says(/Start at the root/);
  await visitor.click("#figure-next");
  await visitor.says(/The value is 7/);
  await visitor.press("End");
  await visitor.text("section[aria-current] h2", /^The second$/);
  await visitor.says(/The value is 3/);
});

inWebKit("Japanese is drawn as it is exported, and is chosen in the menu", async (visitor) => {
  const link = SMALL_GAME + "&lang=ja";
  await visitor.open(`${HURRIED_PAGE}#${link}&frame=20&present`);
  await showsExport(visitor, ...flagsOf(link), "--frames", "20");

  await visitor.open(PAGE + "#lang=en");
  await visitor.click(control("view"), JAPANESE);
  await visitor.press("Escape");
  await visitor.address(/^(?!.*lang=en)/);
  await visitor.reload();
  await visitor.label(control("file"), /^ファイル$/);
  assert.equal(await visitor.evaluate(() => document.documentElement.lang), "ja");
});

inWebKit("a picture and a trace are downloaded, and are the command line's", async (visitor) => {
  // MCTS has logarithms and roots, in which engines could differ.
  const link = "algo=mcts&iterations=300";
  native("export", ...flagsOf(link), "--frames", "98", "-o", scratchFile("native.tex"));
  await visitor.open(`${PAGE}#${link}&frame=98`);
  await visitor.title(/mcts - frame 98 /);
  await visitor.press("x");
  await visitor.click(TIKZ, control("export"));
  await visitor.downloads("frame-000098.tex", readFileSync(scratchFile("native.tex")));

  await visitor.click(control("file"), control("save-trace"));
  await visitor.type("t.jsonl");
  await visitor.press("Enter");
  await visitor.downloads("t.jsonl", native("trace", ...flagsOf(link)));
});
