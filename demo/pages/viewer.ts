import type { BoardGame } from '../../src/index.js';
import '../../src/index.js';
import { find, onFile, openAsking } from '../controls.js';

const board = find<BoardGame>('board-game');
const matches = find<HTMLSelectElement>('select');

/** What was opened stays in the list, so that a reader can go back to it. */
const opened = new Map<string, Blob>();
let shown = matches.value;

/** A file that does not open leaves the match on screen, and its review, as they were. */
async function show(value: string, name?: string): Promise<void> {
  try {
    const file = opened.get(value) ?? (await (await fetch(value)).blob());
    if (!(await openAsking(board, file))) return;
    if (name) matches.append(new Option(name, value));
    shown = value;
    board.focus({ preventScroll: true });
  } finally {
    matches.value = shown;
  }
}

function add(name: string, content: Blob): void {
  const value = `opened ${opened.size}`;
  opened.set(value, content);
  void show(value, name);
}

const addText = (text: string) => add(`Pasted: ${text.trim().slice(0, 24)}…`, new Blob([text]));

matches.addEventListener('change', () => show(matches.value));
onFile((file) => add(file.name, file));

find('form').addEventListener('submit', (event) => {
  event.preventDefault();
  addText(find<HTMLTextAreaElement>('textarea').value);
});

document.addEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain');
  if (text && !(event.composedPath()[0] as Element).matches?.('input, textarea')) addText(text);
});

// The replay is all that this page is for, so it gets the keys wherever the focus is.
document.addEventListener('keydown', (event) => {
  const isFree = (event.target as Element).matches('body, button, a');
  if (!isFree || !['ArrowLeft', 'ArrowRight'].includes(event.key)) return;
  board.dispatchEvent(
    new KeyboardEvent('keydown', { key: event.key, altKey: event.altKey, metaKey: event.metaKey }),
  );
});

// The element shows the progress, and any failure.
find('#review').addEventListener('click', () => board.review().catch(() => {}));
