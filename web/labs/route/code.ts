import { literal } from '#ui/format.ts';
import { nodesLiteral } from '../ring/servers.ts';
import type { Setup } from './setup.ts';
import type { Working } from './working.ts';

const KEYS_IN_CODE = 6;

function usage(setup: Setup): { name: string; start?: string; call: (key: string) => string } {
  if (setup.kind === 'redis') return { name: 'redisSlot', call: (key) => `redisSlot(${key})` };
  if (setup.kind === 'opensearch') {
    return { name: 'openSearchShard', call: (key) => `openSearchShard(${key}, ${literal(setup.options)})` };
  }
  if (setup.kind === 'kafka') {
    const options = setup.partitioner === 'crc32' ? ", { partitioner: 'crc32' }" : '';
    return { name: 'kafkaPartition', call: (key) => `kafkaPartition(${key}, ${setup.partitions}${options})` };
  }
  const start = `const router = new Router({ scheme: '${setup.kind}', nodes: ${nodesLiteral(setup.nodes)} });`;
  return { name: 'Router', start, call: (key) => `router.route(${key})` };
}

export function routesCode(setup: Setup, rows: Working[]): string {
  const { name, start, call } = usage(setup);
  const calls = rows.slice(0, KEYS_IN_CODE).map(({ key, slot, target }) => {
    const answer = slot ?? (start ? target : Number(target));
    return answer === undefined
      ? `// ${call(literal(key))} throws NO_FIXED_ANSWER`
      : `${call(literal(key))}; // => ${literal(answer)}`;
  });
  return [`import { ${name} } from 'hashlab';`, '', ...(start ? [start] : []), ...calls].join('\n');
}
