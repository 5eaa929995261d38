// The page and the native program are one: what they write is the same, byte for byte.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { BLANK, inPage, native, scratchFile, type Visitor } from "./harness";

const SEARCHES = [
  "algo=alphabeta",
  "position=X...O....&algo=minimax",
  "moves=1,5&algo=negamax&table&symmetry&order=random&seed=9007199254740991",
  "algo=mtdf&eval=lines&depth=4",
  "algo=mcts&iterations=3000",
  "game=connect4&depth=5&deepen&table&order=heuristic",
  "game=connect4&algo=mcts&iterations=2000&explore=0.7",
  "game=othello&depth=4&algo=negascout",
  "game=xiangqi&depth=2&returns=bound",
  "game=go&algo=mcts&iterations=500",
  "algo=expectiminimax&tree=max(chance(0.1,0.7,1e15),chance(1/3,-2.675,chance(1,2,4,8,9,11,13)))",
  "tree=[[1.5,-inf],[inf,0.1],[3e-7,123456789012]]&algo=mcts&iterations=100",
  "tree=[[[1.1,2.2,3.3],[0.1,0.2]],[[7,1e-9],[4,5]]]&depth=2",
  `tree=${"[".repeat(480)}1,2${"]".repeat(480)}`,
];

function flagsOf(link: string): string[] {
  return link.split("&").map((pair) => "--" + pair);
}

async function saveTrace(visitor: Visitor, name: string): Promise<Buffer> {
  await visitor.click("File", "Save the trace…");
  await visitor.place(/^Save the trace/);
  await visitor.page.keyboard.type(name + "\n");
  return visitor.downloaded(name);
}

inPage("traces are the native program's", async (visitor) => {
  for (const link of SEARCHES) {
    await visitor.open(`${BLANK}#${link}&frame=1`);
    await visitor.title(/frame 1 /);
    const saved = await saveTrace(visitor, "t.jsonl");
    assert(saved.equals(native("trace", ...flagsOf(link))), link);
  }
});

inPage("so are the results, as text and as a table", async (visitor) => {
  for (const link of ["game=othello&depth=3", "game=go&algo=mcts&iterations=100"]) {
    await visitor.open(`${BLANK}#${link}&frame=1`);
    await visitor.title(/frame 1 /);
    for (const [name, format] of Object.entries({ "t.txt": "text", "t.csv": "csv" })) {
      const expected = native("trace", ...flagsOf(link), "--format", format);
      assert((await saveTrace(visitor, name)).equals(expected), `${link} as ${format}`);
    }
    await visitor.press("End");
    const solved = native("solve", ...flagsOf(link), "--json").toString();
    await visitor.says(new RegExp(`move ${(JSON.parse(solved) as { best: string }).best}\\b`));
  }
});

async function exportAs(visitor: Visitor, name: string, ...choices: string[]): Promise<Buffer> {
  await visitor.press("x");
  await visitor.click(...choices, "Export");
  return visitor.downloaded(name);
}

function outputOf(...words: [string, ...string[]]): string {
  return execFileSync(words[0], words.slice(1), { encoding: "utf-8" });
}

/** The XML of the first slide's notes. */
function notesOf(pptx: string): string {
  outputOf("python3", "-m", "zipfile", "-e", pptx, `${pptx}.parts`);
  return readFileSync(`${pptx}.parts/ppt/notesSlides/notesSlide1.xml`, "utf-8");
}

/** The mean difference of their pixels, from 0 to 1. */
function difference(one: string, other: string): number {
  const mean = ["-compose", "difference", "-composite", "-format", "%[fx:mean]", "info:"];
  return Number(outputOf("convert", one, other, ...mean));
}

inPage("every format is a download, and shows what the native one does", async (visitor) => {
  const nativeFile = (name: string): string => {
    native("export", "--frames", "98", "-o", scratchFile(name));
    return scratchFile(name);
  };
  await visitor.open(BLANK + "#frame=98");
  await visitor.title(/frame 98 /);
  for (const format of ["PNG", "GIF"]) {
    const ending = format.toLowerCase();
    await exportAs(visitor, `frame-000098.${ending}`, `Format: ${format}`);
    assert(difference(scratchFile(`frame-000098.${ending}`), nativeFile(`n.${ending}`)) < 0.008);
  }
  const tikz = await exportAs(visitor, "frame-000098.tex", "Format: TikZ");
  assert(tikz.equals(readFileSync(nativeFile("n.tex"))));
  const beamer = await exportAs(visitor, "frame-000098.tex", "Format: Beamer");
  assert.match(beamer.toString(), /\\begin\{frame\}[^]*\\only<1>/);
  await exportAs(visitor, "frame-000098.pptx", "Format: PowerPoint");
  assert.match(notesOf(scratchFile("frame-000098.pptx")), /β cutoff/);
  assert.equal(notesOf(scratchFile("frame-000098.pptx")), notesOf(nativeFile("n.pptx")));
  const svg = await exportAs(visitor, "frame-000098.svg", "Format: SVG");
  assert.match(svg.toString(), /<text[^>]*>β cutoff/);
  await exportAs(visitor, "frame-000098.pdf", "Format: PDF");
  assert.equal(
    outputOf("pdftotext", scratchFile("frame-000098.pdf"), "-"),
    outputOf("pdftotext", nativeFile("n.pdf"), "-"),
  );
  await visitor.press("s");
  await visitor.downloaded("plyscope-frame-000098.png");
  assert.match(outputOf("identify", scratchFile("plyscope-frame-000098.png")), / 1024x6\d\d /);
});

inPage("several files come as one zip", async (visitor) => {
  const listing = (name: string): string => {
    assert.match(outputOf("python3", "-m", "zipfile", "-t", scratchFile(name)), /^Done testing/);
    return outputOf("python3", "-m", "zipfile", "-l", scratchFile(name));
  };
  await visitor.open(BLANK + "#tree=[[3,12,8],[2,4,6],[14,5,2]]&lang=en");
  await visitor.title(/tree/);
  await exportAs(visitor, "frames.zip", "Frames: key steps", "Size: 1024×768");
  assert.equal(listing("frames.zip").match(/^frame-\d{6}\.png/gm)?.length, 12);
  await exportAs(visitor, "worksheet.zip", "Worksheet and key");
  assert.match(listing("worksheet.zip"), /worksheet-key\.pdf.*\nworksheet\.pdf/);
  await visitor.click("Tools", "Export", "Worksheet and key");
  await visitor.page.keyboard.type("Übung é\n");
  await visitor.downloaded("Übung é.zip");
  assert.match(listing("Übung é.zip"), /Übung é-key\.pdf.*\nÜbung é\.pdf/);
});

inPage("a label in a script that our fonts lack is drawn, in exports too", async (visitor) => {
  const pictures = [];
  for (const label of ["שלום", "םולש"]) {
    await visitor.open(`${BLANK}#tree=max(${label}: 1, b: 2)&frame=1`);
    await visitor.title(/frame 1 /);
    pictures.push(await exportAs(visitor, "frame-000001.png", "Show: the tree alone"));
  }
  // As four boxes, the two would be alike.
  assert.notDeepEqual(pictures[0], pictures[1]);
});
