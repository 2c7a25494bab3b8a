import type { IncomingMessage } from 'node:http';
import { messageOf } from '../../../match/errors.js';
import { sha256 } from '../../../match/sha256.js';
import { RoomError, type Join, type Terms } from '../protocol.js';
import { tidyName } from './messages.js';

/** Who asks to come into a room. */
export interface Applicant {
  /** As it was created; for a rematch, the room of the first match; for a pairing, the pool. */
  room: string;
  ticket?: string;
  /** The request that opened the socket, with its cookies. */
  request: IncomingMessage;
  /** What they would create the room with, if there is none. */
  terms?: Terms;
}

/** Whom the site takes them for. */
export interface Identity {
  /** One user holds one seat, from any device. */
  user?: string;
  name?: string;
  /** The only seat that they may take. */
  role?: string;
  /** They may go on in a seat that this very browser holds, and do nothing else. */
  lapsed?: boolean;
}

export type Authorize = (
  applicant: Applicant,
) => Identity | boolean | null | undefined | Promise<Identity | boolean | null | undefined>;

/** Secrets are kept as their SHA-256, so that the store holds no key to a seat. */
export interface Admission extends Identity {
  holder: string;
  token: string;
}

export async function admit(
  authorize: Authorize | undefined,
  applicant: Applicant,
  join: Join,
  warn: (message: string) => void,
): Promise<Admission> {
  const token = sha256(join.token);
  if (!authorize) return { holder: token, token };
  const answer = await (async () => authorize(applicant))().catch((cause) => {
    if (cause instanceof RoomError) throw cause;
    // The site's own failure may hold what a visitor must not read.
    warn(`authorize failed for the room ${applicant.room}: ${messageOf(cause)}`);
    throw new RoomError('busy', 'The site could not check your ticket just now.', { cause });
  });
  if (!answer) {
    const why = join.ticket ? 'the site refused your ticket' : 'it needs a ticket from the site';
    throw new RoomError('refused', `You are not authorized to join this room: ${why}.`);
  }
  const { user: given, name, role, lapsed }: Identity = answer === true ? {} : answer;
  const user = given === undefined || given === null ? undefined : String(given);
  // No token has a space in it, so none can pass for a user.
  const holder = user === undefined ? token : sha256(`user ${user}`);
  return { holder, token, user, name: name ? tidyName(String(name)) : undefined, role, lapsed };
}
