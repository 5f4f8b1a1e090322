import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import { freePort } from "@/harness/postgres";

export function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** Playwright drives only its own builds of these, so the system's are driven through WebDriver. */
export const OTHER_BROWSERS = {
  Firefox: {
    needs: ["firefox-esr", "geckodriver", "Xvfb"],
    driver: (port) => ["geckodriver", ["--host", "127.0.0.1", "--port", String(port), "--websocket-port", "0"]],
    capabilities: () => ({
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onPath("firefox-esr"), prefs: { "network.proxy.type": 0 } },
    }),
  },
  WebKit: {
    needs: ["WebKitWebDriver", "Xvfb"],
    driver: (port) => ["WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`]],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

export async function withBrowser({ driver, capabilities }, work) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const server = spawn(...driver(port), {
    stdio: "ignore",
    env: { ...process.env, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const address = `http://127.0.0.1:${port}`;
  try {
    await expect
      .poll(() =>
        fetch(`${address}/status`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities()).build();
    await work(browser).finally(() => browser.quit());
  } finally {
    server.kill();
    screen.kill();
  }
}
