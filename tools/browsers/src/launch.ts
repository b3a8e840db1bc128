/** Headless browsers from PATH. Neither looks up a host name, so only pages on 127.0.0.1 load. */
import { type Browser as Chromium, chromium } from "playwright-core";
import puppeteer, { type Browser as Firefox } from "puppeteer-core";
import { which } from "zx";

function find(...names: string[]): string {
  const path = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error(`none of these is on PATH: ${names.join(", ")}`);
  return path;
}

export function launchChromium(): Promise<Chromium> {
  return chromium.launch({
    executablePath: find("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

export function launchFirefox(): Promise<Firefox> {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: find("firefox-esr", "firefox"),
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
}
