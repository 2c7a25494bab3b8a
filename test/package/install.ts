// Packs the package once, and installs it in an app outside the checkout for all these tests.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../../tools/browser.js';

export default function install({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'board-game-package-')));
  const app = join(folder, 'app');
  const npm = (cwd, ...words) =>
    execFileSync('npm', [...words, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 2] });

  npm('.', 'pack', '--pack-destination', folder);
  const tarball = join(folder, readdirSync(folder)[0]);
  cpSync('test/package/app', app, { recursive: true });
  npm(app, 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball);

  provide('installed', { folder, app, tarball, chromium: findBrowser() });
  return () => rm(folder, { recursive: true, force: true });
}
