// Routes the same keys before and after a resize under each scheme, and sums up what happened.
import { HashlabError, Router, redisSlot } from 'hashlab';
import { baseError } from '#lab/base';
import { compareOwners, dealSlots, leastMoved } from '#lab/routing';
import { parseLines } from '#ui/parse/lists.ts';
import { asRefusal, type Refusal } from '#ui/worker.ts';
import { readerError } from '../ring/errors.ts';
import { liveWeight, type Server } from '../ring/servers.ts';
import { type KeySource, MAX_KEYS, type Plan, routerOptions, type Scheme } from './plan.ts';

// Beyond this many servers, the flow picture joins those of one fate into a few groups.
const MAX_UNGROUPED = 16;
const GROUPS_OF_A_FATE = 6;

/** A server of either side. Its weight is 0 on a side where it is absent or down. */
export interface Member {
  name: string;
  before: number;
  after: number;
}

/** Keys that went from one group of servers to another, or stayed on their server. */
export interface Flow {
  from: number;
  to: number;
  keys: number;
  moved: boolean;
}

export interface Outcome {
  scheme: Scheme;
  moved: number;
  flows: Flow[];
  /** Each member's keys after the change. */
  loads: number[];
  /** Each live member's load after the change, over its fair one. */
  balance: number[];
  misses: ReturnType<typeof compareOwners>['misses'];
}

export interface SchemeRefusal {
  scheme: Scheme;
  error: Refusal;
}

export interface Comparison {
  keyCount: number;
  least: number;
  members: Member[];
  /** Indexes of members. */
  groups: number[][];
  outcomes: Outcome[];
  /** Schemes that cannot take these servers or keys. */
  refusals: SchemeRefusal[];
}

function keysOf(source: KeySource): string[] {
  if ('parts' in source)
    return Array.from({ length: source.count }, (_, i) => source.parts.join(String(i + 1)));
  const lines = parseLines(source.text);
  if (lines.length === 0) throw readerError('NO_KEYS', 'keys');
  if (lines.length > MAX_KEYS) throw baseError('TOO_LARGE', 'keys', MAX_KEYS, lines.length);
  return [...new Set(lines)];
}

function membersOf({ before, after }: Plan): Member[] {
  const weights = (servers: Server[]) => new Map(servers.map((server) => [server.name, liveWeight(server)]));
  const [old, current] = [weights(before), weights(after)];
  const names = [...new Set([...old.keys(), ...current.keys()])];
  return names.map((name) => ({ name, before: old.get(name) ?? 0, after: current.get(name) ?? 0 }));
}

function groupsOf(members: Member[]): number[][] {
  if (members.length <= MAX_UNGROUPED) return members.map((_, index) => [index]);
  const fateOf = ({ before, after }: Member) => `${before > 0} ${after > 0}`;
  return [...new Set(members.map(fateOf))]
    .flatMap((fate) => {
      const alike = members.flatMap((member, index) => (fateOf(member) === fate ? [index] : []));
      const size = Math.ceil(alike.length / GROUPS_OF_A_FATE);
      return Array.from({ length: Math.ceil(alike.length / size) }, (_, i) =>
        alike.slice(i * size, (i + 1) * size),
      );
    })
    .sort((a, b) => a[0] - b[0]);
}

const weightsOf = (members: Member[]) =>
  [members.map(({ before }) => before), members.map(({ after }) => after)] as const;

/** Each key's member before, and after. */
function ownersUnder(scheme: Scheme, plan: Plan, members: Member[], keys: string[]): Uint32Array[] {
  const eachKey = (owner: (key: number) => number) =>
    new Uint32Array(keys.length).map((_, key) => owner(key));
  if (scheme === 'redis') {
    const slots = keys.map((key) => redisSlot(key));
    const { before, after } = dealSlots(...weightsOf(members));
    return [before, after].map((owners) => eachKey((key) => owners[slots[key]]));
  }
  const indexes = new Map(members.map(({ name }, index) => [name, index]));
  return [plan.before, plan.after].map((servers) => {
    const router = new Router(routerOptions(scheme, servers, plan.virtualNodes));
    try {
      const routes = router.routeMany(keys);
      return eachKey((key) => indexes.get(routes[key]) as number);
    } finally {
      router.dispose();
    }
  });
}

function outcomeOf(
  scheme: Scheme,
  [before, after]: Uint32Array[],
  members: Member[],
  groups: number[][],
): Outcome {
  const { flows: counts, misses } = compareOwners(before, after, members.length);
  const loads = members.map(() => 0);
  const flows = groups.flatMap((sources, from) =>
    groups.flatMap((targets, to) => {
      const [stayed, moved] = [false, true].map((moved) => ({ from, to, keys: 0, moved }));
      for (const source of sources) {
        for (const target of targets) {
          const keys = counts[source * members.length + target];
          (source === target ? stayed : moved).keys += keys;
          loads[target] += keys;
        }
      }
      return [stayed, moved].filter(({ keys }) => keys > 0);
    }),
  );
  const keysPerWeight = before.length / members.reduce((sum, member) => sum + member.after, 0);
  const balance = members.flatMap((member, index) =>
    member.after > 0 ? [loads[index] / member.after / keysPerWeight] : [],
  );
  const moved = flows.reduce((sum, flow) => sum + (flow.moved ? flow.keys : 0), 0);
  return { scheme, moved, flows, loads, balance, misses };
}

export function compare(plan: Plan, report: (share: number) => void): Comparison {
  const keys = keysOf(plan.keys);
  const members = membersOf(plan);
  const groups = groupsOf(members);
  const outcomes: Outcome[] = [];
  const refusals: SchemeRefusal[] = [];
  for (const [done, scheme] of plan.schemes.entries()) {
    report(done / plan.schemes.length);
    try {
      outcomes.push(outcomeOf(scheme, ownersUnder(scheme, plan, members, keys), members, groups));
    } catch (error) {
      if (!(error instanceof HashlabError)) throw error;
      refusals.push({ scheme, error: asRefusal(error) });
    }
  }
  return {
    keyCount: keys.length,
    least: leastMoved(...weightsOf(members)),
    members,
    groups,
    outcomes,
    refusals,
  };
}
