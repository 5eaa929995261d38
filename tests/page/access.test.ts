// It can be used without sight, without a mouse, at a large zoom, and on a Mac.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BLANK, exported, inPage, IS_CHROMIUM, native, PLYSCOPE_PAGE } from "./harness";
import { scratchFile, serve, until, type Visitor } from "./harness";
import { Listener } from "./listener";
import { treeOf, workByAlphaBeta, type Answer, type HeardNode } from "./student";

const NINE_LEAVES = "[[3,12,8],[2,4,6],[14,5,2]]";

/** Only Chromium's driver gives the accessibility tree, forces colours or poses as a Mac. */
function inChromium(name: string, body: (visitor: Visitor) => Promise<void>): void {
  if (IS_CHROMIUM) inPage(name, body);
}

inChromium("the lesson is followed by ear", async (visitor) => {
  const listener = await Listener.at(visitor, BLANK);
  await listener.tabTo(/^button New to this/);
  await listener.press("Enter");
  await visitor.title(/scene 1 \/ 15/);
  const heard = new Set<string>();
  let hasHeardCut = false;
  for (let presses = 0; !/scene 15/.test(await visitor.page.title()); presses++) {
    assert(presses < 400);
    heard.add(await listener.hears(/\w{3}/));
    const nodes = await listener.all("treeitem");
    hasHeardCut ||= nodes.some((node) => node.name.includes("pruned"));
    await listener.press("PageDown");
  }
  assert(hasHeardCut && heard.size >= 30, `${heard.size} things were heard`);
});

inChromium("a question is answered from the tree's own numbers", async (visitor) => {
  const listener = await Listener.at(visitor, `${BLANK}#tree=${NINE_LEAVES}&practice`);
  const question = /What value does it return/;
  while (!question.test(await listener.hears(/QUESTION/))) await listener.press("ArrowRight");
  await listener.tabTo(/^treeitem B: MIN to move, the search is here/);
  assert.doesNotMatch(await listener.focus(), /value|v =/);
  const scores: number[] = [];
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) {
    await listener.press(key);
    const leaf = /^treeitem .: leaf, finished, score (\d+)/.exec(await listener.focus());
    scores.push(Number(leaf?.[1]));
  }
  assert.deepEqual(scores, [3, 12, 8]);
  await listener.tabTo(new RegExp(`^button [A-D]: ${Math.min(...scores)}$`));
  await listener.press("Space");
  await listener.hears(/Right!/);
});

/** Starts and ends with the focus on the node. */
async function writeBelow(listener: Listener, node: HeardNode, answers: Answer[]): Promise<void> {
  const answer = answers.find((one) => one.node === node);
  if (answer && answer.value === undefined) {
    await listener.press("Delete");
    await listener.isAt(/cut off$/);
  } else if (answer) {
    for (const [place, child] of node.children.entries()) {
      await listener.press(place ? "ArrowRight" : "ArrowDown");
      await writeBelow(listener, child, answers);
    }
    await listener.press("ArrowUp");
    await listener.isAt(new RegExp(`^treeitem ${node.title}\\b.* value empty`));
    await listener.type(String(answer.value));
  }
}

inChromium("homework is done by ear, for full marks", async (visitor) => {
  native("worksheet", "--graded", "--count", "1", "-o", scratchFile("ear.html"));
  const listener = await Listener.at(visitor, pathToFileURL(scratchFile("ear.html")).href);
  await listener.isAt(/^textbox YOUR NAME OR ID/);
  await listener.type("Ada\n");
  await listener.hears(/Exercise 1 of 1/);
  await listener.isAt(/^textbox root › .*RETURNS$/);
  const root = treeOf(await listener.all("treeitem"));
  await listener.tabTo(/^treeitem/);
  await listener.press("ArrowUp ArrowUp ArrowUp ArrowUp");
  await writeBelow(listener, root, workByAlphaBeta(root));
  await listener.tabTo(/^button Finish/);
  await listener.press("Space");
  await listener.tabTo(/^button Download the file/);
  await listener.press("Space");
  const receipt = /Receipt: (\S+)/.exec(await listener.hears(/Receipt: /))?.[1] ?? "";
  await visitor.downloaded(`Ada-${receipt}.txt`);
  const marks = native("mark", scratchFile("ear.html"), scratchFile(`Ada-${receipt}.txt`));
  assert.match(marks.toString(), /,Ada,(\d+),\1,/);
});

inChromium("dialogs and menus have their roles, and give the focus back", async (visitor) => {
  const listener = await Listener.at(visitor, BLANK);
  await listener.tabTo(/^button Options/);
  await listener.press("Space");
  await listener.isAt(/^dialog .*[oO]ptions/);
  await listener.press("Escape");
  await listener.isAt(/^button Options/);
  await listener.tabTo(/^button View/);
  await listener.press("Enter");
  await listener.isAt(/^menuitem(checkbox)? /);
  assert.equal((await listener.all("menu"))[0]?.name, "View");
  await listener.press("Escape");
  await listener.isAt(/^button View/);
  await listener.press("k");
  await listener.hears(/Alpha-beta.*18,297/);
});

inPage("Space presses the focused button, once", async (visitor) => {
  await visitor.open(BLANK);
  await visitor.page.focus("[data-id=on]");
  await visitor.press("Space Space End Home Space");
  await visitor.title(/frame 1 /);
  await visitor.press("Space");
  await visitor.title(/frame 2 /);
});

inChromium("forced colours are followed, whatever the theme", async (visitor) => {
  const session = await visitor.page.createCDPSession();
  await visitor.open(`${BLANK}#theme=light`);
  const features = [
    { name: "forced-colors", value: "active" },
    { name: "prefers-color-scheme", value: "dark" },
  ];
  await session.send("Emulation.setEmulatedMedia", { features });
  await until(
    () => visitor.colorAt(2, 2),
    (color) => {
      assert.deepEqual(color, [0, 0, 0, 255]);
    },
  );
});

inPage("at a zoom of 400% the picture scrolls to what has the focus", async (visitor) => {
  await visitor.open(exported("--tree", NINE_LEAVES), { width: 320, height: 200 });
  const main = await visitor.page.$eval("main", (all) => [all.scrollWidth, all.scrollHeight]);
  assert(Number(main[0]) <= 320 && Number(main[1]) >= 560, main.join("×"));
  await visitor.page.focus("[data-id=on]");
  const { y, height } = await visitor.place("One step on");
  assert(height >= 30 && y > 0 && y < 200);
  await visitor.click("One step on");
  await visitor.title(/frame 1 /);
});

async function keysInHelp(visitor: Visitor, keys: string): Promise<string> {
  await visitor.open(`${BLANK}#tree=${NINE_LEAVES}`);
  await visitor.press(keys);
  return visitor.says(/reach and press any button/);
}

inChromium("no key is offered that the browser keeps, and a Mac has its own", async (visitor) => {
  for (const keys of ["F1", "e F1", "p F1", "k F1"]) {
    const help = await keysInHelp(visitor, keys);
    assert.doesNotMatch(help, /Ctrl\+[TNQLGBEFPRW]\b|F5|F11|Alt/);
    assert.match(help, /Ctrl\+←↑↓→: pan/);
  }
  await visitor.page.setUserAgent({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" });
  const help = await keysInHelp(visitor, "F1");
  assert.doesNotMatch(help, /Ctrl|⌘[TNQ]/);
  assert.match(help, /⌥←↑↓→: pan/);
  await visitor.press("Escape z z");
  const before = await visitor.place(/^C: /);
  await visitor.press("Alt+ArrowLeft");
  assert((await visitor.place(/^C: /)).x > before.x);
  await visitor.press("Meta+s");
  await visitor.page.waitForSelector("[role=dialog]");
});

inPage("under a strict policy it says so, and does not blame the browser", async (visitor) => {
  const policies = [
    "default-src 'self'",
    "script-src 'unsafe-inline'",
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'self'",
  ];
  const text = (): Promise<string> => visitor.page.$eval("body", (body) => body.innerText);
  for (const policy of policies) {
    const files = { "/": readFileSync(PLYSCOPE_PAGE, "utf-8") };
    await visitor.page.goto(await serve(files, { "content-security-policy": policy }));
    await until(text, (shown) => {
      assert.match(shown, /^plyscope cannot run on this site[^]*Download the file[^]*Policy/);
      assert.doesNotMatch(shown, /2023/);
    });
  }
  // The browser has complained of each policy, as it should.
  await visitor.open(BLANK);
  visitor.complaints.length = 0;
  assert.doesNotMatch(await text(), /cannot run/);
});

inChromium("after a reload, presenting fills the screen again at the next key", async (visitor) => {
  const isFull = (): Promise<boolean> => visitor.page.evaluate(() => !!document.fullscreenElement);
  await visitor.open(BLANK);
  await visitor.click("Present");
  await visitor.address(/present/);
  await visitor.reload();
  await visitor.press("PageDown");
  await until(isFull, (full) => {
    assert(full);
  });
  await visitor.title(/frame [1-9]/);
});

inPage("a sheet with a letter that no font has is not made in silence", async (visitor) => {
  const printed = async (title: string): Promise<string> => {
    await visitor.open(`${BLANK}#tree=${NINE_LEAVES}&title=${encodeURIComponent(title)}`);
    await visitor.press("x");
    await visitor.click("Worksheet and key", "Export");
    return visitor.says(/lack a letter|download/i);
  };
  assert.match(await printed("Week \u{11F04}"), /No installed font has U\+11F04/);
  assert.doesNotMatch(await printed("Week \u05D0"), /lack a letter/);
});
