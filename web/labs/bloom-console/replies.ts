// Redis's replies, and how redis-cli prints them.
export class ErrorReply extends Error {}

/** A string is a status, which is printed without quotes. */
type Scalar = number | string | null | ErrorReply;
export type Reply = Scalar | Scalar[];

function scalarText(reply: Scalar): string {
  if (reply instanceof ErrorReply) return `(error) ${reply.message}`;
  if (typeof reply === 'number') return `(integer) ${reply}`;
  return reply ?? '(nil)';
}

export function replyText(reply: Reply): string {
  if (!Array.isArray(reply)) return scalarText(reply);
  const width = String(reply.length).length;
  return reply.map((item, index) => `${String(index + 1).padStart(width)}) ${scalarText(item)}`).join('\n');
}
