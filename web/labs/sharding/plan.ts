// Turns the lab's inputs into the job for its worker.
import type { RoutingScheme } from 'hashlab';
import { baseError, createError } from '#lab/base';
import { routingMessages } from '#lab/routing';
import { parseList } from '#ui/parse/lists.ts';
import { parseChoice, parseInteger, toAscii } from '#ui/parse/numbers.ts';
import { readerError } from '../ring/errors.ts';
import { readServers, type Server, withFailed } from '../ring/servers.ts';

export const defaults = {
  from: '10',
  to: '11',
  failed: '',
  serverName: 'table-{n}',
  schemes: 'modulo,ring,jump,rendezvous,redis',
  keyCount: '100,000',
  keyPattern: '{n}',
  keys: '',
  virtualNodes: '160',
  requestRate: '10,000',
};
export type State = typeof defaults;

export type Scheme = RoutingScheme | 'redis';
export const SCHEMES: readonly Scheme[] = [
  'modulo',
  'ring',
  'jump',
  'rendezvous',
  'redis',
  'nginx',
  'nginx-consistent',
  'ketama',
];
export const MAX_KEYS = 1_000_000;
const MAX_SERVERS = 1000;
const MAX_PATTERN = 200;

/** `parts` is a pattern cut at each `{n}`. */
export type KeySource = { text: string; name?: string } | { parts: string[]; count: number };

export interface Plan {
  before: Server[];
  after: Server[];
  schemes: Scheme[];
  keys: KeySource;
  virtualNodes: number;
  requestRate: number;
}

function readPattern(text: string, field: string): string[] {
  if (text.length > MAX_PATTERN) throw baseError('TOO_LARGE', field, MAX_PATTERN, text.length);
  const parts = text.trim().split(/[{｛]n[}｝]/);
  if (parts.length < 2) throw readerError('NO_COUNTER', field);
  return parts;
}

function readSide(text: string, field: string): { count: number; nodes?: Server[]; isNginx?: boolean } {
  if (/^[-+]?\d+(,\d{3})*(\.\d+)?(e\d+|k)?$/i.test(toAscii(text)))
    return { count: parseInteger(text, field, 1, MAX_SERVERS) };
  const read = readServers(text, field, MAX_SERVERS);
  return { count: read.nodes.length, ...read };
}

/** The first of the other side's servers, then as many new names as the count still needs. */
function countedServers(count: number, others: Server[], pattern: string): Server[] {
  const servers = others.slice(0, count);
  const taken = new Set(others.map(({ name }) => name));
  for (let number = servers.length + 1; servers.length < count; number++) {
    const name = readPattern(toAscii(pattern), 'serverName').join(String(number));
    if (!taken.has(name)) servers.push({ name, weight: 1, down: false });
  }
  return servers;
}

export function planOf(state: State, ownKeys: { text: string; name?: string }): Plan {
  const from = readSide(state.from, 'from');
  const to = readSide(state.to, 'to');
  const before = from.nodes ?? countedServers(from.count, to.nodes ?? [], state.serverName);
  const after = withFailed(
    to.nodes ?? countedServers(to.count, before, state.serverName),
    state.failed,
    'failed',
  );
  checkLive(before, 'from');
  checkLive(after, state.failed.trim() === '' ? 'to' : 'failed');

  const chosen = parseList(state.schemes).map((scheme) => parseChoice(scheme, 'schemes', SCHEMES));
  if (from.isNginx || to.isNginx) chosen.push('nginx', 'nginx-consistent');
  if (chosen.length === 0) throw baseError('INVALID_CHOICE', 'schemes', SCHEMES.join(', '), '""');
  const generated = ownKeys.name === undefined && ownKeys.text.trim() === '';
  return {
    before,
    after,
    schemes: SCHEMES.filter((scheme) => chosen.includes(scheme)),
    keys: generated
      ? {
          parts: readPattern(state.keyPattern, 'keyPattern'),
          count: parseInteger(state.keyCount, 'keyCount', 1, MAX_KEYS),
        }
      : ownKeys,
    virtualNodes: parseInteger(state.virtualNodes, 'virtualNodes', 1, 5000),
    requestRate: parseInteger(state.requestRate, 'requestRate', 1, 1e9),
  };
}

function checkLive(servers: Server[], field: string): void {
  if (servers.every(({ down }) => down)) throw createError(routingMessages, 'NO_LIVE_NODE', field);
}

/** Modulo and jump cannot pass over a server, so there one that is down is taken off the list. */
export const routerOptions = (scheme: RoutingScheme, servers: Server[], virtualNodes: number) => ({
  scheme,
  nodes: scheme === 'modulo' || scheme === 'jump' ? servers.filter(({ down }) => !down) : servers,
  ...(scheme === 'ring' && { virtualNodes }),
});
