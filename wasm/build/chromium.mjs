// Finds a Chromium or Chrome for the tests and the benchmark, or installs one.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, installDebianPackages, isRoot, runPackage } from './run.mjs';

const findInstalled = () =>
  process.env.CHROME_PATH ??
  findProgram(
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  );

function obtainChromium() {
  const installed = findInstalled();
  if (installed) return installed;
  if (!existsSync(chromium.executablePath())) {
    if (isRoot && findProgram('apt-get')) installDebianPackages('chromium', 'fonts-noto-cjk');
    else runPackage('playwright', ['install', 'chromium']);
  }
  return findInstalled() ?? chromium.executablePath();
}

export const launchOptions = () => ({ executablePath: obtainChromium(), args: ['--disable-quic'] });

export const launchChromium = () => chromium.launch(launchOptions());
