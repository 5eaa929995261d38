// What is on the screen outlasts a reload, Back and Forward, and every notice is true.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { BLANK, exported, inPage, PLYSCOPE_PAGE, scratchFile, serve, until } from "./harness";
import { PROJECTOR, Visitor } from "./harness";

const TREE = "tree=[[3,5],[2,9]]";
const SEED = Number(process.env["MONKEY_SEED"] ?? 29);

/** Park and Miller's generator. The result is below `count`. */
function randomFrom(seed: number): (count: number) => number {
  return (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
}

/** The page's clock can then be put forward, so that no test waits for a notice or the engine. */
async function allowSkippingTime(visitor: Visitor): Promise<void> {
  await visitor.page.evaluateOnNewDocument(`window.skipped = 0;
    performance.now = ((now) => () => now() + skipped)(performance.now.bind(performance));`);
}

/** Closes any dialog, lets all that passes pass, and returns a hash of the canvas. */
async function settledPicture(visitor: Visitor): Promise<string> {
  const { page } = visitor;
  for (let round = 0; round < 3; round++) {
    await page.evaluate(`skipped += 60000;
      document.querySelector("main").dispatchEvent(new PointerEvent("pointerleave"))`);
    await visitor.settle();
    while (!(await page.$("[data-id=games], [data-id=stop]"))) await visitor.press("Escape");
    await page.waitForSelector("[data-id=games]");
  }
  // Any dialog clears the message about a refused input.
  await visitor.press("F1 Escape");
  await visitor.settle();
  const pixels = await page.$eval("canvas", (canvas) => canvas.toDataURL());
  return createHash("sha1").update(pixels).digest("hex");
}

async function travel(visitor: Visitor, way: "back" | "forward"): Promise<void> {
  await visitor.page.evaluate(`new Promise((arrived) => {
    addEventListener("popstate", () => arrived(), { once: true });
    history.${way}();
  })`);
  await visitor.settle();
}

function entries(visitor: Visitor): Promise<number> {
  return visitor.page.evaluate(() => history.length);
}

const MOVES = [
  ...["ArrowRight", "ArrowRight ArrowRight ArrowRight", "PageDown", "PageUp", "End", "c", "Escape"],
  ...["p", "p", "k", "q", "y", "h", "w", "d", "z", "2", "7", "b Enter", "5 Enter", "Delete"],
  ...["Control+Enter", "a ArrowDown Enter", "e 4 Enter", "F3 Insert Enter Escape", "n", "."],
];
const STARTS = [TREE + "&exam", "position=XO..X...O&play", "lesson&scene=6", TREE + "&maps"];

inPage("after random input, a reload or Back and Forward changes nothing", async (visitor) => {
  const random = randomFrom(SEED);
  await allowSkippingTime(visitor);
  let journeys = 0;
  for (const start of STARTS) {
    await visitor.open(`${BLANK}#${start}`);
    let entriesSeen = await entries(visitor);
    const done = [start];
    for (let round = 0; round < 5; round++) {
      for (let count = 0; count < 3; count++) {
        done.push(MOVES[random(MOVES.length)] ?? "");
        await visitor.press(done.at(-1) ?? "");
      }
      let picture = await settledPicture(visitor);
      if ((await entries(visitor)) > entriesSeen) {
        entriesSeen = await entries(visitor);
        await travel(visitor, "back");
        const asksToSave = !(await visitor.page.$("[data-id=games]"));
        const earlier = await settledPicture(visitor);
        done.push("Back");
        if (asksToSave || random(3) === 0) {
          picture = earlier;
        } else {
          await travel(visitor, "forward");
          done.push("Forward");
          assert.equal(await settledPicture(visitor), picture, done.join(" | "));
          journeys++;
        }
      }
      await visitor.reload();
      done.push("reload");
      assert.equal(await settledPicture(visitor), picture, done.join(" | "));
    }
    await visitor.page.evaluate("localStorage.clear()");
  }
  assert(journeys > 0);
});

inPage("homework keeps its answers, and the address never has them", async (visitor) => {
  const scene = (tree: string): string => `## Try\n~~~plyscope\n--tree ${tree} --exam\n~~~\n`;
  await visitor.open(exported(scratchFile("set.md", scene("[[3,5],[2,9]]") + scene("[[1],[4]]"))));
  await visitor.press("7 7 Enter Control+Enter Enter PageDown 8 8 Enter");
  await visitor.place(/value 88\b/);
  await travel(visitor, "back");
  await visitor.says(/Your score, by first tries/);
  await visitor.reload();
  await visitor.place(/value 77\b/);
  await visitor.address(/^(scene=1&exam)?$/);
  await travel(visitor, "forward");
  await visitor.place(/value 88\b/);
});

inPage("dragging x adds nothing to the history", async (visitor) => {
  await visitor.open(BLANK + "#tree=[[6,8],[x,9],[4,7]]&exam");
  await visitor.press("6 Enter Control+Enter Enter Enter");
  await visitor.address(/let=x%3D7&.*frame=[1-9]/);
  const before = await entries(visitor);
  await visitor.press(", , , . ,");
  await visitor.address(/let=x%3D[^7]/);
  assert.equal(await entries(visitor), before);
  await visitor.press("p");
  await visitor.place(/value 6\b/);
  await visitor.address(/let=x%3D7&.*exam/);
});

inPage("Back from Why? returns to the game, and a reload keeps its sides", async (visitor) => {
  await visitor.open(BLANK + "#play");
  await visitor.click("O: you", "X: engine");
  await visitor.says(/The engine played 5/);
  await visitor.click("Why?");
  await visitor.place("Back to the game");
  await travel(visitor, "back");
  await visitor.says(/The engine played 5/);
  await visitor.reload();
  await visitor.says(/^board X: 5\nO to move\nThe engine played 5/);
  await visitor.press("1");
  await visitor.says(/The engine played [^5]/);
});

inPage("a change of language keeps a changed scene, and corrects the address", async (visitor) => {
  await visitor.open(BLANK + "#lesson&scene=5&algo=negamax&lang=ja");
  await visitor.click("表示", "English");
  await visitor.address(/^(?!.*lang=).*algo=negamax/);
  await visitor.reload();
  await visitor.says(/This scene has changed/);
  await visitor.title(/scene 5 \/ 9 - tictactoe negamax/);
});

async function checkSecondTab(first: Visitor, url: string): Promise<void> {
  await first.open(`${url}#${TREE}`);
  await first.press("e 7 7 Enter");
  await first.address(/77/);
  const second = new Visitor(await first.page.browserContext().newPage());
  await second.open(url);
  await second.click("File");
  await second.place("Open…");
  assert(!(await second.names()).some((name) => name.startsWith("Recover")));
  await first.page.close();
  await until(
    async () => {
      await second.open(url);
      return second.names();
    },
    (names) => {
      assert(names.includes("Recover"));
    },
  );
  await second.click("Recover");
  await second.address(/77/);
}

inPage("edits are not offered while their tab is open, on a site", async (visitor) => {
  const site = await serve({ "/page.html": readFileSync(PLYSCOPE_PAGE, "utf-8") });
  await checkSecondTab(visitor, site + "/page.html");
});

inPage("nor from a disk", (visitor) => checkSecondTab(visitor, BLANK));

inPage("a download has the name that was typed, and the notice has that name", async (visitor) => {
  const cases = [
    { clicks: ["Format: PDF", "Frames: all"], typed: "Week 1", made: "Week 1.pdf" },
    { clicks: ["Format: PDF", "Frames: all"], typed: "Lecture 3.2", made: "Lecture 3.2.pdf" },
    { clicks: ["Format: SVG", "Frames: all"], typed: "Lecture 3.2", made: "Lecture 3.2.zip" },
    { clicks: ["Web page"], typed: "Lecture 3.2", made: "Lecture 3.2.html" },
    { clicks: ["Worksheet and key"], typed: "Homework 1", made: "Homework 1.zip" },
  ];
  for (const { clicks, typed, made } of cases) {
    await visitor.open(BLANK + "#tree=[1,2]");
    await visitor.click("Tools", "Export", ...clicks);
    await visitor.page.keyboard.type(typed + "\n");
    await visitor.says(new RegExp(`Downloaded ${made}$`, "m"));
    assert((await visitor.downloaded(made)).length > 0);
  }
  await visitor.drop({ "ours.html": readFileSync(scratchFile("Lecture 3.2.html"), "utf-8") });
  await visitor.title(/scene 1 \/ 1 - tree/);
});

inPage("a sandboxed frame claims no download", async (visitor) => {
  await visitor.openFramed(TREE, PROJECTOR, 'sandbox="allow-scripts"');
  await visitor.click("File", "Save the tree", "OK");
  assert.doesNotMatch(await visitor.says(/was asked to download tree\.txt/), /Downloaded|Saved/);
  // The browser says in its console that it has blocked it.
  visitor.complaints.length = 0;
});

inPage("a frame keeps its answers when the page around it is reloaded", async (visitor) => {
  await visitor.openFramed(TREE + "&exam", PROJECTOR);
  await visitor.click("7", "7", "Next box");
  await visitor.place(/value 77\b/);
  await visitor.page.reload();
  await visitor.enterFrame();
  await visitor.place(/value 77\b/);
});

inPage("both of two chosen files open, and a pasted tree keeps its lines", async (visitor) => {
  await visitor.open(BLANK);
  await visitor.drop({ "a.txt": "[1,2]", "b.txt": "[[3],[4]]" });
  await visitor.title(/scene 1 \/ 2/);
  await visitor.click("File", "Type a tree…");
  await visitor.place("Type a tree");
  await visitor.page.evaluate(() => {
    const paste = new Event("paste", { cancelable: true });
    const clipboardData = { getData: () => "A\n  B\n    3\n    5\n  C\n    2\n    " };
    dispatchEvent(Object.assign(paste, { clipboardData }));
  });
  await visitor.page.keyboard.type("9\n");
  await visitor.place(/^G: /);
});
