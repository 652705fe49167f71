// For `lab bench`: how long after a first visit begins the hub has answered a press, on a slow link.
import { launchChromium, openGame } from "../support/browser.js";
import { startServer } from "../support/server.js";

const LINK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 5e6 / 8 };
const VISITS = 5;

// In the page, so that no round trip from here is counted. It presses Settings as soon as that is drawn.
function pressAndTime() {
  window.answered = new Promise((resolve) => {
    let pressed = false;
    requestAnimationFrame(function look() {
      const state = window.quermesse?.inspect();
      if (state?.screen === "settings") return resolve(performance.now());
      if (state && !pressed) {
        pressed = true;
        const { x, y, w, h } = state.controls.settings;
        const at = { clientX: x + w / 2, clientY: y + h / 2, pointerId: 1, pointerType: "mouse", bubbles: true };
        for (const [type, buttons] of [["pointermove", 0], ["pointerdown", 1], ["pointerup", 0]]) {
          document.getElementById("game").dispatchEvent(new PointerEvent(type, { ...at, buttons }));
        }
      }
      requestAnimationFrame(look);
    });
  });
}

async function visit(url) {
  const browser = await launchChromium();
  const { page } = await openGame(browser, url, {
    viewport: { width: 1280, height: 720 },
    wait: false,
    async prepare(fresh) {
      const devTools = await fresh.context().newCDPSession(fresh);
      await devTools.send("Network.enable");
      await devTools.send("Network.emulateNetworkConditions", LINK);
      await fresh.addInitScript(pressAndTime);
    },
  });
  const times = await page.evaluate(async () => ({
    web_first_input: await window.answered,
    web_first_download: performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm")).responseEnd,
  }));
  await browser.close();
  return times;
}

const server = await startServer();
const visits = [];
while (visits.length < VISITS) visits.push(await visit(server.url));
await server.stop();
for (const name of Object.keys(visits[0])) {
  const sorted = visits.map((times) => times[name]).sort((a, b) => a - b);
  console.log(JSON.stringify({ name, value: Math.round(sorted[VISITS >> 1]), unit: "ms" }));
}
