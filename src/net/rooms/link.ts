import { freshSeed } from '../../match/seed.js';
import { RoomError, type Join, type ServerMessage, type Update } from './protocol.js';
import type { Welcome, RoomCommand } from './protocol.js';

/** A line that misses two beats is given up, so a match goes on within 5 s of an outage. */
const BEAT_MS = 1200;
const LONGEST_RETRY_MS = 1500;
/** For a socket to open on a quick line, and for a first join to find its server and its room. */
const OPENING_MS = 3000;
const TOO_LARGE = 1009;

export interface Listener {
  /** Asked for at each connection. */
  greeting(): Join;
  hear(message: Welcome | ({ type: 'update' } & Update)): void;
  /** The line is down, and is being tried again. With an error, it is down for good. */
  lost(error?: Error): void;
}

interface Unanswered {
  text: string;
  resolve(): void;
  reject(error: unknown): void;
}

/** A line to a room that mends itself, and sends each request until it is answered. */
export class Link {
  /** The server has welcomed the present socket. */
  connected = false;

  readonly #unanswered = new Map<string, Unanswered>();
  readonly #idPrefix = freshSeed().slice(0, 10);
  readonly #began = Date.now();
  #requests = 0;
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  /** Generous until an opening has shown how slow the line is. */
  #openingMs = 5 * OPENING_MS;
  #silentBeats = 0;
  #everConnected = false;
  #ended?: unknown;

  constructor(
    /** A pairing's becomes that of its room. */
    public url: string,
    private readonly listener: Listener,
    private readonly Socket: typeof WebSocket = WebSocket,
  ) {
    this.#connect();
  }

  /** Resolves when the server has stored it. */
  request(command: RoomCommand): Promise<void> {
    if (this.#ended) return Promise.reject(this.#ended);
    const id = `${this.#idPrefix}${++this.#requests}`;
    const text = JSON.stringify({ ...command, id });
    if (this.connected) this.#socket!.send(text);
    return new Promise((resolve, reject) => this.#unanswered.set(id, { text, resolve, reject }));
  }

  /** An action has been made, and the server has not yet answered. */
  get isSending(): boolean {
    return [...this.#unanswered.values()].some(({ text }) => text.startsWith('{"type":"act"'));
  }

  close(reason: unknown = new DOMException('The room was left.', 'AbortError')): void {
    this.#ended ??= reason;
    this.#hangUp();
    for (const { reject } of this.#unanswered.values()) reject(this.#ended);
    this.#unanswered.clear();
  }

  #connect(): void {
    const socket = (this.#socket = new this.Socket(this.url));
    const dialled = Date.now();
    this.#timer = setTimeout(() => this.#retry(), this.#openingMs);
    socket.onerror = () => {};
    socket.onopen = () => {
      this.#openingMs = Math.max(OPENING_MS, 2 * (Date.now() - dialled));
      // The welcome waits for the rules to load, and may be long.
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#retry(), 20 * OPENING_MS);
      socket.send(JSON.stringify(this.listener.greeting()));
    };
    socket.onclose = ({ code }) =>
      this.#retry(
        code === TOO_LARGE
          ? new RoomError('refused', "The message is past the room server's size limit.")
          : undefined,
      );
    socket.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      try {
        this.#hear(JSON.parse(data));
      } catch (error) {
        this.#giveUp(error as Error);
      }
    };
  }

  #hear(message: ServerMessage): void {
    if (message.type === 'error')
      return this.#retry(new RoomError(message.reason, message.message));
    if (message.type === 'ack' || message.type === 'refusal') {
      const request = this.#unanswered.get(message.id);
      this.#unanswered.delete(message.id);
      return message.type === 'ack'
        ? request?.resolve()
        : request?.reject(new Error(message.message));
    }
    if (message.type === 'welcome') {
      this.connected = this.#everConnected = true;
      this.#failures = 0;
      this.#beat();
      for (const { text } of this.#unanswered.values()) this.#socket!.send(text);
    }
    if (message.type === 'welcome' || message.type === 'update') this.listener.hear(message);
  }

  #beat(): void {
    if (this.#silentBeats > 2) return this.#retry();
    if (this.#silentBeats++ === 1) this.#socket!.send('{"type":"ping"}');
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#beat(), BEAT_MS);
  }

  #retry(error?: RoomError): void {
    const patient = this.#everConnected
      ? error?.reason !== 'absent'
      : Date.now() - this.#began < OPENING_MS;
    if (error?.reason === 'refused' || error?.reason === 'lapsed' || !patient) {
      const advice = 'Is its server running, and does it allow the origin of this page?';
      return this.#giveUp(error ?? new Error(`Could not reach the room ${this.url}. ${advice}`));
    }
    this.#hangUp();
    // By chance, so that a server that comes back is not met by everyone at once.
    const delay = Math.min(100 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => this.#connect(), delay * (0.5 + Math.random() / 2));
    this.listener.lost();
  }

  #giveUp(error: Error): void {
    this.close(error);
    this.listener.lost(error);
  }

  #hangUp(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.connected = false;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }
}
