import { html } from 'lit';
import { collision, hash, key, moved, slot } from '#ui/terms.ts';

const counted = (count: number, noun: string) => html`${moved(count)} ${noun}${count === 1 ? '' : 's'}`;

const en = {
  title: 'How does Redis grow without pausing?',
  intro:
    'Moving every key to a larger table at once makes one unlucky operation pay for all of them. Redis 7.0 keeps both tables for a while instead, and each operation moves just one bucket across. The total work is much the same, but the spike is gone.',
  tryThis:
    'Add “find k1..k9” to the operations. Even a look-up moves a bucket, so the rehash goes on without a single write.',
  presets: {
    grow: 'The spike disappears',
    reads: 'Look-ups help too',
    shrink: 'Shrinking',
    large: 'A million keys',
  },
  commands: 'Operations',
  commandsHint: 'add, find or delete, each followed by keys or a range such as k1..k20; and resize.',
  seed: 'SipHash seed (hex)',
  count: 'Keys in the large run',
  tooMany: (count: number, length: number) =>
    `The picture takes up to ${count} operations, on keys of up to ${length} characters.`,
  badRange: (word: string) => `Expected a rising range such as k1..k20, got “${word}”.`,
  badSeed: 'Expected 32 hex digits, which are 16 bytes.',
  atOnce: 'Stop the world',
  incremental: 'Incremental (Redis)',
  dearest: (work: number) => `highest cost: ${work}`,
  noTable: 'There is no table until the first key.',
  tablesLabel: (pace: string) => `${pace}: the tables`,
  caption: (table: number, used: number, size: number) => `Table ${table}: size ${size}, used ${used}`,
  work: 'Work',
  operation: 'Operation',
  workHint:
    'Work counts the buckets looked at, the keys compared and the keys moved. It leaves out the allocation of the new table.',
  atScale: (count: string) => `The same with ${count} keys`,
  dearestAdd: (pace: string) => `${pace}: the costliest add`,
  mean: (work: string) => `${work} on average`,
  keysAdded: 'Keys added',
  peakOf: (run: string) => `Most work in each ${run} adds (log scale)`,
  start: 'Both dicts are empty. Step forward to run the same operations on each.',
  skipped: (count: number) => html`Redis passes ${counted(count, 'empty bucket')}.`,
  movedBucket: (from: number, count: number) =>
    html`Bucket ${slot(from)} moves across, with ${counted(count, 'key')}.`,
  swapped: 'Table 0 is empty, so table 1 takes its place.',
  begun: (size: number) => html`Redis makes table 1 with ${moved(size)} buckets, but moves nothing yet.`,
  probed: (hex: string, mask: number, index: number, table: number) =>
    html`Hash ${hash(`0x…${hex}`)} & ${mask} = bucket ${slot(index)} of table ${table}:`,
  results: {
    add: ['already there.', 'added at the head.'],
    find: ['not found.', 'found.'],
    remove: ['not found.', 'deleted.'],
    resize: ['Nothing to do: a rehash is running, or the size is right.', ''],
  },
  call: (verb: string, label: string) => html`<b>${verb}</b> ${key(label)}:`,
  stall: (count: number) => html`Stopping the world moves ${collision(count)} at once.`,
};

const zh: typeof en = {
  title: 'Redis 怎样做到扩容时不停顿？',
  intro:
    '如果一次把所有键都迁移到更大的表中，碰上扩容的那次操作就要承担全部开销。Redis 7.0 则让新旧两张表并存一段时间，每次操作只迁移一个桶：总工作量相差不多，尖峰却消失了。',
  tryThis: '在操作末尾加上“find k1..k9”。查找也会迁移一个桶，所以即使没有写入，rehash 也在推进。',
  presets: { grow: '尖峰消失了', reads: '查找也参与迁移', shrink: '缩容', large: '一百万个键' },
  commands: '操作序列',
  commandsHint: 'add、find 或 delete 后面跟若干个键，或 k1..k20 这样的范围；还可以写 resize。',
  seed: 'SipHash 种子（十六进制）',
  count: '大规模实验的键数',
  tooMany: (count, length) => `图中最多可画 ${count} 次操作，每个键不超过 ${length} 个字符。`,
  badRange: (word) => `应为递增的范围，如 k1..k20，而不是“${word}”。`,
  badSeed: '应为 32 个十六进制数字，即 16 字节。',
  atOnce: '一次性 rehash',
  incremental: '渐进式 rehash（Redis）',
  dearest: (work) => `最大开销：${work}`,
  noTable: '插入第一个键时才分配哈希表。',
  tablesLabel: (pace) => `${pace}：哈希表`,
  caption: (table, used, size) => `表 ${table}：${size} 个桶，${used} 个键`,
  work: '工作量',
  operation: '第几次操作',
  workHint: '工作量是访问的桶数、比较的键数与迁移的键数之和，不含分配新表的开销。',
  atScale: (count) => `把规模增大到 ${count} 个键`,
  dearestAdd: (pace) => `${pace}：单次插入的最大开销`,
  mean: (work) => `平均 ${work}`,
  keysAdded: '已插入的键数',
  peakOf: (run) => `每 ${run} 次插入的最大工作量（对数刻度）`,
  start: '两个字典都是空的。点击“下一步”，对它们执行同样的操作。',
  skipped: (count) => html`Redis 跳过 ${moved(count)} 个空桶。`,
  movedBucket: (from, count) => html`迁移 ${slot(from)} 号桶中的 ${moved(count)} 个键。`,
  swapped: '表 0 已空，由表 1 取而代之。',
  begun: (size) => html`Redis 分配含 ${moved(size)} 个桶的表 1，但暂不迁移。`,
  probed: (hex, mask, index, table) =>
    html`哈希值 ${hash(`0x…${hex}`)} & ${mask} = ${slot(index)}，即表 ${table} 的 ${index} 号桶：`,
  results: {
    add: ['键已存在。', '插入链表头部。'],
    find: ['查找失败。', '查找成功。'],
    remove: ['键不存在。', '已删除。'],
    resize: ['无需调整：rehash 正在进行，或大小已经合适。', ''],
  },
  call: (verb, label) => html`<b>${verb}</b> ${key(label)}：`,
  stall: (count) => html`一次性 rehash 则要同时迁移 ${collision(count)} 个键。`,
};

export type Words = typeof en;
export const words = { en, zh };
