// A student with a phone.
import assert from "node:assert/strict";
import { BLANK, exported, inPage, IS_CHROMIUM, SIDEWAYS, UPRIGHT, type Visitor } from "./harness";

const NINE_LEAVES = "[[3,12,8],[2,4,6],[14,5,2]]"; // Russell and Norvig's figure

async function requireFingerSized(visitor: Visitor, ...names: string[]): Promise<void> {
  for (const name of names) {
    const { width, height } = await visitor.place(name);
    assert(width >= 43.9 && height >= 43.9, `${name} is ${width}×${height}`);
  }
}

for (const [held, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  inPage(`a whole tree is filled in by touch, ${held}`, async (visitor) => {
    await visitor.open(exported("--tree", NINE_LEAVES, "--exam"), phone);
    await requireFingerSized(visitor, "3", "Next box", "Check", "Leave", "root › B: B RETURNS");
    await visitor.click("3", "Next box", "9", "Erase", "2");
    await visitor.click("Cut above: root › C › I", "Cut above: root › C › J");
    await visitor.click("Next box", "2", "Next box", "3", "Check");
    await visitor.says(/^100%/m);
  });

  inPage(`and every step is answered, ${held}`, async (visitor) => {
    await visitor.open(`${BLANK}#tree=[[3,5],[2,9]]&practice`, phone);
    for (let question = 1; !/%/.test(await visitor.says(/./)); question++) {
      assert(question < 30);
      await visitor.says(new RegExp(`^QUESTION ${question}\n`));
      for (let choice = 0; !/Right!/.test(await visitor.says(/./)); choice++) {
        const name = await visitor.frame.$eval(
          `[data-id=choice][data-argument="${choice}"]`,
          (button) => button.ariaLabel ?? "",
        );
        await visitor.click(name);
      }
      await visitor.click("Next");
    }
    await visitor.says(/Revealed: 0/);
  });
}

inPage("two fingers zoom the tree, and one drags it", async (visitor) => {
  await visitor.open(`${BLANK}#tree=${NINE_LEAVES}`, UPRIGHT);
  const apart = async (): Promise<number> =>
    (await visitor.place(/^J: /)).x - (await visitor.place(/^I: /)).x;
  const before = await apart();
  const { x, y } = await visitor.place(/^I: /);
  const left = await visitor.page.touchscreen.touchStart(x - 30, y);
  const right = await visitor.page.touchscreen.touchStart(x + 30, y);
  for (const reach of [40, 50, 60]) {
    await left.move(x - reach, y);
    await right.move(x + reach, y);
  }
  await left.end();
  await right.end();
  await visitor.settle();
  assert(Math.abs((await apart()) / before - 2) < 0.1);
  const held = await visitor.place(/^I: /);
  await visitor.drag(held, { x: held.x - 50, y: held.y });
  assert(Math.abs((await visitor.place(/^I: /)).x - held.x + 50) < 4);
  await visitor.title(/frame 0 /);
  await visitor.click("Fit");
  assert(Math.abs((await apart()) - before) < 0.1);
});

inPage("a long menu scrolls, and the keyboard waits for a tap on the field", async (visitor) => {
  const mode = (): Promise<string> => visitor.page.$eval("#controls input", (i) => i.inputMode);
  await visitor.open(BLANK, SIDEWAYS);
  await visitor.click("Menu", "View", "中文");
  await visitor.click(/73,185/);
  await visitor.place("跳到某一帧");
  assert.equal(await mode(), "none");
  await visitor.click("跳到某一帧");
  assert.equal(await mode(), "text");
  // A phone's keyboard sends text, and no keys.
  if (IS_CHROMIUM) await visitor.page.keyboard.sendCharacter("98");
  else await visitor.page.keyboard.type("98");
  await visitor.click("确定");
  await visitor.title(/frame 98 /);
});
