// The measurements of `scripts/measure-web`, which has put what they need into a folder.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";

const [program, site, work] = process.argv.slice(2);

const flags = ["serve", "--listen", "0", "--data-dir", work, "--web", site];
const room = spawn(program, flags, { stdio: ["ignore", "pipe", "inherit"] });
const roomPort = Number(
  String(await once(room.stdout, "data"))
    .split(":")
    .pop(),
);

// Every byte from the room passes here, headers included.
let sent = 0;
const counter = createServer((client) => {
  const server = connect(roomPort, "127.0.0.1").on("data", (bytes) => (sent += bytes.length));
  client
    .on("error", () => {})
    .pipe(server.on("error", () => {}))
    .pipe(client);
}).listen(0, "127.0.0.1");
await once(counter, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (counter.address());

const browser = await chromium.launchPersistentContext(`${work}/profile`, {
  executablePath: String(execSync("command -v chromium")).trim(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-proxy-server",
    "--host-resolver-rules=MAP tea.test 127.0.0.1",
  ],
  viewport: { width: 390, height: 844 },
});
try {
  for (const visit of ["first", "second"]) {
    const page = await browser.newPage();
    sent = 0;
    await page.goto(`http://tea.test:${port}/`);
    await page.waitForSelector("[data-state=playing]", { state: "attached", timeout: 120_000 });
    await page.waitForTimeout(3000);
    console.log(`Bytes at the ${visit} visit\t${sent}`);
    await page.close();
  }

  const page = await browser.newPage();
  await page.route("**/speed/*", (route) =>
    route.fulfill({ path: work + new URL(route.request().url()).pathname }),
  );
  await page.goto(`http://tea.test:${port}/health`);
  // The second run has the browser's optimised code, as every search but a worker's first has.
  /** @type {string} */
  const report = await page.evaluate(
    `import("/speed/speed.js").then(async (it) => (await it.default(), it.measure(), it.measure()))`,
  );
  const native = readFileSync(`${work}/native.txt`, "utf8").split("\n");
  console.log("Work\tNative s\tChromium s\tShare\tSame answers");
  report.split("\n").forEach((line, index) => {
    const [[name, there, answer], [, here, expected]] = [line, native[index]].map((it) =>
      it.split("\t"),
    );
    console.log(
      [name, here, there, (Number(here) / Number(there)).toFixed(2), answer === expected].join(
        "\t",
      ),
    );
  });
} finally {
  await browser.close();
  counter.close();
  room.kill();
}
