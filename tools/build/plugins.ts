import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

/** A minifier leaves the inside of a template alone, and a template is half indentation. */
export const compactTemplates: Plugin = {
  name: 'compact-templates',
  transform: {
    filter: { id: /src[\\/]element[\\/]/ },
    handler(code) {
      const edits = templatesIn(this.parse(code, { lang: 'ts' })).flatMap(({ tag, quasi }) => {
        const compact = COMPACTORS[tag.name];
        return compact ? quasi.quasis.map((part) => ({ ...part, compact })) : [];
      });
      return edits
        .sort((a, b) => b.start - a.start)
        .reduce((text, { start, value: { raw }, compact }) => {
          const from = text.indexOf(raw, start);
          return text.slice(0, from) + compact(raw) + text.slice(from + raw.length);
        }, code);
    },
  },
};

const compactMarkup = (markup: string) => markup.replace(/\s+/g, ' ');

const COMPACTORS: Record<string, ((text: string) => string) | undefined> = {
  html: compactMarkup,
  svg: compactMarkup,
  css: (sheet) =>
    sheet
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};]) ?|([:,]) /g, '$1$2')
      .replace(/;}/g, '}')
      .replace(/([ :,(])0\./g, '$1.'),
};

interface Template {
  tag: { name: string };
  quasi: { quasis: { start: number; value: { raw: string } }[] };
}

function templatesIn(node: unknown): Template[] {
  if (typeof node !== 'object' || node === null) return [];
  const inner = Object.values(node).flatMap(templatesIn);
  return 'tag' in node && 'quasi' in node ? [node as Template, ...inner] : inner;
}

const FILE_URL = /new URL\('(\.[^'?]*)[^']*', import\.meta\.url\)/g;

/**
 * Follows each `new URL('./file', import.meta.url)`. A script becomes another entry of the same
 * build, so that the page and the worker share their chunks.
 */
export const linkedFiles: Plugin = {
  name: 'linked-files',
  transform: {
    filter: { code: 'import.meta.url' },
    handler(code, id) {
      return code.replace(FILE_URL, (_, relative: string) => {
        const path = resolve(dirname(id), relative);
        const file = path.endsWith('.js')
          ? this.emitFile({ type: 'chunk', id: path.replace(/\.js$/, '.ts') })
          : this.emitFile({ type: 'asset', name: basename(path), source: readFileSync(path) });
        return `new URL(import.meta.ROLLUP_FILE_URL_${file})`;
      });
    },
  },
};

/** Puts those files into the script, and has the worker run the script's own text. */
export function inlinedFiles(scriptName: string): Plugin {
  const ownText = `new Blob(['(', String(${scriptName}), ')()'], { type: 'text/javascript' })`;
  return {
    name: 'inlined-files',
    transform: {
      filter: { code: 'import.meta.url' },
      handler: (code, id) =>
        code.replace(FILE_URL, (_, relative: string) => {
          if (relative.endsWith('.js')) return `new URL(URL.createObjectURL(${ownText}))`;
          const bytes = readFileSync(resolve(dirname(id), relative)).toString('base64');
          return `new URL('data:application/octet-stream;base64,${bytes}')`;
        }),
    },
  };
}

const COPY = '?copy';

/** A module goes whole into one chunk. `keyed` needs one line of lit's helpers, so it gets a copy to shake. */
export const keyedHelpers: Plugin = {
  name: 'keyed-helpers',
  resolveId: {
    filter: { id: /directive-helpers\.js$/ },
    handler: (path, importer) =>
      importer?.endsWith('keyed.js') ? resolve(dirname(importer), path) + COPY : undefined,
  },
  load: {
    filter: { id: /\?copy$/ },
    handler: (id) => readFileSync(id.slice(0, -COPY.length), 'utf8'),
  },
};

const RETRY = "globalThis[Symbol.for('board-game-element.retry')]";

const IMPORT_CHUNK = `export function importChunk(path) {
  const { href } = new URL(path, import.meta.url);
  return import(href).catch((error) => ${RETRY}?.(href, error) ?? Promise.reject(error));
}`;

/**
 * Sends each chunk's `import()` that fails through the retry in `retry-import.ts`. A worker has
 * none, since it is replaced after a failure. All chunks lie in one folder, so one can import for all.
 */
export const retriedImports = (importer: string): Plugin => ({
  name: 'retried-imports',
  renderChunk(code, { name }) {
    const routed = code.replace(/\bimport\((["'`]\.[^"'`]*["'`])\)/g, 'importChunk($1)');
    if (name === importer) return `${routed}\n${IMPORT_CHUNK}`;
    return routed === code
      ? undefined
      : `import { importChunk } from './${importer}.js';\n${routed}`;
  },
});

const EXPORT_ALL = /import \{ \w+ as __exportAll \} from "\.\/rolldown-runtime\.js"/;

/** Rolldown gives its helper for a module's namespace a chunk to itself. This saves that request. */
export const plainNamespaces = (holder: string): Plugin => ({
  name: 'plain-namespaces',
  renderChunk: (code, { name }) =>
    name === holder
      ? `${code}\nexport const __exportAll = (all) => new Proxy(all, { get: (_, name) => all[name]?.() });`
      : code.replace(EXPORT_ALL, `import { __exportAll } from './${holder}.js'`),
});

/** A classic script is decoded in its page's encoding, which need not be UTF-8. */
export const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files)) {
      if (file.type === 'chunk') file.code = file.code.replace(/[\x80-\uffff]/g, escape);
    }
  },
};
