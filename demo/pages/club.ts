import '../../src/index.js';
import { find, setAttributes } from '../controls.js';

const REFRESH_MS = 3000;
const POOL = `${location.origin.replace(/^http/, 'ws')}/club/pair/blitz`;
const CLOSED = "The club's server does not answer. It runs with npm start.";

const form = find<HTMLFormElement>('form');
const field = find<HTMLInputElement>('[name="name"]');

/** Each tab is a member, so that one person can try both sides. */
const ticket = (sessionStorage.ticket ??= crypto.getRandomValues(new Uint32Array(4)).join('-'));

/** Says whether the club answered. */
async function showLadder(signUp?: Record<string, string>): Promise<boolean> {
  const ladder: { name: string; played: number; rating: number }[] | undefined = await fetch(
    `/club/members?${new URLSearchParams(signUp)}`,
    { method: signUp ? 'POST' : 'GET' },
  )
    .then((response) => response.json())
    .catch(() => undefined);
  find('#note').textContent = !ladder ? CLOSED : ladder.length > 0 ? '' : 'No members yet.';
  if (!ladder) return false;
  const rows = ladder.map(({ name, played, rating }) => {
    const row = document.createElement('tr');
    for (const value of [name, played, rating]) row.insertCell().textContent = String(value);
    return row;
  });
  find('tbody').replaceChildren(...rows);
  return true;
}

async function play(name: string): Promise<void> {
  if (!(await showLadder({ ticket, name })) || !form.isConnected) return;
  sessionStorage.member = name;
  const board = document.createElement('board-game');
  setAttributes(board, { game: 'four-in-a-row', clock: '3+2', room: POOL, ticket });
  board.addEventListener('match-end', () => showLadder());
  form.replaceWith(board);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  void play(field.value.trim());
});

setInterval(() => document.hidden || showLadder(), REFRESH_MS);
void (sessionStorage.member ? play(sessionStorage.member) : showLadder());
