// The entries that create a room and fill its seats.
import { freshSeed } from '../../../match/seed.js';
import type { Join, Terms } from '../protocol.js';
import type { Admission } from './admission.js';
import {
  freeSeatOf,
  isFree,
  nameFor,
  type Creation,
  type Entry,
  type Ledger,
  type Occupant,
} from './ledger.js';

export function creationOf(terms: Terms, more: Partial<Creation> = {}): Creation {
  return { type: 'create', terms, secret: freshSeed(), id: freshSeed(), ...more };
}

const occupantOf = ({ holder, token, user, name }: Occupant): Occupant => ({
  holder,
  token,
  user,
  name,
});

/** Where the site has named the seat, the creator does not take the ones that its terms name. */
export function creationBy(admission: Admission, { terms, names }: Join): Creation {
  const { role: wanted } = admission;
  const own = wanted === undefined ? occupantOf(admission) : { seated: [], wanted };
  // With accounts, nobody names anyone else.
  return creationOf(terms!, { ...own, names: admission.user && names?.length !== 1 ? [] : names });
}

/** The same people again. When they swap, each moves on to the next role. */
export function rematchOf({ terms, seats, rematch, creation }: Ledger): Creation {
  const turned = <Item>(items: readonly Item[]) =>
    rematch!.swapped ? [items.at(-1)!, ...items.slice(0, -1)] : items;
  return creationOf(
    { ...terms, players: turned(terms.players) },
    { seated: turned(seats.map(occupantOf)), paired: creation.paired },
  );
}

/** A newcomer gets the seat that the site names; or one that its own terms give it; or the first. */
export function seatFor(ledger: Ledger, admission: Admission, join: Join): Entry | undefined {
  const { seats, standing } = ledger;
  const { holder, role, name } = admission;
  if (join.watch || standing.outcome || ledger.seatsOf(holder).length > 0) return undefined;
  const free = seats.flatMap((seat, at) => (isFree(seat) ? at : []));
  const seat =
    role === undefined
      ? (free.find((at) => join.terms?.players?.[at] === 'human') ?? free[0])
      : freeSeatOf(seats, role);
  if (seat === undefined) return undefined;
  return { type: 'sit', seat, ...occupantOf(admission), name: name ?? nameFor(seat, join.names) };
}
