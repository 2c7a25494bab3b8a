import { basename } from 'node:path';
import type { Plugin } from 'vite';

export const PAGES = {
  'index.html': 'Play',
  'gallery.html': 'Gallery',
  'configure.html': 'Configure',
  'playground.html': 'GDL playground',
  'viewer.html': 'Match viewer',
  'invite.html': 'Invite a friend',
  'club.html': 'Club',
};

const HEAD = `<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="styles/site.css" />`;

const FOOTER = `<footer class="colophon">
  <p><b>&lt;board-game&gt;</b> is free software under the MIT licence.</p>
  <p>The computer thinks in your browser. No account, no tracking.</p>
</footer>`;

function header(current: string): string {
  const links = Object.entries(PAGES).map(
    ([file, title]) =>
      `<a href="${file}"${file === current ? ' aria-current="page"' : ''}>${title}</a>`,
  );
  return `<header class="masthead">
    <a class="brand" href="index.html"><img src="icon.svg" alt="" width="26" height="26" />&lt;board-game&gt;</a>
    <nav aria-label="Pages">${links.join('')}</nav>
  </header>`;
}

/** Writes what all pages share into each, so that it is there before any script has run. */
export const frame: Plugin = {
  name: 'frame',
  transformIndexHtml: {
    order: 'pre',
    handler: (page, { filename }) =>
      page
        .replace('<title>', `${HEAD}<title>`)
        .replace('<body>', `<body>${header(basename(filename))}`)
        .replace('</body>', `${FOOTER}</body>`),
  },
};
