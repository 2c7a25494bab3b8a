// The script of embed.html: one element, whose attributes are the parameters of the page's URL.
import { BoardGame } from '../index.js';

const parameters = new URLSearchParams(location.search);
const board = document.createElement('board-game');

// Anyone can write this page's URL, so it must never run their code, nor reach the site's own keys.
for (const [written, value] of parameters) {
  const name = written.toLowerCase();
  if (name === 'module' || !BoardGame.observedAttributes.includes(name)) continue;
  board.setAttribute(name, name === 'persist' ? `board-game-embed:${value}` : value);
}

const scheme = parameters.get('scheme');
if (scheme === 'light' || scheme === 'dark') board.style.colorScheme = scheme;
document.documentElement.lang = parameters.get('lang') ?? 'en';
document.title = parameters.get('caption') ?? document.title;
document.body.style.margin = '0';
document.body.appendChild(document.createElement('main')).append(board);
