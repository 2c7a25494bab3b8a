import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../src/index.js';
import { exhibitOf, listGames } from '../catalogue.js';
import { enableCopying, find, setAttributes, type Attributes } from '../controls.js';

const EVENTS = ['event', 'load', 'seek', 'quiz', 'tutor', 'error'] as const;
const MOST_EVENTS = 200;
const SEATS = { human: 'Person', computer: 'Computer', random: 'Random' };

const form = find<HTMLFormElement>('form');
const games = find<HTMLSelectElement>('[name="game"]');
const log = find('#events');
const board = document.createElement('board-game');

const usualSeat = (index: number) => (index === 0 ? 'human' : 'computer');

/** Only what differs from the element's own defaults. */
function readForm(): Attributes {
  const data = new FormData(form);
  const attributes: Attributes = { ...exhibitOf(games.value)!.source };
  const seats = data.getAll('seat');
  if (seats.some((seat, index) => seat !== usualSeat(index))) attributes.players = seats.join(' ');
  for (const [name, value] of data as Iterable<[string, string]>) {
    const isFlag = (form.elements.namedItem(name) as HTMLInputElement).type === 'checkbox';
    if (name !== 'game' && name !== 'seat' && (isFlag || value.trim()))
      attributes[name] = value.trim();
  }
  if (attributes.persist) attributes.persist = `my-${games.value}`;
  return attributes;
}

function snippet(attributes: Attributes) {
  const escaped = (value: string) => value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const lines = Object.entries(attributes).map(([name, value]) => [
    `\n  ${name}`,
    value && html`=<b>"${escaped(value)}"</b>`,
  ]);
  return [
    html`<i>&lt;script</i> type=<b>"module"</b>${'\n  '}src=<b>"dist/board-game.js"</b>`,
    html`<i>&gt;&lt;/script&gt;${'\n'}&lt;board-game</i>`,
    lines,
    html`<i>${'\n'}&gt;&lt;/board-game&gt;</i>`,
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

function apply(): void {
  for (const label of form.querySelectorAll<HTMLElement>('[data-only]')) {
    label.hidden = label.dataset.only !== games.value;
    label.querySelector<HTMLInputElement>('[name]')!.disabled = label.hidden;
  }
  const attributes = readForm();
  setAttributes(board, attributes);
  render(snippet(attributes), find('#snippet'));
  board.ready.then(
    () => showSeats(board.match!.roles),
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
  board.addEventListener(`match-${type}`, ({ detail }) => {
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
  apply();
});

listGames(games);
games.value = exhibitOf(new URLSearchParams(location.search).get('game'))?.id ?? games.value;
enableCopying();
find('.preview').append(board);
apply();
