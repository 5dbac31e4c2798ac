// Gives each test a fresh browser profile, and fails it if the page logs an error or makes a request.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Tab, launch } from "./browser.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** `play` is given a function that opens a link in a new tab, and the tabs' browser context. */
export function visit(name, options, play) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
    const tabs = [];
    const open = async (link) => {
      tabs.push(await Tab.open(context, link));
      return tabs.at(-1);
    };
    try {
      await play(open, context);
      assert.deepEqual(tabs.flatMap((tab) => tab.trouble), []);
    } finally {
      await context.close();
    }
  });
}
