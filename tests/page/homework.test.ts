// Graded homework, there and back: set, answer by touch, reload, hand in and mark.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BLANK, inPage, native, scratchFile, UPRIGHT, type Visitor } from "./harness";
import { treeOf, workByAlphaBeta } from "./student";

function homework(): string {
  const words = ["--graded", "--title", "Week 3", "--count", "2"];
  native("worksheet", ...words, "-o", scratchFile("week.html"));
  return pathToFileURL(scratchFile("week.html")).href;
}

/** Reads the tree from its unseen elements, and works it by plain alpha-beta. */
async function workTree(visitor: Visitor, cuts: boolean): Promise<void> {
  await visitor.place(/^A \(root\): /);
  const items = await visitor.frame.$$eval("[role=treeitem]", (all) =>
    all.map((item) => ({ name: item.ariaLabel ?? "", level: Number(item.ariaLevel) })),
  );
  const taps: (string | RegExp)[] = [];
  for (const { node, value } of workByAlphaBeta(treeOf(items), cuts)) {
    if (value === undefined) taps.push(new RegExp(`^Cut above: .* ${node.title}$`));
    else taps.push(node.name, ...String(value).replace("-", "−").split(""));
  }
  await visitor.click(...taps);
}

async function begin(visitor: Visitor, name: string): Promise<void> {
  await visitor.click("YOUR NAME OR ID");
  await visitor.page.keyboard.type(name);
  await visitor.click("Begin");
}

inPage("homework is set, answered by touch, reloaded, handed in and marked", async (visitor) => {
  const page = homework();
  await visitor.open(page, UPRIGHT);
  await begin(visitor, "Ada Lovelace");
  await workTree(visitor, true);
  await visitor.click("Next tree");
  await visitor.says(/Exercise 2 of 2/);
  await workTree(visitor, false);
  const names = await visitor.names();
  await visitor.reload();
  await visitor.says(/Exercise 2 of 2/);
  assert.deepEqual(await visitor.names(), names);
  await visitor.address(/^$/);

  // Another day, and by an address that would open the viewer in any other page.
  await visitor.open(`${page}#tree=[1,2]&frame=3`, UPRIGHT);
  await visitor.click("Begin", "Hand in…");
  await visitor.place("Tree 2: filled in");
  await visitor.click("Download the file");
  const receipt = /Receipt: (\S+)/.exec(await visitor.says(/Receipt: /))?.[1] ?? "";
  const file = `Ada-Lovelace-${receipt}.txt`;
  const handIn = (await visitor.downloaded(file)).toString();
  await visitor.click("Copy as text");
  await visitor.says(/It is copied/);

  const files = [scratchFile("week.html"), scratchFile(file)];
  const table = native("mark", ...files, "--corrected", scratchFile("back")).toString();
  assert.match(table, /,Ada Lovelace,1\d,22,,11,\d\s/);

  await visitor.open(BLANK);
  await visitor.drop({ "week.html": readFileSync(scratchFile("week.html"), "utf-8") });
  await visitor.says(/The homework: .?Week 3/);
  await visitor.drop({ [file]: handIn, "class.csv": "name\nAda Lovelace\nAlan Turing\n" });
  await visitor.says(/Missing: 1\s+Alan Turing/);
  await visitor.click("Save the marks…", "OK");
  const saved = (await visitor.downloaded("marks.csv")).toString();
  assert(saved.includes(table.slice(table.lastIndexOf(",Ada"))), saved);
  await visitor.click("Corrected trees…", "OK");
  const [pdf = ""] = readdirSync(scratchFile("back"));
  assert((await visitor.downloaded(pdf)).includes("%PDF"));
});

inPage("a student is told when nothing can be stored", async (visitor) => {
  await visitor.page.evaluateOnNewDocument(() => {
    Storage.prototype.setItem = (): never => {
      throw new Error("blocked");
    };
  });
  await visitor.open(homework(), UPRIGHT);
  await visitor.says(/not keeping your answers/);
  await begin(visitor, "Ada");
  await visitor.click("7", "Hand in…");
  await visitor.place(/^! Tree 1: \d+ empty/);
  await visitor.reload();
  await visitor.place(/^! Tree 1: \d+ empty/);
});

inPage("a fresh page gives a small tree, and then a larger one", async (visitor) => {
  await visitor.open(`${BLANK}#exam`, UPRIGHT);
  await workTree(visitor, true);
  await visitor.reload();
  await visitor.click("Check");
  await visitor.says(/100%: 3 of 3/);
  await visitor.open(`${BLANK}#exam`, UPRIGHT);
  await visitor.place(/^G: /);
});
