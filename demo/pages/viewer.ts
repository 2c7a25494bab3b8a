import type { BoardGame } from '../../src/index.js';
import '../../src/index.js';
import { find, onFile } from '../controls.js';

const board = find<BoardGame>('board-game');
const matches = find<HTMLSelectElement>('select');

/** What was opened stays in the list, so that a reader can go back to it. */
const opened = new Map<string, Blob>();
let shown = matches.value;

/** A file that does not open leaves the match on screen, and its review, as they were. */
async function show(value: string, name?: string): Promise<void> {
  board.scrollIntoView({ block: 'nearest' });
  try {
    await board.load(opened.get(value) ?? (await (await fetch(value)).blob()));
    if (name) matches.append(new Option(name, value));
    shown = value;
    board.focus({ preventScroll: true });
  } catch {
    // The element shows the reason itself.
  }
  matches.value = shown;
}

function add(name: string, content: Blob): void {
  const value = `opened ${opened.size}`;
  opened.set(value, content);
  void show(value, name);
}

matches.addEventListener('change', () => show(matches.value));
onFile((file) => add(file.name, file));

find('form').addEventListener('submit', (event) => {
  event.preventDefault();
  const { value } = find<HTMLTextAreaElement>('textarea');
  add(`Pasted: ${value.trim().slice(0, 24)}…`, new Blob([value]));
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
