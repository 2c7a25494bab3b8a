import { WebSocket } from 'ws';
import { RoomTable, type JoinOptions } from './room-table.js';

/** Joins a room from Node, as the element does from a page. */
export function joinRoom(url: string, options: JoinOptions = {}): Promise<RoomTable> {
  return RoomTable.join(url, { WebSocket: WebSocket as never, ...options });
}
