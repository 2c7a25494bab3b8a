import { html } from 'lit';
import type { Session } from '../session/session.js';
import type { Frame, PositionEditor, Prompt } from '../views/view.js';
import type { Addon } from './addon.js';
import { panel, panelStyles } from './parts/panel.js';

/** Sets up a position by hand: on the board where the view can, and else as the game's text. */
export class Editor implements Addon {
  readonly styles = [panelStyles];
  #editing?: { board?: PositionEditor; typed: string; wasBrowsing: boolean };

  constructor(private readonly session: Session) {}

  async open(): Promise<void> {
    const { view, controller, presenter, snapshot } = this.session;
    if (this.#editing) return;
    const board = await view.editor?.(this.session.frame());
    if (board) controller.adopt([board.styles]);
    this.#editing = { board, typed: snapshot.position, wasBrowsing: presenter.browsing };
    await presenter.browse(snapshot.event.index);
  }

  stage(frame: Frame) {
    return this.#editing?.board?.board(frame);
  }

  reframe(frame: Frame): Frame {
    const snapshot = this.#editing?.board?.preview(frame.snapshot);
    return snapshot ? { ...frame, snapshot } : frame;
  }

  prompt(): Prompt | undefined {
    const { text, controller } = this.session;
    const editing = this.#editing;
    if (!editing) return undefined;
    const use = () => controller.newMatch({ position: editing.board?.position() ?? editing.typed });
    return {
      text: text('editing'),
      choices: [
        { label: text('cancel'), run: () => this.#cancel() },
        { label: text('usePosition'), primary: true, run: () => controller.attempt(use) },
      ],
    };
  }

  panel(frame: Frame) {
    const { text } = this.session;
    const editing = this.#editing;
    if (!editing) return undefined;
    const type = (event: Event) => (editing.typed = (event.target as HTMLTextAreaElement).value);
    const field = () =>
      html`<textarea
        rows="8"
        dir="ltr"
        spellcheck="false"
        aria-label=${text('position')}
        .value=${editing.typed}
        @input=${type}
      ></textarea>`;
    return panel(text, text('editPosition'), editing.board?.controls(frame) ?? field(), () =>
      this.#cancel(),
    );
  }

  #cancel(): void {
    const { presenter, controller } = this.session;
    if (!this.#editing?.wasBrowsing) presenter.resume();
    this.#editing = controller.notice = undefined;
    void controller.redraw();
  }
}
