// Measures the built page in headless Chromium, and prints the figures of docs/performance.md.
// `node benches/page/measure.js 0` leaves out the ten minutes of the stall's demo.

import { statSync } from "node:fs";

import { PAGE, Tab, launch } from "../../tests/page/browser.js";

const PROJECTOR = { width: 1920, height: 1080 };
const LAPTOP = { width: 1366, height: 768 };
const STALL_MINUTES = Number(process.argv[2] ?? 10);

/** Runs in the page before its own script. It counts wakes, and notes the first picture. */
function watch() {
  window.wakes = 0;
  const nextFrame = window.requestAnimationFrame.bind(window);
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const ask = window[name].bind(window);
    window[name] = (callback, ...rest) =>
      ask(() => {
        window.wakes += 1;
        callback();
      }, ...rest);
  }
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const program = await instantiate(...parts);
    window.memory = program.instance.exports.memory;
    return program;
  };
  // The canvases have been drawn when the title appears, and are on the screen a frame later.
  window.firstPicture = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (document.getElementById("title")?.textContent) {
        observer.disconnect();
        nextFrame(() => resolve(performance.now()));
      }
    }).observe(document, { childList: true, subtree: true });
  });
}

const browser = await launch();

/** Opens a link in a fresh profile, and returns what `measure` finds there. */
async function inTab(viewport, link, measure) {
  const context = await browser.newContext({ viewport });
  await context.addInitScript(watch);
  const tab = await Tab.open(context, link);
  const result = await measure(tab, await context.newCDPSession(tab.page));
  await context.close();
  return result;
}

const wakesAndTime = (tab) => tab.page.evaluate(() => ({ wakes: window.wakes, time: performance.now() }));

async function firstPicture() {
  const times = [];
  for (let run = 0; run < 5; run += 1) {
    times.push(await inTab(PROJECTOR, "", (tab) => tab.page.evaluate(() => window.firstPicture)));
  }
  return times.sort((a, b) => a - b)[2] / 1000;
}

function shower(viewport, slowdown) {
  return inTab(viewport, "plinko&seed=1", async (tab, session) => {
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await tab.press("n", ..."100000", "Enter", "Enter");
    const start = await wakesAndTime(tab);
    await tab.page.waitForTimeout(9000);
    const end = await wakesAndTime(tab);
    await tab.says("100,000 discs won");
    return (1000 * (end.wakes - start.wakes)) / (end.time - start.time);
  });
}

function idleWakes() {
  return inTab(PROJECTOR, "", async (tab) => {
    // The menu's lights stop within five seconds.
    await tab.page.waitForTimeout(6000);
    const start = await wakesAndTime(tab);
    await tab.page.waitForTimeout(5000);
    return (await wakesAndTime(tab)).wakes - start.wakes;
  });
}

function stallMemory() {
  return inTab(PROJECTOR, "stall&rules=prizes", async (tab, session) => {
    const mebibytes = (bytes) => (bytes / 2 ** 20).toFixed(1);
    for (let minute = 1; minute <= STALL_MINUTES; minute += 1) {
      await tab.page.waitForTimeout(60_000);
      await session.send("HeapProfiler.collectGarbage");
      const program = await tab.page.evaluate(() => window.memory.buffer.byteLength);
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const { nodes } = await session.send("Memory.getDOMCounters");
      console.log(
        `The stall after ${minute} min: program ${mebibytes(program)} MiB, script ${mebibytes(usedSize)} MiB, ${nodes} nodes`,
      );
    }
  });
}

console.log(`Chromium ${browser.version()}`);
console.log(`The file: ${(statSync(PAGE).size / 1e6).toFixed(2)} MB`);
console.log(`First picture: ${(await firstPicture()).toFixed(2)} s`);
console.log(`A shower of 100,000 at 1920x1080: ${(await shower(PROJECTOR, 1)).toFixed(1)} frames a second`);
console.log(`At 1366x768, slowed four times: ${(await shower(LAPTOP, 4)).toFixed(1)} frames a second`);
console.log(`Idle for 5 s: ${await idleWakes()} frames and timers`);
await stallMemory();
await browser.close();
