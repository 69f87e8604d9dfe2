// Who owns each Redis slot: as `CLUSTER NODES` prints it, or split evenly over a list of masters.
import { createError, describe } from '#lab/base';
import { dealSlots, routingMessages } from '#lab/routing';
import { readerError } from '../ring/errors.ts';
import { liveWeight, readServers } from '../ring/servers.ts';

const SLOTS = 16384;
const NODE_ID = /^[ \t\ufeff]*[0-9a-f]{40}\s/m;

export interface Masters {
  names: string[];
  /** Each slot's index in `names`, or an index past them where the slot has no owner. */
  owners: Uint32Array;
  /** Whether the ranges are only those that a new cluster would have. */
  assumed: boolean;
}

function readClusterNodes(text: string, field: string): Masters {
  const names: string[] = [];
  const owners = new Uint32Array(SLOTS).fill(SLOTS);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // The command itself and the last line of nodes.conf name no node.
    if (/^\s*$|cluster nodes\s*$|^vars /i.test(line)) continue;
    const stray = (word: string) => readerError('NOT_UNDERSTOOD', field, index + 1, describe(word));
    const words = line.trim().split(/\s+/);
    if (!NODE_ID.test(line) || words.length < 8) throw stray(line.trim());
    // A slot in brackets is on its way to another node, and is listed with its owner too.
    const ranges = words.slice(8).filter((word) => !word.startsWith('['));
    for (const range of ranges) {
      const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(range) ?? [];
      if (!(Number(first) <= Number(last) && Number(last) < SLOTS)) throw stray(range);
      owners.fill(names.length, Number(first), Number(last) + 1);
    }
    if (ranges.length > 0) names.push(words[1].replace(/@.*/, ''));
  }
  if (names.length === 0) throw readerError('NO_SERVERS', field);
  return { names, owners, assumed: false };
}

export function readMasters(text: string, field: string): Masters {
  if (NODE_ID.test(text)) return readClusterNodes(text, field);
  const { nodes } = readServers(text, field, 1000);
  if (nodes.every(({ down }) => down)) throw createError(routingMessages, 'NO_LIVE_NODE', field);
  return {
    names: nodes.map(({ name }) => name),
    owners: dealSlots(nodes.map(liveWeight)).before,
    assumed: true,
  };
}
