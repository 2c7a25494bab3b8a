import { html } from 'lit';
import type { Choice } from '../../views/view.js';
import type { AddonHost } from '../addon.js';
import { strip } from '../widgets/strip.js';

/** For each file of problems: by problem, whether the first answer was right. */
const marks = new WeakMap<object, Map<number, boolean>>();

/** A quiz on a file of several positions. */
export class ProblemSet {
  constructor(private readonly host: AddonHost) {}

  mark(isRight: boolean): void {
    const { index } = this.host.collection!;
    if (!this.#marks.has(index)) this.#marks.set(index, isRight);
  }

  heading() {
    const { page, collection } = this.host;
    const given = [...this.#marks.values()];
    const place = page.text('problemOf', {
      number: collection!.index + 1,
      count: collection!.titles.length,
    });
    const score = page.text('problemScore', {
      right: given.filter(Boolean).length,
      count: given.length,
    });
    return strip(
      'collection',
      html`<p><strong>${place}</strong></p>`,
      html`<span part="tally">${given.length > 0 ? score : ''}</span>`,
    );
  }

  onward(): Choice[] {
    const { host } = this;
    const { index, titles } = host.collection!;
    const run = () => host.page.attempt(() => host.can('pick') && host.run('pick', index + 1));
    return index + 1 < titles.length ? [{ label: host.page.text('next'), primary: true, run }] : [];
  }

  get #marks(): Map<number, boolean> {
    const { titles } = this.host.collection!;
    return marks.set(titles, marks.get(titles) ?? new Map()).get(titles)!;
  }
}
