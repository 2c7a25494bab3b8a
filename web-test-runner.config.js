import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
} from '@web/test-runner-commands/plugins';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { findBrowser } from './tools/browser.js';

/** Sources name a worker by the `.js` that it will become, in a URL that no plugin resolves. */
function serveTypeScriptAsJs(context, next) {
  const source = context.path.replace(/\.js$/, '.ts');
  if (source.startsWith('/src/') && existsSync(`.${source}`)) context.path = source;
  return next();
}

const chromium = () =>
  playwrightLauncher({
    product: 'chromium',
    // Without a graphics card, Chromium's stand-in for one takes much of the time.
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu'] },
    createBrowserContext: ({ browser }) =>
      browser.newContext({ viewport: { width: 1000, height: 900 } }),
  });

/** WebKitGTK, which shares its engine with Safari. It needs a display. */
async function webkit() {
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const port = Number(process.env.WEBKIT_PORT ?? 4455);
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  await once(driver, 'spawn');
  return webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { args: ['--automation', '--geometry=1000x1000'] },
    },
  });
}

export default {
  files: 'test/element/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  middleware: [serveTypeScriptAsJs],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
  browsers: [process.env.WEBKIT ? await webkit() : chromium()],
  // Real pointer and key input needs the page in front.
  concurrency: 1,
  testFramework: { config: { timeout: 120_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
