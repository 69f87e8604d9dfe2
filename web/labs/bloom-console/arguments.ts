// The arguments of BF.RESERVE and BF.INFO, with RedisBloom's own complaints.
import type { RedisBloomInfo, RedisBloomOptions } from 'hashlab';
import { MAX_REDIS_CAPACITY, MAX_REDIS_EXPANSION } from '#lab/bloom';
import { ErrorReply, type Reply } from './replies.ts';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const INTEGER = /^(0|-?[1-9]\d{0,18})$/;

function numberIn(text: string, form: RegExp, name: string): number {
  if (!form.test(text)) throw new ErrorReply(`ERR bad ${name}`);
  return Number(text);
}

/** RedisBloom looks for its two options among the words, and ignores any other word. */
export function reserveOptions([rate, size, ...rest]: string[]): RedisBloomOptions & {
  capacity: number;
  errorRate: number;
} {
  const errorRate = numberIn(rate, DECIMAL, 'error rate');
  if (errorRate <= 0 || errorRate >= 1)
    throw new ErrorReply('ERR error rate must be in the range (0.000000, 1.000000)');
  const capacity = numberIn(size, INTEGER, 'capacity');
  if (capacity < 1 || capacity > MAX_REDIS_CAPACITY) {
    throw new ErrorReply(`ERR capacity must be in the range [1, ${MAX_REDIS_CAPACITY}]`);
  }
  const flags = rest.map((word) => word.toUpperCase());
  const nonScaling = flags.includes('NONSCALING');
  const at = flags.indexOf('EXPANSION') + 1;
  if (at === 0) return { errorRate, capacity, nonScaling };
  if (at === rest.length) throw new ErrorReply('ERR no expansion');
  const expansion = numberIn(rest[at], INTEGER, 'expansion');
  if (nonScaling && expansion !== 0) throw new ErrorReply('Nonscaling filters cannot expand');
  if (expansion < 0 || expansion > MAX_REDIS_EXPANSION) {
    throw new ErrorReply(`ERR expansion must be in the range [0, ${MAX_REDIS_EXPANSION}]`);
  }
  return { errorRate, capacity, expansion, nonScaling };
}

const INFO_LABELS: [keyof RedisBloomInfo, string][] = [
  ['capacity', 'Capacity'],
  ['size', 'Size'],
  ['filters', 'Number of filters'],
  ['items', 'Number of items inserted'],
  ['expansion', 'Expansion rate'],
];

export function infoReply(info: RedisBloomInfo, field: string | undefined): Reply {
  if (field === undefined) return INFO_LABELS.flatMap(([name, label]) => [label, info[name]]);
  const [name] = INFO_LABELS.find(([known]) => known === field.toLowerCase()) ?? [];
  if (!name) throw new ErrorReply('Invalid information value');
  return [info[name]];
}
