// Reads what a client sent. Only the fields named here get any further.
import { messageOf, quote } from '../../../match/errors.js';
import type { GameOptions } from '../../../match/game.js';
import type { ClientMessage, Join, Terms } from '../protocol.js';

const LONGEST_NAME = 80;
const MOST_SEATS = 100;

type Reader<Value> = (value: unknown, field: string) => Value;

function expecting<Value>(what: string, fits: (value: unknown) => boolean): Reader<Value> {
  return (value, field) => {
    if (fits(value)) return value as Value;
    throw new Error(`"${field}" must be ${what}.`);
  };
}

const matching = (what: string, pattern: RegExp) =>
  expecting<string>(what, (value) => typeof value === 'string' && pattern.test(value));

const text = matching('text', /^/);
const secret = matching('32 to 128 letters or digits', /^[\w-]{32,128}$/);
const requestId = matching('1 to 64 characters', /^.{1,64}$/);
const flag = expecting<boolean>('true or false', (value) => typeof value === 'boolean');
const whole = expecting<number>('a whole number', (it) => Number.isInteger(it) && Number(it) >= 0);
const object = expecting<Record<string, unknown>>(
  'an object',
  (it) => !!it && typeof it === 'object',
);
const texts = expecting<string[]>(
  `a list of at most ${MOST_SEATS} texts`,
  (it) =>
    Array.isArray(it) && it.length <= MOST_SEATS && it.every((one) => typeof one === 'string'),
);

function fieldsOf(value: unknown, name: string) {
  const fields = object(value, name);
  const needs = <Value>(field: string, read: Reader<Value>) => read(fields[field], field);
  const may = <Value>(field: string, read: Reader<Value>) =>
    fields[field] === undefined || fields[field] === null ? undefined : needs(field, read);
  return { needs, may };
}

/** What `Match` takes besides a game's own options. In a room these are the server's to set. */
const NOT_THE_CLIENTS = ['seed', 'dice', 'names', 'automove'];

/** The game checks its own options once it is loaded. */
const gameOptions: Reader<GameOptions> = (value, field) => {
  fieldsOf(value, field).may('position', text);
  const given = Object.entries(value as object);
  return Object.fromEntries(
    given.filter(([name, one]) => one !== null && !NOT_THE_CLIENTS.includes(name)),
  );
};

const readTerms: Reader<Terms> = (value, field) => {
  const { needs, may } = fieldsOf(value, field);
  const game = needs('game', fieldsOf);
  const gdl = game.may('gdl', text);
  return {
    game: gdl === undefined ? { id: game.needs('id', text).trim() } : { gdl },
    options: may('options', gameOptions) ?? {},
    players: may('players', texts),
    hints: may('hints', flag),
  };
};

const readKnown: Reader<Join['known']> = (value, field) => {
  const { needs } = fieldsOf(value, field);
  return {
    commitment: needs('commitment', text),
    log: needs('log', whole),
    events: needs('events', whole),
  };
};

function readMessage(value: unknown): ClientMessage {
  const { needs, may } = fieldsOf(value, 'the message');
  const type = needs('type', text);
  if (type === 'ping') return { type };
  if (type === 'join') {
    return {
      type,
      token: needs('token', secret),
      terms: may('terms', readTerms),
      names: may('names', texts)?.map((name) => [...name.trim()].slice(0, LONGEST_NAME).join('')),
      watch: may('watch', flag),
      known: may('known', readKnown),
    };
  }
  const id = () => needs('id', requestId);
  if (type === 'undo') return { type, id: id() };
  if (type === 'consent') return { type, id: id(), given: needs('given', flag) };
  if (type === 'entropy') return { type, id: id(), entropy: needs('entropy', secret) };
  if (type !== 'act') throw new Error(`there is no type ${quote(type)}.`);
  const [role, action] = [needs('role', text), needs('action', text)];
  return { type, id: id(), role, action, at: may('at', whole) };
}

export function parseMessage(json: string): ClientMessage {
  try {
    return readMessage(JSON.parse(json));
  } catch (cause) {
    throw new Error(`The message cannot be read: ${messageOf(cause)}`, { cause });
  }
}
