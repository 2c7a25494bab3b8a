import { css, html, nothing } from 'lit';
import { formatsOf } from '../../records/formats.js';
import { buttons } from '../chrome/buttons.js';
import { canUndo } from '../session/commands.js';
import { download } from '../opening/open-file.js';
import type { Session } from '../session/session.js';
import type { Choice, Frame } from '../views/view.js';
import type { Addon } from './addon.js';
import { fullScreenStyles, isFullScreen, toggleFullScreen } from './parts/full-screen.js';
import { panel, panelStyles } from './parts/panel.js';

const POSITION_FORMATS: Record<string, string> = { xgid: 'XGID', 'gnubg-id': 'GNU ID' };

const styles = css`
  .typed {
    display: flex;
    gap: 0.4em;
    align-items: end;
  }
  .typed label {
    flex: 1;
  }
`;

/** All that is wanted less often: typed moves, full screen, sound, files, pictures, IDs and the editor. */
export class Menu implements Addon {
  readonly styles = [panelStyles, fullScreenStyles, styles];
  isOpen = false;
  #formats: string[] = [];
  #copied = false;

  constructor(private readonly session: Session) {}

  async toggle(): Promise<void> {
    this.#formats = (await formatsOf(this.session.table.game)).map(({ name }) => name);
    this.isOpen = !this.isOpen;
    this.#copied = false;
    const { controller } = this.session;
    await controller.redraw();
    // On a narrow screen it opens under the board, perhaps out of sight.
    controller.root.querySelector('.panel.menu')?.scrollIntoView({ block: 'nearest' });
  }

  panel(frame: Frame) {
    const { text, controller, live } = this.session;
    if (!this.isOpen) return undefined;
    const content = html`${live ? this.#typedAction(frame) : nothing} ${buttons(this.#comforts())}
    ${controller.element.readonly ? nothing : buttons(this.#starts())} ${buttons(this.#saves())}
    ${buttons(this.#copies())}
    ${this.#copied ? html`<p class="aside">${text('copied')}</p>` : nothing}`;
    return panel(text, text('more'), content, () => void this.toggle(), 'menu');
  }

  #choice(label: string, work: () => unknown): Choice {
    return { label, run: () => this.session.controller.attempt(work) };
  }

  #typedAction({ actor }: Frame) {
    const { text, controller } = this.session;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const field = (event.target as HTMLFormElement).querySelector('input')!;
      controller.notice = undefined;
      controller.attempt(async () => {
        await controller.element.act(field.value);
        field.value = '';
      });
    };
    return html`<form class="typed" @submit=${submit}>
      <label
        >${text('typeAction')}<input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          dir="ltr"
      /></label>
      <button part="button" ?disabled=${!actor}>${text('play')}</button>
    </form>`;
  }

  #comforts(): Choice[] {
    const { session } = this;
    const { text, controller } = session;
    const { element } = controller;
    const resize = async () => {
      await toggleFullScreen(element);
      await this.toggle();
    };
    return [
      this.#choice(text(isFullScreen(element) ? 'leaveFullScreen' : 'fullScreen'), resize),
      {
        ...this.#choice(text('sound'), () => (element.sound = !element.sound)),
        pressed: element.sound,
      },
      this.#choice(text('speakPosition'), () => session.speakPosition()),
    ];
  }

  #starts(): Choice[] {
    const { text, addons } = this.session;
    const edit = async () => {
      this.isOpen = false;
      await (await addons.load('editor')).open();
    };
    return [
      this.#choice(text('newMatch'), () => this.#newMatch()),
      this.#choice(text('openFile'), () => this.#pickFile()),
      this.#choice(text('editPosition'), edit),
    ];
  }

  #saves(): Choice[] {
    const { text, controller, table } = this.session;
    const { element, root } = controller;
    const save = (format: string, label: string, content: () => Promise<string | Blob>) =>
      this.#choice(text('saveAs', { format: label }), async () => {
        download(await content(), `${table.game.id}.${format === 'moves' ? 'txt' : format}`);
      });
    const files = this.#formats.filter((name) => !(name in POSITION_FORMATS));
    const pictures =
      table.now.board || root.querySelector('.stage svg[part~="board"]')
        ? (['svg', 'png'] as const)
        : [];
    return [
      save('json', text('record'), () => element.save()),
      ...files.map((name) => save(name, name.toUpperCase(), () => element.save(name))),
      ...pictures.map((name) => save(name, name.toUpperCase(), () => element.picture(name))),
    ];
  }

  #copies(): Choice[] {
    const { session } = this;
    const { text, controller } = session;
    const copy = (format: string, content: () => string | Promise<string>) =>
      this.#choice(text('copy', { format }), async () => {
        const words = await content();
        if (!navigator.clipboard)
          throw new Error(`This page cannot reach the clipboard. Copy it from here: ${words}`);
        await navigator.clipboard.writeText(words);
        this.#copied = true;
        controller.announce(text('copied'));
      });
    const ids = this.#formats.filter((name) => name in POSITION_FORMATS);
    if (ids.length === 0) return [copy(text('position'), () => session.snapshot.position)];
    return ids.map((name) => copy(POSITION_FORMATS[name], () => controller.element.save(name)));
  }

  async #newMatch(): Promise<void> {
    const { session } = this;
    const { text, controller, table } = session;
    if (table.now.outcome || !canUndo(session)) return controller.newMatch();
    const cancel = () => {
      session.question = undefined;
      void controller.redraw();
    };
    const choices = [
      this.#choice(text('newMatch'), () => controller.newMatch()),
      { label: text('cancel'), run: cancel },
    ];
    session.question = { text: text('askNewMatch'), dialog: true, choices, cancel };
    await this.toggle();
  }

  #pickFile(): void {
    const { controller } = this.session;
    const input = document.createElement('input');
    input.type = 'file';
    input.onchange = () =>
      controller.attempt(() => input.files?.[0] && controller.element.load(input.files[0]));
    input.click();
  }
}
