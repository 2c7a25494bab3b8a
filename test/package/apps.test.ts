import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import {
  BACKGAMMON,
  installed,
  open,
  reportOn,
  scriptFrom,
  serve,
  THREE_ONE,
  visit,
  WORKS,
} from './site.js';

const { app, folder, tarball } = installed;
const fromApp = createRequire(join(app, 'package.json'));

/** Gives what a command printed, and puts that in the error if it fails. */
async function run(cwd, command, ...words) {
  const env = { ...process.env, NODE_ENV: undefined, NO_COLOR: '1' };
  const result = await promisify(execFile)(command, words, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return result.stdout;
}

const tool = (cwd, name, ...words) => run(cwd, join(app, 'node_modules/.bin', name), ...words);

const ON_A_SERVER = `
  import { BoardGame } from 'board-game-element';
  import { analyse, loadMatch } from 'board-game-element/engine';
  import 'board-game-element/node';
  const [best] = await analyse(await loadMatch('${THREE_ONE}'), { depth: 0 });
  console.log(typeof BoardGame, typeof document, best.action);`;

async function expectEngineAndCommand(cwd) {
  expect(await run(cwd, 'node', '--input-type=module', '-e', ON_A_SERVER)).toBe(
    'function undefined 8/5 6/5\n',
  );
  writeFileSync(join(cwd, 'position.txt'), THREE_ONE);
  const command = join(cwd, 'node_modules/.bin/board-game');
  expect(await run(cwd, command, 'analyse', 'position.txt', '--depth', '0')).toMatch(
    /\n8\/5 6\/5 /,
  );
}

describe('the package', () => {
  it('from its tarball gives the engine and the command, and imports without a DOM', async () => {
    await expectEngineAndCommand(app);
  });

  it('from a git URL gives the element too', async ({ skip }) => {
    skip(!process.env.FROM_GIT, 'it installs and builds everything anew: `npm run test:git`');
    const [repository, user] = [join(folder, 'repository'), join(folder, 'git-user')];
    for (const name of [
      'src',
      'tools',
      '.gitignore',
      '.npmrc',
      'package.json',
      'package-lock.json',
      'tsconfig.json',
      'tsconfig.build.json',
    ])
      cpSync(name, join(repository, name), { recursive: true });
    const git = (...words) =>
      run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...words);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-gpg-sign', '-m', 'The working tree');
    mkdirSync(user);
    writeFileSync(join(user, 'package.json'), '{}');
    await run(
      user,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      `git+${pathToFileURL(repository)}`,
    );

    await expectEngineAndCommand(user);
    const host = await serve(join(user, 'node_modules/board-game-element/dist'));
    expect(await reportOn(await open(scriptFrom(host) + BACKGAMMON))).toEqual(WORKS);
  });

  it('satisfies publint and attw', async () => {
    const bin = (name) => resolve('node_modules/.bin', name);
    expect(await run('.', bin('publint'), 'run', tarball, '--strict')).toContain('All good!');
    await run('.', bin('attw'), tarball, '--no-definitely-typed');
  });
});

describe('an app with no configuration', () => {
  const plain = join(app, 'plain');

  it("plays under Vite's dev server", async () => {
    const vite = await import(fromApp.resolve('vite'));
    const server = await vite.createServer({
      root: plain,
      logLevel: 'error',
      server: { host: '127.0.0.1' },
    });
    try {
      const page = await visit((await server.listen()).resolvedUrls.local[0]);
      expect(await reportOn(page)).toEqual(WORKS);
    } finally {
      await server.close();
    }
  });

  it('plays when built by Vite', async () => {
    await tool(plain, 'vite', 'build', '--outDir', 'by-vite');
    const { url } = await serve(join(plain, 'by-vite'));
    expect(await reportOn(await visit(`${url}index.html`))).toEqual(WORKS);
  });

  it('plays when built by webpack', async () => {
    const webpack = promisify(fromApp('webpack'));
    const built = await webpack({
      mode: 'production',
      context: plain,
      entry: './main.js',
      output: { path: join(plain, 'dist') },
    });
    expect(built.toJson('errors-only').errors).toEqual([]);
    writeFileSync(
      join(plain, 'dist/index.html'),
      `<!doctype html><script src="main.js"></script>${BACKGAMMON}`,
    );
    const { url } = await serve(join(plain, 'dist'));
    expect(await reportOn(await visit(`${url}index.html`))).toEqual(WORKS);
  });
});

describe.each([
  ['react', 'App.tsx', ['tsc']],
  ['vue', 'App.vue', ['vue-tsc']],
  ['svelte', 'App.svelte', ['svelte-check', '--output', 'machine']],
])('an app in %s', (name, file, checker) => {
  const root = join(app, name);
  const source = readFileSync(join(root, file), 'utf8');

  it('is the one in the manual', () => {
    expect(readFileSync('docs/frameworks.md', 'utf8')).toContain(source);
  });

  it('sets properties and hears events', async () => {
    await tool(root, 'vite', 'build');
    const page = await visit(`${(await serve(join(root, 'dist'))).url}index.html`);
    await page.getByRole('gridcell', { name: /^b2.*playable/ }).click();
    await page.getByText(/^Last move: o plays [abc][123]$/).waitFor();
    expect(await page.locator('[part="name"]').allTextContents()).toEqual(['Ann', 'Bo']);
    expect([page.faults, page.warnings]).toEqual([[], []]);
  });

  it('has types that pass it, and catch a wrong property and a wrong field of an event', async () => {
    const wrong = source.replace('beginner', 'wizard').replace('detail.action', 'detail.cube');
    writeFileSync(join(root, file.replace('App', 'Wrong')), wrong);
    const report = await tool(root, ...checker).catch((error) => error.message);
    const errors = report.split('\n').filter((line) => /error TS|\d ERROR "/.test(line));
    expect(errors.toSorted((a, b) => a.includes('cube') - b.includes('cube'))).toEqual([
      expect.stringMatching(/Wrong.*wizard/),
      expect.stringMatching(/Wrong.*cube/),
    ]);
  });
});
