// Servers as people write them: a list such as `A, B weight=2, C down`, or an nginx upstream block.
import { baseError, createError, describe } from '#lab/base';
import { routingMessages } from '#lab/routing';
import { literal } from '#ui/format.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseNumber, toAscii } from '#ui/parse/numbers.ts';
import { readerError } from './errors.ts';
import { readUpstream, type Server, type Upstream } from './upstream.ts';

export type { Server };

const MAX_TEXT = 1_000_000;
const DIRECTIVE = /(^|[\s;{}])(upstream|server|hash)\s+\S/;
// A*2, weight=2, and host:port:2 as memcached's clients have it.
const WITH_WEIGHT = /^(?:(.+)[*×]|(weight)=|([^:]+:\d+):)(-?[\d.]+)$/;

const isNumber = (word: string) => /^-?\d+(\.\d+)?$/.test(word);
const withoutComments = (text: string) => text.replace(/(^|[\s;])#.*/g, '$1');

function readList(text: string, field: string): Server[] {
  const nodes: Server[] = [];
  const weightOf = (number: string) => parseNumber(number, field, 0.001, 1e9);
  for (const item of parseList(text)) {
    const word = item.replace(/^(["'])(.*)\1$/, '$2');
    const last = nodes.at(-1);
    const [, starred, keyword, address, weight = '1'] = WITH_WEIGHT.exec(word) ?? [];
    const name = starred ?? address ?? word;
    const modifies = word === 'down' || keyword !== undefined;
    // A bare number after a name might be its port or its weight.
    const strays = modifies
      ? !last
      : /[=*×]|^weight$/.test(name) || (last && isNumber(word) && !isNumber(last.name));
    if (strays) throw readerError('STRAY_WORD', field, describe(word));
    if (last && word === 'down') last.down = true;
    else if (last && modifies) last.weight = weightOf(weight);
    else nodes.push({ name, weight: weightOf(weight), down: false });
  }
  return nodes;
}

export function checkDistinct(nodes: readonly Server[], field: string): void {
  const seen = new Set<string>();
  for (const { name } of nodes) {
    if (seen.has(name)) throw createError(routingMessages, 'DUPLICATE_NODE', field, describe(name));
    seen.add(name);
  }
}

/** At least one server, and no name twice. `isNginx` says that the text was nginx's configuration. */
export function readServers(text: string, field: string, limit = 10_000): Upstream & { isNginx: boolean } {
  if (text.length > MAX_TEXT) throw baseError('TOO_LARGE', field, MAX_TEXT, text.length);
  const clean = text
    .split(/\r\n?|\n/)
    .map(toAscii)
    .join('\n');
  const bare = withoutComments(clean);
  const isNginx = DIRECTIVE.test(bare);
  const read = isNginx ? readUpstream(clean, field) : { nodes: readList(bare, field) };
  if (read.nodes.length === 0) throw readerError('NO_SERVERS', field);
  if (read.nodes.length > limit) throw baseError('TOO_LARGE', field, limit, read.nodes.length);
  checkDistinct(read.nodes, field);
  return { ...read, isNginx };
}

/** The servers, with those that the text names marked as down. */
export function withFailed(nodes: readonly Server[], text: string, field: string): Server[] {
  const failed = parseList(toAscii(text));
  const unknown = failed.find((name) => !nodes.some((node) => node.name === name));
  if (unknown) throw createError(routingMessages, 'UNKNOWN_NODE', field, describe(unknown));
  return nodes.map((node) => ({ ...node, down: node.down || failed.includes(node.name) }));
}

/** A server's part in the load: nothing while it is down. */
export const liveWeight = ({ weight, down }: Server): number => (down ? 0 : weight);

/** The servers as JavaScript source, without what goes without saying. */
export const nodesLiteral = (nodes: readonly Server[]): string =>
  literal(
    nodes.map(({ name, weight, down }) =>
      weight === 1 && !down ? name : { name, ...(weight !== 1 && { weight }), ...(down && { down }) },
    ),
  );
