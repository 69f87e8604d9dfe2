import { html } from 'lit';
import { collision, hash, key, slot } from '#ui/terms.ts';

const en = {
  title: 'How can many threads share one map?',
  intro:
    'With one lock around the whole map, writers take turns and mostly wait. Cut the map into segments, each a small table with its own lock: a first hash picks the segment, and a second the bucket. Two writers now wait for each other only when their keys land in the same segment.',
  tryThis:
    'Raise the share of writes to one hot key. It always lands in the same segment, so more locks soon stop helping.',
  presets: { few: 'Four writers', many: 'Twelve writers', hot: 'One hot key', idle: 'Rare writes' },
  writers: 'Writers',
  segments: 'Segments',
  prepare: 'Ticks between writes',
  hot: 'Writes to one hot key',
  seed: 'Seed',
  run: (segments: number) => (segments === 1 ? 'One lock' : `${segments} segments`),
  timeline: (segments: number) => `Each writer’s work and waits over time. Locks: ${segments}`,
  finished: (ticks: number) => `done in ${ticks} ticks`,
  waited: (share: string) => `${share} of the time waiting`,
  preparing: 'preparing a key',
  waiting: 'waiting for a lock',
  writing: 'writing to that segment',
  simulated:
    'The tables are real: each box is a segment, and each square a bucket with its number of keys. The writers are a seeded simulation, not threads, and time is in ticks.',
  throughput: 'Throughput against the number of segments',
  rate: 'Writes in 100 ticks',
  measured: 'Simulated',
  ceiling: 'Ceiling: the busiest lock or writer never idles',
  method: (writes: number) =>
    `Each point is a run of ${writes} writes. A write holds its lock for 10 ticks, and one more for each key that it compares or rehashes. The first hash is MurmurHash3, and the second is Java’s spread hashCode.`,
  java8:
    'Up to Java 7, ConcurrentHashMap was built on this idea, with 16 segments by default. Java 8 dropped the segments and went on to lock single buckets.',
  start: 'The same writers will put the same keys into both maps.',
  put: (run: string, writer: string, label: string) => html`<b>${run}:</b> ${writer} puts ${key(label)}.`,
  segment: (first: number, count: number, index: number) =>
    html`Segment hash: ${hash(first)} mod ${count} = segment ${slot(index)}.`,
  bucket: (second: number, mask: number, index: number) =>
    html`Bucket hash: ${hash(second)} & ${mask} = bucket ${slot(index)}.`,
  noWait: 'The lock was free.',
  wait: (ticks: number) => html`Ticks spent waiting for the lock: ${collision(ticks)}.`,
};

const zh: typeof en = {
  title: '多个线程怎样同时写一张哈希表？',
  intro:
    '如果整张表只有一把锁，写线程只能轮流进入，大部分时间都在等待。把表分成若干段，每段是一张自带锁的小表：第一次哈希确定段，第二次哈希确定桶。这样，只有当两个键落在同一段时，线程才需要互相等待。',
  tryThis: '调高写热点键的比例。热点键总是落在同一段，锁再多也很快无济于事。',
  presets: { few: '4 个写线程', many: '12 个写线程', hot: '一个热点键', idle: '写入不频繁' },
  writers: '写线程数',
  segments: '段数',
  prepare: '两次写入的平均间隔',
  hot: '写热点键的比例',
  seed: '随机种子',
  run: (segments) => (segments === 1 ? '一把锁' : `分成 ${segments} 段`),
  timeline: (segments) => `共 ${segments} 把锁时，各线程工作与等待的时间线`,
  finished: (ticks) => `用时 ${ticks} 个节拍`,
  waited: (share) => `等待时间占 ${share}`,
  preparing: '准备数据',
  waiting: '等待锁',
  writing: '写入（数字为段号）',
  simulated:
    '哈希表是真实的：每个方框是一段，每个小格是一个桶，数字是其中的键数。写线程则是按随机种子模拟的，并非真实线程，时间以节拍计。',
  throughput: '吞吐量与段数的关系',
  rate: '每 100 个节拍的写入次数',
  measured: '模拟结果',
  ceiling: '上限：最忙的锁或线程从不空闲',
  method: (writes) =>
    `每个点模拟 ${writes} 次写入。每次写入持锁 10 个节拍，每比较或迁移一个键再加 1 个节拍。第一次哈希用 MurmurHash3，第二次用 Java 扰动后的 hashCode。`,
  java8:
    'Java 7 及以前的 ConcurrentHashMap 采用的就是分段锁，默认 16 段。Java 8 不再分段，改为对单个桶加锁。',
  start: '同一组线程将向两张表写入相同的键。',
  put: (run, writer, label) => html`<b>${run}：</b>${writer} 写入 ${key(label)}。`,
  segment: (first, count, index) => html`选段：${hash(first)} mod ${count} = ${slot(index)} 号段；`,
  bucket: (second, mask, index) => html`选桶：${hash(second)} & ${mask} = ${slot(index)} 号桶。`,
  noWait: '锁空闲，无需等待。',
  wait: (ticks) => html`为了取得锁，它等待了 ${collision(ticks)} 个节拍。`,
};

export type Words = typeof en;
export const words = { en, zh };
