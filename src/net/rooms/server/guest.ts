import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { RateLimit } from '../../rate.js';
import { RoomError, type Join, type ServerMessage } from '../protocol.js';
import { asRoomError } from './errors.js';
import type { Limits } from './limits.js';
import { parseMessage } from './messages.js';
import type { Client, Room } from './room.js';

/** A client that lets this much pile up unread is cut off. It can come back and catch up. */
const MOST_UNSENT_BYTES = 64_000_000;
const PROBE_MS = 7000;
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

/** One connection: it reads the client's messages, holds it to the limits, and passes them on. */
export class Guest implements Client {
  /** It is undefined in the end for a guest who was turned away. */
  private room?: Promise<Room | undefined>;
  private readonly rate: RateLimit;
  private readonly lateness: NodeJS.Timeout;
  private silences = 0;
  private unanswered = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Writable,
    private readonly limits: Limits,
    private readonly enter: (join: Join) => Promise<Room>,
  ) {
    this.rate = new RateLimit(limits.messagesPerSecond);
    const late = () =>
      this.dismiss(new RoomError('busy', `No join came within ${limits.joinSeconds} s.`));
    this.lateness = setTimeout(late, limits.joinSeconds * 1000);
    // A timer of its own, since probing all guests at once would stall the server.
    const probing = setInterval(() => this.probe(), PROBE_MS);
    // `ws` itself closes a connection that has failed.
    socket.on('error', () => {});
    socket.on('pong', () => (this.silences = 0));
    socket.on('message', (data: Buffer) => {
      try {
        if (this.isOpen) this.hear(data);
      } catch (error) {
        this.turnAway(error);
      }
    });
    socket.on('close', () => {
      clearTimeout(this.lateness);
      clearInterval(probing);
      void this.room?.then((room) => room?.leave(this));
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: ServerMessage): void {
    if (message.type === 'ack' || message.type === 'refusal') this.unanswered--;
    this.sendText(JSON.stringify(message));
  }

  sendText(text: string): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) return this.socket.terminate();
    if (!this.isOpen) return;
    // An update and its acknowledgement then share one system call.
    this.stream.cork();
    process.nextTick(() => this.stream.uncork());
    this.socket.send(text);
  }

  dismiss({ reason, message }: RoomError): void {
    this.send({ type: 'error', reason, message });
    this.socket.close(reason === 'busy' ? TRY_AGAIN_LATER : POLICY_VIOLATION);
  }

  cutOff(): void {
    this.socket.terminate();
  }

  private turnAway(error: unknown): undefined {
    this.dismiss(asRoomError(error));
  }

  /** A quiet client is pinged, and one that does not even pong is cut off. */
  private probe(): void {
    this.silences++;
    if (this.silences === 2) this.socket.ping();
    else if (this.silences > 2) this.socket.terminate();
  }

  private hear(data: Buffer): void {
    const { messagesPerSecond, messageBytes } = this.limits;
    this.silences = 0;
    if (!this.rate.allows('') || this.unanswered > messagesPerSecond) {
      throw new RoomError('busy', `The limit is ${messagesPerSecond} messages a second.`);
    }
    if (this.room && data.length > messageBytes) {
      throw new Error(`A message has at most ${messageBytes} bytes.`);
    }
    const message = parseMessage(data.toString());
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if ((message.type === 'join') === (this.room !== undefined)) {
      throw new Error('A connection sends "join" first, and once.');
    }
    if (message.type === 'join') {
      clearTimeout(this.lateness);
      this.room = this.enter(message).catch((error) => this.turnAway(error));
    } else {
      this.unanswered++;
      void this.room!.then((room) => room?.request(this, message));
    }
  }
}
