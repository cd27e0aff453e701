// The voice, with a stand-in for the browser's speech.

import assert from "node:assert/strict";
import test from "node:test";

import { check, device, field, host, newClass, player, sees, tap, useWords } from "./harness.js";

/** In a page: Android's voices, which come late, and iOS's silence before a tap. */
function standIn() {
  const voice = (name, lang, localService = true) => ({ name, voiceURI: name, lang, localService });
  const all = [
    voice("remote", "en-US", false),
    voice("french", "fr_fr"),
    voice("not installed", "en_in"),
    voice("installed", "en_us"),
  ];
  let voices = [];
  let isTapped = false;
  addEventListener("click", (event) => (isTapped ||= event.isTrusted), true);
  const synth = Object.assign(new EventTarget(), {
    getVoices() {
      if (voices !== all) {
        setTimeout(() => {
          voices = all;
          synth.dispatchEvent(new Event("voiceschanged"));
        });
      }
      return voices;
    },
    cancel() {},
    speak(it) {
      const fail = (error) => setTimeout(() => it.onerror?.({ error }));
      if (!isTapped) return fail("not-allowed");
      if (it.voice.name === "not installed") return fail("language-unavailable");
      if (it.text) window.spoken.push(`${it.voice.name} ${it.lang} ${it.rate}: ${it.text}`);
      setTimeout(() => it.onstart?.());
      setTimeout(() => it.onend?.());
    },
  });
  window.spoken = [];
  Object.defineProperty(window, "speechSynthesis", { value: synth });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

const speaking = { prepare: (context) => context.addInitScript(standIn) };

/** Waits for what `page` says next, which is `texts` and no more. */
async function hears(page, texts, rate = 0.9) {
  await page.waitForFunction((count) => window.spoken.length >= count, texts.length);
  const said = await page.evaluate(() => window.spoken.splice(0));
  assert.deepEqual(
    said,
    texts.map((text) => `installed en-us ${rate}: ${text}`),
  );
}

const WORDS = "otter\tAn otter floats on its back\nheron\t\nvole\t";
const OTTER = ["otter", "An otter floats on its back", "otter"];

test("a tablet says each word of a practice, and goes on when nothing is heard", async (t) => {
  const server = await host(t, "host --practice --words words.txt", WORDS);
  const tablet = await device(t, server.link, speaking);
  await field(tablet, "Name").fill("Mia");
  await tap(tablet, "Join");
  await hears(tablet, OTTER);
  await tap(tablet, "Slower");
  await hears(tablet, OTTER, 0.6);
  await tablet.keyboard.type("otter\n");
  await hears(tablet, ["heron", "heron"]);
  assert.doesNotMatch(await tablet.locator("body").innerText(), /heron/);
  assert.doesNotMatch(await tablet.content(), /vole/);
  await check(tablet, "voice-practice");

  await tablet.reload();
  await sees(tablet, "to hear the word");
  await tap(tablet, "Say it again");
  await hears(tablet, ["heron", "heron"]);
  await tap(tablet, "I hear nothing");
  await sees(tablet, "heron");
  await tap(tablet, "Try the voice again");
  await hears(tablet, ["heron", "heron"]);
});

test("in a lesson the teacher's page speaks, and a pupil's never holds the word", async (t) => {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link, speaking);
  await newClass(desk, "5B");
  await tap(desk, "Teach a lesson");
  await useWords(desk, "heron");
  await desk.getByLabel("Preset").selectOption("spelling");
  await tap(desk, "Open the lesson");
  const link = `${server.origin}/${await desk.locator(".stage .address b").textContent()}`;
  const amy = await player(t, link, "Amy", speaking);
  await sees(amy, "A voice says it");
  await tap(desk, "Start");
  await hears(desk, ["heron", "heron"]);
  await sees(amy, "Listen, and type the word.");
  await check(desk, "voice-lesson");
  assert.doesNotMatch(await amy.content(), /heron/i);
  const loaded = await amy.evaluate(() => performance.getEntries().map((it) => it.name));
  assert.doesNotMatch(loaded.join(), /voice\.js/);

  await tap(desk, "I hear nothing");
  await sees(amy, "an adult reads this word out");
  await tap(desk, "Words to read out");
  await sees(desk, "must look away");
  assert.doesNotMatch(await desk.content(), /heron/i);
  await tap(desk, "Show");
  await sees(desk, "1. heron");
  await check(desk, "voice-read-out");
});

test("a test whose voice is not heard gives the adult its words", async (t) => {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link, speaking);
  await tap(desk, "My words", "Type or paste words");
  await desk.getByLabel("Your words").fill("heron, vole");
  await tap(desk, "Save the words", "More", "Take a test");
  await field(desk, "Name of the learner").fill("Mia");
  await tap(desk, "Start");
  await sees(desk, "A voice says them");
  await tap(desk, "Start the test");
  await hears(desk, ["heron", "heron"]);
  await tap(desk, "I hear nothing");
  await sees(desk, "while the learner looks away");
  assert.doesNotMatch(await desk.content(), /heron/);
  await tap(desk, "Show the words to read out");
  await sees(desk, "2. vole");
  await tap(desk, "Hide the words");
  await sees(desk, "Listen to word 1");
});
