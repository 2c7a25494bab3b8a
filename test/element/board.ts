// Drives a real <board-game> with the browser's own pointer and keys.
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../src/index.js';
import { Geometry } from '../../src/element/views/backgammon/geometry.js';

const START = '-b----E-C---eE---c-e----B-';

/** An XGID from its last nine fields, on the starting board unless another is given. */
export const xgid = (rest, board = START) => `XGID=${board}:${rest}:10`;

afterEach(function () {
  // The runner hangs on a failure that holds an element.
  const fault = this.currentTest.err;
  if (fault?.actual instanceof Element) fault.actual = fault.actual.outerHTML;
  document.querySelectorAll('board-game').forEach((board) => board.remove());
  localStorage.clear();
});

/** Makes an element, with a log of what it fires. */
export function create(attributes = {}, child?: Node) {
  const board = document.createElement('board-game') as any; // eslint-disable-line @typescript-eslint/no-explicit-any
  for (const [name, value] of Object.entries({ pace: 0, ...attributes }))
    board.setAttribute(name, String(value));
  board.fired = { event: [], error: [], load: [], seek: [], quiz: [], tutor: [] };
  for (const type of Object.keys(board.fired)) {
    board.addEventListener(`match-${type}`, ({ detail }) => board.fired[type].push(detail));
  }
  if (child) board.append(child);
  document.body.prepend(board);
  return board;
}

export async function mount(attributes = {}, child?: Node) {
  const board = create(attributes, child);
  await board.ready;
  return board;
}

export function script(type, text) {
  return Object.assign(document.createElement('script'), { type, text });
}

export const fileUrl = (content) => URL.createObjectURL(new Blob([content]));

export const nextTick = () => new Promise((resolve) => setTimeout(resolve, 5));

/** Waits for a condition, and gives its value. */
export async function until(condition) {
  for (let tries = 0; tries < 5000; tries++) {
    const value = condition();
    if (value) return value;
    await nextTick();
  }
  throw new Error(`Never came true: ${condition}`);
}

export const find = (board, selector) => board.shadowRoot.querySelector(selector);
export const all = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
export const textOf = (board, selector) =>
  find(board, selector)?.textContent.replace(/\s+/g, ' ').trim();
export const status = (board) => textOf(board, '[part="status"]');
export const types = (board) => board.fired.event.map(({ type }) => type);
export const moves = (board) =>
  board.fired.event.flatMap((event) => (event.type === 'move' ? event.action : []));

export function button(board, label) {
  return all(board, 'button:enabled').find((found) => found.textContent.trim() === label);
}

export function middleOf(element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function click(element) {
  element.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: middleOf(element) });
}

export const press = async (board, label) => click(await until(() => button(board, label)));

export async function keys(...names) {
  for (const name of names) await sendKeys({ press: name });
}

/** Where on the screen a side's point has its nth checker, with white at the bottom. */
export function screenPoint(board, point, side = 0, height = 0): [number, number] {
  const place = new Geometry(0, false).checker(side as 0 | 1, point, height);
  const { x, y } = new DOMPoint(place.x, place.y).matrixTransform(
    find(board, '.backgammon').getScreenCTM(),
  );
  return [Math.round(x), Math.round(y)];
}

export async function tap(board, ...points) {
  for (const point of points)
    await sendMouse({ type: 'click', position: screenPoint(board, point) });
}

export async function drag(board, from, to) {
  await sendMouse({ type: 'move', position: screenPoint(board, from) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: screenPoint(board, to) });
  await sendMouse({ type: 'up' });
}

export const stops = (board) => all(board, '.stop').map((stop) => Number(stop.dataset.point));

export async function rejection(promise) {
  const error = await promise.then(
    () => undefined,
    (reason) => reason,
  );
  expect(error, 'a rejection').to.be.an('error');
  return error.message;
}

/** Counts the workers that are alive, by watching the messages sent to them. */
export function watchWorkers() {
  const alive = new Set();
  const ended = new WeakSet();
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    if (!ended.has(this)) alive.add(this);
    return postMessage.apply(this, message);
  };
  Worker.prototype.terminate = function () {
    alive.delete(this);
    ended.add(this);
    terminate.call(this);
  };
  return alive;
}
