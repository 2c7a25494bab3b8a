import type { MatchController } from './match-controller.js';

/** Opens what is dropped or pasted on the element: a match, a position or a rulesheet. */
export function acceptFiles(controller: MatchController): void {
  const { element } = controller;
  const wanted = (event: Event) => {
    const [target] = event.composedPath();
    const typing = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    return !typing && !element.readonly && !element.quiz;
  };
  const open = (event: Event, data: DataTransfer | null) => {
    const content = data?.files[0] ?? data?.getData('text/plain');
    if (!content || !wanted(event)) return;
    event.preventDefault();
    controller.attempt(() => element.load(content));
  };
  element.addEventListener('dragover', (event) => wanted(event) && event.preventDefault());
  element.addEventListener('drop', (event) => open(event, event.dataTransfer));
  element.addEventListener('paste', (event) => open(event, event.clipboardData));
}
