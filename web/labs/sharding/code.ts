import { literal } from '#ui/format.ts';
import { parseLines } from '#ui/parse/lists.ts';
import { keysFromFile } from '../ring/key-file.ts';
import { nodesLiteral } from '../ring/servers.ts';
import type { Comparison } from './compare.ts';
import { type KeySource, type Plan, routerOptions } from './plan.ts';

function keysCode(source: KeySource): string {
  if ('parts' in source) {
    const pattern = literal(source.parts.join('{n}'));
    return `const keys = Array.from({ length: ${source.count} }, (_, i) => ${pattern}.replaceAll('{n}', i + 1));`;
  }
  return source.name === undefined
    ? `const keys = ${literal(parseLines(source.text))};`
    : keysFromFile(source.name);
}

export function comparisonCode(plan: Plan, { outcomes }: Comparison): string {
  const servers = [...plan.before, ...plan.after];
  const calls = outcomes.flatMap(({ scheme, moved }) => {
    if (scheme === 'redis') return [];
    const { nodes, ...options } = routerOptions(scheme, servers, plan.virtualNodes);
    const filter = nodes.length < servers.length ? '.filter((node) => !node.down)' : '';
    return `moved(${literal(options)}, before${filter}, after${filter}); // => ${moved}`;
  });
  return [
    "import { Router } from 'hashlab';",
    '',
    keysCode(plan.keys),
    `const before = ${nodesLiteral(plan.before)};`,
    `const after = ${nodesLiteral(plan.after)};`,
    '',
    'function moved(options, ...sides) {',
    `  const [a, b] = sides.map((nodes) => new Router({ ...options, nodes }).routeMany(${'parts' in plan.keys ? 'keys' : 'new Set(keys)'}));`,
    '  return a.filter((node, i) => node !== b[i]).length;',
    '}',
    ...calls,
  ].join('\n');
}
