// Turns the lab's inputs into the settings of one real system.
import type { OpenSearchOptions } from 'hashlab';
import { parseChoice, parseInteger, parseToggle } from '#ui/parse/numbers.ts';
import { readerError } from '../ring/errors.ts';
import { readServers, type Server } from '../ring/servers.ts';
import { type Masters, readMasters } from './masters.ts';

export const defaults = {
  system: 'nginx',
  keys: '/index.html\n/news\n/cart\n/api/users/42\n/app.js\n/search?q=hash',
  servers: `upstream backend {
    hash $request_uri consistent;
    server 10.0.0.1:8080;
    server 10.0.0.2:8080 weight=2;
    server 10.0.0.3:8080;
}`,
  consistent: 'off',
  masters: '10.0.0.1:6379\n10.0.0.2:6379\n10.0.0.3:6379',
  partitions: '6',
  partitioner: 'murmur2',
  shards: '5',
  routing: '',
  routingShards: '',
  partitionSize: '1',
};
export type State = typeof defaults;

const SYSTEMS = ['nginx', 'redis', 'memcached', 'opensearch', 'kafka'] as const;
const PARTITIONERS = ['murmur2', 'crc32'] as const;

export interface RouterSetup {
  kind: 'nginx' | 'nginx-consistent' | 'ketama';
  nodes: Server[];
  /** Whether a hash directive chose between nginx's two methods. */
  byDirective: boolean;
}

export type Setup =
  | RouterSetup
  | { kind: 'redis'; masters?: Masters }
  | { kind: 'kafka'; partitions: number; partitioner: (typeof PARTITIONERS)[number] }
  | { kind: 'opensearch'; options: OpenSearchOptions };

const MAX_COUNT = 1_000_000;

function nginxSetup(state: State): RouterSetup {
  const { nodes, method } = readServers(state.servers, 'servers');
  if (method === 'nginx' || method === 'nginx-consistent') return { kind: method, nodes, byDirective: true };
  if (method) throw readerError('NOT_HASHED', 'servers', method);
  return {
    kind: parseToggle(state.consistent, 'consistent') ? 'nginx-consistent' : 'nginx',
    nodes,
    byDirective: false,
  };
}

function indexOptions({ shards, routing, routingShards, partitionSize }: State): OpenSearchOptions {
  const size = parseInteger(partitionSize.trim() || '1', 'partitionSize', 1, MAX_COUNT);
  return {
    shards: parseInteger(shards, 'shards', 1, MAX_COUNT),
    ...(routing.trim() && { routing: routing.trim() }),
    ...(routingShards.trim() && {
      routingShards: parseInteger(routingShards, 'routingShards', 1, 2 ** 31 - 1),
    }),
    ...(size > 1 && { partitionSize: size }),
  };
}

export function setupOf(state: State): Setup {
  switch (parseChoice(state.system, 'system', SYSTEMS)) {
    case 'nginx':
      return nginxSetup(state);
    case 'memcached':
      return { kind: 'ketama', nodes: readServers(state.servers, 'servers').nodes, byDirective: false };
    case 'redis':
      return {
        kind: 'redis',
        masters: state.masters.trim() === '' ? undefined : readMasters(state.masters, 'masters'),
      };
    case 'opensearch':
      return { kind: 'opensearch', options: indexOptions(state) };
    case 'kafka':
      return {
        kind: 'kafka',
        partitions: parseInteger(state.partitions, 'partitions', 1, MAX_COUNT),
        partitioner: parseChoice(state.partitioner, 'partitioner', PARTITIONERS),
      };
  }
}
