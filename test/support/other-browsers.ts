// Debian's Firefox and WebKit, behind the few calls that the tests need.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import getPort from "get-port";
import { launch } from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import which from "which";
import { folderWith } from "./project.js";

export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The function runs in the page, so it can use nothing from around it. */
  evaluate<Result>(read: (...args: string[]) => Result, ...args: string[]): Promise<Result>;
  /** With the mouse. */
  click(selector: string): Promise<unknown>;
  /** These two go by the keyboard to whatever has the focus. */
  type(text: string): Promise<unknown>;
  press(modifier: "Control" | "Shift", key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const SIZE = { width: 1280, height: 900 };

function program(debianPackage: string, ...names: string[]) {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (path) return path;
  throw new Error(`${names[0]} is not on the PATH. On Debian: apt install ${debianPackage}`);
}

/** Whatever a browser writes goes into a folder of the test's. */
function ownHome() {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("XDG_"));
  return { ...Object.fromEntries(inherited), HOME: folderWith() };
}

export async function firefox(): Promise<Tab> {
  const browser = await launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox-esr", "firefox"),
    defaultViewport: SIZE,
    env: ownHome(),
    timeout: 120_000,
    // Puppeteer turns off the rule that keeps each file's storage apart, which readers have on.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (read, ...args) => page.evaluate(read, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    async press(modifier, key) {
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
export async function webkit(): Promise<Tab> {
  const driverPath = program("webkit2gtk-driver", "WebKitWebDriver");
  const screen = spawn(
    program("xvfb", "Xvfb"),
    ["-displayfd", "3", "-nolisten", "tcp", "-screen", "0", `${SIZE.width}x${SIZE.height}x24`],
    { stdio: ["ignore", "ignore", "ignore", "pipe"] },
  );
  const [display] = await once(createInterface(screen.stdio[3] as Readable), "line");
  const port = await getPort({ host: "127.0.0.1" });
  const service = new DriverService(driverPath, {
    port,
    hostname: "127.0.0.1",
    args: [`--port=${port}`, "--host=127.0.0.1"],
    env: { ...ownHome(), DISPLAY: `:${display}` },
  });
  const end = () => service.kill().finally(() => screen.kill());
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await driver.manage().window().setRect(SIZE);
    return {
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (read, ...args) => driver.executeScript(read, ...args),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      press(modifier, key) {
        const [held, pressed] = [modifier, key].map((name) => Key[name.toUpperCase()] ?? name);
        return driver.actions().keyDown(held).sendKeys(pressed).keyUp(held).perform();
      },
      close: () => driver.quit().finally(end),
    };
  } catch (error) {
    await end();
    throw error;
  }
}
