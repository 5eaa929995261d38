// What the window does, done in the page with keys and clicks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { BLANK, exported, inPage, IS_CHROMIUM, native, scratchFile, until } from "./harness";

const NINE_LEAVES = "[[3,12,8],[2,4,6],[14,5,2]]"; // Russell and Norvig's figure
const LESSON = `## Words\nOnly words.\n## A tree\nFrom a file.\n~~~plyscope\nnine.txt\n~~~\n`;

inPage("keys and clicks step, and the title and the story follow", async (visitor) => {
  await visitor.open(BLANK + "#position=XXOOOX...&algo=minimax&frame=7");
  await visitor.title(/tictactoe minimax - frame 7 \/ 53$/);
  await visitor.press("ArrowRight PageDown Shift+ArrowDown");
  await visitor.click("Last frame", "One step back");
  await visitor.title(/frame 52 \/ 53$/);
  await visitor.press("Home");
  await visitor.says(/^Start at the root\nX wants the highest score/);
  await visitor.click(/^move 8 .*: O \(MIN\) to move/);
  await visitor.says(/O to move/);
  await visitor.press("g 4 1 Enter");
  await visitor.title(/frame 41 /);
  await visitor.press("] ] ] ] ] ]");
  await visitor.page.keyboard.press(" ");
  await visitor.title(/frame 53 /);
  await visitor.press("Shift+Slash");
  await visitor.says(/^Keys and marks/);
  await visitor.click("Licences");
  assert.match((await visitor.downloaded("plyscope-licences.txt")).toString(), /== cairo ==/);
});

inPage("the lesson runs through, and presenting ends with Escape", async (visitor) => {
  await visitor.open(BLANK);
  await visitor.click("New to this? Take the lesson");
  await visitor.title(/scene 1 \/ 15/);
  await visitor.click("Present");
  await visitor.address(/present$/);
  for (let presses = 0; !/scene 15/.test(await visitor.page.title()); presses++) {
    assert(presses < 400);
    await visitor.press("PageDown");
  }
  await visitor.press("Escape");
  await visitor.place("Present");
});

inPage("play and compare", async (visitor) => {
  await visitor.open(BLANK);
  await visitor.click("Tools", "Play a game", "5");
  await visitor.says(/The engine played/);
  await visitor.click("Search this position", "Tools", "Compare");
  await visitor.says(/One position, several algorithms/);
  await visitor.click("NegaScout");
  await visitor.title(/negascout/);
});

inPage("edits and settings survive a reload", async (visitor) => {
  await visitor.open(`${BLANK}#tree=${NINE_LEAVES}`);
  await visitor.click("View", "Dark theme", "日本語", "編集");
  await visitor.place(/この葉の評価値$/);
  await visitor.page.keyboard.type("-77\n");
  await visitor.reload();
  await visitor.address(/-77/);
  assert(Math.max(...(await visitor.colorAt(600, 70)).slice(0, 3)) < 80);
  assert.equal(await visitor.page.evaluate(() => document.documentElement.lang), "ja");
  await visitor.press("Escape r");
  await visitor.says(/保存/);
  await visitor.open(BLANK + "#lang=en");
  await visitor.says(/^Recover unsaved edits\?[^]*-77/);
  await visitor.click("Recover", "File", "Save the tree", "OK");
  assert.match((await visitor.downloaded("tree.txt")).toString(), /-77/);
  await visitor.open(BLANK + "#lang=zh");
  await visitor.place("井字棋");
});

inPage("with storage blocked it still runs", async (visitor) => {
  await visitor.page.evaluateOnNewDocument(() => {
    const refuse = (): never => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await visitor.open(`${BLANK}#tree=${NINE_LEAVES}`);
  await visitor.press("t e 9 Enter");
  await visitor.address(/%5B9,/);
});

inPage("files are dropped, chosen and pasted", async (visitor) => {
  await visitor.open(BLANK + "#position=XXOOOX...");
  const events = native("trace", "--position", "XXOOOX...").toString().split("\n").slice(1, -2);
  const log = events.map((line, i) => (i === 5 ? line.replace('"value":0', '"value":1') : line));
  await visitor.drop({ "log.jsonl": log.join("\n") });
  await visitor.click("Go to the first mistake");
  await visitor.title(/frame [1-9]/);
  await visitor.drop({ "nine.txt": NINE_LEAVES, "週.md": LESSON });
  await visitor.says(/Only words/);
  await visitor.press("ArrowRight");
  await visitor.title(/scene 2 \/ 2 - tree alphabeta - frame 0 \/ 41/);
  await visitor.reload();
  await visitor.title(/scene 2 \/ 2 - tree alphabeta - frame 0 \/ 41/);
  await visitor.drop({ "bad.txt": "[[1,2],[3" });
  await visitor.says(/bad\.txt: line 1/);
  await visitor.drop({}, "[[1,2],[3,4]]");
  await visitor.title(/^plyscope - tree/);
  const chooser = await visitor.page.$("input[type=file]");
  await chooser?.uploadFile(scratchFile("game.sgf", "(;GM[1]SZ[5];B[cc])"));
  await visitor.title(/ go /);
  await visitor.click("File", "Type a tree…");
  await visitor.place("Type a tree");
  await visitor.page.keyboard.type("[7,8,9]");
  await visitor.press("Control+a Control+c Escape Control+v");
  await visitor.address(/%5B7,%208,%209%5D/);
});

inPage("a file's encoding is asked, and its program is never the name to save", async (visitor) => {
  const polish = [...Buffer.from('t = max("\xA3o\x9C" = 2, b = 1)', "latin1")];
  await visitor.open(BLANK);
  await visitor.drop({ "hw.py": polish });
  await visitor.says(/line 1: this is not UTF-8 text/);
  await visitor.click('Central European: t = max("Łoś" = 2, b = 1)');
  await visitor.address(/%C5%81o%C5%9B/);
  await visitor.press("e 9 Enter Escape");
  for (let time = 0; time < 2; time++) {
    await visitor.click("File", "Save the tree", ...(time ? [] : ["OK"]));
    assert.match((await visitor.downloaded("hw-tree.txt")).toString(), /Łoś" = 9/);
  }
});

inPage("Open raises the system's chooser", async (visitor) => {
  await visitor.open(BLANK);
  const [chooser] = await Promise.all([
    visitor.page.waitForFileChooser(),
    visitor.click("File", "Open…"),
  ]);
  await chooser.accept([scratchFile("nine.txt", NINE_LEAVES)]);
  await visitor.title(/tree alphabeta/);
});

inPage("a long search shows its progress and can be cancelled", async (visitor) => {
  await visitor.open(BLANK + "#game=go&algo=mcts&iterations=1000000");
  await visitor.says(/^Working/);
  await visitor.press("Escape");
  await visitor.says(/cancelled/);
  await visitor.title(/tictactoe/);
});

inPage("a search that has paused many times comes to the native result", async (visitor) => {
  // Its clock runs fast, so that it pauses at every chance.
  await visitor.page.evaluateOnNewDocument(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 200;
  });
  for (const link of ["algo=minimax", "game=connect4&depth=8&order=best&deepen&table"]) {
    const flags = link.split("&").map((pair) => "--" + pair);
    const { frames } = JSON.parse(native("solve", "--json", ...flags).toString()) as {
      frames: number;
    };
    await visitor.open(`${BLANK}#${link}&frame=last`);
    await visitor.title(new RegExp(`frame ${frames - 1} / ${frames - 1}$`));
  }
});

inPage("so does every other kind of job", async (visitor) => {
  await visitor.page.evaluateOnNewDocument(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 200;
  });
  const lesson = "## One\n```plyscope\n--moves 5 --compare order --maps\n```\n";
  await visitor.open(BLANK + "#lesson=" + encodeURIComponent(lesson));
  await visitor.place("Two trees");
  await visitor.click("Lesson", "Slides…", "OK");
  assert.equal((await visitor.downloaded("lesson.pdf")).subarray(0, 4).toString(), "%PDF");
  await visitor.click("Lesson", "Web page…", "OK");
  assert.match((await visitor.downloaded("lesson.html")).toString(), /--compare%20order/);
  await visitor.click("Tools", "Play a game", "1");
  await visitor.place("Why?");
  await visitor.click("Tools", "Export", "Worksheet and key", "Export");
  assert((await visitor.downloaded("worksheet.zip")).length > 0);
});

inPage("running out of memory is a notice", async (visitor) => {
  await visitor.page.evaluateOnNewDocument(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("no more");
    };
  });
  await visitor.open(BLANK + "#frame=5");
  await visitor.click("Alpha-beta", "Minimax");
  await visitor.says(/memory/);
  await visitor.title(/alphabeta - frame 5 /);
  // Reading a tree cannot report it, so the program starts again from its address.
  await visitor.drop({ "huge.txt": `[${"1,".repeat(1_500_000)}1]` });
  await visitor.says(/ran out of memory, and has started again/);
  await visitor.press("ArrowRight");
  await visitor.title(/alphabeta - frame 6 /);
});

inPage("the address holds the state, so Back and Copy link work", async (visitor) => {
  await visitor.open(BLANK);
  await visitor.press("ArrowRight ArrowRight");
  await visitor.address(/^game=tictactoe&position=\.{9}&frame=2$/);
  await visitor.click("Tic-tac-toe", "Othello");
  await visitor.address(/^game=othello/);
  await visitor.page.evaluate("history.back()");
  await visitor.title(/tictactoe alphabeta - frame 2 /);
  await visitor.page.evaluate("history.forward()");
  await visitor.title(/othello/);
  await visitor.click("File", "Copy link");
  await visitor.says(/The link is copied/);
  await visitor.press("g Control+v");
  await until(
    () => visitor.page.$eval("#controls input", (input) => input.value),
    (pasted) => {
      assert(pasted.startsWith(BLANK + "#game=othello&") && pasted.endsWith("&frame=0"), pasted);
    },
  );
});

inPage("a copied link leaves out the host's query and the teacher's notes", async (visitor) => {
  const lesson = "SECRET\n## One\n<!-- SECRET -->\n```plyscope\n--depth 1 # SECRET\n```\n";
  await visitor.open(BLANK + "?token=SECRET#lesson=" + encodeURIComponent(lesson));
  await visitor.title(/scene 1 /);
  await visitor.click("File", "Copy link");
  await visitor.says(/The link is copied/);
  await visitor.press("g Control+v");
  await until(
    () => visitor.page.$eval("#controls input", (input) => input.value),
    (pasted) => {
      assert(pasted.startsWith(BLANK + "#lesson=") && !pasted.includes("SECRET"), pasted);
    },
  );
});

inPage("a bad or huge link gets a message", async (visitor) => {
  await visitor.open(BLANK + "#algo=minmax");
  await visitor.says(/^The link cannot be opened\nalgo: “minmax” is not one of/);
  await visitor.click("OK");
  await visitor.open(`${BLANK}#tree=[${"1,".repeat(100_000)}1]`);
  await visitor.says(/200,008 characters, and the limit is 100,000/);
});

inPage("the picture is copied for a slide", async (visitor) => {
  await visitor.open(BLANK + "#frame=98");
  await visitor.click("File", "Copy the picture");
  await visitor.says(/The picture is copied/);
  // Without a screen, Firefox has a clipboard for text alone.
  if (!IS_CHROMIUM) return;
  await visitor.page.evaluate(() => {
    addEventListener("paste", ({ clipboardData }) => {
      const [file] = clipboardData?.files ?? [];
      if (file)
        void createImageBitmap(file).then(({ width }) => (document.body.id = `pasted-${width}`));
    });
  });
  await visitor.press("Control+v");
  await visitor.page.waitForSelector("#pasted-1920");
});

inPage("an exported page opens where it was told, and labels stay text", async (visitor) => {
  const tree = 'max("</script><script>alert(1)</script>": 1, "<!--&amp;": 2)';
  await visitor.open(exported("--tree", tree, "--frame", "3", "--title", "</title>"));
  await visitor.title(/tree alphabeta - frame 3 /);
  await visitor.place(/^<\/script><script>alert\(1\)<\/script>: /);
  await visitor.press("ArrowRight");
  await visitor.address(/^frame=4$/);
  await visitor.reload();
  await visitor.title(/tree alphabeta - frame 4 /);

  scratchFile("nine.txt", NINE_LEAVES);
  await visitor.open(exported(scratchFile("week.md", LESSON), "--scene", "2", "--practice"));
  await visitor.title(/scene 2 \/ 2 - practice/);
  await visitor.press("Escape PageUp");
  await visitor.address(/^scene=1$/);
});

inPage("the page exports a page, which does so in turn", async (visitor) => {
  await visitor.open(`${BLANK}#tree=${NINE_LEAVES}&frame=9`);
  for (const opening of ["here", "as an exam"]) {
    await visitor.title(/frame 9 \/ 41/);
    await visitor.click("Tools", "Export", "Web page", `It opens: ${opening}`, "Export");
    const size = (await visitor.downloaded("search.html")).length;
    assert(Math.abs(size - readFileSync(new URL(BLANK)).length) < 500);
    await visitor.open(pathToFileURL(scratchFile("search.html")).href);
  }
  await visitor.place("Check");
});

// Firefox's driver cannot compose.
if (IS_CHROMIUM)
  inPage("an input method composes in the field", async (visitor) => {
    const session = await visitor.page.createCDPSession();
    await visitor.open(BLANK);
    await visitor.click("File", "Type a tree…");
    await visitor.page.keyboard.type("max(: 1, b: 2)");
    await visitor.press("Home ArrowRight ArrowRight ArrowRight ArrowRight");
    for (const text of ["k", "き"])
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await session.send("Input.insertText", { text: "木" });
    await visitor.press("Enter");
    await visitor.place(/^木: /);
  });
