import type { ReactiveController } from 'lit';
import type { BoardElement } from '../contracts/attributes.js';
import { registry } from '../registry.js';
import { languageOf, textIn, TRANSLATIONS, type TextTable } from '../text/text.js';

/** A phone held upright. The styles ask the same. */
const PORTRAIT = '(max-width: 520px) and (orientation: portrait)';

const translations = new Map<string, TextTable>();

/** What the element takes from the page and the screen: its language, its theme and its shape. */
export class EnvironmentController implements ReactiveController {
  text = textIn('en', {});
  /** The language that the page asks for. */
  wanted = 'en';
  /** The language that the words are really in. */
  language = 'en';
  /** The host's own words may run from right to left. None of ours do. */
  hasHostText = false;
  /** The language and the theme have arrived. */
  loaded: Promise<unknown> = Promise.resolve();

  #asked?: string;
  #theme?: CSSStyleSheet;
  #portrait?: MediaQueryList;
  #observer?: MutationObserver;

  constructor(
    private readonly element: BoardElement,
    private readonly fail: (error: unknown) => void,
  ) {
    element.addController(this);
  }

  get portrait(): boolean {
    return Boolean(this.#portrait?.matches);
  }

  hostConnected(): void {
    const { element } = this;
    (this.#portrait = matchMedia(PORTRAIT)).onchange = this.#redraw;
    this.#observer = new MutationObserver(this.#redraw);
    for (const root of [element.getRootNode(), element.ownerDocument])
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    this.#portrait!.onchange = null;
    this.#observer!.disconnect();
  }

  /** Called before each drawing. */
  follow(themeChanged: boolean): void {
    const tag = (this.wanted = languageOf(this.element).toLowerCase());
    const [base] = tag.split('-');
    if (base !== this.#asked && Object.hasOwn(TRANSLATIONS, base) && !translations.has(base))
      this.#load(TRANSLATIONS[base]().then((table) => translations.set(base, table.default)));
    this.#asked = base;
    if (themeChanged) this.#load(this.#dress());

    const own = { ...registry.texts.get(base), ...registry.texts.get(tag) };
    this.hasHostText = Object.keys(own).length > 0;
    this.language = this.hasHostText || translations.has(base) ? tag : 'en';
    this.text = textIn(this.language, { ...translations.get(base), ...own });
  }

  async #dress(): Promise<void> {
    const { element } = this;
    const themes = element.theme ? await import('../chrome/themes.js') : undefined;
    const root = element.shadowRoot!;
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#theme);
    this.#theme = themes?.themeSheet(element.theme);
    if (this.#theme) root.adoptedStyleSheets.push(this.#theme);
  }

  #load(work: Promise<unknown>): void {
    this.loaded = Promise.all([this.loaded, work.then(this.#redraw, this.fail)]);
  }

  readonly #redraw = () => this.element.requestUpdate();
}
