import { css, html, nothing } from 'lit';
import { parseClock } from '../../match/parse-clock.js';
import type { GameOptions, Json, OptionSpec } from '../../match/game.js';
import { withDefaults } from '../../match/with-defaults.js';
import { LEVELS } from '../../search/analyst.js';
import type { Choices } from '../contracts/commands.js';
import type { Frame } from '../views/view.js';
import { isAside } from '../contracts/mode.js';
import type { Addon, AddonHost } from './addon.js';
import { panel, panelStyles } from './widgets/panel.js';

const CLOCKS = ['1+0', '3+2', '5+3', '10+5', '15+10', '30+0', '2 delay 12', '10 delay 12'];

const styles = css`
  .new-game form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
    align-items: end;
    .flag {
      display: flex;
      gap: 0.5em;
      align-items: center;
      min-block-size: 44px;
    }
    button {
      grid-column: 1 / -1;
    }
  }
`;

/** Lets the visitor choose the level, the side, the game's options and a clock. */
export default class NewGame implements Addon {
  readonly styles = [panelStyles, styles];
  /** What the form holds, while it is open. */
  #draft?: Choices & { options: GameOptions };

  constructor(private readonly host: AddonHost) {}

  get isOpen(): boolean {
    return this.#draft !== undefined;
  }

  async toggle(): Promise<void> {
    const { page, table, choices, level } = this.host;
    await this.host.view.panelWords?.();
    const { clock = '', ...given } = this.host.options;
    // The author's position brings its own terms.
    const specs = Object.entries((!page.element.position && table.now.info.options) || {});
    const options = Object.fromEntries(
      specs.map(([name, spec]) => [name, given[name] ?? spec.default]),
    );
    this.#draft = this.isOpen ? undefined : { ...choices, level, clock, options };
    await page.reveal('.panel.new-game');
  }

  follow(): void {
    if (isAside(this.host.mode) || this.host.mode.kind === 'quiz') this.#draft = undefined;
  }

  panel(frame: Frame) {
    const draft = this.#draft;
    if (!draft) return undefined;
    const { host } = this;
    const { page, choices, seated } = host;
    const { text } = page;
    const { roles, info } = frame.snapshot;
    const own = roles.indexOf(seated[0]) - (choices.shift ?? 0);
    const shiftTo = (seat: number) => (seat - own + 2 * roles.length) % roles.length;
    const levels = LEVELS.map((level) => [level, text(level)] as const);
    const sides = roles.map((role, seat) => [shiftTo(seat), host.words.roleName(role)] as const);
    const clocks = [...new Set(['', ...CLOCKS, draft.clock!])].map(
      (it) => [it, this.#clockName(it)] as const,
    );
    const hasSide = seated.length === 1 && roles.length > 1;
    const start = (event: Event) => {
      event.preventDefault();
      page.attempt(() => {
        withDefaults(info, draft.options);
        return (
          host.can('rematch') && host.run('rematch', { ...draft, options: { ...draft.options } })
        );
      });
    };
    const form = html`<form @submit=${start}>
      ${draft.level ? select(text('level'), levels, draft.level, (it) => (draft.level = it)) : nothing}
      ${hasSide ? select(text('side'), sides, draft.shift ?? 0, (it) => (draft.shift = it)) : nothing}
      ${select(text('clock'), clocks, draft.clock!, (it) => (draft.clock = it))}
      ${Object.keys(draft.options).map((name) => this.#option(name, info.options![name], draft.options))}
      <button class="primary" part="button" ?disabled=${!host.can('rematch')}>
        ${text('start')}
      </button>
    </form>`;
    return panel(text, text('newGame'), form, () => page.attempt(() => this.toggle()), 'new-game');
  }

  #clockName(clock: string): string {
    const { text } = this.host.page;
    if (!clock) return text('noClock');
    const { base, delay, increment } = parseClock(clock);
    const minutes = base / 60_000;
    return delay
      ? text('clockDelay', { minutes, seconds: delay / 1000 })
      : `${minutes}+${increment / 1000}`;
  }

  #option(name: string, { values, min, max, default: usual }: OptionSpec, chosen: GameOptions) {
    const label = this.host.words.word(`option.${name}`) ?? name;
    const set = (value: Json) => (chosen[name] = value);
    const input = (event: Event) => event.target as HTMLInputElement;
    if (values) {
      const nameOf = (value: Json) =>
        this.host.words.word(`option.${name}.${value}`) ??
        (typeof value === 'string' ? value : JSON.stringify(value));
      return select(
        label,
        values.map((value) => [value, nameOf(value)] as const),
        chosen[name],
        set,
      );
    }
    if (typeof usual === 'boolean') {
      return html`<label class="flag"
        ><input
          type="checkbox"
          ?checked=${chosen[name]}
          @change=${(event: Event) => set(input(event).checked)}
        />${label}</label
      >`;
    }
    if (typeof usual === 'object') return nothing;
    const isNumber = typeof usual === 'number';
    return html`<label
      >${label}<input
        type=${isNumber ? 'number' : 'text'}
        ?required=${isNumber}
        min=${min ?? nothing}
        max=${max ?? nothing}
        step=${Number.isInteger(usual) && !((max ?? Infinity) - (min ?? 0) <= 1) ? 1 : 'any'}
        value=${chosen[name]}
        @input=${(event: Event) => set(isNumber ? input(event).valueAsNumber : input(event).value)}
    /></label>`;
  }
}

function select<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
) {
  const onChange = (event: Event) =>
    choose(options[(event.target as HTMLSelectElement).selectedIndex][0]);
  const isChosen = (value: Value) => JSON.stringify(value) === JSON.stringify(chosen);
  return html`<label
    >${label}<select @change=${onChange}>
      ${options.map(([value, words]) => html`<option value=${String(value)} ?selected=${isChosen(value)}>${words}</option>`)}
    </select></label
  >`;
}
