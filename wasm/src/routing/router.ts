import { forEachBatch } from '../base/batch.ts';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkOptions,
  checkString,
  describe,
  MAX_UINT32,
} from '../base/check.ts';
import type { Data } from '../base/data.ts';
import { createError, type HashlabError, renamed } from '../base/errors.ts';
import { Resource } from '../base/resource.ts';
import { engine } from './engine.ts';
import { routingMessages } from './errors.ts';
import { checkNode, memcachedSpellings, type RouterNode } from './nodes.ts';

const OWN_SCHEMES = ['ring', 'modulo', 'jump', 'rendezvous'] as const;
const FOREIGN_SCHEMES = ['ketama', 'nginx', 'nginx-consistent'] as const;
const MAX_VIRTUAL_NODES = 1_000_000;

/**
 * How keys are sent to nodes. `ketama` matches libmemcached 1.1; `nginx` and `nginx-consistent` match nginx 1.22's
 * `hash` and `hash ... consistent`. The others are hashlab's own, and give the same answers in every release.
 */
export type RoutingScheme = (typeof OWN_SCHEMES)[number] | (typeof FOREIGN_SCHEMES)[number];

/** What a `Router` is made from. */
export interface RouterOptions {
  /** Names, or `{ name, weight, down }`. Their order matters under `modulo`, `jump` and `nginx`. */
  nodes: Iterable<string | RouterNode>;
  /** `ring` by default. */
  scheme?: RoutingScheme;
  /** The points that a node of weight 1 has under `ring`; 160 by default. */
  virtualNodes?: number;
  /** The version of hashlab's own placements. The default is 1, and stays 1. */
  format?: 1;
}

function checkSettings({ scheme = 'ring', virtualNodes, format }: Partial<RouterOptions>) {
  checkChoice(scheme, 'scheme', [...OWN_SCHEMES, ...FOREIGN_SCHEMES]);
  const onlyFor = (schemes: readonly string[], option: string) => {
    if (schemes.includes(scheme)) return;
    throw createError(routingMessages, 'NOT_FOR_SCHEME', option, schemes.join(', '), scheme);
  };
  if (format !== undefined) {
    onlyFor(OWN_SCHEMES, 'format');
    checkChoice(format, 'format', [1]);
  }
  if (virtualNodes === undefined) return { scheme, virtualNodes: 160 };
  onlyFor(['ring'], 'virtualNodes');
  return { scheme, virtualNodes: checkInteger(virtualNodes, 'virtualNodes', 1, MAX_VIRTUAL_NODES) };
}

const noFixedAnswer = (argument: string) => createError(routingMessages, 'NO_FIXED_ANSWER', argument);

/**
 * Sends each key to one of a set of nodes.
 *
 * @example
 * const router = new Router({ nodes: ['cache-1', 'cache-2', { name: 'cache-3', weight: 2 }] });
 * router.route('user:42');
 */
export class Router extends Resource {
  /** The scheme that this router was made with. */
  readonly scheme: RoutingScheme;
  private readonly engine = engine();
  private readonly byName = new Map<string, Required<RouterNode>>();
  private readonly names: string[] = [];
  // Tables are built at the first look-up after a change, so that many changes cost one build.
  private prepared = false;

  constructor(options: RouterOptions) {
    const given = checkOptions(options, ['nodes', 'scheme', 'virtualNodes', 'format']);
    const { scheme, virtualNodes } = checkSettings(given);
    const nodes = checkList(given.nodes as RouterOptions['nodes'], 'nodes');
    const { wasm } = engine();
    super(
      wasm.createRouter(scheme === 'nginx-consistent' ? 'nginxConsistent' : scheme, virtualNodes),
      wasm.freeRouter,
    );
    this.scheme = scheme;
    try {
      for (let i = 0; i < nodes.length; i++) this.insert(nodes[i], `nodes[${i}]`);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** A copy of the nodes, in the order that they were added. */
  get nodes(): Required<RouterNode>[] {
    // Reading the handle refuses a disposed router.
    void this.handle;
    return Array.from(this.byName.values(), (node) => ({ ...node }));
  }

  /** The name of the key's node. */
  route(key: Data): string {
    const node = this.engine.wasm.route(this.ready(), this.engine.write(key, 'key'));
    if (node < 0) throw noFixedAnswer('key');
    return this.names[node];
  }

  /** The name of each key's node. It is faster than a loop over `route`. */
  routeMany(keys: Iterable<Data>): string[] {
    const list = checkList(keys, 'keys');
    const router = this.ready();
    const { engine, names } = this;
    const routes = new Array<string>(list.length);
    forEachBatch(engine, list, 'keys', (count, first) => {
      engine.wasm.routeMany(router, count);
      const { words } = engine;
      const output = engine.output >>> 2;
      for (let i = 0; i < count; i++) {
        const node = words[output + i] | 0;
        if (node < 0) throw noFixedAnswer(`keys[${first + i}]`);
        routes[first + i] = names[node];
      }
    });
    return routes;
  }

  /** The key's node and the next distinct live ones, `count` in all. For `ring`, `rendezvous` and `ketama`. */
  replicas(key: Data, count: number): string[] {
    checkInteger(count, 'count', 1, MAX_UINT32);
    const { engine } = this;
    const first = engine.wasm.replicas(this.ready(), engine.write(key, 'key'), count);
    if (first < 0) throw engine.takeError();
    const { words } = engine;
    const replicas = new Array<string>(count);
    for (let i = 0; i < count; i++) replicas[i] = this.names[words[first + i]];
    return replicas;
  }

  /** The part of all keys that each node can expect, from 0 to 1. Under `nginx` with down nodes, an estimate. */
  shares(): Map<string, number> {
    const shares = this.engine.wasm.shares(this.ready());
    return new Map(this.names.map((name, node) => [name, shares[node]]));
  }

  /** Adds a node after the others. */
  add(node: string | RouterNode): void {
    this.insert(node, 'node');
  }

  /** Removes a node. Under `modulo`, `jump` and `nginx` that renumbers the later ones, and so moves their keys too. */
  remove(name: string): void {
    const node = this.indexOf(name);
    this.engine.wasm.removeNode(this.handle, node);
    this.names.splice(node, 1);
    this.byName.delete(name);
    this.prepared = false;
  }

  /** Marks a node as down or, with `false`, as up again. It keeps its place and its weight. */
  setDown(name: string, down = true): void {
    this.engine.wasm.setDown(this.handle, this.indexOf(name), checkBoolean(down, 'down'));
    (this.byName.get(name) as RouterNode).down = down;
    this.prepared = false;
  }

  /** @internal The router's address, with its tables built. */
  ready(): number {
    if (!this.prepared) {
      this.engine.wasm.prepare(this.handle);
      this.prepared = true;
    }
    return this.handle;
  }

  private indexOf(name: string): number {
    const node = this.names.indexOf(checkString(name, 'name'));
    if (node < 0) throw createError(routingMessages, 'UNKNOWN_NODE', 'name', describe(name));
    return node;
  }

  private insert(given: string | RouterNode, argument: string): void {
    const { handle } = this;
    const node = checkNode(given, argument);
    const spellings = this.scheme === 'ketama' ? memcachedSpellings(node.name) : [node.name];
    const taken = spellings.find((name) => this.byName.has(name));
    if (taken !== undefined) throw createError(routingMessages, 'DUPLICATE_NODE', argument, describe(taken));
    const length = this.engine.write(node.name, argument);
    try {
      this.engine.wasm.addNode(handle, length, node.weight, node.down);
    } catch (error) {
      // C++ names the field, and only this call knows which node it is in.
      const field = (error as HashlabError).argument;
      throw renamed(error as HashlabError, field === 'nodes' ? argument : `${argument}.${field}`);
    }
    this.byName.set(node.name, node);
    this.names.push(node.name);
    this.prepared = false;
  }
}
