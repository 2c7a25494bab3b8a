import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { CONTENT_TYPE, LONGEST_REPLY, refusal, replyTooLong, type Post } from './post.js';

/** Unlike Node's `fetch`, this takes the loose HTTP of home-made players, and waits as long as told. */
export const postByNode: Post = async (url, message, signal) => {
  const request = (/^https/i.test(url) ? https : http).request(url, {
    method: 'POST',
    headers: {
      Accept: 'text/delim',
      Sender: 'GAMESERVER',
      Receiver: 'player',
      'Content-Type': CONTENT_TYPE,
      'Content-Length': Buffer.byteLength(message),
    },
    agent: false,
    insecureHTTPParser: true,
    signal,
  });
  request.on('error', () => {}).end(message);
  const [response] = (await once(request, 'response').catch((cause) => {
    // With two addresses to try, the error has no message of its own.
    throw new Error(cause.message || cause.code, { cause });
  })) as [IncomingMessage];
  let reply = '';
  for await (const part of response.setEncoding('utf8')) {
    if ((reply += part).length > LONGEST_REPLY) throw replyTooLong();
  }
  if (response.statusCode! >= 300) throw refusal(response.statusCode!, reply);
  return reply;
};
