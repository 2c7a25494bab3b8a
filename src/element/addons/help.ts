import { css, html, nothing } from 'lit';
import type { HelpSection } from '../../match/help.js';
import type { Addon, AddonHost } from './addon.js';
import { panel, panelStyles } from './widgets/panel.js';

/** A diagram is an element of its own, and its events are not the host's to hear. */
const OF_A_DIAGRAM = ['event', 'start', 'turn', 'end', 'error'].map((type) => `match-${type}`);

const styles = css`
  .help p {
    line-height: 1.4;
  }
  .help board-game {
    inline-size: min(100%, 17em);
    min-inline-size: 0;
    margin-inline: auto;
    color-scheme: inherit;
    --board-game-surface: transparent;
    &::part(table) {
      padding: 0;
      border: 0;
    }
    &::part(scoreboard),
    &::part(prompt) {
      display: none;
    }
  }
`;

/** How to play the game, in the page's language where the game has it. */
export default class Help implements Addon {
  readonly styles = [panelStyles, styles];
  #sections?: readonly HelpSection[];

  constructor(private readonly host: AddonHost) {}

  get isOpen(): boolean {
    return this.#sections !== undefined;
  }

  async toggle(): Promise<void> {
    const { page, snapshot } = this.host;
    const { help } = snapshot.rules!;
    this.#sections = this.isOpen ? undefined : await (typeof help === 'function' ? help() : help);
    await page.reveal('.panel.help .title');
  }

  panel() {
    const { page } = this.host;
    if (!this.#sections) return undefined;
    const content = this.#sections.map((section) => this.#section(section));
    return panel(
      page.text,
      page.text('help'),
      content,
      () => page.attempt(() => this.toggle()),
      'help',
    );
  }

  drawn(): void {
    const box = this.host.page.root.querySelector('.panel.help');
    for (const type of OF_A_DIAGRAM) box?.addEventListener(type, keepInside);
  }

  #section({ text, position, arrows }: HelpSection) {
    const { page, snapshot } = this.host;
    const words: Record<string, string> = typeof text === 'string' ? { en: text } : text;
    const tags = [page.language, page.language.split('-')[0], 'en', ...Object.keys(words)];
    const tag = tags.find((one) => Object.hasOwn(words, one))!;
    const diagram = () =>
      html`<board-game
        readonly
        inert
        .game=${snapshot.rules}
        .position=${position}
        .arrows=${arrows}
        .theme=${page.element.theme}
      ></board-game>`;
    return html`<p lang=${tag} dir="auto">${words[tag]}</p>
      ${position === undefined ? nothing : diagram()}`;
  }
}

const keepInside = (event: Event) => event.stopPropagation();
