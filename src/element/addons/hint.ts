import { html, nothing } from 'lit';
import type { Chances, Judgement } from '../../search/analyst.js';
import type { MatchSnapshot } from '../../match/snapshot.js';
import { buttons } from '../chrome/buttons.js';
import { decider } from '../session/commands.js';
import type { Session } from '../session/session.js';
import type { Frame } from '../views/view.js';
import type { Addon } from './addon.js';
import { cubeHint, type CubeHint } from '../views/backgammon/advice.js';
import { actionName, linesOf, ranking, rankingStyles } from './parts/judging.js';
import { panel, panelStyles } from './parts/panel.js';

interface Advice {
  snapshot: MatchSnapshot;
  role: string;
  search: AbortController;
  judgements?: Judgement[];
  cube?: CubeHint;
  chosen?: string;
}

/** Lists the best actions in the position on screen, and goes when that changes. */
export class Hint implements Addon {
  readonly styles = [panelStyles, rankingStyles];
  #advice?: Advice;

  constructor(private readonly session: Session) {}

  get isOpen(): boolean {
    return this.#advice !== undefined;
  }

  async toggle(): Promise<void> {
    if (this.isOpen) this.close();
    else await this.open();
  }

  async open(): Promise<Judgement[]> {
    const { session } = this;
    const { presenter, controller, text } = session;
    if (!presenter.browsing) await presenter.shown();
    else if (!decider(session.snapshot)) await session.addons.peek('replay')?.showDecision();
    const { snapshot } = session;
    const role =
      session.seating.person.actor && !presenter.browsing
        ? session.seating.person.actor
        : decider(snapshot);
    if (role === undefined) throw new Error('Nobody has anything to decide here.');

    this.close();
    const advice: Advice = (this.#advice = { snapshot, role, search: new AbortController() });
    const { signal } = advice.search;
    try {
      const judgements = await session.judge(snapshot, role, signal);
      advice.cube = await cubeHint(session, snapshot, judgements, signal);
      advice.judgements = judgements;
      advice.chosen = judgements[0].action;
      controller.announce(
        `${text('hint')}: ${advice.cube?.verdict ?? actionName(text, advice.chosen)}`,
      );
      await controller.redraw();
      return judgements;
    } catch (error) {
      if (this.#advice === advice) this.close();
      throw error;
    }
  }

  close(): void {
    this.#advice?.search.abort();
    this.#advice = undefined;
    void this.session.controller.redraw();
  }

  reframe(frame: Frame): Frame {
    if (this.#advice && this.#advice.snapshot.state !== frame.snapshot.state) this.close();
    const advice = this.#advice;
    return advice?.chosen
      ? { ...frame, arrows: [{ role: advice.role, action: advice.chosen }] }
      : frame;
  }

  panel(frame: Frame) {
    const { text } = this.session;
    if (!this.#advice) return undefined;
    return panel(text, text('hint'), this.#content(this.#advice, frame), () => this.close());
  }

  #content(advice: Advice, frame: Frame) {
    const { text, controller } = this.session;
    const { judgements, cube, chosen } = advice;
    if (!judgements || !chosen) return html`<progress aria-label=${text('judging')}></progress>`;
    const choose = (action: string) => {
      advice.chosen = action;
      void controller.redraw();
    };
    const { chances } = judgements.find(({ action }) => action === chosen)!;
    const playable = frame.actor === advice.role && !cube;
    return html`${ranking(cube?.lines ?? linesOf(text, judgements), chosen, choose)}
    ${cube ? html`<strong>${cube.verdict}</strong>` : nothing}
    ${chances ? html`<p class="aside">${text('chances', percentages(chances))}</p>` : nothing}
    ${playable ? buttons([{ label: text('playIt'), run: () => frame.act(chosen) }]) : nothing}`;
  }
}

function percentages(chances: Chances): Record<string, string> {
  return Object.fromEntries(
    Object.entries(chances).map(([name, share]) => [name, `${(share * 100).toFixed(1)}%`]),
  );
}
