import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

/** Unlike localhost, it is no secure context, and neither is an address on a LAN. */
export const NAME = "game.test";

export function launch() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const args = [
    "--disable-background-networking",
    "--no-proxy-server",
    // With no graphics card, it would imitate one.
    "--disable-gpu",
    `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
  ];
  return chromium.launch({ executablePath: places.find(existsSync), args });
}
