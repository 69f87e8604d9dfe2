import { checkChoice, checkOptions } from '../base/check.ts';
import { type Data, toBytes, utf8 } from '../base/data.ts';
import { sha1 } from '../digest/common.ts';
import { checkDigest } from '../digest/define.ts';
import type { Digest } from '../digest/types.ts';

/** The kinds of object that git stores. */
export type GitObjectType = 'blob' | 'tree' | 'commit' | 'tag';

/** The options of `gitObjectId`. */
export interface GitObjectOptions {
  /** The repository's object format: `sha1` (the default) or `sha256`. */
  digest?: Digest;
}

const TYPES: readonly GitObjectType[] = ['blob', 'tree', 'commit', 'tag'];
const FORMATS = ['sha1', 'sha256'];
const OPTIONS = ['digest'] as const;

// A short body is joined with its header and hashed in one call, which costs less than a hasher does.
const HEADER_ROOM = 16;
const SHORT_BODY = 8192;
const NOT_ASCII = /[\u0080-\uffff]/;
let joined: { whole: Uint8Array; body: Uint8Array } | undefined;

export const gitHeader = (type: GitObjectType, length: number): string => `${type} ${length}\0`;

/** The bytes are valid until the next call. */
function withHeader(type: GitObjectType, body: string | Uint8Array): Uint8Array {
  if (!joined) {
    const whole = new Uint8Array(HEADER_ROOM + 3 * SHORT_BODY);
    joined = { whole, body: whole.subarray(HEADER_ROOM) };
  }
  let { length } = body;
  if (typeof body === 'string') length = utf8.encodeInto(body, joined.body).written;
  else joined.body.set(body);
  const header = gitHeader(type, length);
  const start = HEADER_ROOM - header.length;
  for (let i = 0; i < header.length; i++) joined.whole[start + i] = header.charCodeAt(i);
  return joined.whole.subarray(start, HEADER_ROOM + length);
}

/**
 * The id that git gives an object, as `git hash-object -t <type> --no-filters` prints it.
 * `data` is the object's body, as `git cat-file <type> <id>` prints it; for a blob, the file's content.
 */
export function gitObjectId(type: GitObjectType, data: Data, options?: GitObjectOptions): string {
  checkChoice(type, 'type', TYPES);
  const { digest = sha1 } = checkOptions(options, OPTIONS);
  checkChoice(checkDigest(digest, 'digest').algorithm, 'digest', FORMATS);
  if (typeof data === 'string' && data.length <= SHORT_BODY && !NOT_ASCII.test(data)) {
    return digest(gitHeader(type, data.length) + data);
  }
  const body = typeof data === 'string' && data.length <= SHORT_BODY ? data : toBytes(data, 'data');
  if (body.length <= SHORT_BODY) return digest(withHeader(type, body));
  return digest.create().update(gitHeader(type, body.length)).update(body).hex();
}
