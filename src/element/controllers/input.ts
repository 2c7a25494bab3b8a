import type { Session } from '../session/session.js';

const isTyping = (event: Event) =>
  (event.composedPath()[0] as Element).matches?.('input, select, textarea');

/** Hands the match on screen its keys, and what is dropped or pasted on the element. */
export function acceptInput(element: HTMLElement, current: () => Session | undefined): void {
  const wantsFile = (event: Event) => !isTyping(event) && current()?.can('open');
  const open = (event: Event, data: DataTransfer | null) => {
    const content = data?.files[0] ?? data?.getData('text/plain');
    const session = current();
    if (!content || !wantsFile(event)) return;
    event.preventDefault();
    session!.page.attempt(() => session!.run('open', content));
  };
  element.addEventListener('dragover', (event) => isTyping(event) || event.preventDefault());
  element.addEventListener('drop', (event) => {
    // The browser would leave the page for a file that nobody takes.
    if (event.dataTransfer?.files[0]) event.preventDefault();
    open(event, event.dataTransfer);
  });
  element.addEventListener('paste', (event) => open(event, event.clipboardData));
  element.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isTyping(event) && current()?.key(event)) event.preventDefault();
  });
}
