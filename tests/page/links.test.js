// Links, and what a stranger's link cannot do.

import assert from "node:assert/strict";

import { PAGE } from "./browser.js";
import { visit } from "./visit.js";

const rules = (text) => `rules=${encodeURIComponent(text)}`;

visit("a link opens a lesson, and the help copies it again", { permissions: ["clipboard-read", "clipboard-write"] }, async (open) => {
  const tab = await open("galton&right=0.7&predict&seed=1&theme=day");
  await tab.shows("title", "Galton board");
  await tab.page.getByRole("spinbutton", { name: "P(right)" }).filter({ hasText: "0.7" }).waitFor();
  await tab.ask("Copy a link to this");
  await tab.says("has been copied");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${PAGE}#galton&rows=12&right=0.7&predict&seed=1&theme=day`);
});

visit("a wrong link names its mistake, and opens the menu", {}, async (open) => {
  for (const [link, mistake] of [
    ["plinco", "Did you mean plinko?"],
    ["galton&right=7", "right=7: Give a chance from 0 to 1"],
    [rules("[plinko]\nvalues = [1]"), "In its rules, line 2"],
    ["%E0%A4%A&%00", "The link is wrong."],
  ]) {
    const tab = await open(link);
    await tab.says(mistake);
    await tab.shows("title", "Funfair");
  }
});

visit("a link can leave the gambling out", {}, async (open) => {
  const tab = await open("only=plinko,galton");
  await tab.press("2", "3");
  await tab.shows("title", "Funfair");
  assert.equal(await tab.button("Slots").count(), 0);
  await tab.press("4");
  await tab.shows("title", "Galton board");
});

visit("a change of link starts again from the new one", {}, async (open) => {
  const tab = await open("plinko");
  await tab.page.evaluate(() => (location.hash = "keno"));
  await tab.shows("title", "Keno");
});

visit("rules from a link never replace anything saved", {}, async (open) => {
  const tab = await open("slots&speed=instant");
  await tab.openFile("fete.toml", 'name = "Fete"\nstarting_credits = 50');
  await tab.says("Rules: Fete");
  await tab.press("Enter");
  const before = (await tab.save()).files.Fete;

  const linked = await open(`slots&speed=instant&${rules('name = "Fete"\nstarting_credits = 9000')}`);
  await linked.shows("holdings", "9,000 credits");
  await linked.press("Enter");
  assert.deepEqual((await linked.save()).files.Fete, before);
});

visit("labels that look like HTML stay text", {}, async (open) => {
  const label = "<img src=x onerror=alert(1)>";
  const text = `name = "</script><b>x"\n[plinko]\nvalues = [1, 2]\nprizes = ["${label}", "${label}"]`;
  const tab = await open(`plinko&speed=instant&${rules(text)}`);
  await tab.press("Enter");
  await tab.says(`Prize: ${label}.`);
  await tab.press("o");
  await tab.page.getByRole("cell", { name: label }).first().waitFor({ state: "attached" });
  assert.equal(await tab.page.locator("img, b").count(), 0);

  const wrong = await open(encodeURIComponent(label));
  await wrong.says("<img src");
  assert.equal(await wrong.page.locator("img").count(), 0);
});

visit("the page's policy forbids any request", {}, async (open) => {
  const tab = await open("");
  const refusal = await tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:text/plain,x").then(() => resolve("allowed"), () => {});
      }),
  );
  assert.equal(refusal, "connect-src");
  // The browser logs the refusal as an error, which is expected here.
  await tab.page.close();
  tab.trouble = tab.trouble.filter((error) => !error.includes("Content Security Policy"));
});
