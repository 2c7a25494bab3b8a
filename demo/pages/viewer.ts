import type { BoardGame } from '../../src/index.js';
import '../../src/index.js';
import { find, onFile } from '../controls.js';

const board = find<BoardGame>('board-game');
const matches = find<HTMLSelectElement>('select');

function show(url: string): void {
  matches.value = board.record = url;
  board.scrollIntoView({ block: 'nearest' });
}

/** What was opened stays in the list, so that a reader can go back to it. */
function add(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  matches.append(new Option(name, url));
  show(url);
}

matches.addEventListener('change', () => show(matches.value));
onFile((file) => add(file.name, file));

find('form').addEventListener('submit', (event) => {
  event.preventDefault();
  const { value } = find<HTMLTextAreaElement>('textarea');
  add(`Pasted: ${value.trim().slice(0, 24)}…`, new Blob([value]));
});

// The element shows the progress, and any failure.
find('#review').addEventListener('click', () => board.review().catch(() => {}));
