// What the Bloom filter labs need beyond the public API. They check their inputs' ranges as they parse them.
import glue, { type MainModule } from '../../generated/bloom_lab.mjs';
import compile from '../../generated/bloom_lab.wasm?compile';
import type { Data } from '../base/data.ts';
import { lazyEngine } from '../base/engine.ts';
import { Resource } from '../base/resource.ts';
import { bloomMessages } from './errors.ts';

export { MAX_REDIS_CAPACITY, MAX_REDIS_EXPANSION } from './redis-filter.ts';
export { MAX_HASHES, MIN_ERROR_RATE } from './shared.ts';

/** The errors that a lab can meet. */
export const bloomLabMessages = {
  FILTER_TOO_LARGE: bloomMessages.FILTER_TOO_LARGE,
  TOO_FEW_BITS: () => 'too few bits for the other figures: give more, or leave one of them empty',
};

const engine = /* @__PURE__ */ lazyEngine(glue, compile, bloomLabMessages);

export type Story = Parameters<MainModule['playStory']>[0];
export type StoryStep = ReturnType<MainModule['playStory']>[number];
export type KnownFigures = Parameters<MainModule['planFilter']>[0];
export type FilterPlan = ReturnType<MainModule['planFilter']>;
export type Allocations = ReturnType<MainModule['allocations']>;
export type FilterShape = Allocations['hashlab'];
export type ShieldSetup = Parameters<MainModule['runShield']>[0];
export type ShieldRun = ReturnType<MainModule['runShield']>;

export const playStory = (story: Story): StoryStep[] => engine().wasm.playStory(story);

export const findFalsePositive = (story: Story, tries: number): string | null =>
  engine().wasm.findFalsePositive(story, tries);

export const planFilter = (known: KnownFigures): FilterPlan => engine().wasm.planFilter(known);

export const expectedErrorRate = (items: number, { bits, hashes }: FilterShape): number =>
  engine().wasm.expectedErrorRate(items, bits, hashes);

export const allocations = (items: number, errorRate: number): Allocations =>
  engine().wasm.allocations(items, errorRate);

export const redisLayerBits = (capacity: number, errorRate: number): number =>
  engine().wasm.redisLayerBits(capacity, errorRate);

export const redisPositions = (item: Data, { bits, hashes }: FilterShape): number[] =>
  engine().wasm.redisPositions(engine().write(item, 'item'), bits, hashes);

export const runShield = (setup: ShieldSetup): ShieldRun => engine().wasm.runShield(setup);

/** A `BloomFilter` that makes its own items, so that measuring it spends no time on strings. */
export class FilterTrial extends Resource {
  constructor({ bits, hashes }: FilterShape) {
    super(engine().wasm.startTrial(bits, hashes), engine().wasm.freeTrial);
  }

  add(count: number): void {
    engine().wasm.trialAdd(this.handle, count);
  }

  /** How many of `count` items that were never added it accepts. */
  falsePositives(count: number): number {
    return engine().wasm.trialProbe(this.handle, count);
  }
}
