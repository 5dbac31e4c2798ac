// Each game, by keys and by touch, with the outcomes that the terminal gives for the same seed.

import assert from "node:assert/strict";

import { WINDOWS, inTerminal } from "./browser.js";
import { visit } from "./visit.js";

/** Returns the last result of line-by-line play, in the words of the full screen. */
function result(commandLine, answers) {
  const lines = inTerminal([...commandLine.split(" "), "--no-save"], answers).split("\n");
  const line = lines.findLast((line) => /Landed in|discs (won|landed)|\. You have/.test(line));
  assert.ok(line);
  return line.replace("slot", "pocket");
}

const PLINKO = result("plinko --seed 9", [1, 4]);
const SLOTS = result("slots --seed 9", [1]);
const KENO = result("keno --seed 9", [1, "12 47 r"]);

for (const [name, window] of Object.entries(WINDOWS)) {
  visit(`each game plays by keys on a ${name}`, window, async (open) => {
    const tab = await open("seed=9&speed=fast");
    await tab.press("1", "Enter");
    await tab.says(PLINKO);
    await tab.press("Escape", "2", "Space");
    await tab.says(SLOTS);

    const keno = await open("keno&seed=9&speed=fast");
    await keno.press("1", "2", "Enter", "4", "7", "Enter", "r", "Enter");
    await keno.says(KENO);
  });

  visit(`each game plays by touch on a ${name}`, window, async (open) => {
    const tab = await open("seed=9&speed=fast");
    await tab.tap("Plinko");
    await tab.tap("Drop");
    await tab.says(PLINKO);
    await tab.tap("Menu");
    await tab.tap("Slots");
    await tab.tap("Spin");
    await tab.says(SLOTS);

    const keno = await open("keno&seed=9&speed=fast");
    // Draw takes the place of Quick pick, so tapping one straight after the other would be a double
    // tap, which is ignored. Between them, 12 is unmarked and marked again.
    for (const button of ["12", "47", "Quick pick", "12", "12", "Draw"]) {
      await keno.tap(button);
    }
    await keno.says(KENO);
  });
}

visit("the pinned seeds give their outcomes", {}, async (open) => {
  const plinko = await open("plinko&seed=18446744073709551615&speed=instant");
  await plinko.press("n", "1", "0", "0", "0", "Enter", "Enter");
  await plinko.says("1,000 discs won 1,997 points.");

  const galton = await open("galton&seed=1&rows=26&right=0.37&speed=instant");
  await galton.press("Enter");
  await galton.says("Landed in bin 8.");
  await galton.press("n", "1", "0", "0", "0", "Enter", "Enter");
  await galton.says("1,000 discs landed. The average bin was 9.703.");

  const slots = await open("slots&seed=1&speed=instant");
  await slots.press("Enter", "n", "1", "0", "0", "0", "0", "Enter", "Enter");
  await slots.says("10,000 rounds cost 10,000 credits and paid 20,642. You have 10,745 credits.");

  const keno = await open("keno&seed=1&speed=instant");
  await keno.press("r", "Enter");
  await keno.says("2 hits.");
  const picked = await keno.page.getByRole("button", { pressed: true }).allTextContents();
  assert.deepEqual(picked, ["2", "3", "40", "47, drawn", "55, drawn", "61", "69"]);
});

visit("a finger that just misses a small control still presses it", WINDOWS.phone, async (open) => {
  const tab = await open("slots&seed=1");
  const menu = await tab.button("Menu").boundingBox();
  await tab.page.touchscreen.tap(menu.x + menu.width + 8, menu.y + menu.height / 2);
  await tab.shows("title", "Funfair");
});

visit("a text box is a real one, which takes pastes and an input method", {}, async (open, context) => {
  const tab = await open("workshop");
  await tab.press("Control+s");
  const box = tab.page.getByRole("textbox", { name: "A name for these rules" });
  assert.ok(await box.evaluate((box) => box === document.activeElement));
  await tab.page.keyboard.insertText("Fte ");
  const session = await context.newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", { text: "tian", selectionStart: 4, selectionEnd: 4 });
  await session.send("Input.insertText", { text: "天" });
  await tab.press("Home", "ArrowRight", "e");
  const design = await tab.download(() => tab.press("Enter"));
  assert.match(design.text, /name = "Fete 天"/);
});

visit("a number that is typed quickly between two presses of Enter is taken", {}, async (open) => {
  const tab = await open("slots");
  await tab.press("o", "r", "Tab", "Tab", "Tab", "Enter", "7", "Enter");
  await tab.says("30 players with 7 credits each");
});

visit("a column of counts is pasted into the lab", { permissions: ["clipboard-read", "clipboard-write"] }, async (open) => {
  const tab = await open("galton&rows=4");
  await tab.page.evaluate(() => navigator.clipboard.writeText("3\r\n12\r\n19\r\n11\r\n5\r\n"));
  await tab.press("o", "a", "Control+v", "Enter");
  await tab.says("Added 50 discs.");
});

visit("the grid fills the window after it is turned", WINDOWS.phone, async (open) => {
  const tab = await open("plinko");
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const isSharp = Math.abs(canvas.width - box.width * devicePixelRatio) < 0.1;
    return isSharp && box.width > 835 && box.bottom <= 390 && box.height > 370;
  });
});

visit("a still screen asks for no frame and no timer", {}, async (open, context) => {
  await context.addInitScript(() => {
    window.waiting = new Set();
    for (const [ask, cancel] of [
      ["requestAnimationFrame", "cancelAnimationFrame"],
      ["setTimeout", "clearTimeout"],
    ]) {
      const browser = { ask: window[ask].bind(window), cancel: window[cancel].bind(window) };
      window[ask] = (callback, ...rest) => {
        const id = browser.ask(() => {
          window.waiting.delete(`${ask} ${id}`);
          callback();
        }, ...rest);
        window.waiting.add(`${ask} ${id}`);
        return id;
      };
      window[cancel] = (id) => {
        window.waiting.delete(`${ask} ${id}`);
        browser.cancel(id);
      };
    }
  });
  const tab = await open("slots&seed=9&speed=fast&sound");
  await tab.press("Enter");
  assert.ok((await tab.page.evaluate(() => window.waiting.size)) > 0);
  await tab.says(SLOTS);
  const deadline = Date.now() + 30_000;
  while ((await tab.page.evaluate(() => window.waiting.size)) > 0) {
    assert.ok(Date.now() < deadline, "it never came to rest");
  }
});

visit("a round is heard through Web Audio, and only with the sound on", {}, async (open, context) => {
  await context.addInitScript(() => {
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.apply(this, times);
    };
  });
  const tab = await open("plinko&seed=9&speed=fast");
  await tab.press("Enter");
  await tab.says(PLINKO);
  assert.equal(await tab.page.evaluate(() => window.loudest), 0);
  await tab.press("v", "Space");
  await tab.page.waitForFunction(() => window.loudest > 0.01);
});
