// The save in the browser's storage, and the files that go in and out of the page.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { inTerminal } from "./browser.js";
import { visit } from "./visit.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const spins = async (tab) => (await tab.save()).presets.classic.slots.rounds;

visit("a reload in the middle of a paid round keeps its result", {}, async (open) => {
  const tab = await open("slots&speed=slow");
  await tab.press("Enter");
  assert.doesNotMatch(await tab.status(), /You have/);
  await tab.reload();
  const { purse, slots } = (await tab.save()).presets.classic;
  assert.equal(slots.rounds, 1);
  assert.equal(purse.credits, 99 + slots.won);
  await tab.shows("holdings", `${purse.credits} credits`);
});

visit("two tabs that play at once lose nothing", {}, async (open) => {
  const tabs = [await open("slots&speed=instant"), await open("slots&speed=instant")];
  await Promise.all(tabs.map((tab) => tab.press(...Array(25).fill("Enter"))));
  for (const tab of tabs) {
    await tab.page.waitForFunction(
      () => JSON.parse(localStorage.getItem("funfair/save.json")).presets.classic.slots.rounds === 50,
    );
  }
  const { purse, slots } = (await tabs[0].save()).presets.classic;
  assert.equal(purse.credits, 50 + slots.won);
  for (const tab of tabs) {
    await tab.shows("holdings", `${purse.credits} credits`);
  }
});

visit("a write that another tab overwrites is made again", {}, async (open) => {
  const tab = await open("slots&speed=instant");
  const other = await open("");
  await tab.press("Enter");
  const stale = await tab.save();
  await tab.press("Enter");
  await other.page.waitForFunction(
    () => JSON.parse(localStorage.getItem("funfair/save.json"))?.presets.classic.slots.rounds === 2,
  );
  stale.settings.theme = "day";
  await other.page.evaluate((save) => localStorage.setItem("funfair/save.json", JSON.stringify(save)), stale);
  await other.page.waitForFunction(
    () => JSON.parse(localStorage.getItem("funfair/save.json")).presets.classic.slots.rounds === 2,
  );
  assert.equal((await other.save()).settings.theme, "day");
});

visit("where storage is refused, play goes on and the save can be downloaded", {}, async (open, context) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const tab = await open("slots&speed=instant");
  await tab.says("lets this page store nothing. Playing unsaved.");
  await tab.press("Enter");
  await tab.says("You have");
  const save = await tab.download(() => tab.ask("Download the save"));
  assert.equal(JSON.parse(save.text).presets.classic.slots.rounds, 1);
});

visit("where storage is full, play goes on and is saved once there is room", {}, async (open) => {
  const tab = await open("slots&speed=instant");
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.press("Enter");
  await tab.says("its storage is full. Playing unsaved.");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.press("Enter");
  assert.equal(await spins(tab), 2);
});

visit("a damaged save is handed back, and a newer one is left alone", {}, async (open) => {
  const tab = await open("slots&speed=instant");
  const store = (text) => tab.page.evaluate((text) => localStorage.setItem("funfair/save.json", text), text);
  await store('{"format": 2, "sett');
  const damaged = await tab.download(() => tab.reload());
  assert.equal(damaged.text, '{"format": 2, "sett');
  await tab.says("The save was damaged");

  await store('{"format": 99}');
  await tab.reload();
  await tab.says("from a newer Funfair");
  await tab.press("Enter");
  assert.deepEqual(await tab.save(), { format: 99 });
});

visit("a save goes to the terminal and comes back", {}, async (open) => {
  const tab = await open("slots&speed=instant");
  await tab.press("Enter", "Enter");
  const download = await tab.download(() => tab.ask("Download the save"));

  const folder = mkdtempSync(join(tmpdir(), "funfair-"));
  const path = join(folder, download.name);
  writeFileSync(path, download.text);
  const transcript = inTerminal(["slots", "--save", path], [2, 3]);
  const carried = readFileSync(path, "utf8");
  rmSync(folder, { recursive: true });

  tab.page.once("dialog", (question) => question.accept());
  await tab.openFile("save.json", carried);
  await tab.says("That save is now this browser's.");
  assert.equal(await spins(tab), 5);
  const [, credits] = [...transcript.matchAll(/You have (\d+ credits)/g)].at(-1);
  await tab.shows("holdings", credits);
});

for (const [name, credits] of [["save-1.json", 116], ["save-2.json", JSON.parse(fixture("save-2.json")).presets.classic.purse.credits]]) {
  visit(`${name}, from an earlier release, opens`, {}, async (open) => {
    const tab = await open("no-scan&no-sound");
    await tab.openFile(name, fixture(name));
    await tab.shows("holdings", `${credits.toLocaleString("en")} credits`);
  });
}

visit("a rules file opens when it is dropped, and a faulty one names its line", {}, async (open) => {
  const tab = await open("");
  const drop = (text) =>
    tab.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.toml"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await drop("\nstarting_credits = lots");
  await tab.says("mine.toml, line 2");
  await drop("starting_credits = 7");
  await tab.says("Rules: mine");
  await tab.shows("holdings", "7 credits");
});

visit("an export is downloaded", {}, async (open) => {
  const tab = await open("plinko&seed=1&speed=instant");
  await tab.press("o", "2");
  const file = await tab.download(() => tab.press("e"));
  assert.match(file.name, /^funfair-plinko.*\.csv$/);
  assert.equal(file.text.trim().split("\n").length, 10);
});

visit("the stall's export has the date in its name", {}, async (open) => {
  const tab = await open("stall");
  await tab.press("Control+o");
  const file = await tab.download(() => tab.button("Export").click());
  assert.equal(file.name, `funfair-stall-${new Date().toLocaleDateString("sv")}.csv`);
});

visit("a stall from a file is offered again after a reload, with its day", {}, async (open) => {
  const tab = await open("speed=instant");
  await tab.openFile("fete.toml", fixture("fete.toml"));
  await tab.shows("title", "Set up a stall");
  await tab.press("t");
  await tab.page.getByRole("textbox").waitFor();
  await tab.press("Enter");
  await tab.button("Full screen").waitFor();
  const title = /title = "(.*)"/.exec(fixture("fete.toml"))[1];
  await tab.reload();
  await tab.press("a");
  await tab.shows("controls", title);
});
