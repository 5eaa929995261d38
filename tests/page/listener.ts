// A visitor who cannot see. It has only the keyboard, and Chromium's own accessibility tree, which
// is what a screen reader is given.
import assert from "node:assert/strict";
import type { CDPSession } from "puppeteer-core";
import { until, type Visitor } from "./harness";
import type { TreeItem } from "./student";

export interface Heard extends TreeItem {
  role: string;
  isFocused: boolean;
}

export class Listener {
  private constructor(
    private readonly visitor: Visitor,
    private readonly session: CDPSession,
  ) {}

  static async at(visitor: Visitor, url: string): Promise<Listener> {
    await visitor.open(url);
    return new Listener(visitor, await visitor.page.createCDPSession());
  }

  press(keys: string): Promise<void> {
    return this.visitor.press(keys);
  }

  type(text: string): Promise<void> {
    return this.visitor.page.keyboard.type(text);
  }

  /** In the order of reading. */
  async all(role?: string): Promise<Heard[]> {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const read = (id: string): Heard[] => {
      const node = byId.get(id);
      if (!node) return [];
      const property = (name: string): unknown =>
        node.properties?.find((one) => one.name === name)?.value.value;
      const below = (node.childIds ?? []).flatMap(read);
      const heard = {
        role: String(node.role?.value),
        name: String(node.name?.value ?? ""),
        level: Number(property("level")),
        isFocused: property("focused") === true,
      };
      return node.ignored ? below : [heard, ...below];
    };
    return read(nodes[0]?.nodeId ?? "").filter((heard) => !role || heard.role === role);
  }

  /** As "button Hint". */
  async focus(): Promise<string> {
    const focused = (await this.all()).filter((heard) => heard.isFocused).pop();
    return `${focused?.role} ${focused?.name}`;
  }

  async isAt(pattern: RegExp): Promise<void> {
    await until(
      () => this.focus(),
      (focus) => {
        assert.match(focus, pattern);
      },
    );
  }

  async hears(pattern: RegExp): Promise<string> {
    const text = async (): Promise<string> =>
      (await this.all("StaticText")).map((heard) => heard.name).join("\n");
    return until(text, (heard) => {
      assert.match(heard, pattern);
    });
  }

  async tabTo(pattern: RegExp): Promise<void> {
    const passed: string[] = [];
    do {
      assert(passed.length < 60, `Tab passes only ${passed.join(" | ")}`);
      await this.press("Tab");
      passed.unshift(await this.focus());
    } while (!pattern.test(passed[0] ?? ""));
  }
}
