import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { succeeds } from "../lab/lab.js";
import { launchChromium, openGame, phone } from "../support/browser.js";
import { startServer } from "../support/server.js";

const TABLES = {
  farm: ["plants", "upgrades", "seed_bank"],
  orbita: ["amulets", "guardians"],
  shooter: ["weapons", "maps"],
};
let server, browser;

before(async () => ([server, browser] = await Promise.all([startServer(), launchChromium()])));
after(() => Promise.all([browser.close(), server.stop()]));

function cardsOf(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("article")].map((card) => ({
      id: card.id,
      text: card.innerText,
      figures: [...card.querySelectorAll("dd")].map((figure) => figure.textContent),
      picture: card.querySelector("img")?.getAttribute("src"),
    })),
  );
}

for (const [language, name] of Object.entries({ en: "", "pt-BR": "pt-BR.html", es: "es.html" })) {
  test(`the guide in ${language} has every entry's own picture and figures, and fits a phone`, async (t) => {
    const { page, errors } = await openGame(browser, `${server.url}/guide/${name}`, { ...phone, wait: false });
    t.after(() => page.context().close());
    assert.equal(await page.getAttribute("html", "lang"), language);
    const cards = await cardsOf(page);
    const pictures = new Set();
    for (const [game, tables] of Object.entries(TABLES)) {
      const catalogue = succeeds("catalog", game);
      for (const [table, row] of tables.flatMap((each) => catalogue[each].map((entry) => [each, entry]))) {
        const card = cards.find(({ id }) => id === `${game}-${table}-${row.id}`);
        assert.ok(card?.figures.length > 0, row.id);
        // Larger prices are abbreviated.
        const figure = row.price ?? row.health ?? row.magazine ?? (row.base_cost < 100_000 && row.base_cost);
        const firsts = card.figures.map((text) => text.split("→")[0].replace(/\D/g, ""));
        if (figure) assert.ok(firsts.includes(String(figure)), card.text);
        const hash = createHash("sha256").update(readFileSync(`build/web/site/guide/${card.picture}`)).digest("hex");
        assert.ok(pictures.size < pictures.add(hash).size, `${row.id} has another's picture`);
      }
    }
    assert.doesNotMatch(await page.innerText("body"), /[{}]|\b(guide|farm|orbita|shooter)\.[a-z]/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
    await page.evaluate(() => Promise.all([...document.images].map((each) => Object.assign(each, { loading: "eager" }).decode())));
    assert.deepEqual(errors, []);
  });
}

test("Settings opens the guide in the player's language, or else in English", async () => {
  for (const [language, path] of [["es", "/guide/es.html"], ["de", "/guide/index.html"]]) {
    const game = await openGame(browser, `${server.url}/?lang=${language}`);
    const click = async (id) => {
      const { x, y, w, h } = (await game.until((state) => state.lull && state.controls[id]?.visible)).controls[id];
      await game.page.mouse.click(x + w / 2, y + h / 2);
    };
    await click("settings");
    await game.until(({ screen }) => screen === "settings");
    await game.page.mouse.move(400, 225);
    await game.page.mouse.wheel(0, 100_000);
    let last;
    await game.until(({ controls: { guide }, frames }) => {
      const settled = guide?.visible && last?.y === guide.y && last.frames < frames;
      last = { y: guide?.y, frames };
      return settled;
    });
    const [tab] = await Promise.all([game.page.context().waitForEvent("page"), click("guide")]);
    await tab.waitForURL(server.url + path);
    await game.close();
  }
});
