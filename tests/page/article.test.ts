// A lesson read as an article, and a figure on a slide of reveal.js.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BLANK, exported, inPage, native, scratchFile, serve, until } from "./harness";
import { PROJECTOR, UPRIGHT, type Visitor } from "./harness";

const LESSON = `# Week 1

## A first cutoff
Watch *the root*, where $\\alpha$ rises.

~~~plyscope
--tree [[7,12],[-5,-10]] --frames 0,last
~~~
~~~article
More for a reader: [a source](https://example.org/), [a trap](javascript:window.ran=1).

<script>window.ran = 1</script><img src=x onerror="window.ran = 1">

<!-- a secret note -->
~~~

## Only words
Nothing is searched here.

## <img src=x onerror="window.ran = 1"> The last
~~~plyscope
--tree [[1,2],[3,4]] --frames last
~~~
`;

function current(visitor: Visitor, title: RegExp): Promise<string> {
  const read = (): Promise<string> =>
    visitor.page.$eval("section[aria-current] h2", (heading) => heading.textContent);
  return until(read, (found) => {
    assert.match(found, title);
  });
}

/** The edges of an element, in the window. */
function edges(visitor: Visitor, selector: string): Promise<Record<string, number>> {
  return visitor.page.$eval(selector, (found) => {
    const { left, right, top, bottom } = found.getBoundingClientRect();
    return { left, right, top, bottom };
  });
}

/** Scrolls as a reader does, until that scene's heading is well within the room for words. */
async function scrollToScene(visitor: Visitor, scene: number): Promise<void> {
  await visitor.page.evaluate((scene) => {
    const section = document.querySelectorAll("section")[scene - 1];
    const place = innerHeight > innerWidth ? 0.6 : 0.3;
    scrollBy(0, (section?.getBoundingClientRect().top ?? 0) - innerHeight * place);
  }, scene);
}

async function openArticle(visitor: Visitor, url: string, viewport = PROJECTOR): Promise<void> {
  visitor.allow(url);
  await visitor.page.setViewport(viewport);
  await visitor.page.goto(url);
  await visitor.page.waitForSelector("section[aria-current]");
}

inPage("a lesson's words are real text, and nothing in them runs", async (visitor) => {
  await openArticle(visitor, exported(scratchFile("week.md", LESSON), "--view", "article"));
  const { page } = visitor;
  const text = await page.$eval("article", (article) => article.innerText);
  assert.match(text, /^Week 1\s+A first cutoff\s+Watch the root, where\s+\S+\s+rises/);
  assert.match(text, /More for a reader: a source, a trap\./);
  assert.doesNotMatch(await page.content(), /secret note/);
  const links = await page.$$eval("article a", (all) => all.map((link) => link.href));
  assert.deepEqual(links, ["https://example.org/"]);
  assert.equal(await page.$("article script, article img"), null);
  await page.click("article em", { count: 2 });
  assert.match(await page.evaluate(() => String(getSelection())), /^(the|root|\s)/);

  await scrollToScene(visitor, 2);
  await current(visitor, /Only words/);
  await scrollToScene(visitor, 3);
  await visitor.says(/The value is 3/);
  assert.equal(await page.evaluate(() => "ran" in window), false);
});

inPage("the figure follows the words, and the words follow its steps", async (visitor) => {
  await openArticle(visitor, BLANK + "#chapter=3&view=article");
  const { page } = visitor;
  const entries = await page.evaluate(() => history.length);
  const [words, figure] = [await edges(visitor, "article"), await edges(visitor, "main")];
  assert((words.right ?? 0) <= (figure.left ?? 0) + 1);

  await scrollToScene(visitor, 4);
  await visitor.says(/α rises to 3/);
  await page.click("#figure-next");
  await visitor.says(/come down from the parent/);
  await visitor.press("ArrowRight");
  await current(visitor, /what MIN already has/);
  await visitor.address(/^chapter=3&scene=5&view=article$/);
  assert.equal(await page.evaluate(() => history.length), entries);

  await page.reload();
  await current(visitor, /what MIN already has/);
  await visitor.press("End");
  await current(visitor, /Your turn/);
  await visitor.press("5 Enter");
  await visitor.place(/^D: .* value 5$/);

  await page.click("nav li:nth-child(4) a");
  await current(visitor, /How much can be skipped/);
  await page.goBack();
  await current(visitor, /Your turn/);
  await visitor.place(/^D: .* value 5$/);

  await page.click("#figure-explore");
  await visitor.address(/^chapter=3&scene=16&exam$/);
  await page.goBack();
  await current(visitor, /Your turn/);
  await visitor.settle();
  assert(((await edges(visitor, "section[aria-current]")).top ?? 0) < PROJECTOR.height / 2);
});

inPage("a link to a scene of an article opens there, below its pictures", async (visitor) => {
  native("export", "--frames", "0", "--size", "400x900", "-o", scratchFile("tall.png"));
  const lesson = LESSON.replace("Nothing is searched here.", "![A tree](tall.png)");
  const url = exported(scratchFile("pictures.md", lesson), "--view", "article");
  await openArticle(visitor, url + "#scene=3");
  await visitor.says(/The value is 3/);
  await until(
    () => edges(visitor, "section:nth-of-type(3)"),
    ({ top = 0 }) => {
      assert(top > 0 && top < PROJECTOR.height / 2);
    },
  );
  await current(visitor, /The last/);
});

inPage("the page offers the course to read, and the whole program beside it", async (visitor) => {
  await visitor.open(BLANK);
  await visitor.click("Lesson", "The course…", "Read 2. Minimax");
  await current(visitor, /Which move would you play/);
  await visitor.page.click("#figure-explore");
  await visitor.place("Options");
  await visitor.address(/^chapter=2&scene=1$/);
  assert.equal(await visitor.page.$("article section"), null);
  await visitor.click("Lesson", "Read");
  await current(visitor, /Which move would you play/);
});

inPage("on a phone the figure stays above the words, and can be enlarged", async (visitor) => {
  await openArticle(visitor, BLANK + "#chapter=2&view=article&lang=ja", UPRIGHT);
  const { page } = visitor;
  assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= UPRIGHT.width);
  await scrollToScene(visitor, 2);
  await visitor.address(/scene=2/);
  const figure = await edges(visitor, "main");
  const heading = await edges(visitor, "section[aria-current] h2");
  assert.equal(figure.top, 0);
  assert((heading.top ?? 0) >= (figure.bottom ?? 0));
  await page.tap("#figure-enlarge");
  assert(((await edges(visitor, "main")).bottom ?? 0) > UPRIGHT.height * 0.9);

  await page.tap("#figure-shrink");
  await scrollToScene(visitor, 10);
  await (await page.waitForSelector("#figure-exercise", { visible: true }))?.tap();
  await visitor.click("7", "次の欄");
  await visitor.place(/値 7$/);
});

const REVEAL = ".ci/web/node_modules/reveal.js/dist/reveal";

inPage("a figure in reveal.js takes the clicker, and passes it on at each end", async (visitor) => {
  const figure = scratchFile("figure.html");
  native("export", "--tree", "[[7,12],[-5,-10]]", "--frames", "0,12,last", "-o", figure);
  const site = await serve({
    "/": `<!DOCTYPE html><link rel="icon" href="data:,">
      <style>${readFileSync(REVEAL + ".css", "utf-8")}</style>
      <div class="reveal"><div class="slides">
        <section>Before</section>
        <section><iframe data-src="figure.html" width="960" height="640"></iframe></section>
        <section>After</section>
      </div></div>
      <script>${readFileSync(REVEAL + ".js", "utf-8").replaceAll("</script", "<\\/script")}</script>
      <script>Reveal.initialize({ preventIframeAutoFocus: false, transition: "none" })</script>`,
    "/figure.html": readFileSync(figure, "utf-8"),
  });
  const { page } = visitor;
  const isAtSlide = (slide: number): Promise<unknown> =>
    until(
      () => page.evaluate("Reveal.getIndices().h"),
      (found) => {
        assert.equal(found, slide);
      },
    );
  const isFocused = (tag: string): Promise<unknown> =>
    page.waitForFunction((tag) => document.activeElement?.tagName === tag, {}, tag);
  const enterFigure = async (key: string): Promise<void> => {
    await isFocused("BODY");
    await visitor.press(key);
    await isAtSlide(1);
    await isFocused("IFRAME");
    await visitor.enterFrame();
  };
  visitor.allow(site + "/");
  visitor.allow(site + "/figure.html");
  await page.setViewport(PROJECTOR);
  await page.goto(site);
  await page.waitForSelector(".reveal.ready");

  await enterFigure("PageDown");
  await visitor.says(/Start at the root/);
  await visitor.press("PageDown PageDown");
  await visitor.says(/The value is 7/);
  await isAtSlide(1);
  await visitor.press("PageDown");
  await isAtSlide(2);

  await enterFigure("PageUp");
  await visitor.says(/The value is 7/);
  await visitor.press("PageUp PageUp");
  await visitor.says(/Start at the root/);
  await isAtSlide(1);
  await visitor.press("PageUp");
  await isAtSlide(0);
});
