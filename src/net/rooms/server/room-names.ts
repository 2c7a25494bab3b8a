import { freshSeed } from '../../../match/seed.js';

/** Letters of any script, and so on, as they are after percent-encoding. */
const ROOM_NAME = /^[\w.~%-]{1,200}$/;
/** What the server adds to a name: a pairing's own part, and then the number of a rematch. */
const ADDED = /(~[0-9a-f]{32})?(~\d+)?$/;

export function checkRoomName(name: string): string {
  if (ROOM_NAME.test(name.replace(ADDED, '')) && name.length < 300) return name;
  throw new Error("A room's path is /rooms/NAME, with up to 200 letters, digits and . _ ~ -");
}

/** The name as a site would write it. */
export function plainName(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** The room of the first match, or the pool. */
export const seriesOf = (name: string): string => plainName(name.replace(ADDED, ''));

export const pairedName = (pool: string): string => `${pool}~${freshSeed()}`;

export function rematchName(name: string): string {
  const [, first, round = 1] = /^(.*?)(?:~(\d{1,9}))?$/.exec(name)!;
  return `${first}~${Number(round) + 1}`;
}
