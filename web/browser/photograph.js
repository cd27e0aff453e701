// Plays Owl on a phone, for scripts/pictures: node photograph.js LINK LETTERS PICTURE

import { launch } from "./chromium.js";

const [link, letters, path] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  locale: "en",
});
await page.goto(link);
await page.getByLabel("Name").fill("Owl");
await page.keyboard.press("Enter");
for (const name of letters) await page.getByRole("button", { name, exact: true }).click();
await page.getByText("Your turn").waitFor();
await page.getByRole("status").getByText("Fox played G").waitFor();
await page.screenshot({ path, animations: "disabled" });
await browser.close();
