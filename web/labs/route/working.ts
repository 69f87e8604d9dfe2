// Asks the library where a key goes, and writes down the arithmetic that it reports.
import { HashlabError, Router } from 'hashlab';
import { explainPartition, explainRoute, explainShard, explainSlot } from '#lab/routing';
import { blame } from '#ui/errors.ts';
import type { RouterSetup, Setup } from './setup.ts';

/** One line of arithmetic: `formula = value`. */
export interface Stage {
  kind:
    | 'hash'
    | 'bits'
    | 'offset'
    | 'remainder'
    | 'point'
    | 'slot'
    | 'shard'
    | 'partition'
    | 'server'
    | 'down';
  formula: string;
  value: string | number;
}

export interface Working {
  key: string;
  /** The key cut around its Redis hash tag. */
  tagged?: [string, string, string];
  stages: Stage[];
  /** A server's name, or a number. Absent where there is no fixed answer, or a slot has no owner. */
  target?: string;
  slot?: number;
}

export interface System {
  work(key: string): Working;
  dispose?(): void;
}

const stage = (kind: Stage['kind'], formula: string, value: Stage['value']): Stage => ({
  kind,
  formula,
  value,
});

function routerSystem({ kind, nodes }: RouterSetup): System {
  const router = blame('servers', () => new Router({ scheme: kind, nodes }));
  const stagesOf = (fact: ReturnType<typeof explainRoute>[number], tries: number): Stage[] => {
    const { name, down } = nodes[fact.node];
    const server = (number: number) => stage(down ? 'down' : 'server', `owner(${number})`, name);
    if (fact.type === 'tried') {
      const bits = `(${fact.hash} >> 16) & 32767`;
      return [
        stage('hash', tries === 0 ? 'crc32(key)' : `crc32("${tries}" + key)`, fact.hash),
        stage('bits', tries === 0 ? bits : `${fact.sum - fact.bits} + (${bits})`, fact.sum),
        stage('remainder', `${fact.sum} mod ${fact.totalWeight}`, fact.remainder),
        server(fact.remainder),
      ];
    }
    const hash = stage('hash', kind === 'ketama' ? 'uint32le(md5(key))' : 'crc32(key)', fact.hash);
    const point = stage('point', tries === 0 ? `next(${fact.hash})` : 'next', fact.position);
    return [...(tries === 0 ? [hash] : []), point, server(fact.position)];
  };
  const targetOf = (key: string) => {
    try {
      return router.route(key);
    } catch (error) {
      if (error instanceof HashlabError && error.code === 'NO_FIXED_ANSWER') return undefined;
      throw error;
    }
  };
  return {
    work: (key) =>
      blame('servers', () => ({
        key,
        stages: explainRoute(router, key).flatMap(stagesOf),
        target: targetOf(key),
      })),
    dispose: () => router.dispose(),
  };
}

function redisWorking(key: string, { masters }: Extract<Setup, { kind: 'redis' }>): Working {
  const { start, length, hash, slot } = explainSlot(key);
  const tagged = start > 0 ? cutBytes(key, start, start + length) : undefined;
  const target = masters ? masters.names[masters.owners[slot]] : String(slot);
  const stages = [
    stage('hash', `crc16(${tagged ? JSON.stringify(tagged[1]) : 'key'})`, hash),
    stage('slot', `${hash} mod 16384`, slot),
    ...(masters && target ? [stage('server', `owner(${slot})`, target)] : []),
  ];
  return { key, tagged, stages, target, slot };
}

function cutBytes(text: string, start: number, end: number): [string, string, string] {
  const bytes = new TextEncoder().encode(text);
  const part = (from: number, to?: number) =>
    new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(from, to));
  return [part(0, start), part(start, end), part(end)];
}

function kafkaWorking(key: string, { partitions, partitioner }: Extract<Setup, { kind: 'kafka' }>): Working {
  const { hash, dividend, partition } = explainPartition(key, partitions, partitioner);
  const stages = [
    stage('hash', `${partitioner}(key)`, hash),
    ...(partitioner === 'murmur2' ? [stage('bits', `${hash} & 0x7fffffff`, dividend)] : []),
    stage('partition', `${dividend} mod ${partitions}`, partition),
  ];
  return { key, stages, target: String(partition) };
}

function shardWorking(key: string, { options }: Extract<Setup, { kind: 'opensearch' }>): Working {
  const { hash, offset, routingShards, remainder, factor, shard } = explainShard(key, options);
  const { routing, partitionSize } = options;
  const stages = [
    stage('hash', `murmur3(${routing ? 'routing' : 'id'})`, hash),
    ...(partitionSize ? [stage('offset', `floorMod(murmur3(id), ${partitionSize})`, offset)] : []),
    stage(
      'remainder',
      `floorMod(${hash}${partitionSize ? ` + ${offset}` : ''}, ${routingShards})`,
      remainder,
    ),
    stage('shard', `floor(${remainder} / ${factor})`, shard),
  ];
  return { key, stages, target: String(shard) };
}

export function systemFor(setup: Setup): System {
  if (setup.kind === 'redis') return { work: (key) => redisWorking(key, setup) };
  if (setup.kind === 'kafka') return { work: (key) => kafkaWorking(key, setup) };
  if (setup.kind === 'opensearch') return { work: (key) => shardWorking(key, setup) };
  return routerSystem(setup);
}

export const stagesAsText = (stages: Stage[]): string =>
  stages
    .map(({ kind, formula, value }) => `${formula} = ${value}${kind === 'down' ? ' (down)' : ''}`)
    .join('; ');
