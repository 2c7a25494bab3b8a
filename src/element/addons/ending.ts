import { html } from 'lit';
import { LEVELS } from '../../search/analyst.js';
import { buttons } from '../chrome/buttons.js';
import type { Choices } from '../contracts/commands.js';
import type { Choice, Frame } from '../views/view.js';
import type { Addon, AddonHost } from './addon.js';
import { strip, stripStyles } from './widgets/strip.js';

/** For each element and game: by match, the players who won it. A player keeps a number when sides swap. */
const tallies = new WeakMap<Element, Map<string, Map<string, number[]>>>();

/** After a match: the tally so far, and the ways to go on. */
export default class Ending implements Addon {
  readonly styles = [stripStyles];

  constructor(private readonly host: AddonHost) {}

  follow(): void {
    const { latest, humans } = this.host;
    const { outcome, id, roles } = latest;
    if (!outcome) this.#results.delete(id);
    else if (humans.length > 0)
      this.#results.set(
        id,
        outcome.winners.map((role) => this.#playerAt(roles.indexOf(role))),
      );
  }

  bar(frame: Frame) {
    const { page, mode, humans } = this.host;
    if (!frame.snapshot.outcome || mode.kind !== 'playing' || humans.length === 0) return undefined;
    const choices = [...this.#rematches(frame), ...this.host.offer(page.text('review'), 'review')];
    const words =
      frame.snapshot.roles.length > 1 ? html`<p part="tally">${this.#tally(frame)}</p>` : '';
    return strip('ending', words, buttons(choices));
  }

  get #results(): Map<string, number[]> {
    const { page, snapshot } = this.host;
    const games = tallies.get(page.element) ?? new Map();
    const game = [snapshot.info.gdl ?? snapshot.info.id, page.element.room].join();
    tallies.set(page.element, games.set(game, games.get(game) ?? new Map()));
    return games.get(game)!;
  }

  /** With one person here, that is player 0. */
  #playerAt(seat: number): number {
    const { humans, snapshot, choices } = this.host;
    const { roles } = snapshot;
    const first =
      humans.length === 1 ? roles.indexOf(humans[0]) : (choices.shift ?? 0) % roles.length;
    return (seat - first + roles.length) % roles.length;
  }

  #tally({ snapshot: { roles }, nameOf }: Frame): string {
    const { page, humans } = this.host;
    const results = [...this.#results.values()];
    const winsOf = (player: number) => results.filter((winners) => winners.includes(player)).length;
    const drawn = results.filter(({ length }) => length === 0).length;
    if (humans.length === 1)
      return page.text('tally', {
        won: winsOf(0),
        drawn,
        lost: results.length - drawn - winsOf(0),
      });
    const wins = roles.map((role, seat) => `${nameOf(role)} ${winsOf(this.#playerAt(seat))}`);
    return page.text('tallyOfAll', { wins: wins.join(', '), drawn });
  }

  #rematches({ snapshot: { roles } }: Frame): Choice[] {
    const { host } = this;
    const { page, choices, level } = host;
    if (!host.can('varyRematch')) return [];
    const again = (key: 'swapSides' | 'easier' | 'harder', change: Choices) => ({
      label: page.text(key),
      run: () => page.attempt(() => host.can('varyRematch') && host.run('varyRematch', change)),
    });
    const [easier, harder] = [-1, 1].map((way) => level && LEVELS[LEVELS.indexOf(level) + way]);
    return [
      ...(roles.length > 1
        ? [again('swapSides', { shift: ((choices.shift ?? 0) + 1) % roles.length })]
        : []),
      ...(easier ? [again('easier', { level: easier })] : []),
      ...(harder ? [again('harder', { level: harder })] : []),
    ];
  }
}
