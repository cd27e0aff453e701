// The real program and a real Chromium. `HANGMIND_SHOTS=FOLDER` keeps a picture of each check.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { NAME, launch } from "./chromium.js";
import { unreadable } from "./measure.js";

const PROGRAM =
  process.env.HANGMIND ?? fileURLToPath(new URL("../../target/debug/hangmind", import.meta.url));
/** The command that hosts, if not the same program: `wine hangmind.exe`, for one. */
const HOST = process.env.HANGMIND_HOST?.split(" ") ?? [PROGRAM];
/** Every size and language takes several times as long, so it is left to the checks of a release. */
export const SWEEPS = Boolean(process.env.HANGMIND_SWEEP ?? process.env.HANGMIND_SHOTS);
export const LANGUAGES = ["en", "fr", "es"];
const PHONE = [
  [360, 640],
  [640, 360],
];
/** The sizes at which each kind of device is tried, the likeliest first. */
export const SCREENS = {
  phone: PHONE,
  projector: [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
  ],
  desk: [...PHONE, [1366, 650]],
};

const browser = await launch();
after(() => browser.close());

/** The program as a process, whose lines are read in order. */
class Process {
  constructor(test, folder, [program, ...first], words) {
    const env = {
      ...process.env,
      HANGMIND_DATA_DIR: folder,
      HANGMIND_NO_DISCOVERY: "1",
      HANGMIND_LOG: "error",
      LC_ALL: "C",
    };
    this.child = spawn(program, [...first, ...words.split(" ")], {
      cwd: folder,
      env,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    test.after(() => this.child.kill("SIGKILL"));
  }

  async until(text) {
    for (;;) {
      const { value, done } = await this.lines.next();
      assert(!done, `the program ended before it said ${text}`);
      if (value.includes(text)) return value;
    }
  }

  type(line) {
    this.child.stdin.write(`${line}\n`);
  }

  async kill(signal) {
    this.child.kill(signal);
    await once(this.child, "exit");
  }
}

export function scratch(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hangmind-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs any command in `folder`, which is also its data folder. */
export const run = (test, folder, command, program = [PROGRAM]) =>
  new Process(test, folder, program, command);

/** Runs a command that hosts, with `words` in words.txt. */
export async function host(test, command, words = "piano") {
  const folder = scratch(test, { "words.txt": words });
  const server = { port: 0 };
  server.run = async (words, input = "") => {
    const { child } = new Process(test, folder, [PROGRAM], words);
    child.stdin.end(input);
    assert.deepEqual(await once(child, "exit"), [0, null]);
  };
  server.start = async () => {
    server.process = new Process(
      test,
      folder,
      HOST,
      `${command} --web-host ${NAME} --bind 127.0.0.1:${server.port}`,
    );
    const link = new URL((await server.process.until("http://")).match(/http:\S+/)[0]);
    [server.port, link.hostname] = [link.port, NAME];
    [server.link, server.origin] = [link.href, link.origin];
  };
  await server.start();
  server.terminal = async (name) => {
    const player = new Process(
      test,
      scratch(test),
      [PROGRAM],
      `join 127.0.0.1:${server.port} --name ${name}`,
    );
    await player.until("Joined room");
    return player;
  };
  return server;
}

/**
 * A new device at `link`. Any error of its script, or breach of the page's policy, fails the test.
 * `prepare` is given its context before the first page loads.
 */
export async function device(test, link, { prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: "en",
    hasTouch: true,
    // Drawing each frame of an animation takes more time than all else that a test does.
    reducedMotion: "reduce",
    ...options,
  });
  const errors = [];
  context.on("weberror", (it) => errors.push(it.error()));
  context.on(
    "console",
    (it) => /Content.Security.Policy/.test(it.text()) && errors.push(it.text()),
  );
  context.setDefaultTimeout(20_000);
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(link);
  assert.equal(await page.evaluate("isSecureContext"), false);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const word = (page, cells) => page.getByRole("img", { name: cells, exact: true }).waitFor();
export const finished = (page) => page.getByRole("heading", { name: "Final scores" }).waitFor();

export async function tap(page, ...names) {
  for (const name of names) await button(page, name).tap();
}

/** Gives a form of the host's page these words, as a new list. */
export async function useWords(page, words) {
  await tap(page, "Words", "Type or paste words");
  await page.getByLabel("Your words").fill(words);
  await tap(page, "Save the words");
}

/** From the host's first screen to the page of a new class. */
export async function newClass(page, name) {
  await tap(page, "Classes");
  await field(page, "Class").fill(name);
}

export async function player(test, link, name, options) {
  const page = await device(test, link, options);
  await field(page, "Name").fill(name);
  await tap(page, "Join");
  await page.locator("#room").waitFor();
  return page;
}

/** In a window of its own, since the host's page draws only once a second behind another tab. */
export async function openProjector(test, desk) {
  const link = desk.getByRole("link", { name: "Open the projector" });
  assert.equal(await link.getAttribute("target"), "_blank");
  const cookies = await desk.context().cookies();
  const address = await link.evaluate((it) => it.href);
  return device(test, address, { prepare: (context) => context.addCookies(cookies) });
}

/** Waits until `page` has been laid out at a size, and gives what cannot be read there. */
async function measure(page, name, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  if (process.env.HANGMIND_SHOTS) {
    await page.screenshot({ path: join(process.env.HANGMIND_SHOTS, `${name}-${width}.png`) });
  }
  return (await page.evaluate(unreadable)).map((it) => `${name} at ${width}x${height}, ${it}`);
}

/** The same at each of `sizes`, when the same browser shows `page` in another language. */
async function translated(page, name, locale, sizes) {
  const context = await browser.newContext({ locale, reducedMotion: "reduce" });
  await context.addCookies(await page.context().cookies());
  const twin = await context.newPage();
  await twin.goto(page.url());
  await twin.locator("noscript").waitFor({ state: "detached" });
  const dialog = await page.evaluate(() => document.querySelector("dialog[open]")?.id);
  await twin.evaluate((id) => {
    const it = document.getElementById(id);
    if (!it?.open) it?.showModal();
  }, dialog);
  const found = [];
  for (const size of sizes) found.push(...(await measure(twin, `${name}-${locale}`, size)));
  await context.close();
  return found;
}

/** Only those come back, since what passes is most of axe-core's report, and slow to describe. */
async function violations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${axe.source};0`);
  return page.evaluate("axe.run({ resultTypes: ['violations'] }).then((it) => it.violations)");
}

/** The page fits, and axe-core finds nothing in it. A sweep tries every size, language and theme. */
export async function check(page, name, languages = LANGUAGES.slice(1)) {
  const before = page.viewportSize();
  const sizes = page.url().endsWith("/screen") ? SCREENS.projector : SCREENS.desk;

  const problems = [];
  for (const [index, size] of sizes.slice(0, SWEEPS ? Infinity : 1).entries()) {
    const isLast = index === sizes.length - 1;
    await page.emulateMedia({ colorScheme: isLast ? "dark" : "light" });
    problems.push(...(await measure(page, name, size)));
    for (const { id, nodes } of index === 0 || isLast ? await violations(page) : []) {
      problems.push(`${name} at ${size}, ${id}: ${nodes[0].html.slice(0, 120)}`);
    }
  }
  for (const locale of SWEEPS ? languages : []) {
    problems.push(...(await translated(page, name, locale, sizes)));
  }

  await page.setViewportSize(before);
  assert.deepEqual(problems, []);
}
