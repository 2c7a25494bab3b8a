// GGP programs speak a looser HTTP than Node's server takes: lines that end in a bare LF, and
// bodies with no length that run until the sender closes. One connection carries one request.
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';

export interface HttpRequest {
  method: string;
  path: string;
  /** By lower-case name. */
  headers: Map<string, string>;
  body: string;
}

export interface HttpReply {
  status: number;
  body: string;
  headers?: Record<string, string>;
}

/** A request that is refused. The message is the body of the reply. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const LONGEST_LINE = 65_536;
const MOST_HEADERS = 100;

/** The bytes of a connection, as lines and as runs of a known length. */
class SocketReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private rest: Buffer = Buffer.alloc(0);
  private total = 0;

  constructor(
    socket: Socket,
    private readonly mostBytes: number,
  ) {
    this.chunks = socket.iterator({ destroyOnReturn: false });
  }

  /** Undefined once the sender has closed. */
  async some(most = Infinity): Promise<Buffer | undefined> {
    if (this.rest.length === 0) {
      const { done, value } = await this.chunks.next();
      if (done) return undefined;
      this.rest = value;
      this.allow((this.total += value.length) - LONGEST_LINE);
    }
    const taken = this.rest.subarray(0, Math.min(most, this.rest.length));
    this.rest = this.rest.subarray(taken.length);
    return taken;
  }

  async line(): Promise<string> {
    for (let line = ''; line.length <= LONGEST_LINE;) {
      const end = this.rest.indexOf('\n');
      const part = await this.some(this.rest.length === 0 ? 1 : end < 0 ? Infinity : end + 1);
      if (!part) throw new HttpError(400, 'The request ends too soon.');
      line += part.toString('latin1');
      if (line.endsWith('\n')) return line.trimEnd();
    }
    throw new HttpError(431, `A line is longer than the limit of ${LONGEST_LINE} bytes.`);
  }

  async bytes(count: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (let left = count; left > 0;) {
      const part = await this.some(left);
      if (!part) throw new HttpError(400, 'The request ends too soon.');
      parts.push(part);
      left -= part.length;
    }
    return Buffer.concat(parts);
  }

  allow(bytes: number): void {
    if (bytes <= this.mostBytes) return;
    throw new HttpError(413, `The message is larger than the limit of ${this.mostBytes} bytes.`);
  }

  /** Lets go of the socket, so that what is still on its way can be drained. */
  release(): void {
    void this.chunks.return?.().catch(() => {});
  }
}

function readLength(text: string, radix: 10 | 16): number {
  const length = parseInt(text, radix);
  if (length >= 0) return length;
  throw new HttpError(400, 'The length of the body is not a number.');
}

async function readChunked(reader: SocketReader): Promise<Buffer> {
  const parts: Buffer[] = [];
  for (let length; (length = readLength(await reader.line(), 16)) > 0; await reader.line()) {
    parts.push(await reader.bytes(length));
  }
  return Buffer.concat(parts);
}

/** Ends when the sender closes, or sooner if the message's brackets do. */
async function readUnmeasured(reader: SocketReader): Promise<Buffer> {
  const parts: Buffer[] = [];
  let depth = 0;
  for (let part; (part = await reader.some());) {
    parts.push(part);
    for (const character of part.toString('latin1')) {
      if (character === '(') depth++;
      if (character === ')' && --depth === 0) return Buffer.concat(parts);
    }
  }
  return Buffer.concat(parts);
}

async function readBody(reader: SocketReader, socket: Socket, headers: HttpRequest['headers']) {
  const stated = headers.get('content-length');
  const length = stated === undefined ? undefined : readLength(stated, 10);
  reader.allow(length ?? 0);
  if (/100-continue/i.test(headers.get('expect') ?? '')) {
    socket.write('HTTP/1.1 100 Continue\r\n\r\n');
  }
  if (/chunked/i.test(headers.get('transfer-encoding') ?? '')) return readChunked(reader);
  return length === undefined ? readUnmeasured(reader) : reader.bytes(length);
}

export async function readRequest(socket: Socket, mostBytes: number): Promise<HttpRequest> {
  const reader = new SocketReader(socket, mostBytes);
  try {
    const [, method, path] = /^([A-Z]+) (\S+)/.exec(await reader.line()) ?? [];
    if (!method) throw new HttpError(400, 'This is not an HTTP request.');
    const headers = new Map<string, string>();
    for (let line, count = 0; (line = await reader.line()); count++) {
      if (count === MOST_HEADERS) throw new HttpError(431, 'The request has too many headers.');
      const [name, ...value] = line.split(':');
      headers.set(name.trim().toLowerCase(), value.join(':').trim());
    }
    const body = method === 'POST' ? await readBody(reader, socket, headers) : Buffer.alloc(0);
    reader.allow(body.length);
    return { method, path, headers, body: body.toString('utf8') };
  } finally {
    reader.release();
  }
}

/** Always with a length, since ggp-base cannot read chunks. */
export function writeReply(socket: Socket, { status, body, headers }: HttpReply): void {
  const all = {
    'Content-Type': status === 200 ? 'text/acl' : 'text/plain; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    Connection: 'close',
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.end(`HTTP/1.0 ${status} ${STATUS_CODES[status]}\r\n${lines.join('')}\r\n${body}`);
  socket.resume();
}
