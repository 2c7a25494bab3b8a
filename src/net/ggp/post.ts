/** Sends one message to a player, and gives the text of the reply. */
export type Post = (url: string, message: string, signal: AbortSignal) => Promise<string>;

export const LONGEST_REPLY = 65_536;

export const CONTENT_TYPE = 'text/acl';

export const refusal = (status: number, body: string) =>
  new Error(`status ${status}${body.trim() && `, ${body.trim().slice(0, 200)}`}`);

export const replyTooLong = () => new Error(`the reply is longer than ${LONGEST_REPLY} bytes.`);

/** It adds no header but the type, since ggp-base's preflight allows no other. */
export const postByFetch: Post = async (url, body, signal) => {
  const headers = { 'Content-Type': CONTENT_TYPE };
  const response = await fetch(url, { method: 'POST', headers, body, signal }).catch((cause) => {
    signal.throwIfAborted();
    throw new Error("it is not running, or it does not allow this page's origin.", { cause });
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let reply = '';
  for (let part; reader && !(part = await reader.read()).done;) {
    if ((reply += part.value).length <= LONGEST_REPLY) continue;
    await reader.cancel();
    throw replyTooLong();
  }
  if (!response.ok) throw refusal(response.status, reply);
  return reply;
};
