// Gives each `.fit` the layout and the font size that fill it best.

import { all } from "./morph.js";

/** A later layout must be this much larger to be worth it, unless the best is too small to read. */
const WORTH = 1.2;

/** @type {(box: HTMLElement, it: HTMLElement) => void} */
function fill(box, it) {
  const room = () =>
    Math.min(box.clientWidth / it.scrollWidth, box.clientHeight / it.offsetHeight, 1);
  const lay = (/** @type {string} */ per) => {
    it.style.setProperty("--per", per);
    it.dataset.layout = per;
  };
  // Its own size is the largest that it wants.
  it.style.fontSize = "";
  const style = getComputedStyle(it);
  let most = parseFloat(style.fontSize);
  let least = parseFloat(style.getPropertyValue("--least")) || 1;

  let best = { per: "", scale: 0 };
  for (const per of (box.dataset.per ?? "").split(" ")) {
    lay(per);
    const worth = most * best.scale < least ? 1 : WORTH;
    if (room() > best.scale * worth) best = { per, scale: room() };
  }
  lay(best.per);
  if (best.scale === 1) return;

  // Lines wrap and borders round to whole pixels, so the size is found by halving.
  least = Math.max(least, most * best.scale * 0.8);
  for (let tries = 6; tries--;) {
    const size = Math.sqrt(least * most);
    it.style.fontSize = `${size}px`;
    if (room() === 1) least = size;
    else most = size;
  }
  it.style.fontSize = `${least}px`;
}

export function fit() {
  for (const box of all(".fit")) {
    const it = box.firstElementChild;
    if (!(it instanceof HTMLElement)) continue;
    // A fit costs a dozen layouts, so one stands until the box or its content changes shape.
    const place = [box.offsetWidth, box.offsetHeight, box.dataset.per];
    const task = () => [place, it.scrollWidth, it.offsetHeight, all("*", it).length].join();
    if (it.dataset.fitted === task()) continue;
    fill(box, it);
    it.dataset.fitted = task();
    // A board that is too long even so shows its latest rows.
    box.scrollTop = box.scrollHeight;
  }
}
new ResizeObserver(fit).observe(document.body);
