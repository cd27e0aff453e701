// What the style cannot do alone: the clock, the bell and confetti.

import { one } from "./morph.js";

export const options = document.documentElement.dataset;
const HURRY_SECONDS = 10;

/** When the server last told the time. */
let toldAt = 0;
/** When the advice that waits in `#late` came. */
let lateSince = 0;

/** Call it with each page that comes, since its times count from then. */
export function setClock() {
  toldAt = Date.now();
  lateSince = one("#late") ? lateSince || toldAt : 0;
  wind();
}

/** Shows the time that is left or, with `data-up`, that has gone by. */
function wind() {
  const late = one("#late");
  if (late && Date.now() - lateSince > Number(late.dataset.after)) late.style.display = "block";
  const face = one("#clock");
  const { ms = "", of, up } = face?.dataset ?? {};
  if (!face) return;
  const since = Date.now() - toldAt;
  const left = Math.max(0, Number(ms) + (up === undefined ? -since : since)) / 1000;
  const seconds = Math.ceil(left);
  const figures = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (face.textContent !== figures) face.textContent = figures;
  face.style.setProperty("--left", of ? `${(100 * left) / Number(of)}%` : "0%");
  face.classList.toggle("hurry", Boolean(of) && seconds <= HURRY_SECONDS);
}
setInterval(wind, 250);

/** @type {AudioContext | undefined} */
export let audio;
let bells = Infinity;

/** A browser allows sound only from a gesture on. */
export function unlockSound() {
  if ("silent" in options || !window.AudioContext) return;
  // Or an iPhone, which cannot buzz, would be mute with its switch on silent.
  if ("audioSession" in navigator) Object(navigator.audioSession).type = "playback";
  (audio ??= new AudioContext()).resume().catch(() => {});
}

/** @param {string | undefined} count How often the player has been called. */
export function ring(count) {
  const isNew = Number(count) > bells;
  bells = Number(count);
  if (!isNew) return;
  // On a phone, the chat or the list of players covers the board.
  if (!one("#say input:focus")) document.body.classList.remove("talking", "listing");
  if (audio) navigator.vibrate?.(120);
  chime([660, 880]);
}

/**
 * Plays each of `pitches` a `beat` after the last. Times are in seconds.
 * @param {number[]} pitches
 */
export function chime(pitches, { beat = 0.12, after = 0, lasts = 0.3 } = {}) {
  if (!audio || "silent" in options) return;
  for (const [n, pitch] of pitches.entries()) {
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    const at = audio.currentTime + after + n * beat;
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.15, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + lasts);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + lasts);
  }
}

/** @type {string | undefined} */
let celebrated;

/** @param {string | undefined} occasion */
export function celebrate(occasion) {
  // A room's occasions all differ, and outlast a review. A score is new each time that it shows.
  if (!occasion && !one("#room")) celebrated = occasion;
  if (!occasion || occasion === celebrated) return;
  celebrated = occasion;
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  // It waits for the winner's step.
  const wait = one(".rises") ? 2 : 0;
  for (let n = 0; n < 70; n++) {
    const bit = shower.appendChild(document.createElement("i"));
    bit.className = `c${n % 8}`;
    bit.style.left = `${Math.random() * 100}%`;
    bit.style.animationDelay = `${wait + Math.random()}s`;
    bit.style.animationDuration = `${1.6 + Math.random() * 1.4}s`;
  }
  setTimeout(() => shower.remove(), 6000);
}
