import { checkChoice, checkInteger, checkOptions, wrongType } from '../base/check.ts';
import { createError } from '../base/errors.ts';
import { Loaded } from '../base/resource.ts';
import { bloomMessages } from './errors.ts';
import { bloomEngine, Filter } from './filter.ts';
import { type Funnel, type FunnelItems, funnels } from './funnels.ts';
import { checkErrorRate, checkSaved, MAX_CAPACITY, type SavedBytes, save } from './shared.ts';

/** The arguments of Guava's `BloomFilter.create`. */
export interface GuavaBloomOptions<Name extends Funnel = Funnel> {
  /** Guava's `expectedInsertions`. As there, 0 counts as 1. */
  capacity: number;
  /** Guava's `fpp`. The default is 0.03, as there. */
  errorRate?: number;
  /** What the items are: `'string'` (the default), `'int'` or `'long'`. */
  funnel?: Name;
}

const checkFunnel = <Name extends Funnel>(funnel: unknown = 'string') =>
  checkChoice(funnel, 'funnel', Object.keys(funnels) as Name[]);

function create({ capacity, errorRate = 0.03 }: Partial<GuavaBloomOptions>): number {
  return bloomEngine().wasm.createGuava(
    checkInteger(capacity, 'capacity', 0, MAX_CAPACITY),
    checkErrorRate(errorRate, Number.MIN_VALUE),
  );
}

/** Guava 31.1's `BloomFilter`: the same answers and the same bytes, so Java and JavaScript can share a filter. */
export class GuavaBloomFilter<Name extends Funnel = 'string'> extends Filter<FunnelItems[Name]> {
  /** What the items are. */
  readonly funnel: Name;

  /** An empty filter, as `BloomFilter.create` makes it. */
  constructor(options: GuavaBloomOptions<Name>);
  /** @internal */
  constructor(options: { funnel: Name }, loaded: Loaded);
  constructor(options: Partial<GuavaBloomOptions<Name>>, loaded?: Loaded) {
    const given = checkOptions(options, ['capacity', 'errorRate', 'funnel']);
    const funnel = checkFunnel<Name>(given.funnel);
    super(loaded instanceof Loaded ? loaded.handle : create(given), funnels[funnel]);
    this.funnel = funnel;
  }

  /** The filter that Guava's `writeTo` wrote. The bytes do not name the funnel, so give the one that Java used. */
  static fromBytes<Name extends Funnel = 'string'>(
    bytes: SavedBytes,
    options?: Pick<GuavaBloomOptions<Name>, 'funnel'>,
  ): GuavaBloomFilter<Name> {
    const funnel = checkFunnel<Name>(checkOptions(options, ['funnel']).funnel);
    return new GuavaBloomFilter(
      { funnel },
      new Loaded(bloomEngine().wasm.loadGuava(checkSaved(bytes, 'bytes'))),
    );
  }

  /** The bytes that Guava's `readFrom` reads. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return save(this.handle);
  }

  /** Guava's `putAll`: adds all of `other`'s items to this filter, and returns this filter. */
  union(other: GuavaBloomFilter<Name>): this {
    if (!(other instanceof GuavaBloomFilter)) throw wrongType('other', 'a GuavaBloomFilter', other);
    if (other.funnel !== this.funnel) throw createError(bloomMessages, 'UNLIKE_FILTERS', 'other');
    this.engine.wasm.uniteGuava(this.handle, other.handle);
    return this;
  }
}
