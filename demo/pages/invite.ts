/// <reference types="vite/client" />
import '../../src/index.js';
import { BUILT_IN, gameById, listGames, RULESHEETS } from '../catalogue.js';
import { enableCopying, find, setAttributes, type Attributes } from '../controls.js';

const OWN_SERVER: string = import.meta.env.VITE_ROOMS ?? location.origin.replace(/^http/, 'ws');
const OWN_ROOMS = `${OWN_SERVER.replace(/\/$/, '')}/rooms/`;

const form = find<HTMLFormElement>('form');
const games = find<HTMLSelectElement>('[name="game"]');

/** After `#` stands the name of a room on the site's own server, or the whole URL of another. */
function roomInAddress(): string | undefined {
  const room = location.hash.slice(1);
  return /^wss?:\/\//.test(room) ? room : room ? OWN_ROOMS + room : undefined;
}

/** Only whoever creates the room gives `terms`. */
function show(terms: Attributes = {}): void {
  const room = roomInAddress();
  find('#lobby').hidden = room !== undefined;
  find('#room').hidden = room === undefined;
  document.querySelector('board-game')?.remove();
  if (terms.players) sessionStorage.hosted = room;
  const isGuest = room !== undefined && room !== sessionStorage.hosted;
  for (const part of document.querySelectorAll<HTMLElement>('[data-for]')) {
    part.hidden = isGuest !== (part.dataset.for === 'guest');
  }
  if (!room) return;
  const board = document.createElement('board-game');
  setAttributes(board, { ...terms, room });
  find('#room').append(board);
  find('#link').textContent = find<HTMLAnchorElement>('#second').href = location.href;
  find('#local').hidden = !/^(localhost|127\.|\[::1])/.test(location.hostname);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const { length, name, server } = Object.fromEntries(new FormData(form)) as Attributes;
  const [secret] = crypto.getRandomValues(new BigUint64Array(1));
  const room = `${server.trim().replace(/\/$/, '')}/rooms/${secret.toString(36)}`;
  history.pushState(null, '', `#${room.replace(OWN_ROOMS, '')}`);
  const { source } = gameById(games.value)!;
  show({ ...source, 'match-length': length, players: 'human remote', names: name });
  find('[data-copy]').focus();
});

form.addEventListener('invalid', () => (find<HTMLDetailsElement>('details').open = true), true);
games.addEventListener('change', () => (find('#length').hidden = games.value !== 'backgammon'));
addEventListener('hashchange', () => show());

listGames(games, {
  'Built in': BUILT_IN,
  'GDL rulesheets': RULESHEETS.filter(({ id }) => id !== 'lights-out.gdl'),
});
find<HTMLInputElement>('[name="server"]').value = OWN_SERVER;
enableCopying();
show();
