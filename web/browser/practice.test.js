// Practice on the host's page, on a tablet and for a class.

import assert from "node:assert/strict";
import test from "node:test";

import { button, check, device, field, host, newClass, sees, tap, useWords } from "./harness.js";

async function answer(page, name, typed) {
  await field(page, `${name}, your guess:`).fill(typed);
  await page.keyboard.press("Enter");
}

async function learner(t, desk, server, name) {
  const page = await device(
    t,
    `${server.origin}/${await desk.locator(".address b").textContent()}`,
  );
  await field(page, "Name").fill(name);
  await tap(page, "Join");
  await page.locator("#exercise").waitFor();
  return page;
}

async function withList(t, words) {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link);
  await tap(desk, "My words", "Type or paste words");
  await desk.getByLabel("Your words").fill(words);
  await tap(desk, "Save the words");
  return { server, desk };
}

test("a covered word is out of the page, and a sitting survives a reload", async (t) => {
  const { desk } = await withList(t, "February, rhythm");
  await button(desk, "Practise").waitFor();
  await check(desk, "list");
  await tap(desk, "Practise");
  await field(desk, "Name of the learner").fill("Mia");
  await tap(desk, "Start");
  await sees(desk, "February");
  await check(desk, "practice-look");
  await tap(desk, "Cover it");
  await sees(desk, "Now type it.");
  assert.doesNotMatch(await desk.content(), /February/);
  await desk.keyboard.type("Febuary\n");
  await sees(desk, "Wrong: the word was February");
  await check(desk, "practice-wrong");

  await desk.reload();
  await answer(desk, "Mia", "February");
  for (const word of ["rhythm", "February"]) {
    await tap(desk, "Cover it");
    await answer(desk, "Mia", word);
  }
  await sees(desk, "First try: 1 of 2");
  await sees(desk, "Next practice: tomorrow");
  await check(desk, "practice-over");
  await tap(desk, "Done", "More", "Practice this week");
  await sees(desk, "Known: 0 of 2");
  await check(desk, "practice-week");
});

test("a tablet keeps its keyboard up from word to word, and then plays hangman", async (t) => {
  const { server, desk } = await withList(t, "élève\tpupil\nchien\tdog");
  await tap(desk, "More", "Practise on another device", "Open the practice");
  const tablet = await learner(t, desk, server, "Tom");
  await sees(tablet, "pupil");
  await check(tablet, "practice-clue");
  await answer(tablet, "Tom", "élève");
  await sees(tablet, "Right: élève");
  await tablet.keyboard.type("chien\n");
  await sees(desk, "finished");
  await tap(desk, "End the practice");
  await sees(tablet, "It has ended");
  await sees(tablet, "First try: 2 of 2");
  await tap(tablet, "Play these words as hangman");
  await button(tablet, "E").waitFor();
});

test("a class's weak words print on a page for each pupil", async (t) => {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link);
  await newClass(desk, "5B");
  await tap(desk, "Practice");
  await desk.getByRole("group").getByRole("button", { name: "Practice" }).tap();
  await useWords(desk, "élève\tpupil\nchien\tdog");
  await tap(desk, "Open the practice");
  for (const name of ["Amy", "Bob"]) {
    const pupil = await learner(t, desk, server, name);
    await answer(pupil, name, "eleve");
    await sees(pupil, "Only an accent was off.");
  }
  await desk.getByRole("cell", { name: "élève" }).nth(1).waitFor();
  await check(desk, "practice-live");
  await tap(desk, "End the practice");
  await sees(desk, "End it for everyone?");
  await tap(desk, "End the practice", "Back", "Marks", "Practice", "Sheets to take home");
  await sees(desk, "Words to practise · Bob");
  await check(desk, "practice-sheets");
  await desk.emulateMedia({ media: "print" });
  const second = desk.locator(".handout").nth(1);
  assert.equal(await second.evaluate((it) => getComputedStyle(it).breakBefore), "page");
});

test("a class's test is among the marks, where it is corrected and saved", async (t) => {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link);
  await newClass(desk, "5B");
  await tap(desk, "Practice");
  await desk.getByRole("group").getByRole("button", { name: "Test" }).tap();
  await useWords(desk, "élève\tpupil\nchien\tdog");
  await tap(desk, "Open the test");
  const amy = await learner(t, desk, server, "Amy");
  await answer(amy, "Amy", "eleve");
  await sees(amy, "dog");
  await answer(amy, "Amy", "chien");
  await sees(desk, "finished");
  await tap(desk, "End the test");
  await sees(amy, "It has ended");
  await check(amy, "test-ended");

  await tap(desk, "Back", "Marks");
  await sees(desk, "1/2");
  await check(desk, "marks-tests");
  await tap(desk, "Practice", "Amy", "Correct");
  await desk.getByRole("button", { name: /Test/ }).tap();
  await field(desk, "Words right, of 2").fill("2");
  await check(desk, "test-score");
  await tap(desk, "Correct");
  await sees(desk, "The score of Amy is corrected.");
  await tap(desk, "Back", "Back");
  const csv = desk.getByRole("link", { name: "CSV" });
  const saved = await csv.evaluate(async (link) => (await fetch(link.href)).text());
  assert.match(saved, /\nAmy,100%,2,2,100%\r\n$/);
});
