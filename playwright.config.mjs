import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './wasm/build/chromium.mjs';
import { buildFolder } from './wasm/build/compile.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: join(buildFolder, 'browser-results'),
  forbidOnly: true,
  // A test that passes only at the second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'dot',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 900 },
    locale: 'en-US',
    actionTimeout: 30_000,
  },
});
