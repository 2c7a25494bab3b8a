import { messageOf } from '../../../match/errors.js';
import { RoomError } from '../protocol.js';

/** Any other error is a refusal, with its own message. */
export const asRoomError = (error: unknown): RoomError =>
  error instanceof RoomError ? error : new RoomError('refused', messageOf(error));

export const storeFailure = (cause: unknown): RoomError =>
  new RoomError('busy', 'The server cannot store anything just now.', { cause });
