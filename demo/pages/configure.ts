import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../src/index.js';
import { gameById, listGames } from '../catalogue.js';
import { enableCopying, find, setAttributes, type Attributes } from '../controls.js';

const EVENTS = ['event', 'load', 'seek', 'quiz', 'tutor', 'error'] as const;
const MOST_EVENTS = 200;
const SEATS = { human: 'Person', computer: 'Computer', random: 'Random' };

const form = find<HTMLFormElement>('form');
const games = find<HTMLSelectElement>('[name="game"]');
const log = find('#events');
const preview = find('.preview');
/** These change a running match just as they would a new one. */
const LOOKS = ['theme', 'lang', 'pace', 'caption', 'names', 'level', 'sound', 'tutor', 'direction'];
let applied = 0;
let shownGame: string | undefined;

const usualSeat = (index: number) => (index === 0 ? 'human' : 'computer');

const STARTING = ['match-length', 'position', 'seed'];
/** Tells this visitor's boards from those of anyone else who copies the same set-up to a site. */
const OWN_MARK = Math.random().toString(36).slice(2, 6);
const keys = new Map<string, string>();

function keyFor(attributes: Attributes): string {
  const setUp = JSON.stringify([games.value, ...STARTING.map((name) => attributes[name])]);
  if (!keys.has(setUp)) keys.set(setUp, `${games.value}-${OWN_MARK}${keys.size}`);
  return keys.get(setUp)!;
}

/** Only what differs from the element's own defaults. */
function readForm(): Attributes {
  const data = new FormData(form);
  const attributes: Attributes = {};
  const { source } = gameById(games.value)!;
  if ('game' in source) attributes.game = source.game;
  // The HTML goes to another site, where only a whole address finds the file.
  if ('module' in source) attributes.module = new URL(source.module, location.href).href;
  const seats = data.getAll('seat');
  if (seats.some((seat, index) => seat !== usualSeat(index))) attributes.players = seats.join(' ');
  for (const [name, value] of data as Iterable<[string, string]>) {
    const isFlag = (form.elements.namedItem(name) as HTMLInputElement).type === 'checkbox';
    if (name !== 'game' && name !== 'seat' && (isFlag || value.trim()))
      attributes[name] = value.trim();
  }
  // A key of its own for each set-up, or a match kept under one would open in place of another.
  if ('persist' in attributes) attributes.persist = keyFor(attributes);
  return attributes;
}

/** A rulesheet goes into the HTML itself, so that it needs no address. */
async function readRules(): Promise<string | undefined> {
  const { source } = gameById(games.value)!;
  return 'src' in source ? (await fetch(source.src)).text() : undefined;
}

function snippet(attributes: Attributes, rules?: string) {
  const escaped = (value: string) => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const lines = Object.entries(attributes).map(([name, value]) => [
    `\n  ${name}`,
    value && html`=<b>"${escaped(value)}"</b>`,
  ]);
  return [
    html`<i>&lt;script</i> type=<b>"module"</b>${'\n  '}src=<b>"dist/board-game.js"</b>`,
    html`<i>&gt;&lt;/script&gt;${'\n'}&lt;board-game</i>`,
    lines,
    html`<i>${'\n'}&gt;</i>`,
    rules &&
      html`<i>&lt;script</i> type=<b>"text/gdl"</b><i>&gt;</i>${`\n${rules}`}<i
          >&lt;/script&gt;</i
        >`,
    html`<i>&lt;/board-game&gt;</i>`,
  ];
}

function showSeats(roles: readonly string[]): void {
  const choices = (index: number) =>
    Object.entries(SEATS).map(
      ([word, label]) =>
        html`<option value=${word} ?selected=${word === usualSeat(index)}>${label}</option>`,
    );
  const seats = roles.map(
    (role, index) =>
      html`<label class="field"
        >${role}<select name="seat">
          ${choices(index)}
        </select></label
      >`,
  );
  render(keyed(roles.join(), seats), find('#seats'));
}

/** The preview is made as the HTML would make it: anew, unless only its look has changed. */
async function apply(changed = ''): Promise<void> {
  const turn = ++applied;
  for (const label of form.querySelectorAll<HTMLElement>('[data-only]')) {
    label.hidden = label.dataset.only !== games.value;
    label.querySelector<HTMLInputElement>('[name]')!.disabled = label.hidden;
  }
  const attributes = readForm();
  const text = await readRules();
  if (turn !== applied) return;
  const kept =
    LOOKS.includes(changed) && shownGame === games.value && preview.querySelector('board-game');
  const board = kept || document.createElement('board-game');
  setAttributes(board, attributes);
  if (!kept) {
    const script = Object.assign(document.createElement('script'), { type: 'text/gdl', text });
    if (text) board.append(script);
    preview.replaceChildren(board);
    shownGame = games.value;
  }
  render(snippet(attributes, text), find('#snippet'));
  board.ready.then(
    () => board.isConnected && showSeats(board.match!.roles),
    () => {},
  );
}

function note(name: string, detail: object): void {
  const item = document.createElement('li');
  const fields = Object.entries(detail).filter(([key]) => key !== 'type' && key !== 'judgements');
  const values = fields.map(([key, value]) => html` ${key}: <b>${JSON.stringify(value)}</b>`);
  render(html`<i>${name}</i><span>${values}</span>`, item);
  log.prepend(item);
  log.children[MOST_EVENTS]?.remove();
}

for (const type of EVENTS) {
  preview.addEventListener(`match-${type}`, ({ detail }) => {
    note(`match-${'type' in detail ? detail.type : type}`, detail);
  });
}
find('#clear').addEventListener('click', () => log.replaceChildren());
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('change', ({ target }) => {
  if (target === games) {
    find<HTMLInputElement>('[name="position"]').value = '';
    showSeats([]);
  }
  void apply((target as HTMLInputElement).name);
});

listGames(games);
games.value = gameById(new URLSearchParams(location.search).get('game'))?.id ?? games.value;
enableCopying();
void apply();
