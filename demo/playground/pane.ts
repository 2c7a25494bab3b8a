import type { Extension } from '@codemirror/state';
import { html, nothing, render } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Drafts } from './drafts.js';
import { Editor } from './editor.js';

export interface Example {
  /** Its file's name. */
  id: string;
  title: string;
}

export interface PaneSettings {
  /** Holds a `.editor`, and a `.files` for the controls. */
  root: HTMLElement;
  label: string;
  editorLabel: string;
  language: Extension;
  drafts: Drafts;
  examples: readonly Example[];
  fetchExample(id: string): Promise<string>;
  /** For a draft that is saved and has no extension of its own. */
  extension(): string;
  /** Told whether the change was typed. */
  onChange(typed: boolean): void;
  onError(error: unknown): void;
}

/** Marks a draft among the choices, which are otherwise examples. */
const DRAFT = 'draft:';

/** An editor with its examples and the visitor's drafts. Nothing replaces a draft but typing in it. */
export class Pane {
  readonly editor: Editor;
  private chosen = '';
  /** What the editor held before the latest change. */
  private known = '';
  private request?: Promise<string>;

  constructor(private readonly settings: PaneSettings) {
    const { root, language, editorLabel, onChange } = settings;
    this.editor = new Editor(root.querySelector('.editor')!, language, editorLabel, (typed) => {
      if (typed) this.keep();
      this.known = this.editor.text;
      onChange(typed);
    });
  }

  /** Opens that example, or else the latest draft, or else the first example. */
  begin(example?: string): void {
    const { drafts, examples } = this.settings;
    const { latest } = drafts;
    this.choose(example ?? (latest === undefined ? examples[0].id : DRAFT + latest));
  }

  openFile(name: string, text: string): void {
    this.choose(DRAFT + this.settings.drafts.add(name, text));
  }

  private get draft(): string | undefined {
    return this.chosen.startsWith(DRAFT) ? this.chosen.slice(DRAFT.length) : undefined;
  }

  private choose(choice: string): void {
    const { drafts, fetchExample, onError } = this.settings;
    if (choice.startsWith(DRAFT)) return this.show(choice, drafts.read(choice.slice(DRAFT.length)));
    // Until it has come, whatever is typed belongs to the text that is on show.
    const request = (this.request = fetchExample(choice));
    request.then((text) => request === this.request && this.show(choice, text), onError);
  }

  private show(choice: string, text: string): void {
    this.chosen = choice;
    this.request = undefined;
    this.editor.open(text);
    this.draw();
  }

  private keep(): void {
    const { draft, known } = this;
    const { drafts } = this.settings;
    const { text } = this.editor;
    this.request = undefined;
    this.chosen =
      DRAFT + (draft ? drafts.update(draft, known, text) : drafts.add(drafts.firstName, text));
    this.draw();
  }

  private save(): void {
    const name = this.draft ?? this.chosen;
    const download = /\.\w+$/.test(name) ? name : `${name}.${this.settings.extension()}`;
    const href = URL.createObjectURL(new Blob([this.editor.text]));
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 1000);
  }

  private discard(name: string): void {
    if (!confirm(`Delete “${name}” from this browser?`)) return;
    this.settings.drafts.remove(name);
    this.begin();
  }

  private draw(): void {
    const { root, label, drafts, examples } = this.settings;
    const { draft } = this;
    const option = (value: string, title: string) =>
      html`<option value=${value} .selected=${live(value === this.chosen)}>${title}</option>`;
    const own = drafts.names.map((name) => option(DRAFT + name, name));
    const choose = ({ target }: Event) => this.choose((target as HTMLSelectElement).value);
    const controls = html`<label class="field"
        >${label}<select @change=${choose}>
          ${own.length > 0 ? html`<optgroup label="Your drafts">${own}</optgroup>` : nothing}
          <optgroup label="Examples">
            ${examples.map(({ id, title }) => option(id, title))}
          </optgroup>
        </select></label
      >
      <button type="button" @click=${() => this.save()}>Save</button>
      ${draft ? html`<button type="button" @click=${() => this.discard(draft)}>Delete</button>` : nothing}`;
    render(controls, root.querySelector<HTMLElement>('.files')!);
  }
}
