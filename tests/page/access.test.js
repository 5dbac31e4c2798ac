// What a screen reader, a keyboard and the browser's preferences get from the page.

import assert from "node:assert/strict";
import axe from "axe-core";

import { WINDOWS } from "./browser.js";
import { visit } from "./visit.js";

/** Each screen and dialog: the link, the keys that lead on to it, and its title. */
const PLACES = [
  ["", [], "Funfair"],
  ["", ["m"], "More"],
  ["", ["r"], "Records"],
  ["", ["s"], "Settings"],
  ["plinko", ["m", "Enter"], "Plinko"],
  ["plinko", ["n"], "How many discs"],
  ["plinko", ["o", "3"], "Odds lab"],
  ["plinko", ["o", "w"], "Odds lab"],
  ["plinko&predict", ["g"], "Your guess"],
  ["slots", ["Enter"], "Slots"],
  ["slots", ["o", "r", "Enter"], "The crowd"],
  ["keno", ["r", "Enter"], "Keno"],
  ["keno", ["?"], "Help"],
  ["galton", ["Enter"], "Galton board"],
  ["tour", ["Enter"], "The Tour"],
  ["tour&route=2", [], "The Tour"],
  ["party", [], "Party"],
  ["party", ["Enter"], "Party"],
  ["workshop", [], "Workshop"],
  ["workshop", ["r"], "Choose rules"],
  ["", ["a"], "Set up a stall"],
  ["stall&rules=prizes", [], "stall"],
  ["stall&rules=prizes", ["Control+o"], "Operator's panel"],
  ["stall&pin=12", ["Control+o"], "Operator's PIN"],
];

const focused = (tab) =>
  tab.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

for (const name of ["phone", "projector"]) {
  visit(`axe finds no violation on any screen of a ${name}`, WINDOWS[name], async (open) => {
    for (const [link, keys, title] of PLACES) {
      const tab = await open(`${link}&seed=1&speed=instant`);
      await tab.press(...keys);
      await tab.shows("title", title);
      await tab.page.evaluate(axe.source);
      const { violations, passes } = await tab.page.evaluate(() => window.axe.run());
      const found = violations.map(({ id, nodes }) => `${title}: ${id}: ${nodes[0].html}`);
      assert.deepEqual(found, []);
      assert.ok(passes.length > 10);
      await tab.page.close();
    }
  });
}

visit("a round is announced once, with none of the chatter of its animation", {}, async (open) => {
  const tab = await open("keno&seed=1&speed=fast");
  await tab.press("r");
  await tab.page.evaluate(() => {
    const status = document.querySelector("[role=status]");
    window.heard = [];
    new MutationObserver(() => window.heard.push(status.textContent)).observe(status, { childList: true });
  });
  await tab.press("Enter");
  await tab.says("You have");
  const heard = await tab.page.evaluate(() => window.heard.filter(Boolean));
  assert.deepEqual(heard, ["2 hits. No win. You have 99 credits."]);
  assert.equal(await tab.page.getByRole("status").count(), 1);
});

visit("the page's focus follows the game's, and the game's follows the page's", {}, async (open) => {
  const tab = await open("keno&seed=1");
  assert.equal(await focused(tab), "1");
  await tab.press("ArrowDown", "ArrowRight", "Space");
  assert.equal(await focused(tab), "12");
  assert.equal(await tab.button("12").getAttribute("aria-pressed"), "true");

  const wager = tab.page.getByRole("spinbutton", { name: "Wager" });
  await wager.focus();
  await tab.press("ArrowRight");
  assert.equal(await wager.getAttribute("aria-valuetext"), "2");
});

visit("a screen reader's click presses a number, and a control that is not on show", {}, async (open) => {
  const tab = await open("keno&seed=1");
  await tab.button("80").dispatchEvent("click");
  assert.equal(await tab.button("80").getAttribute("aria-pressed"), "true");
  await tab.button("Settings").dispatchEvent("click");
  await tab.page.getByRole("dialog", { name: "Settings" }).waitFor({ state: "attached" });
});

visit("a table is a real one, with all its rows", WINDOWS.phone, async (open) => {
  const tab = await open("galton&rows=26");
  await tab.press("o");
  const table = tab.page.getByRole("table").filter({ hasText: "Chance" });
  assert.equal(await table.getByRole("row").count(), 28);
  assert.equal(await table.getByRole("columnheader").first().textContent(), "Bin");
});

visit("Tab visits every control, and then leaves the page", {}, async (open) => {
  const tab = await open("slots");
  const controls = await tab.page.locator("#controls > *").count();
  const stops = new Set();
  for (let stop = 0; stop < controls; stop += 1) {
    await tab.press("Tab");
    stops.add(await focused(tab));
  }
  assert.equal(stops.size, controls);
  await tab.press("Tab");
  assert.ok(await tab.page.evaluate(() => !document.querySelector("#mirror").contains(document.activeElement)));
});

visit("the browser keeps its own keys, but for those that a screen binds", {}, async (open) => {
  const isTaken = (tab, key) =>
    tab.page.evaluate((key) => {
      const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
      return !document.activeElement.dispatchEvent(event);
    }, key);
  const ctrl = (key) => ({ key, ctrlKey: true });
  const game = await open("plinko");
  for (const key of [..."ocslr+".split("").map(ctrl), { key: "F5" }, { key: "ArrowLeft", altKey: true }]) {
    assert.equal(await isTaken(game, key), false, JSON.stringify(key));
  }
  assert.ok(await isTaken(await open("workshop"), ctrl("s")));
  assert.ok(await isTaken(await open("stall&attended"), ctrl("g")));
  assert.ok(await isTaken(await open("stall"), { ...ctrl("щ"), code: "KeyO" }));
});

visit("it honours the wishes for less motion and more contrast", { reducedMotion: "reduce", contrast: "more" }, async (open) => {
  const setting = (tab, name) => tab.page.getByRole("spinbutton", { name }).getAttribute("aria-valuetext");
  const tab = await open("");
  await tab.press("s");
  assert.equal(await setting(tab, "Speed"), "instant");
  assert.equal(await setting(tab, "Theme"), "contrast");

  const linked = await open("theme=day");
  await linked.press("s");
  assert.equal(await setting(linked, "Theme"), "day");
});

visit("a stall offers the full screen, and asks the screen to stay awake", {}, async (open, context) => {
  await context.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (kind) => window.locks.push(kind);
  });
  const game = await open("plinko");
  assert.deepEqual(await game.page.evaluate(() => window.locks), []);

  const stall = await open("stall");
  assert.deepEqual(await stall.page.evaluate(() => window.locks), ["screen"]);
  await stall.button("Full screen").click();
  await stall.page.waitForFunction(() => document.fullscreenElement);
});
