import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The path of a Chromium: `CHROME_PATH`, one that is installed, or one that it installs. */
export function findBrowser() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
  return found ?? installBrowser();
}

function installBrowser() {
  const run = (command, ...words) => execFileSync(command, words, { stdio: 'inherit' });
  console.log('The browser tests need Chromium, and none was found. Installing it.');
  try {
    if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
      run('apt-get', 'update');
      run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
      if (existsSync('/usr/bin/chromium')) return '/usr/bin/chromium';
    }
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright'));
    run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
    return chromium.executablePath();
  } catch (cause) {
    throw new Error('Install Chromium or Chrome, or set CHROME_PATH to its program.', { cause });
  }
}
