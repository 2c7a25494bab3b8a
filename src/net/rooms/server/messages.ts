// Reads what a client sent. Only the fields named here get any further.
import * as v from 'valibot';
import { messageOf, quote } from '../../../match/errors.js';
import type { ClientMessage, Terms } from '../protocol.js';

const LONGEST_NAME = 80;
const MOST_SEATS = 100;
const LONGEST_TICKET = 8000;
/** What `Match` takes besides a game's own options. In a room these are the server's to set. */
const NOT_THE_CLIENTS = ['seed', 'dice', 'names', 'automove'];

export const tidyName = (name: string): string => [...name.trim()].slice(0, LONGEST_NAME).join('');

// Each schema's message says what its value must be.
const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, ({ path }) => (path ? 'given' : 'an object'));
const may = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
const matching = (what: string, pattern: RegExp) => v.pipe(v.string(what), v.regex(pattern, what));
const text = v.string('text');
const name = v.pipe(text, v.transform(tidyName));
const flag = v.boolean('true or false');
const WHOLE = 'a whole number';
const whole = v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(0, WHOLE));
const secret = matching('32 to 128 letters or digits', /^[\w-]{32,128}$/);
const LIST = `a list of at most ${MOST_SEATS} texts`;
const listOf = (item: v.GenericSchema<string>) =>
  v.pipe(v.array(item, LIST), v.maxLength(MOST_SEATS, LIST));

const game = v.pipe(
  object({ id: may(text), gdl: may(text) }),
  v.check(({ id, gdl }) => (id ?? gdl) !== undefined, 'an object with an "id" or "gdl"'),
  v.transform(({ id, gdl }) => (gdl === undefined ? { id: id!.trim() } : { gdl })),
);

/** The game checks its own options once it is loaded. */
const options = v.pipe(
  v.looseObject({ position: may(text) }, 'an object'),
  v.transform((given) =>
    Object.fromEntries(
      Object.entries(given).filter(
        ([key, value]) => (value ?? null) !== null && !NOT_THE_CLIENTS.includes(key),
      ),
    ),
  ),
);

const terms = object({
  game,
  options: may(options),
  players: may(listOf(text)),
  hints: may(flag),
  undo: may(flag),
  rematch: may(flag),
  clock: may(text),
});

const id = matching('1 to 64 characters', /^.{1,64}$/);

const message = v.variant(
  'type',
  [
    object({ type: v.literal('ping') }),
    object({
      type: v.literal('join'),
      token: secret,
      ticket: may(
        v.pipe(text, v.maxLength(LONGEST_TICKET, `at most ${LONGEST_TICKET} characters`)),
      ),
      terms: may(terms),
      names: may(listOf(name)),
      watch: may(flag),
      known: may(object({ commitment: text, log: whole, events: whole })),
    }),
    object({
      type: v.literal('act'),
      id,
      role: text,
      action: text,
      at: may(whole),
      ms: may(whole),
    }),
    object({ type: v.picklist(['undo', 'help', 'claim']), id }),
    object({ type: v.literal('consent'), id, given: flag }),
    object({ type: v.literal('entropy'), id, entropy: secret }),
    object({ type: v.literal('name'), id, name }),
    object({ type: v.literal('rematch'), id, swapped: flag }),
  ],
  ({ path, expected }) => (path ? `one of ${expected}` : 'an object'),
);

function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  whose: string,
): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, message }] = result.issues;
  const field = path?.findLast(({ type }) => type === 'object')?.key;
  throw new Error(`${field ? `"${field}"` : whose} must be ${message}.`);
}

/** For the site's own terms. A client's may have fields that only a later release knows. */
export function readTerms(value: unknown): Terms {
  const read = check(terms, value, 'The terms');
  const known = Object.keys(terms.entries);
  const stray = Object.keys(value as object).find((name) => !known.includes(name));
  if (stray === undefined) return read;
  throw new Error(`There is no term ${quote(stray)}; the terms are ${known.join(', ')}.`);
}

export function parseMessage(json: string): ClientMessage {
  try {
    return check(message, JSON.parse(json), 'it');
  } catch (cause) {
    throw new Error(`The message cannot be read: ${messageOf(cause)}`, { cause });
  }
}
