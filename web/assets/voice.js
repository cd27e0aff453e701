// Says the word that `#voice` holds, with the browser's own speech. It is loaded only by a page
// that has that element, and so shares no code with the rest of the script.

const RATES = { again: 0.9, slower: 0.6 };
/** How long a page waits for the list of voices. One that comes later is still taken. */
const LOADING_MS = 1000;
/** A voice that has not begun after this long is taken to be mute. */
const STARTING_MS = 4000;
/** Android lists voices that are not installed, and espeak-ng has a hundred of each. */
const MOST_TRIED = 4;
/** Apple's joke voices and espeak-ng's variants, which are hard to understand. */
const ODD_VOICE = /eloquence|speech\.synthesis\.voice|[+]/i;

const synth = window.speechSynthesis;
/** @type {Set<string>} */
const failed = new Set();
let isLoading = Boolean(synth);
/** Whether the listener has said that they hear nothing. */
let isOff = false;
/** Whether the browser has let this page speak. */
let isUnlocked = false;
/** The asking that was last begun. @type {string | undefined} */
let said;
/** Chrome sends no events for an utterance that nothing holds. @type {SpeechSynthesisUtterance[]} */
let utterances = [];
let starting = 0;
/** What the server was last told, while its page does not show it. @type {boolean | null} */
let told = null;

const place = () => document.getElementById("voice")?.dataset;

/** @type {(id: string, isShown: boolean) => void} */
function show(id, isShown) {
  const element = document.getElementById(id);
  if (element) element.style.display = isShown ? "block" : "";
}

/** Android writes `en_us`. @param {string} tag */
const tidy = (tag) => tag.split("_").join("-").toLowerCase();

/** Firefox on Android writes `eng-USA`, and Norwegian has two codes. @param {string} tag */
function languageOf(tag) {
  try {
    const { language } = new Intl.Locale(tidy(tag).split("-")[0]);
    return language === "no" ? "nb" : language;
  } catch {
    return tag;
  }
}

/** @param {SpeechSynthesisVoice} voice */
const idOf = (voice) => `${voice.name} ${voice.lang}`;

/** @param {SpeechSynthesisVoice} voice */
function merit(voice) {
  const isPlain = !ODD_VOICE.test(voice.voiceURI ?? "");
  const isOurAccent = navigator.languages.some((tag) => tidy(tag) === tidy(voice.lang));
  return 4 * Number(isPlain) + 2 * Number(isOurAccent) + Number(Boolean(voice.default));
}

/** The best voices for each language, until the list changes. @type {Map<string, SpeechSynthesisVoice[]>} */
const ranked = new Map();

/** The best that has not failed. One that is not local would send the word to a server. */
function chooseVoice() {
  const language = languageOf(place()?.language ?? "");
  let voices = ranked.get(language);
  if (!voices?.length) {
    voices = (synth?.getVoices() ?? [])
      .filter((voice) => voice.localService && languageOf(voice.lang) === language)
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, MOST_TRIED);
    ranked.set(language, voices);
  }
  return voices.find((voice) => !failed.has(idOf(voice)));
}

function hush() {
  clearTimeout(starting);
  if (utterances.length === 0) return;
  utterances = [];
  synth.cancel();
}

/** @type {(text: string, voice: SpeechSynthesisVoice, rate: number) => SpeechSynthesisUtterance} */
function utter(text, voice, rate) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  // Android goes by this, and not by the voice.
  utterance.lang = voice.lang.split("_").join("-");
  utterance.rate = rate;
  return utterance;
}

/** The word, its sentence, and the word again. @type {(rate: number, isTapped: boolean) => void} */
function say(rate, isTapped) {
  const { word, sentence } = place() ?? {};
  const voice = chooseVoice();
  if (!word || !voice) return;
  hush();
  const texts = sentence ? [word, sentence, word] : [word, word];
  const ours = texts.map((text) => utter(text, voice, rate));
  utterances = ours;
  const giveUp = (/** @type {boolean} */ needsTap) => {
    if (utterances !== ours) return;
    hush();
    if (needsTap) return show("voice-tap", true);
    failed.add(idOf(voice));
    say(rate, isTapped);
    follow();
  };
  ours[0].onstart = () => {
    isUnlocked = true;
    if (utterances === ours) clearTimeout(starting);
    show("voice-tap", false);
  };
  ours[0].onerror = ({ error }) => {
    // Another page or program can cut a voice off, which is no fault of the voice.
    giveUp(["not-allowed", "interrupted", "canceled"].includes(error));
  };
  ours[ours.length - 1].onend = () => {
    if (utterances !== ours) return;
    clearTimeout(starting);
    utterances = [];
  };
  // Before a tap, iOS drops the words and says nothing of it.
  starting = setTimeout(() => giveUp(!isTapped), STARTING_MS);
  for (const utterance of ours) synth.speak(utterance);
}

/** Tells the server whether there is a voice, and says a word that is new. */
function follow() {
  const data = place();
  const hasVoice = Boolean(data) && !isOff && Boolean(chooseVoice());
  if (data) document.documentElement.classList.toggle("voiceless", !hasVoice && !isLoading);
  show("voice-retry", isOff);
  if (!data || "hasVoice" in data === hasVoice) {
    told = null;
  } else if (told !== hasVoice && (hasVoice || !isLoading)) {
    told = hasVoice;
    document.getElementById("voice-switch")?.querySelector("button")?.click();
  }
  const asking = hasVoice ? data?.asking : undefined;
  if (asking === said) return;
  said = asking;
  hush();
  if (data && asking !== undefined && !("waits" in data)) say(RATES.again, false);
}

/** iOS speaks later words only if something was said during a gesture. */
function unlock() {
  const voice = chooseVoice();
  if (isUnlocked || isOff || !voice) return;
  const data = place();
  if (data?.word && !("waits" in data)) say(RATES.again, true);
  else synth.speak(utter("", voice, 1));
  isUnlocked = true;
}

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.voice : undefined);

addEventListener("click", (event) => {
  const button = buttonOf(event);
  if (button === "again" || button === "slower") {
    say(RATES[button], true);
  } else if (button) {
    isOff = button === "off";
    isLoading = false;
    failed.clear();
    follow();
  } else if (event.isTrusted) {
    unlock();
  }
});
addEventListener("keydown", unlock);
// The field keeps its cursor, and a tablet its keyboard.
addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
addEventListener("pagehide", hush);

// Safari before 16 takes no listener here, but has its voices from the start.
synth?.addEventListener?.("voiceschanged", () => {
  ranked.clear();
  follow();
});
setTimeout(() => {
  isLoading = false;
  follow();
}, LOADING_MS);
new MutationObserver(follow).observe(document.body, {
  childList: true,
  subtree: true,
  attributeFilter: ["data-asking", "data-has-voice", "data-language"],
});
follow();
