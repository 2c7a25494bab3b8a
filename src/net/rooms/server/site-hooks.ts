// `authorize` and `onResult` for a site that is written in another language.
import { createHmac } from 'node:crypto';
import { errors, jwtVerify, type JWTPayload } from 'jose';
import { messageOf, quote } from '../../../match/errors.js';
import { RoomError } from '../protocol.js';
import type { Authorize } from './admission.js';
import type { RoomResult } from './results.js';

const WEBHOOK_MS = 10_000;

const refusal = (why: string) => new RoomError('refused', `The ticket is refused: ${why}.`);

/** A ticket is a JWT, signed by HS256, with `exp` and `room`; and `sub`, `name` and `role` at will. */
export function signedTickets(secret: string): Authorize {
  const key = new TextEncoder().encode(secret);
  async function verify(ticket: string): Promise<[JWTPayload, lapsed: boolean]> {
    try {
      const rules = { algorithms: ['HS256'], requiredClaims: ['exp', 'room'] };
      return [(await jwtVerify(ticket, key, rules)).payload, false];
    } catch (error) {
      // The claims are looked at only once the signature has passed.
      if (error instanceof errors.JWTExpired) return [error.payload, true];
      throw refusal(messageOf(error));
    }
  }
  return async ({ room, ticket }) => {
    if (!ticket) return false;
    const [claims, lapsed] = await verify(ticket);
    if (claims.room !== room) throw refusal(`it is for the room ${quote(claims.room)}`);
    const [user, name, role] = [claims.sub ?? claims.user, claims.name, claims.role].map((claim) =>
      claim === undefined || claim === null ? undefined : String(claim),
    );
    return { user, name, role, lapsed };
  };
}

/** Posts each result as JSON, with the HMAC-SHA-256 of the body. Any answer but a 2xx is a failure. */
export function webhook(url: string, secret: string): (result: RoomResult) => Promise<void> {
  return async (result) => {
    const body = JSON.stringify(result);
    const signature = createHmac('sha256', secret).update(body).digest('hex');
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        'X-Board-Game-Signature': `sha256=${signature}`,
      },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(WEBHOOK_MS),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`the webhook answered ${response.status}`);
  };
}
