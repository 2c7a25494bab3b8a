import { css, html, nothing } from 'lit';
import { weightedOutcome } from '../../match/weights.js';
import { buttons } from '../chrome/buttons.js';
import type { Branch } from '../contracts/mode.js';
import type { Choice, Frame, Prompt } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { drawNotes, noteStyles } from './moves/draw-notes.js';
import { moveList, moveListStyles, revealCurrent } from './moves/move-list.js';
import { notedAt, signsAt } from './moves/notes-at.js';
import { panel, panelStyles } from './widgets/panel.js';
import { SideLine } from './moves/side-line.js';
import { strip, stripStyles } from './widgets/strip.js';
import { transport, transportStyles, wayOf, type Way } from './moves/transport.js';

const styles = css`
  .stage:has(~ .exploring) {
    border-radius: calc(var(--radius) * 0.7);
    outline: 2px dashed var(--accent);
    outline-offset: 1px;
  }
`;

/** Shows a variation in place of the match, and lets an annotator play it on. */
export default class Explorer implements Addon {
  readonly styles = [panelStyles, moveListStyles, transportStyles, noteStyles, stripStyles, styles];
  /** The variation on screen is the last. Each before it is the line that the next one leaves. */
  readonly #lines: SideLine[] = [];

  constructor(private readonly host: AddonHost) {}

  async open(branch: Branch): Promise<void> {
    const { host } = this;
    if (!host.isFree) return;
    const { mode: from, snapshot } = host;
    await host.change(async () => {
      const line = await SideLine.open(host, branch);
      if (host.mode !== from) return line.close();
      this.#lines.push(line);
      if (from.kind === 'exploring') return;
      const position = () => this.#line!.snapshot.position;
      await host.enter({ kind: 'exploring', at: snapshot.event.index, from, position });
    });
    await this.#tell();
    if (!this.#line?.takesMoves) this.#keepKeys();
  }

  follow(): void {
    if (this.host.mode.kind !== 'exploring') this.close();
  }

  close(): void {
    for (const line of this.#lines.splice(0)) line.close();
  }

  reframe(frame: Frame): Frame {
    const line = this.#line;
    if (!line) return frame;
    const { snapshot } = line;
    const takesMove = () => this.host.isFree && line.takesMoves && line.snapshot === snapshot;
    const actor = takesMove() ? snapshot.deciders[0] : undefined;
    return {
      ...frame,
      snapshot,
      actor,
      readonly: !line.takesMoves,
      arrows: [],
      advises: false,
      act: (action) =>
        void (takesMove() && this.#change(() => line.enter({ role: actor!, action }))),
    };
  }

  prompt({ snapshot }: Frame): Prompt | undefined {
    const line = this.#line;
    const { text } = this.host.page;
    if (line?.fault && !line.stop) return { text: text('variationStops', { cause: line.fault }) };
    if (line?.takesMoves && snapshot.chance) return { text: text('pickChance') };
  }

  key(event: KeyboardEvent): boolean {
    const way = wayOf(event);
    if (!this.#line || !(way || event.key === 'Escape')) return false;
    if (way) this.#go(way);
    else this.#leave();
    return true;
  }

  bar(frame: Frame) {
    const line = this.#line;
    if (!line) return undefined;
    const { page, isFree } = this.host;
    const { notebook, table, timeline, current, stop, branch } = line;
    const notes = drawNotes(page, frame, {
      ...notedAt(table, timeline, current, stop ? undefined : line.end.event.index)!,
      notebook,
      isEditing: Boolean(branch.write),
      explore: (inner) => this.open(inner),
    });
    const leadsOn = (way: Way) => isFree && this.#target(way) !== line.stop;
    return html`<div class="exploring">
      ${this.#chancePicker(line)} ${transport(page.text, leadsOn, (way) => this.#go(way))} ${notes}
    </div>`;
  }

  panel(frame: Frame) {
    const line = this.#line;
    if (!line) return undefined;
    const { host } = this;
    const { text } = host.page;
    const { timeline, current, table, notebook } = line;
    const list = moveList(host, frame, {
      stops: timeline.stopsOf(0),
      current,
      mistakes: new Map(),
      signs: (stop, before) => signsAt(table, notebook, stop, before),
      show: (index) => this.#show(timeline.stopAt(index)),
    });
    const back = { label: text('leaveVariation'), primary: true, run: () => this.#leave() };
    const content = html`${list} ${buttons([...this.#changes(line), back])}`;
    const title = this.#lines.map(() => text('variation')).join(' › ');
    return panel(text, title, content, () => this.#leave(), 'moves');
  }

  get #line(): SideLine | undefined {
    return this.host.mode.kind === 'exploring' ? this.#lines.at(-1) : undefined;
  }

  #changes(line: SideLine): Choice[] {
    const { page, isFree } = this.host;
    if (!line.branch.write) return [];
    const disabled = !isFree || !line.table.now.step;
    return [
      { label: page.text('undo'), disabled, run: () => this.#change(() => line.takeBack()) },
      {
        label: page.text('remove'),
        disabled: !isFree,
        run: () => page.attempt(() => this.#remove(line)),
      },
    ];
  }

  async #remove(line: SideLine): Promise<void> {
    const { page, ask } = this.host;
    const answers = [{ label: page.text('remove'), value: true }, { label: page.text('cancel') }];
    const agreed = ask(() => ({ text: page.text('askRemoveVariation'), answers }));
    void page.reveal('.prompt');
    if (!(await agreed) || line !== this.#line) return;
    await line.branch.write!(undefined);
    this.#leave();
  }

  #chancePicker(line: SideLine) {
    const { chance } = line.snapshot;
    if (!line.takesMoves || !chance) return nothing;
    const { text } = this.host.page;
    const enter = (outcome: string) => this.#change(() => line.enter({ chance: outcome }));
    const form = html`<form
      @submit=${(event: SubmitEvent) => {
        event.preventDefault();
        enter((event.target as HTMLFormElement).querySelector('select')!.value);
      }}
    >
      <select aria-label=${text('pickChance')}>
        ${Object.keys(chance).map((outcome) => (chance[outcome] > 0 ? html`<option .value=${outcome}>${outcome}</option>` : nothing))}
      </select>
      <button part="button">${text('play')}</button>
    </form>`;
    const atRandom = {
      label: text('atRandom'),
      run: () => enter(weightedOutcome(chance, Math.random())),
    };
    return strip('chance', form, buttons([atRandom]));
  }

  /** The stop that a way leads to; none for the end. */
  #target(way: Way) {
    const { timeline, stop, current, table } = this.#line!;
    if (way === 'last' || !table.now.step) return undefined;
    if (way === 'forward') return stop && timeline.after(stop);
    const isPastStop = !stop && table.now.step !== current.step;
    if (way === 'back' && isPastStop) return current;
    return timeline.stopAt(way === 'first' ? 0 : current.event.index - 1);
  }

  #go(way: Way): void {
    this.#show(this.#target(way));
  }

  #show(stop: SideLine['stop']): void {
    if (!this.host.isFree) return;
    this.#line!.show(stop);
    void this.#tell();
  }

  #change(work: () => Promise<void>): void {
    const { host } = this;
    if (host.isFree) host.page.attempt(() => host.change(work).then(() => this.#tell()));
  }

  async #tell(): Promise<void> {
    const { page } = this.host;
    const current = this.#line?.current;
    if (current)
      page.announce(this.host.lookOf({ event: current.event, step: current.step }).sentence);
    await page.reveal('.stage');
    revealCurrent(page.root);
  }

  #leave(): void {
    const { mode, page, isFree } = this.host;
    if (mode.kind !== 'exploring' || !isFree) return;
    const isLast = this.#lines.length === 1;
    if (!isLast) this.#lines.pop()!.close();
    page.attempt(async () => {
      await (isLast ? this.host.enter(mode.from) : page.redraw());
      this.#keepKeys();
      revealCurrent(page.root);
    });
  }

  /** The button that led here is gone. On the board, the arrow keys would move a cursor. */
  #keepKeys(): void {
    const { root } = this.host.page;
    if (root.activeElement)
      root.querySelector<HTMLElement>('.sheet [tabindex="0"]')?.focus({ preventScroll: true });
  }
}
