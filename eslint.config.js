import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const DOM_GLOBALS = ['window', 'document', 'customElements', 'HTMLElement', 'localStorage'];

export default defineConfig(
  { ignores: ['dist', 'site', '.training', 'demo/scripts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } } },
  {
    files: ['src/**'],
    ignores: ['src/element/**', 'src/embed/**'],
    rules: { 'no-restricted-globals': ['error', ...DOM_GLOBALS] },
  },
);
