import { readdirSync, readFileSync } from 'node:fs';

/** The manual's pages, each with its fenced examples. */
export const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    const examples = [...text.matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```/gms)].map(
      ([, language, file, code]) => ({ language, file, code }),
    );
    return { path, text, examples };
  });

/** The lines of a shell example, without their comments. */
export const commandsIn = (code) =>
  code
    .split('\n')
    .map((line) => line.replace(/ +#.*/, ''))
    .filter(Boolean);
