import { html } from 'lit';
import { buttons } from '../chrome/buttons.js';
import '../text/result-words.js';
import type { Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { strip, stripStyles } from './widgets/strip.js';

/** Shows a draw that is on offer. It holds nothing up, since to move is to decline it. */
export default class Offer implements Addon {
  readonly styles = [stripStyles];
  #revealed?: unknown;

  constructor(private readonly host: AddonHost) {}

  bar({ snapshot: { offer }, nameOf }: Frame) {
    const { host } = this;
    const { page, humans, mode, table } = host;
    if (!offer || !table.now.offer || mode.kind !== 'playing') return undefined;
    const role = offer.waitingFor.find((waited) => humans.includes(waited));
    if (role && this.#revealed !== offer.by) void page.reveal('.strip');
    this.#revealed = offer.by;
    const answer = (word: 'accept' | 'decline') => ({
      label: page.text(`${word}Draw`),
      disabled: !host.isFree,
      run: () => page.attempt(() => host.change(() => table.act(role!, `${word} draw`))),
    });
    const words = html`<p>${page.text('offersDraw', { name: nameOf(offer.by) })}</p>`;
    return strip('offer', words, buttons(role ? [answer('accept'), answer('decline')] : []));
  }

  follow(): void {
    if (!this.host.snapshot.offer) this.#revealed = undefined;
  }
}
