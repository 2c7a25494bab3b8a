import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of `src` may import from the others. */
const MAY_IMPORT = {
  match: [],
  wasm: ['match'],
  games: ['match', 'wasm', 'search', 'records'],
  search: ['match'],
  players: ['match', 'search'],
  records: ['match', 'games'],
  worker: ['match', 'games', 'search', 'players', 'records'],
  net: ['match', 'games', 'search', 'players', 'records'],
  element: ['match', 'games', 'search', 'players', 'records', 'worker', 'net'],
  threads: ['match', 'games', 'search', 'net'],
  embed: ['element'],
  cli: ['match', 'games', 'search', 'players', 'records', 'net', 'threads'],
};

const DOM_GLOBALS = ['window', 'document', 'customElements', 'HTMLElement', 'localStorage'];

const oneGame = {
  regex: '/games/(?!(registry|source)\\.js$)',
  allowTypeImports: true,
  message: 'Outside its own folder and view, a game is named only in the table of games.',
};

function importRules(layer, ...more) {
  const allowed = [layer, ...MAY_IMPORT[layer]];
  const others = Object.keys(MAY_IMPORT).filter((other) => !allowed.includes(other));
  const direction = {
    regex: `^(\\.\\./)+(${others.join('|')})/`,
    message: `src/${layer} may import only from: ${allowed.join(', ')}.`,
  };
  const dom = { regex: '^lit(/|$)', message: 'Only src/element touches the DOM.' };
  const patterns = [direction, ...(layer === 'element' ? [] : [dom]), ...more];
  return { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] };
}

export default defineConfig(
  { ignores: ['dist', 'site', '.training', 'demo/scripts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  Object.keys(MAY_IMPORT).map((layer) => ({
    files: [`src/${layer}/**`],
    rules: importRules(layer, oneGame),
  })),
  { files: ['src/net/ggp/**'], rules: importRules('net') },
  { files: ['src/element/views/*/**'], rules: importRules('element') },
  {
    files: ['src/**'],
    ignores: ['src/element/**', 'src/embed/**'],
    rules: { 'no-restricted-globals': ['error', ...DOM_GLOBALS] },
  },
);
