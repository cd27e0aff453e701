// Hosting with no terminal.

import assert from "node:assert/strict";
import test from "node:test";

import {
  button,
  check,
  device,
  field,
  finished,
  host,
  newClass,
  openProjector,
  player,
  sees,
  tap,
  useWords,
  word,
} from "./harness.js";

const upload = (page, name, text) =>
  page
    .getByLabel("A list or a spreadsheet")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/** Goes back once for each of these headings. */
async function back(page, ...headings) {
  for (const name of headings) {
    await tap(page, "Back");
    await page.getByRole("heading", { name, level: 1 }).waitFor();
  }
}

async function roomLink(server, page) {
  return `${server.origin}/${await page.locator(".stage .address b").textContent()}`;
}

test("a teacher uploads words, runs the room, continues after a kill and sees the scores", async (t) => {
  const server = await host(t, "web --no-open --name Teacher");
  const stranger = await device(t, `${server.origin}/host`);
  await sees(stranger, "This page is the host's");
  await check(stranger, "no-key");

  const desk = await device(t, server.link);
  await button(desk, "Host").waitFor();
  await check(desk, "home");
  await tap(desk, "Host");
  await button(desk, "Hangman").waitFor();
  await check(desk, "games");
  await tap(desk, "Hangman");
  await desk.getByLabel("Preset").selectOption("classroom");
  assert(!desk.url().includes("key"));
  await sees(desk, "Everyone races on the same secret");
  await check(desk, "host");
  await tap(desk, "Words");
  await button(desk, "All the words").waitFor();
  await check(desk, "words");
  await upload(desk, "notes.pdf", "%PDF-1.7");
  await sees(desk, /notes.pdf.*PDF/);
  await upload(desk, "<b>week.csv", "Word;Clue\r\npiano;It has 88 keys\r\nélève;A pupil\r\n");
  await sees(desk, "<b>week.csv: 2 words");
  await tap(desk, "Use these words");
  await desk.getByLabel("I play too").uncheck();
  await tap(desk, "All the rules");
  await desk.getByLabel("Rounds").selectOption("All the words");
  await desk.getByLabel("Order of words").selectOption("As in the list");
  await desk.getByLabel("Time for a turn").selectOption({ index: 0 });
  await check(desk, "host-rules");
  await tap(desk, "Open the room");
  await sees(desk, "Nobody comes?");
  await check(desk, "host-waiting");

  const link = await roomLink(server, desk);
  const screen = await openProjector(t, desk);
  const [ann, rude] = [await player(t, link, "Ann"), await player(t, link, "Rude")];
  await tap(desk, "Menu");
  await desk.getByRole("switch", { name: "Locked" }).tap();
  await check(desk, "menu");
  await tap(desk, "Players");
  await desk.locator("summary", { hasText: "Rude" }).tap();
  await check(desk, "people");
  await desk.getByText("Rename").filter({ visible: true }).tap();
  await desk.getByLabel("New name").filter({ visible: true }).fill("Rudy");
  await tap(desk, "Use this name");
  await screen.setViewportSize({ width: 1024, height: 768 });
  await sees(screen, "Rudy");
  await tap(desk, "Menu", "Players");
  await desk.locator("summary", { hasText: "Rudy" }).tap();
  await desk.getByText("Remove from the room").filter({ visible: true }).tap();
  await check(desk, "removing");
  await tap(desk, "Yes, remove and keep out");
  await sees(desk, "Rudy (removed)");
  await tap(desk, "Close");
  await sees(rude, "The room's owner removed you; ask them to let you back in");

  await tap(desk, "Menu", "Leave", `Back to room ${link.slice(-4)}`, "Start");
  await tap(ann, "P");
  await word(ann, "P _ _ _ _");
  await tap(desk, "Show the secret and the boards");
  await sees(desk, "Secret: piano");
  await word(desk, "P _ _ _ _");
  await word(screen, "_ _ _ _ _");
  await tap(desk, "Cover the secret and the boards");
  await word(desk, "_ _ _ _ _");
  await tap(desk, "Pause");
  await sees(ann, "Paused");
  await tap(desk, "Resume");
  await check(desk, "host-playing");

  await server.process.kill("SIGKILL");
  await sees(desk, "hangmind does not answer");
  await server.start();
  await desk.goto(server.link);
  await tap(ann, "I");
  await tap(desk, "End the round");
  await sees(screen, "The word was piano");
  await sees(ann, "A pupil");

  await server.process.kill("SIGINT");
  await server.start();
  await desk.goto(server.link);
  await desk.getByRole("button", { name: /^Continue/ }).waitFor();
  await check(desk, "host-continue");
  await desk.getByRole("button", { name: /^Continue/ }).tap();
  await tap(ann, "E");
  await word(ann, "É _ È _ E");
  await tap(ann, "L", "V");
  await finished(desk);
  await tap(desk, "Menu", "Leave", "More", "Scores", "Past matches");
  await sees(desk, /Ann \(11\)/);
  await check(desk, "history");
  for (const name of ["More", "Hello, Teacher"]) {
    await desk.goBack();
    await desk.getByRole("heading", { name, level: 1 }).waitFor();
  }
  await tap(desk, "Host", "Hangman");
  await sees(desk, "<b>week (2 words)");
  assert(!(await desk.getByLabel("I play too").isChecked()));
});

test("a host pastes words, plays a bot, and changes the rules for the rematch", async (t) => {
  const server = await host(t, "web --no-open --name Ann");
  const desk = await device(t, server.link);
  await tap(desk, "Host", "Hangman");
  await useWords(desk, "12345");
  await sees(desk, "1 of 1 rows would be lost");
  await back(desk, "New list");
  await desk.getByLabel("Your words").pressSequentially("\n678");
  await desk.reload();
  await desk.locator("textarea", { hasText: "678" }).waitFor();
  await check(desk, "typing");
  await back(desk, "Words", "Host a game");
  // The list is named in the language of the page that saves it.
  await sees(await device(t, server.link, { locale: "es" }), "Abrir la sala");
  await useWords(desk, "otter; It swims");
  await tap(desk, "All the rules");
  await desk.getByLabel("Rounds").selectOption("2");
  await desk.getByLabel("Bots").selectOption("1");
  await desk.getByLabel("Points").selectOption("classic");
  await tap(desk, "Open the room");
  await tap(desk, "Menu");
  await sees(desk, "List 1 (1 word)");
  await tap(desk, "Close", "Start", "Whole word");
  await field(desk, "The word").fill("otter");
  await tap(desk, "Guess");
  await button(desk, "Go on").waitFor();
  await tap(desk, "Menu", "Pause");
  await check(desk, "reveal");
  await tap(desk, "Menu", "End the match", "Yes, end it");
  await finished(desk);
  await tap(desk, "Rules");
  await tap(desk, "Mastermind", "All the rules");
  await desk.getByLabel("Pegs").selectOption("3");
  await check(desk, "rules");
  await tap(desk, "Use these rules", "Play again");
  await button(desk, "Peg 3").waitFor();
  assert.equal(await button(desk, "Peg 4").count(), 0);
});

test("a teacher corrects a preview, and a pupil spells in Russian with no keyboard for it", async (t) => {
  const server = await host(t, "web --no-open --name Teacher");
  const desk = await device(t, server.link);
  const text = "Week 3;\nEnglish;Русский\nhedgehog;ёж\ngull;чайка\nR2D2;робот\nGull;Чайка\n";
  await tap(desk, "Host", "Hangman", "Words");
  await upload(desk, "week.csv", text);
  await sees(desk, 'Line 6, "Gull": plays like "gull"');
  const warning = await desk.getByText("would be lost").boundingBox();
  assert.ok(warning.y + warning.height < (await button(desk, "Use these words").boundingBox()).y);
  await check(desk, "preview");
  await tap(desk, "Swap words and clues");
  await sees(desk, "3 words");
  await tap(desk, "Use these words");
  await tap(desk, "Words");
  await upload(desk, "otra.txt", "año\nniño");
  await desk.locator("option:checked", { hasText: "Español" }).waitFor({ state: "attached" });
  await back(desk, "Words");
  await tap(desk, "week", "All the rules");
  await desk.getByLabel("Rounds").selectOption("1");
  await desk.getByLabel("Order of words").selectOption("As in the list");
  await tap(desk, "Open the room", "Start", "Е");
  await word(desk, "Ё _");
  await desk.keyboard.press("q");
  await sees(desk, "type one from А to Я");
  await check(desk, "cyrillic");
  await tap(desk, "Ж");
  await finished(desk);

  await tap(desk, "Rules");
  await desk.getByLabel("Preset").selectOption("spelling");
  await sees(desk, "Everyone types each word");
  await tap(desk, "Use these rules", "Play again");
  await sees(desk, "gull");
  await tap(desk, ..."ЧАИКА", "Guess");
  await word(desk, "Ч _ _ _ _");
  await check(desk, "spelling");
  await tap(desk, ..."ЧАЙКА", "Guess");
  await sees(desk, "The word was чайка");
});

test("a teacher follows a class, hides its marks and sets the pace", async (t) => {
  const server = await host(t, "web --no-open --name Teacher");
  const desk = await device(t, server.link);
  await tap(desk, "Host", "Hangman");
  await desk.getByLabel("Preset").selectOption("spelling");
  await tap(desk, "Words");
  await upload(desk, "week.csv", "forêt;Many trees\n");
  await sees(desk, "1 word");
  await tap(desk, "Use these words");
  await desk.getByLabel("I play too").uncheck();
  await tap(desk, "All the rules");
  await desk.getByLabel("Next round").selectOption("owner");
  await tap(desk, "Open the room", "Menu");
  await desk.getByRole("switch", { name: "Ranks hidden" }).tap();
  await tap(desk, "Close");
  const link = await roomLink(server, desk);
  const screen = await device(t, `${link}/screen`);
  const pupils = [await player(t, link, "Ann"), await player(t, link, "Bob")];
  await tap(desk, "Start", "Show the secret and the boards");
  await sees(desk, /Bob\s+idle/);
  await check(desk, "live");
  for (const [pupil, guess] of [0, 1, 0].map((n, at) => [pupils[n], at < 2 ? "foret" : "forêt"])) {
    await field(pupil, "The word").fill(guess);
    await tap(pupil, "Guess");
    await word(pupil, guess === "foret" ? "F _ _ _ _" : "F O R Ê T");
  }
  await sees(screen, "Finished: 1 of 2");
  await tap(desk, "End the round");
  await sees(screen, "Common mistakes: foret (2)");
  await word(screen, "F O R Ê T");
  assert.doesNotMatch(await screen.locator("#room").innerText(), /[✓×♥]|found it/);
  await check(screen, "hidden-reveal");
  assert.equal(await button(pupils[0], "Go on").count(), 0);
  await tap(desk, "Go on");
  await finished(desk);
});

test("a teacher runs a term from the host's page: a list, teams, marks and a replay", async (t) => {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link);
  await newClass(desk, "5B");
  await tap(desk, "Pupils");
  const buffer = Buffer.from("Name\nZoé\nLéo\n<b>Ann</b>\n");
  await desk
    .getByLabel("Import a list")
    .setInputFiles({ name: "5b.csv", mimeType: "text/csv", buffer });
  await sees(desk, "5b.csv: 3 pupils.");
  await check(desk, "class-list");
  await tap(desk, "Import these pupils");
  await sees(desk, "Pupils in 5B: 3.");
  await check(desk, "pupils");
  await back(desk, "Classes");
  await check(desk, "classes");
  await tap(desk, "Teach a lesson");
  await useWords(desk, "piano");
  await sees(desk, "(1 word)");
  await desk.getByLabel("Rounds").selectOption("1");
  await desk.getByLabel("Teams").selectOption("2");
  await check(desk, "lesson");
  await tap(desk, "Open the lesson");
  const link = await roomLink(server, desk);
  const pupils = [await device(t, link), await device(t, link)];
  await sees(pupils[0], "Who are you?");
  await check(pupils[0], "names");
  await tap(pupils[0], "Zoé");
  await sees(pupils[0], "You are in the ● Red Foxes.");
  await button(pupils[1], "Zoé").waitFor({ state: "detached" });
  await tap(pupils[1], "Léo");
  await sees(desk, "Not here yet (1): <b>Ann</b>");
  assert.equal(await pupils[0].getByText("Not here yet").count(), 0);
  await tap(desk, "Teams");
  await check(desk, "teams");
  await tap(desk, "Close", "Start");
  await tap(pupils[0], ..."PIANO");
  await check(pupils[1], "team-round");
  await tap(pupils[1], "X");
  await tap(desk, "End the round", "Go on");
  await sees(pupils[1], "Red Foxes win!");
  await check(desk, "team-podium");
  await tap(desk, "Play again");
  for (const pupil of pupils) await tap(pupil, ..."PIANO");
  await tap(desk, "Go on", "Menu", "Leave");

  await tap(desk, "More", "Scores", "Past matches");
  await desk
    .getByRole("button", { name: /Hangman/ })
    .last()
    .tap();
  await tap(desk, "End of the round");
  await sees(desk, "The word was piano");
  await check(desk, "replay");
  await tap(desk, "Close");
  await sees(desk, "Past matches");
  await back(desk, "More", "Welcome");
  await tap(desk, "Classes", "Marks");
  await desk.getByRole("img", { name: "Léo: 0%, 100%", exact: true }).waitFor();
  await desk.getByRole("row", { name: "<b>Ann</b>" }).waitFor();
  await check(desk, "marks");
  const download = desk.waitForEvent("download");
  await desk.getByRole("link", { name: "Workbook (.xlsx)" }).tap();
  assert.equal((await download).suggestedFilename(), "marks-5B.xlsx");
  for (const path of ["marks", "marks.csv", "marks.xlsx"]) {
    assert.equal((await pupils[0].goto(`${server.origin}/host/${path}`)).status(), 403);
  }
});

test("a family plays together on the host's device, and then the daily game", async (t) => {
  const server = await host(t, "web --no-open --name Mum");
  const desk = await device(t, server.link);
  await tap(desk, "Play", "Mastermind", "Together");
  await field(desk, "Who plays").fill("Mum, Leo");
  await tap(desk, "Extra attempts");
  await desk.getByLabel("Leo").selectOption("3");
  await check(desk, "together");
  await tap(desk, "Start");
  await sees(desk, "♥+3");
  await desk.keyboard.type("1123");
  await desk.keyboard.press("Enter");
  await desk.locator(".headline", { hasText: "Leo" }).waitFor();
  await check(desk, "by-peg");
  await tap(desk, "Menu", "Leave", "Yes, leave", "Play", "Daily game", "Start");
  for (const letter of "QZXJKWVFYBGMPHCDU") {
    if (await desk.locator(".reveal").count()) break;
    await tap(desk, letter);
    await desk.locator(`.reveal, #letters [class]:text-is("${letter}")`).first().waitFor();
  }
  await tap(desk, "Go on", "Menu", "End the round", "Go on", "Menu", "End the round", "Go on");
  await sees(desk, /Hangman: .*found[^]*Streak: 1 day/);
  await check(desk, "daily");
  await tap(desk, "Back", "More", "Scores", "Personal bests");
  await sees(desk, "Best match");
});

test("a waiting player makes a row ready, and a repeated one is asked about", async (t) => {
  const server = await host(t, "serve mastermind --seats 2 --pegs 6 --colors 9 --turn-seconds 0");
  const [fox, owl] = [await player(t, server.link, "Fox"), await player(t, server.link, "Owl")];
  await sees(owl, "Fox's turn");
  await owl.keyboard.type("111111");
  assert.equal(await button(owl, "Guess").isDisabled(), true);
  await fox.keyboard.type("222222");
  await tap(fox, "Guess");
  await tap(owl, "Guess");
  await sees(fox, "Your turn");
  await fox.keyboard.type("222222");
  await tap(fox, "Guess");
  await sees(fox, "That is row 1 again");
  await tap(fox, "Guess");
  await sees(owl, "Your turn");
});
