// A Redis that knows the BF commands, made of RedisBloomFilters. It records what each command did.
import { RedisBloomFilter, type RedisBloomLayer, type RedisBloomOptions } from 'hashlab';
import { redisLayerBits } from '#lab/bloom';
import { infoReply, reserveOptions } from './arguments.ts';
import { ErrorReply, type Reply, replyText } from './replies.ts';
import { splitLine } from './split-line.ts';

const MAX_BYTES = 64e6;
const MAX_LAYERS = 24;
const MIN_RATE = 1e-20;
const OVER_LIMIT = `ERR this console stops at ${MAX_BYTES / 1e6} MB, ${MAX_LAYERS} layers a key and a rate of ${MIN_RATE}; Redis goes on`;

/** The least and the most arguments after the name. */
const ARITY = {
  'bf.reserve': [3, 6],
  'bf.add': [2, 2],
  'bf.madd': [2, Infinity],
  'bf.exists': [2, 2],
  'bf.mexists': [2, Infinity],
  'bf.card': [1, 1],
  'bf.info': [1, 2],
  del: [1, Infinity],
};
type Command = keyof typeof ARITY;

export const COMMANDS = Object.keys(ARITY).map((name) => name.toUpperCase());

export interface Insertion {
  item: Uint8Array;
  layer: number;
}

interface Stored {
  key: string;
  options: RedisBloomOptions;
  filter: RedisBloomFilter;
  layers: RedisBloomLayer[];
  /** The items that set bits. */
  insertions: Insertion[];
  /** All that were added, to tell a false positive from a true one. */
  members: Set<string>;
}

/** A filter after a command. */
export type Snapshot = Omit<Stored, 'filter' | 'members'>;

/** The last item that a command added or tested. */
export interface Probe {
  item: Uint8Array;
  outcome: 'added' | 'grew' | 'known' | 'full' | 'present' | 'absent' | 'falsePositive';
}

export interface Exchange {
  line: string;
  reply: string;
  failed: boolean;
  snapshot?: Snapshot;
  probe?: Probe;
}

export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export class Session {
  private readonly keys = new Map<string, Stored>();
  private current: Stored | undefined;
  private probe: Probe | undefined;

  run(line: string): Exchange {
    this.probe = undefined;
    const parts = splitLine(line);
    const reply = parts ? caught(() => this.dispatch(parts)) : 'Invalid argument(s)';
    const failed = !parts || [reply].flat().some((part) => part instanceof ErrorReply);
    return { line, reply: replyText(reply), failed, snapshot: this.snapshot(), probe: this.probe };
  }

  dispose(): void {
    for (const { filter } of this.keys.values()) filter.dispose();
  }

  private snapshot(): Snapshot | undefined {
    if (!this.current) return undefined;
    const { key, options, layers, insertions } = this.current;
    return { key, options, layers, insertions: [...insertions] };
  }

  private dispatch([head, ...rest]: Uint8Array[]): Reply {
    const words = rest.map(textOf);
    const name = textOf(head).toLowerCase() as Command;
    if (!Object.hasOwn(ARITY, name)) {
      const quoted = words.map((word) => `'${word}' `).join('');
      throw new ErrorReply(`ERR unknown command '${textOf(head)}', with args beginning with: ${quoted}`);
    }
    if (rest.length < ARITY[name][0] || rest.length > ARITY[name][1]) {
      throw new ErrorReply(`ERR wrong number of arguments for '${name}' command`);
    }
    const [key, ...items] = rest;
    const stored = this.keys.get(key.join());
    this.current = stored;
    switch (name) {
      case 'bf.reserve':
        return this.reserve(key, words.slice(1));
      case 'bf.add':
        return this.add(key, items[0]);
      case 'bf.madd':
        return this.addMany(key, items);
      case 'bf.exists':
        return this.exists(key, items[0]);
      case 'bf.mexists':
        return items.map((item) => this.exists(key, item));
      case 'bf.card':
        return stored?.insertions.length ?? 0;
      case 'bf.info':
        if (!stored) throw new ErrorReply('ERR not found');
        return infoReply(stored.filter.info(), words[1]);
      case 'del':
        return rest.filter((each) => this.delete(each)).length;
    }
  }

  private reserve(key: Uint8Array, words: string[]): Reply {
    const options = reserveOptions(words);
    if (this.keys.has(key.join())) throw new ErrorReply('ERR item exists');
    this.checkRoom(options.capacity, options.errorRate / 2);
    this.create(key, options);
    return 'OK';
  }

  private create(key: Uint8Array, options: RedisBloomOptions): Stored {
    const filter = new RedisBloomFilter(options);
    const stored = {
      key: textOf(key),
      options,
      filter,
      layers: filter.layers(),
      insertions: [],
      members: new Set<string>(),
    };
    this.keys.set(key.join(), stored);
    this.current = stored;
    return stored;
  }

  private checkRoom(capacity: number, errorRate: number): void {
    const used = [...this.keys.values()].reduce((sum, { filter }) => sum + filter.bits, 0);
    if (errorRate < MIN_RATE / 2 || used + redisLayerBits(capacity, errorRate) > 8 * MAX_BYTES)
      throw new ErrorReply(OVER_LIMIT);
  }

  private add(key: Uint8Array, item: Uint8Array): number {
    const stored = this.keys.get(key.join()) ?? this.create(key, {});
    const { filter, layers } = stored;
    const newest = layers[layers.length - 1];
    const outgrown = newest.items === newest.capacity && !filter.has(item);
    if (outgrown) {
      const { expansion } = filter.info();
      if (expansion === null) {
        this.probe = { item, outcome: 'full' };
        throw new ErrorReply('ERR non scaling filter is full');
      }
      if (layers.length === MAX_LAYERS) throw new ErrorReply(OVER_LIMIT);
      this.checkRoom(newest.capacity * expansion, newest.errorRate / 2);
    }
    const isNew = filter.add(item);
    if (isNew) {
      stored.layers = filter.layers();
      stored.insertions.push({ item, layer: stored.layers.length - 1 });
    }
    if (isNew) this.probe = { item, outcome: outgrown ? 'grew' : 'added' };
    else this.probe = { item, outcome: stored.members.has(item.join()) ? 'known' : 'falsePositive' };
    stored.members.add(item.join());
    return Number(isNew);
  }

  /** The reply ends with the first error. */
  private addMany(key: Uint8Array, items: Uint8Array[]): Reply {
    const replies: (number | ErrorReply)[] = [];
    for (const item of items) {
      replies.push(caught(() => this.add(key, item)));
      if (replies.at(-1) instanceof ErrorReply) break;
    }
    return replies;
  }

  private exists(key: Uint8Array, item: Uint8Array): number {
    const stored = this.keys.get(key.join());
    if (!stored) return 0;
    const found = stored.filter.has(item);
    const accepted = stored.members.has(item.join()) ? 'present' : 'falsePositive';
    this.probe = { item, outcome: found ? accepted : 'absent' };
    return Number(found);
  }

  private delete(key: Uint8Array): boolean {
    this.current = undefined;
    this.keys.get(key.join())?.filter.dispose();
    return this.keys.delete(key.join());
  }
}

function caught<Value>(run: () => Value): Value | ErrorReply {
  try {
    return run();
  } catch (error) {
    if (error instanceof ErrorReply) return error;
    throw error;
  }
}
