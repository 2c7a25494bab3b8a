import { GAME_IDS } from '../src/games/table.js';
import '../src/index.js';

const board = document.querySelector('board-game')!;
const form = document.querySelector('form')!;
const picker = document.querySelector<HTMLInputElement>('input[type="file"]')!;
const games = form.querySelector('select')!;

const title = (id: string) => id[0].toUpperCase() + id.slice(1).replaceAll('-', ' ');
games.append(...GAME_IDS.map((id) => new Option(title(id), id)));
const fromFile = new Option();

async function open(file: File | undefined): Promise<void> {
  if (!file) return;
  try {
    await board.load(file);
    fromFile.text = file.name;
    games.append(fromFile);
    fromFile.selected = true;
  } catch {
    // The element shows the reason itself.
  }
}

form.addEventListener('change', ({ target }) => {
  const { name, value, checked } = target as HTMLInputElement;
  if (name === 'tutor') board.tutor = checked;
  else if (name === 'level') board.setAttribute(name, value);
  else {
    fromFile.remove();
    // Removing it first makes a change even when the file's game replaced this very one.
    board.removeAttribute('game');
    board.setAttribute('game', value);
  }
});

picker.addEventListener('change', () => open(picker.files?.[0]));

document.addEventListener('dragover', (event) => {
  event.preventDefault();
  document.body.classList.add('dropping');
});
document.addEventListener('dragleave', () => document.body.classList.remove('dropping'));
document.addEventListener(
  'drop',
  (event) => {
    const file = event.dataTransfer?.files[0];
    document.body.classList.remove('dropping');
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void open(file);
  },
  { capture: true },
);
