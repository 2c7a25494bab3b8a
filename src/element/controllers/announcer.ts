const KEPT = 6;

/** A log that screen readers follow. Sentences are added, so none cuts another short. */
export class Announcer {
  #log?: HTMLElement;

  /** Made when it is first wanted, since a server has no document. */
  get log(): HTMLElement {
    return (this.#log ??= Object.assign(document.createElement('div'), {
      className: 'spoken',
      role: 'log',
      ariaLive: 'polite',
    }));
  }

  say(textContent: string): void {
    if (!textContent) return;
    const { log } = this;
    log.append(Object.assign(document.createElement('p'), { textContent }));
    if (log.children.length > KEPT) log.firstChild!.remove();
  }
}
