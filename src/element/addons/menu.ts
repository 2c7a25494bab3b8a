import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { formatsOf } from '../../records/formats.js';
import { buttons } from '../chrome/buttons.js';
import { download } from '../download.js';
import type { Choice, Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { copyText } from './widgets/clipboard.js';
import { fullScreenStyles, isFullScreen, toggleFullScreen } from './widgets/full-screen.js';
import { panel, panelStyles } from './widgets/panel.js';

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
export default class Menu implements Addon {
  readonly styles = [panelStyles, fullScreenStyles, styles];
  /** The mode in which it was opened: it closes when the editor opens. */
  #openedIn?: string;
  #formats: Awaited<ReturnType<typeof formatsOf>> = [];
  #copied = false;

  constructor(private readonly host: AddonHost) {}

  get isOpen(): boolean {
    return this.#openedIn !== undefined;
  }

  async toggle(): Promise<void> {
    const { page, snapshot, mode } = this.host;
    this.#openedIn = this.isOpen ? undefined : mode.kind;
    this.#copied = false;
    if (snapshot.rules) this.#formats = await formatsOf(snapshot.rules);
    await page.reveal('.panel.menu');
  }

  follow(): void {
    if (this.host.mode.kind === 'editing' && this.#openedIn !== 'editing')
      this.#openedIn = undefined;
  }

  panel(frame: Frame) {
    if (!this.isOpen) return undefined;
    const { page, humans, mode } = this.host;
    const { text } = page;
    const types = mode.kind === 'quiz' || (mode.kind === 'playing' && humans.length > 0);
    const groups = [this.#comforts(), this.#starts(), this.#saves(), this.#copies()];
    // What one viewer has typed is not left for the next.
    const content = html`${types ? keyed(frame.snapshot.view?.viewer, this.#typedAction(frame)) : nothing}
    ${groups.map((choices) => (choices.length > 0 ? buttons(choices) : nothing))}
    ${this.#copied ? html`<p class="aside">${text('copied')}</p>` : nothing}`;
    return panel(text, text('more'), content, () => page.attempt(() => this.toggle()), 'menu');
  }

  #choice(label: string, work: () => unknown): Choice {
    return { label, run: () => this.host.page.attempt(work) };
  }

  #typedAction({ actor }: Frame) {
    const { page } = this.host;
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      const field = (event.target as HTMLFormElement).querySelector('input')!;
      if (!this.host.can('act')) return;
      page.dismiss();
      page.attempt(async () => {
        const typed = field.value;
        await this.host.run('act', typed);
        if (field.value === typed) field.value = '';
      });
    };
    return html`<form class="typed" @submit=${submit}>
      <label
        >${page.text('typeAction')}<input
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          dir="ltr"
      /></label>
      <button part="button" ?disabled=${!actor}>${page.text('play')}</button>
    </form>`;
  }

  #comforts(): Choice[] {
    const { element, text } = this.host.page;
    const resize = async () => {
      await toggleFullScreen(element);
      await this.toggle();
    };
    const sound = this.#choice(text('sound'), () => (element.sound = !element.sound));
    return [
      this.#choice(text(isFullScreen(element) ? 'leaveFullScreen' : 'fullScreen'), resize),
      { ...sound, pressed: element.sound },
      ...this.host.offer(text('speakPosition'), 'speak'),
    ];
  }

  #starts(): Choice[] {
    const { host } = this;
    const { text } = host.page;
    return [
      ...host.offer(text('offerDraw'), 'offerDraw'),
      ...host.offer(text('newMatch'), 'rematch'),
      ...(host.can('open') ? [this.#choice(text('openFile'), () => this.#pickFile())] : []),
      ...host.offer(text('editPosition'), 'edit'),
    ];
  }

  /** A position that is being set up is no match yet. */
  #saves(): Choice[] {
    const { page, snapshot, mode, run } = this.host;
    const save = (label: string, ending: string, content: () => Promise<string | Blob>) =>
      this.#choice(page.text('saveAs', { format: label }), async () => {
        download(await content(), `${snapshot.info.id}.${ending}`);
      });
    const files = [
      save(page.text('record'), 'json', () => run('save')),
      ...this.#formats
        .filter(({ holds }) => holds !== 'position')
        .map(({ name, label, extension }) => save(label, extension, () => run('save', name))),
    ];
    const isEditing = mode.kind === 'editing';
    const drawn =
      page.root.querySelector('.stage svg[part~="board"]') ?? (!isEditing && snapshot.board);
    const pictures = (drawn ? ['svg', 'png'] : []).map((name) =>
      save(name.toUpperCase(), name, () => run('picture', name)),
    );
    return [...(isEditing ? [] : files), ...pictures];
  }

  #copies(): Choice[] {
    const { host } = this;
    const { page } = host;
    const copy = (format: string, name: string) =>
      this.#choice(page.text('copy', { format }), async () => {
        await copyText(host.run('save', name));
        this.#copied = true;
        page.announce(page.text('copied'));
        await page.redraw();
      });
    const ids = this.#formats.filter(({ holds }) => holds === 'position');
    if (ids.length === 0) return [copy(page.text('position'), 'position')];
    return ids.map(({ name, label }) => copy(label, name));
  }

  #pickFile(): void {
    const { host } = this;
    const input = document.createElement('input');
    input.type = 'file';
    input.onchange = () =>
      host.page.attempt(() => input.files?.[0] && host.run('open', input.files[0]));
    input.click();
  }
}
