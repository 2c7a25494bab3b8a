import { html, nothing } from 'lit';
import type { MatchSnapshot } from '../../../match/snapshot.js';
import type { RolloutResult } from '../../../search/rollout/rollout.js';
import { buttons } from '../../chrome/buttons.js';
import type { AddonHost } from '../addon.js';

const TRIALS = 1296;
const REDRAW_MS = 300;

/** A rollout of one decision, which a reader starts, stops and extends. */
export class RolloutControls {
  results?: RolloutResult[];
  #running?: AbortController;
  #done = 0;

  constructor(
    private readonly host: AddonHost,
    private readonly snapshot: MatchSnapshot,
    private readonly actions: readonly string[],
    private readonly show: (results: RolloutResult[]) => Promise<unknown>,
  ) {}

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  controls() {
    const { page, advises } = this.host;
    const { text } = page;
    if (!this.snapshot.rules?.rollouts || !advises) return nothing;
    const choice = this.#running
      ? { label: text('stopRollout'), run: () => (this.stop(), page.redraw()) }
      : {
          label: text(this.results ? 'rollOutMore' : 'rollOut'),
          run: () => page.attempt(() => this.#run()),
        };
    return html`${this.#running ? html`<progress aria-label=${text('rollOut')} value=${this.#done}></progress>` : nothing}
    ${this.results ? html`<p class="aside">${text('rolledOut', { count: this.results[0].trials })}</p>` : nothing}
    ${buttons([choice])}`;
  }

  async #run(): Promise<void> {
    const { host, snapshot, actions, results: resume } = this;
    if (this.#running) return;
    const running = (this.#running = new AbortController());
    const { signal } = running;
    this.#done = 0;
    void host.page.redraw();
    let team;
    let drawnAt = 0;
    const report = (results: RolloutResult[]) => this.show((this.results = results));
    try {
      const [{ rollout }, { teamFor }] = await Promise.all([
        import('../../../search/rollout/rollout.js'),
        import('./team.js'),
        // Asking for the analyst marks a match in play as assisted.
        host.analyst(),
      ]);
      team = await teamFor(snapshot);
      const { rules, state, roles, toAct } = snapshot;
      const position = { game: rules!, state, roles, toAct };
      const results = await rollout(position, {
        actions,
        resume,
        signal,
        trials: (Math.floor((resume?.[0].trials ?? 0) / TRIALS) + 1) * TRIALS,
        threads: team?.size,
        run: team?.trials.bind(team),
        onProgress: (done, soFar) => {
          if (performance.now() - drawnAt < REDRAW_MS) return;
          [drawnAt, this.#done] = [performance.now(), done];
          void report(soFar);
        },
      });
      await report(results);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      team?.close();
      if (this.#running === running) this.#running = undefined;
      void host.page.redraw();
    }
  }
}
