import { html } from 'lit';
import type { Frame, PositionEditor, Prompt } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { panel, panelStyles } from './widgets/panel.js';

/** Sets up a position by hand: on the board where the view can, and else as the game's text. */
export default class Editor implements Addon {
  readonly styles = [panelStyles];
  #board?: PositionEditor;
  #typed = '';

  constructor(private readonly host: AddonHost) {}

  async open(): Promise<void> {
    const { host } = this;
    const board = await host.view.editor?.(host.frame());
    const { mode, snapshot, page } = host;
    if (mode.kind === 'editing') return;
    if (board) page.adopt([board.styles]);
    this.#board = board;
    this.#typed = snapshot.position;
    const position = () => board?.position() ?? this.#typed;
    await host.enter({ kind: 'editing', at: snapshot.event.index, from: mode, position });
  }

  stage(frame: Frame) {
    return this.#isOn ? this.#board?.board(frame) : undefined;
  }

  reframe(frame: Frame): Frame {
    const snapshot = this.#isOn && this.#board?.preview(frame.snapshot);
    return snapshot ? { ...frame, snapshot, arrows: [] } : frame;
  }

  prompt(): Prompt | undefined {
    if (!this.#isOn) return undefined;
    const { text } = this.host.page;
    const use = this.host.offer(text('usePosition'), 'usePosition');
    return {
      text: text('editing'),
      choices: [
        { label: text('cancel'), run: () => this.#cancel() },
        ...use.map((choice) => ({ ...choice, primary: true })),
      ],
    };
  }

  panel(frame: Frame) {
    if (!this.#isOn) return undefined;
    const { text } = this.host.page;
    const type = (event: Event) => (this.#typed = (event.target as HTMLTextAreaElement).value);
    const field = () =>
      html`<textarea
        rows="8"
        dir="ltr"
        spellcheck="false"
        aria-label=${text('position')}
        .value=${this.#typed}
        @input=${type}
      ></textarea>`;
    const content = this.#board?.controls(frame) ?? field();
    return panel(text, text('editPosition'), content, () => this.#cancel(), 'editor');
  }

  get #isOn(): boolean {
    return this.host.mode.kind === 'editing';
  }

  #cancel(): void {
    const { mode, page } = this.host;
    page.dismiss();
    if (mode.kind === 'editing') page.attempt(() => this.host.enter(mode.from));
  }
}
