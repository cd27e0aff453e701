// Browsers and terminals play rematch after rematch in one room, for HANGMIND_SOAK minutes or ten.
// Beside them, one learner after another practises on a tablet. Each minute a page and the tablet
// are reloaded, and every other minute both servers are killed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { button, device, field, host, player, tap } from "./harness.js";

const MINUTES = Number(process.env.HANGMIND_SOAK ?? 10);
const GRACE = 120_000;
const LETTERS = "[data-letter]:enabled:visible";
const WORD_KEYS = "[data-type=Enter]:enabled:visible";
const RULES = "--mode race --rounds 3 --misses 5 --attempts 5 --wordmind-attempts 4";
const BROWSERS = ["Ann", "Bob", "Cat", "Dan"];
const TERMINALS = ["Elk", "Fox", "Gnu", "Hen"];

const GUESSES = ["crane", "moist", "bulky", "waltz", "piano", "quilt", "ghost", "fudge", "zzzzz"];
/** Each word by its clue. */
const LIST = { rabbit: "lapin", dog: "chien", owl: "hibou", pupil: "élève", forest: "forêt" };

const pick = (items) => items[Math.floor(Math.random() * items.length)];
const code = () => [1, 2, 3, 4].map(() => pick("123456")).join("");

/** Plays whatever the page offers. A control may go before it is pressed, as it may for a person. */
async function tapOnce(page) {
  const press = (control) => control.click({ timeout: 2000 }).catch(() => {});
  if (await page.locator(WORD_KEYS).count()) {
    // A word that was refused is still in its row.
    for (let left = 5; left > 0; left--) await page.keyboard.press("Backspace");
    return page.keyboard.type(`${pick(GUESSES)}\n`);
  }
  const letters = await page.locator(LETTERS).all();
  if (letters.length > 0) return press(pick(letters));
  if (await button(page, "Play again").isVisible()) return press(button(page, "Play again"));
  if (await button(page, "1").isVisible()) await page.keyboard.type(`${code()}\n`);
}

/** Answers every prompt, and keeps each table of final scores. */
async function typeOn(terminal, tables) {
  let words = 0;
  const games = {
    hangman: () => pick("abcdefghijklmnopqrstuvwxyz"),
    mastermind: code,
    wordmind: () => GUESSES[words++ % GUESSES.length],
  };
  let guess;
  let table = [];
  for await (const line of terminal.lines) {
    guess = games[line.match(/^Round \d of \d: (\w+)/)?.[1]] ?? guess;
    if (line.endsWith("your guess:")) sleep(200).then(() => terminal.type(guess()));
    if (line === "Final scores") table = [];
    if (/^\d+\. /.test(line)) table.push(line);
    if (line.startsWith("Play again?")) {
      tables.push(table.join("\n"));
      terminal.type("y");
    }
  }
}

/** A practice with its tablet, at which each learner makes way for the next. */
class Practice {
  sittings = 0;
  /** Whether each word was right when the learner was first told. */
  verdicts = new Map();
  /** The words that were tried before the host was last killed. */
  stored = new Set();

  static async open(t) {
    const list = Object.entries(LIST).map(([clue, word]) => `${word}\t${clue}`);
    const practice = new Practice();
    practice.server = await host(
      t,
      "host --practice --words words.txt",
      `Word\tClue\n${list.join("\n")}`,
    );
    practice.page = await device(t, practice.server.link);
    await practice.enter();
    return practice;
  }

  get name() {
    return `Mia${this.sittings}`;
  }

  async enter() {
    await this.page.context().clearCookies();
    await this.page.goto(this.server.link);
    const listed = button(this.page, this.name);
    const typed = field(this.page, "Name");
    const other = this.page.getByText("My name is not here");
    await other.or(typed).first().waitFor();
    if (await listed.isVisible()) return listed.tap();
    if (await other.isVisible()) await other.tap();
    await typed.fill(this.name);
    await tap(this.page, "Join");
  }

  /** Answers one word, and waits for its verdict. */
  async answerOnce() {
    const { page, verdicts } = this;
    const end = page.getByText(/^First try: |^Nothing (more )?is due/);
    await page.locator("#exercise").or(end).first().waitFor();
    if (await end.isVisible()) return this.finish(await end.textContent());
    const cue = await page.locator("#cue").textContent();
    const turn = await page.locator("[name=turn]").getAttribute("value");
    this.word = LIST[cue] ?? this.word;
    assert(!this.stored.has(this.word), `${this.name} is asked ${this.word} again after a kill`);
    const isRight = Math.random() < 0.75;
    await field(page, `${this.name}, your guess:`).fill(isRight ? this.word : `${this.word}x`);
    await page.keyboard.press("Enter");
    await page.locator(`[name=turn][value="${turn}"]`).waitFor({ state: "detached" });
    if (!verdicts.has(this.word)) verdicts.set(this.word, isRight);
  }

  async finish(result) {
    assert.equal(this.verdicts.size, Object.keys(LIST).length);
    const here = [...this.verdicts].filter(([word]) => !this.stored.has(word));
    const right = here.filter(([, isRight]) => isRight);
    if (here.length > 0) assert.equal(result, `First try: ${right.length} of ${here.length}`);
    this.sittings++;
    this.verdicts.clear();
    this.stored.clear();
    await tap(this.page, "Done");
    await this.enter();
  }

  /** A practice does not outlast its host, so the learner goes to the new one. */
  async restart() {
    this.stored = new Set(this.verdicts.keys());
    await this.server.process.kill("SIGKILL");
    await this.server.start();
    await this.enter();
  }
}

function residentMiB({ pid }) {
  return Math.round(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024);
}

const timeout = (4 * MINUTES + 1) * 60_000;

test("browsers and terminals play on, and agree on every score", { timeout }, async (t) => {
  // With no clock, a match ends only if every player makes their moves.
  const server = await host(t, `serve all ${RULES} --seats 8 --turn-seconds 0`);
  const pages = [];
  for (const name of BROWSERS) pages.push(await player(t, server.link, name));
  const tables = TERMINALS.map(() => []);
  for (const [index, name] of TERMINALS.entries()) {
    void typeOn(await server.terminal(name), tables[index]);
  }
  const practice = await Practice.open(t);
  const tapAll = () => Promise.all([sleep(200), ...pages.map(tapOnce)]);

  for (let minute = 1; minute <= MINUTES; minute++) {
    const before = { matches: tables[0].length, sittings: practice.sittings };
    const end = Date.now() + 60_000;
    // On a busy machine, a match may take longer than its minute.
    const repeat = async (step, hasEnded) => {
      while (Date.now() < (hasEnded() ? end : end + GRACE)) await step();
    };
    await Promise.all([
      repeat(tapAll, () => tables[0].length > before.matches),
      repeat(
        () => sleep(1000).then(() => practice.answerOnce()),
        () => practice.sittings > before.sittings,
      ),
    ]);
    assert(tables[0].length > before.matches, `no match ended in minute ${minute}`);
    assert(practice.sittings > before.sittings, `no sitting ended in minute ${minute}`);
    const memory = [server, practice.server].map((it) => residentMiB(it.process.child));
    t.diagnostic(
      `${tables[0].length} matches, ${practice.sittings} sittings, ${memory.join(" and ")} MiB`,
    );
    await practice.page.reload();
    await pick(pages).reload();
    // Only a room with a match in play outlives its server.
    if (minute % 2 === 0 && minute < MINUTES) {
      const ended = tables[0].length;
      while (tables[0].length === ended) await tapAll();
      while (!(await pages[0].locator(LETTERS).count())) await tapAll().then(() => sleep(200));
      await server.process.kill("SIGKILL");
      await server.start();
      await practice.restart();
    }
  }
  const common = Math.min(...tables.map((it) => it.length));
  for (const seen of tables) assert.deepEqual(seen.slice(0, common), tables[0].slice(0, common));
  for (const table of tables[0]) assert.equal(table.split("\n").length, 8, table);
});
