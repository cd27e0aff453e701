// One page for each kind of device, which is given scenes in place of its stream.

import { device } from "./harness.js";

function feedByHand() {
  window.EventSource = class {
    constructor() {
      window.feed = (html) => this.onmessage({ data: JSON.stringify([html]) });
      setInterval(() => this.onmessage({ data: "null" }), 1000);
    }
    close() {}
  };
}

/** They take their style and script from `server`, which needs no room. `prepare` is as for a `device`. */
export async function stages(test, server, { prepare, ...options } = {}) {
  const room = `${server.origin}/KMTQ`;
  const phone = await device(test, room, {
    ...options,
    prepare: (context) => Promise.all([context.addInitScript(feedByHand), prepare?.(context)]),
  });
  const pages = { phone };
  for (const [name, link] of Object.entries({ projector: `${room}/screen`, desk: server.link })) {
    pages[name] = await phone.context().newPage();
    await pages[name].goto(link);
  }
  return pages;
}
