// Behaviour that several pages share.
import type { BoardGame } from '../src/index.js';

export const find = <Found extends HTMLElement = HTMLElement>(selector: string) =>
  document.querySelector<Found>(selector)!;

export type Attributes = Record<string, string>;

/** Changes only the attributes that differ, so that a match goes on where it can. */
export function setAttributes(board: BoardGame, attributes: Attributes): void {
  for (const name of board.getAttributeNames()) {
    if (!(name in attributes)) board.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (board.getAttribute(name) !== value) board.setAttribute(name, value);
  }
}

/** Says whether the file is on screen. If it is not, the visitor said no or the element shows why. */
export async function openAsking(board: BoardGame, file: Blob): Promise<boolean> {
  const before = board.match?.info;
  board.scrollIntoView({ block: 'nearest' });
  await board.load(file, { ask: true }).catch(() => {});
  return board.match?.info !== before;
}

/** Hears of a file that is dropped anywhere on the page, or chosen in its file input. */
export function onFile(open: (file: File) => unknown): void {
  const { classList } = document.body;
  const picker = find<HTMLInputElement>('input[type="file"]');
  picker.addEventListener('change', () => {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (file) open(file);
  });
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dropping');
  });
  document.addEventListener('dragleave', () => classList.remove('dropping'));
  const drop = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    classList.remove('dropping');
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(file);
  };
  document.addEventListener('drop', drop, { capture: true });
}

/** Each button with `data-copy` copies the text of the element that it names. */
export function enableCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-copy]')) {
    const label = button.textContent;
    const source = find(button.dataset.copy!);
    button.ariaLive = 'polite';
    button.addEventListener('click', async () => {
      try {
        await navigator.clipboard.writeText(source.textContent);
        button.textContent = 'Copied';
      } catch {
        // A page on plain HTTP has no clipboard.
        getSelection()?.selectAllChildren(source);
        button.textContent = 'Selected';
      }
      setTimeout(() => (button.textContent = label), 1500);
    });
  }
}
