import { Router } from 'hashlab';
import { baseError, createError } from '#lab/base';
import { explainRoute, ringPoints, routingMessages } from '#lab/routing';
import { blame } from '#ui/errors.ts';
import { parseList } from '#ui/parse/lists.ts';
import { parseInteger } from '#ui/parse/numbers.ts';
import { rememberLast } from '#ui/remember.ts';
import { checkDistinct, liveWeight, readServers, type Server, withFailed } from './servers.ts';

export const defaults = {
  servers: 'A, B, C',
  keys: 'user20, user7, user19, user45',
  virtualNodes: '1',
  failed: '',
  added: '',
};
export type State = typeof defaults;

export const MAX_VIRTUAL_NODES = 500;
export const RING_SIZE = 2 ** 32;
const MAX_SERVERS = 50;
const MAX_KEYS = 100;
const MAX_POINTS = 200_000;
const CURVE_POINTS = 30_000;
// Arcs shorter than this are under a pixel long.
const FINEST_ARC = RING_SIZE / 1440;

export interface Point {
  position: number;
  /** An index into the model's `servers`. */
  node: number;
}

/** The ring before the change, or after it. */
export interface Phase {
  servers: Server[];
  /** Clockwise, thinned to what a screen can show. */
  points: Point[];
  shares: number[];
  fairShares: number[];
  spread: Spread;
  /** The point that each key reaches. */
  routes: (Point & { hash: number })[];
}

/** The root mean square of each server's distance from its fair share, as a part of that share. */
export interface Spread {
  virtualNodes: number;
  measured: number;
  predicted: number;
}

export interface Model {
  /** The first servers, then the added ones. */
  servers: Server[];
  keys: string[];
  virtualNodes: number;
  before: Phase;
  after?: Phase;
  /** Indexes of the keys that change server. */
  moved: number[];
}

const totalWeight = (servers: Server[]) => servers.reduce((sum, server) => sum + liveWeight(server), 0);

function thinned(packed: Uint32Array): Point[] {
  const points: Point[] = [];
  const finest = packed.length > 1000 ? FINEST_ARC : 0;
  for (let i = 0, last = -Infinity; i < packed.length; i += 2) {
    if (packed[i] - last < finest) continue;
    last = packed[i];
    points.push({ position: last, node: packed[i + 1] });
  }
  return points;
}

function phaseOf(servers: Server[], virtualNodes: number, keys: string[]): Phase {
  const total = totalWeight(servers);
  if (total * virtualNodes > MAX_POINTS) {
    throw createError(
      routingMessages,
      'TOO_MANY_POINTS',
      'servers',
      MAX_POINTS,
      Math.round(total * virtualNodes),
    );
  }
  const router = new Router({ nodes: servers, virtualNodes });
  try {
    const shares = [...router.shares().values()];
    const fairShares = servers.map((server) => liveWeight(server) / total);
    const points = ringPoints(router);
    const rootMean = (term: (fair: number, share: number) => number) => {
      const terms = fairShares.flatMap((fair, node) => (fair > 0 ? [term(fair, shares[node])] : []));
      return Math.sqrt(terms.reduce((sum, value) => sum + value) / terms.length);
    };
    const spread = {
      virtualNodes,
      measured: rootMean((fair, share) => (share / fair - 1) ** 2),
      // Random points cut a circle into arcs that follow a Dirichlet distribution.
      predicted: rootMean((fair) => (1 - fair) / fair / (points.length / 2 + 1)),
    };
    const routes = keys.flatMap((key) => explainRoute(router, key).filter((fact) => fact.type === 'reached'));
    return { servers, points: thinned(points), shares, fairShares, spread, routes };
  } finally {
    router.dispose();
  }
}

/** How even the ring is at each number of virtual nodes. */
export const curveOf = rememberLast((servers: Server[]) =>
  [1, 2, 5, 10, 20, 50, 100, 200, MAX_VIRTUAL_NODES]
    .filter((count) => count * totalWeight(servers) <= CURVE_POINTS)
    .map((count) => phaseOf(servers, count, []).spread),
);

export function computeModel(state: State): Model {
  const first = readServers(state.servers, 'servers', MAX_SERVERS).nodes;
  const added = state.added.trim() === '' ? [] : readServers(state.added, 'added', MAX_SERVERS).nodes;
  checkDistinct([...first, ...added], 'added');
  const servers = withFailed([...first, ...added], state.failed, 'failed');
  const keys = [...new Set(parseList(state.keys))];
  if (keys.length > MAX_KEYS) throw baseError('TOO_LARGE', 'keys', MAX_KEYS, keys.length);
  const virtualNodes = parseInteger(state.virtualNodes, 'virtualNodes', 1, MAX_VIRTUAL_NODES);

  const before = blame('servers', () => phaseOf(first, virtualNodes, keys));
  const changed = servers.some((server, node) => server.down !== first[node]?.down);
  const after = changed
    ? blame(totalWeight(servers) > 0 ? 'added' : 'failed', () => phaseOf(servers, virtualNodes, keys))
    : undefined;
  const moved = keys.flatMap((_, key) =>
    after && after.routes[key].node !== before.routes[key].node ? [key] : [],
  );
  return { servers, keys, virtualNodes, before, after, moved };
}

/** One step for each key; then, after a change, one for the change and one for each key that moves. */
export const stepCount = ({ keys, after, moved }: Model): number =>
  keys.length + (after ? 1 + moved.length : 0);

export interface KeyAtStep {
  name: string;
  route: Phase['routes'][number];
  placed: boolean;
  moved: boolean;
  current: boolean;
}

export function sceneAt(model: Model, step: number): { phase: Phase; changed: boolean; keys: KeyAtStep[] } {
  const movesDone = step - model.keys.length - 1;
  const changed = movesDone >= 0;
  const phase = (changed && model.after) || model.before;
  const current = changed ? model.moved[movesDone - 1] : step - 1;
  const keys = model.keys.map((name, key) => {
    const turn = model.moved.indexOf(key);
    const route = (turn < movesDone ? phase : model.before).routes[key];
    return {
      name,
      route,
      placed: key < step,
      moved: turn >= 0 && turn < movesDone,
      current: key === current,
    };
  });
  return { phase, changed, keys };
}
