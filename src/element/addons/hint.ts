import { html, nothing } from 'lit';
import type { Judgement } from '../../search/analyst.js';
import { buttons } from '../chrome/buttons.js';
import { nearestDecision } from './study/nearest-decision.js';
import type { Advice, Frame } from '../views/view.js';
import { isAside } from '../contracts/mode.js';
import type { Addon, AddonHost } from './addon.js';
import { judge, judgedRole, linesOf, ranking, rankingStyles } from './study/judging.js';
import { panel, panelStyles, revealWithBoard } from './widgets/panel.js';

interface OpenHint {
  state: unknown;
  role: string;
  search: AbortController;
  /** Undefined while the computer thinks. */
  found?: { judgements: Judgement[]; advice: Advice; chosen: string };
}

/** Lists the best actions in the position on screen, and goes when that changes. */
export default class Hint implements Addon {
  readonly styles = [panelStyles, rankingStyles];
  #hint?: OpenHint;

  constructor(private readonly host: AddonHost) {}

  get isOpen(): boolean {
    return this.#hint !== undefined;
  }

  async toggle(): Promise<void> {
    if (this.isOpen) this.close();
    else await this.open();
  }

  async open(): Promise<Judgement[]> {
    const { host } = this;
    const { page } = host;
    await host.shown();
    const at = host.mode.kind === 'replaying' && nearestDecision(host.table, host.snapshot);
    if (typeof at === 'number' && at !== host.mode.at) await host.run('show', at);
    const { snapshot } = host;
    const { actor, actionName } = host.frame();
    const role = actor ?? judgedRole(snapshot);
    if (role === undefined) throw new Error('Nobody has anything to decide here.');

    this.close();
    const hint: OpenHint = (this.#hint = {
      state: snapshot.state,
      role,
      search: new AbortController(),
    });
    void revealWithBoard(page, '.panel.hint');
    try {
      const judgements = await judge(host, snapshot, role, hint.search.signal);
      const advice = (await host.view.advice?.(judgements, snapshot.state)) ?? {};
      const chosen = judgements[0].action;
      hint.found = { judgements, advice, chosen };
      page.announce(`${page.text('hint')}: ${advice.verdict ?? actionName(chosen)}`);
      await revealWithBoard(page, '.panel.hint');
      return judgements;
    } catch (error) {
      if (this.#hint === hint) this.close();
      throw error;
    }
  }

  close(): void {
    this.#hint?.search.abort();
    this.#hint = undefined;
    void this.host.page.redraw();
  }

  follow(): void {
    const { snapshot, mode } = this.host;
    const holds = this.#hint?.state === snapshot.state && !snapshot.outcome;
    if (this.#hint && (!holds || isAside(mode))) this.close();
  }

  reframe(frame: Frame): Frame {
    const hint = this.#hint;
    if (!hint?.found || hint.state !== frame.snapshot.state) return frame;
    return { ...frame, arrows: [{ role: hint.role, action: hint.found.chosen }] };
  }

  panel(frame: Frame) {
    const { text } = this.host.page;
    if (!this.#hint) return undefined;
    return panel(text, text('hint'), this.#content(this.#hint, frame), () => this.close(), 'hint');
  }

  #content({ found, role }: OpenHint, frame: Frame) {
    const { page } = this.host;
    if (!found) return html`<progress aria-label=${page.text('judging')}></progress>`;
    const { judgements, advice, chosen } = found;
    const choose = (action: string) => {
      found.chosen = action;
      void page.redraw();
    };
    const note = advice.note?.(judgements.find(({ action }) => action === chosen)!);
    const playable = frame.actor === role && !advice.lines;
    return html`${ranking(advice.lines ?? linesOf(frame, judgements), chosen, choose)}
    ${advice.verdict ? html`<strong>${advice.verdict}</strong>` : nothing}
    ${note ? html`<p class="aside">${note}</p>` : nothing}
    ${playable ? buttons([{ label: page.text('playIt'), run: () => frame.act(chosen) }]) : nothing}`;
  }
}
