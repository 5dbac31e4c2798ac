// Opens the built page in Chromium, and drives it as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const TARGET = new URL("../../target/", import.meta.url);
export const PAGE = new URL("funfair.html", TARGET);
const PROGRAM = process.env.FUNFAIR ?? fileURLToPath(new URL("debug/funfair", TARGET));

export const WINDOWS = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true },
  tablet: { viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2, hasTouch: true },
  projector: { viewport: { width: 1920, height: 1080 }, hasTouch: true },
};

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

/** Plays the terminal's Funfair line by line, and returns all that it printed. */
export function inTerminal(commandLine, answers) {
  const input = answers.map((answer) => `${answer}\n`).join("");
  return execFileSync(PROGRAM, commandLine, { input, encoding: "utf8" });
}

/** One tab with the page in it. */
export class Tab {
  /** Opens the page in a browser context. `link` is the part after the `#`. */
  static async open(context, link = "") {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(`${PAGE}#${link}`);
    await tab.isReady();
    return tab;
  }

  constructor(page) {
    this.page = page;
    /** Errors, and requests for anything but the page itself. */
    this.trouble = [];
    page.on("pageerror", (error) => this.trouble.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") {
        this.trouble.push(message.text());
      }
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(PAGE.href)) {
        this.trouble.push(`requested ${request.url()}`);
      }
    });
  }

  async isReady() {
    await this.page.locator("#title").filter({ hasText: /./ }).waitFor({ state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.isReady();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  /** Touches the middle of the picture of a button. */
  async tap(name) {
    await this.button(name).tap();
  }

  /** Waits until the element with an id has some words. */
  async shows(id, words) {
    const element = this.page.locator(`#${id}`);
    try {
      await element.filter({ hasText: words }).waitFor({ state: "attached" });
    } catch {
      assert.fail(`no "${words}" in ${id}, which has "${await element.textContent()}"`);
    }
  }

  /** Waits until the region that a screen reader hears has some words. */
  says(words) {
    return this.shows("status", words);
  }

  status() {
    return this.page.locator("#status").textContent();
  }

  /** Presses one of the host's services, by its line in the help. */
  async ask(service) {
    await this.press("?");
    await this.button(service).click();
  }

  /** Does something that starts a download, and returns the file's name and text. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  async openFile(name, text) {
    const picking = this.page.waitForEvent("filechooser");
    await this.ask("Open rules or a save");
    const picker = await picking;
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** Returns the save that the browser holds. */
  save() {
    return this.page.evaluate(() => JSON.parse(localStorage.getItem("funfair/save.json")));
  }
}
