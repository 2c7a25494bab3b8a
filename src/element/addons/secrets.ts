import { css, html } from 'lit';
import type { Perspective, ViewedTable } from '../../match/viewed-table.js';
import '../text/secret-words.js';
import type { Frame, Prompt } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { strip, stripStyles } from './widgets/strip.js';

const styles = css`
  .curtain {
    display: none;
  }
  .curtain ~ .stage {
    opacity: 0.45;
    filter: saturate(0.4);
  }
  .curtain ~ .prompt button:enabled {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .perspective {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
`;

/** Decides whose view is on screen: the one person's, each person's behind a curtain, or any after the end. */
export default class Secrets implements Addon {
  readonly styles = [stripStyles, styles];
  readonly #table: ViewedTable;
  #drawnViewer?: string;

  constructor(private readonly host: AddonHost) {
    this.#table = host.table as ViewedTable;
  }

  async prepare(): Promise<void> {
    this.#table.show(this.#dueViewer, this.#dueAfterwards);
  }

  follow(): void {
    const isDue = () =>
      this.#dueViewer !== this.#table.viewer || this.#dueAfterwards !== this.#table.afterwards;
    // Not while the element is being drawn.
    if (isDue()) queueMicrotask(() => isDue() && this.#show(this.#dueViewer, this.#dueAfterwards));
  }

  /** The focus would stay on the field where the last viewer has just hidden something. */
  drawn(): void {
    const { page, snapshot } = this.host;
    const last = this.#drawnViewer;
    this.#drawnViewer = snapshot.view?.viewer;
    const hasLeft = last !== undefined && last !== this.#drawnViewer;
    if (!hasLeft || !page.root.activeElement?.closest('.stage')) return;
    const find = (selector: string) => page.root.querySelector<HTMLElement>(selector);
    (find('.stage [tabindex="0"]') ?? find('.table'))?.focus({ preventScroll: true });
  }

  prompt({ nameOf }: Frame): Prompt | undefined {
    const role = this.#awaited;
    if (role === undefined) return undefined;
    const { text } = this.host.page;
    const name = nameOf(role);
    const run = () => this.#awaited === role && this.#show(role);
    return {
      text: text('passScreen', { name }),
      // Not primary: that takes the focus, and a second Enter would show the next person's secrets.
      choices: [{ label: text('liftCurtain', { name }), run }],
    };
  }

  top() {
    return this.#awaited === undefined ? undefined : html`<div class="curtain"></div>`;
  }

  bar({ snapshot: { roles }, nameOf }: Frame) {
    const { afterwards, viewer } = this.#table;
    const { page, mode } = this.host;
    if (!afterwards || mode.kind !== 'replaying') return undefined;
    const choices: [string, Perspective][] = [
      [page.text('everything'), 'whole'],
      ...roles.map((role): [string, Perspective] => [
        page.text('viewOf', { name: nameOf(role) }),
        { viewer: role },
      ]),
      [page.text('spectatorsView'), {}],
    ];
    const pick = ({ target }: Event) =>
      this.#show(viewer, choices[(target as HTMLSelectElement).selectedIndex][1]);
    const isChosen = (one: Perspective) => JSON.stringify(one) === JSON.stringify(afterwards);
    const picker = html`<label class="perspective">
      ${page.text('perspective')}
      <select @change=${pick}>
        ${choices.map(([label, one]) => html`<option .selected=${isChosen(one)}>${label}</option>`)}
      </select>
    </label>`;
    return strip('perspective', picker);
  }

  /** The person who must be handed the screen before their view is shown. */
  get #awaited(): string | undefined {
    const { asked, seated } = this.host;
    const isNext = seated.length > 1 && asked !== this.#table.viewer;
    return isNext && !this.#isAnswering ? asked : undefined;
  }

  /** One of those at the screen must look at it to answer an offer. */
  get #isAnswering(): boolean {
    const { offer } = this.#table.whole.now;
    return offer?.waitingFor.some((role) => this.host.seated.includes(role)) ?? false;
  }

  get #dueViewer(): string | undefined {
    const { seated, home } = this.host;
    const { viewer, whole } = this.#table;
    // A quiz is put to whoever is to act. A room's view is its seat's in any case.
    if (home.kind === 'quiz' && !whole.now.view) return whole.now.deciders[0];
    if (seated.length < 2) return seated[0];
    if (this.#isAnswering) return undefined;
    return this.#awaited === undefined && seated.includes(viewer!) ? viewer : undefined;
  }

  get #dueAfterwards(): Perspective | undefined {
    const isOver = this.host.latest.outcome && this.#table.whole.now.outcome;
    return isOver ? (this.#table.afterwards ?? 'whole') : undefined;
  }

  #show(viewer: string | undefined, afterwards?: Perspective): void {
    const { host } = this;
    const { page } = host;
    const role = this.#awaited;
    if (this.#table.viewer !== undefined && this.#table.viewer !== viewer) this.#clearTraces();
    if (role !== undefined && role !== viewer)
      page.announce(page.text('passScreen', { name: host.frame().nameOf(role) }));
    this.#table.show(viewer, afterwards);
    if (host.mode.at !== undefined) page.attempt(() => host.enter(host.mode));
  }

  /** What was read out, or an error, may tell the last viewer's secret. */
  #clearTraces(): void {
    const { page } = this.host;
    page.root.querySelector('[role="log"]')?.replaceChildren();
    page.dismiss();
  }
}
