import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
  if (!found) throw new Error(`The browser tests need one of these on PATH: ${names.join(', ')}.`);
  return found;
}

const chromium = () => ({
  launchOptions: {
    executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      '--disable-quic',
      '--disable-sync',
    ],
  },
});

/**
 * This channel drives an ordinary Firefox over WebDriver BiDi, where the default needs Playwright's own build. From 1.65 on,
 * Playwright sends a command that Firefox 153 does not know, so package.json stays at 1.64.
 */
const firefox = () => ({
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: { executablePath: onPath('firefox-esr', 'firefox'), firefoxUserPrefs: { 'ui.prefersReducedMotion': 1 } },
});

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'target/playwright',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { screenshot: 'only-on-failure', ...(process.env.MAZEWAY_BROWSER === 'firefox' ? firefox() : chromium()) },
});
