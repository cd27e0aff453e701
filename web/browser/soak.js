// Browsers and terminals play rematch after rematch in one room, for HANGMIND_SOAK minutes or ten.
// Each minute a page is reloaded, and every other minute the server is killed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { button, host, player } from "./harness.js";

const MINUTES = Number(process.env.HANGMIND_SOAK ?? 10);
const LETTERS = "[data-letter]:enabled:visible";
const BROWSERS = ["Ann", "Bob", "Cat", "Dan"];
const TERMINALS = ["Elk", "Fox", "Gnu", "Hen"];

const pick = (items) => items[Math.floor(Math.random() * items.length)];
const code = () => [1, 2, 3, 4].map(() => pick("123456")).join("");

/** Plays whatever the page offers. A control may go before it is pressed, as it may for a person. */
async function tapOnce(page) {
  const press = (control) => control.click({ timeout: 2000 }).catch(() => {});
  const letters = await page.locator(LETTERS).all();
  if (letters.length > 0) return press(pick(letters));
  if (await button(page, "Play again").isVisible()) return press(button(page, "Play again"));
  if (await button(page, "1").isVisible()) await page.keyboard.type(`${code()}\n`);
}

/** Answers every prompt, and keeps each table of final scores. */
async function typeOn(terminal, tables) {
  let guess = code;
  let table = [];
  for await (const line of terminal.lines) {
    if (line.startsWith("Word:")) guess = () => pick("abcdefghijklmnopqrstuvwxyz");
    if (line.startsWith("Attempts left:")) guess = code;
    if (line.endsWith("your guess:")) sleep(200).then(() => terminal.type(guess()));
    if (line === "Final scores") table = [];
    if (/^\d+\. /.test(line)) table.push(line);
    if (line.startsWith("Play again?")) {
      tables.push(table.join("\n"));
      terminal.type("y");
    }
  }
}

function residentMiB({ pid }) {
  return Math.round(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024);
}

const timeout = (2 * MINUTES + 1) * 60_000;

test("browsers and terminals play on, and agree on every score", { timeout }, async (t) => {
  // With no clock, a match ends only if every player makes their moves.
  const server = await host(t, "serve mixed --mode race --rounds 2 --seats 8 --turn-seconds 0");
  const pages = [];
  for (const name of BROWSERS) pages.push(await player(t, server.link, name));
  const tables = TERMINALS.map(() => []);
  for (const [index, name] of TERMINALS.entries()) {
    void typeOn(await server.terminal(name), tables[index]);
  }
  const tapAll = () => Promise.all([sleep(200), ...pages.map(tapOnce)]);

  for (let minute = 1; minute <= MINUTES; minute++) {
    const [before, end] = [tables[0].length, Date.now() + 60_000];
    while (Date.now() < end) await tapAll();
    assert(tables[0].length > before, `no match ended in minute ${minute}`);
    t.diagnostic(`${tables[0].length} matches, ${residentMiB(server.process.child)} MiB`);
    await pick(pages).reload();
    // Only a room with a match in play outlives its server.
    if (minute % 2 === 0 && minute < MINUTES) {
      const ended = tables[0].length;
      while (tables[0].length === ended) await tapAll();
      while (!(await pages[0].locator(LETTERS).count())) await tapAll().then(() => sleep(200));
      await server.process.kill("SIGKILL");
      await server.start();
    }
  }
  const common = Math.min(...tables.map((it) => it.length));
  for (const seen of tables) assert.deepEqual(seen.slice(0, common), tables[0].slice(0, common));
  for (const table of tables[0]) assert.equal(table.split("\n").length, 8, table);
});
