// What can be checked of the manual without the packed package, which runs its examples.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commandsIn, PAGES } from './manual.js';

const EXAMPLES = PAGES.flatMap(({ examples }) => examples);
const inLanguage = (wanted) => EXAMPLES.filter(({ language }) => language === wanted);

const anchorsOf = (path) =>
  PAGES.find((page) => page.path === path)
    .text.match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

it('every link leads to a file and a heading that exist', () => {
  const broken = PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      const exists = existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
      return exists ? [] : `${path}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

it('the README lists every page', () => {
  const [readme, ...pages] = PAGES;
  const unlisted = pages.filter(({ path }) => !readme.text.includes(`(${path})`));
  expect(unlisted.map(({ path }) => path)).toEqual([]);
});

it('every example is in a language that some test runs', () => {
  const tested = ['html', 'js', 'javascript', 'json', 'sh', 'csp', 'tsx', 'vue', 'svelte'];
  expect(EXAMPLES.filter(({ language }) => !tested.includes(language))).toEqual([]);
});

it("the excerpts of games are the demo's own", () => {
  const games = readdirSync('demo/games')
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`demo/games/${name}`, 'utf8'));
  const excerpts = inLanguage('javascript').filter(({ file }) => !file);
  expect(excerpts).not.toEqual([]);
  expect(excerpts.filter(({ code }) => !games.some((game) => game.includes(code)))).toEqual([]);
});

it('every script and benchmark that is named exists', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const named = (pattern) => PAGES.flatMap(({ text }) => text.match(pattern) ?? []);
  const [runs, suites] = [named(/(?<=npm run )[\w:]+/g), named(/(?<=npm run bench -- )\w+/g)];
  expect(runs.filter((name) => !(name in scripts))).toEqual([]);
  expect(suites.filter((name) => !existsSync(`tools/bench/${name}/run.ts`))).toEqual([]);
});

it("a shell example has only npm's commands and ours", () => {
  const commands = inLanguage('sh').flatMap(({ code }) => commandsIn(code));
  expect(commands.filter((line) => !/^(\w+=\S+ )?npm |^npx board-game /.test(line))).toEqual([]);
});
