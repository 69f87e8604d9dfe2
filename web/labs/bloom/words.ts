import { html } from 'lit';
import { formatCount } from '#ui/format.ts';

const en = {
  title: 'How can a few bits remember a whole set?',
  intro:
    'A Bloom filter keeps no items. Adding one sets the bits that its hashes point to, and a test looks at the same bits. One 0 proves that the item was never added; all 1s mean only “probably”, since other items may have set them.',
  tryThis:
    'Add a few more items and press “Find a false positive”. Then drag the bits up, and see the wrong answer turn right.',
  presets: {
    first: '8 bits, one hash',
    more: 'More bits and hashes',
    crowded: 'Too full',
    deleting: 'Why not delete?',
  },
  items: 'Add',
  tests: 'Test',
  deletes: 'Delete by clearing bits',
  deletesHint: 'A counting filter appears beside the bits.',
  bits: 'Bits',
  hashes: 'Hashes',
  seed: 'Hash seed',
  find: 'Find a false positive',
  noneFound: (tries: number) =>
    `None among ${formatCount(tries)} made-up names. Add items or take away bits.`,
  tooMany: (limit: number) => `The picture has room for ${limit} items in each list.`,
  pictureLabel: (bits: string) => `Items with arrows to their bits. The bits are ${bits}.`,
  plain: 'Bits',
  counting: 'Counting filter: 4 bits a counter',
  waiting: { add: 'to add', remove: 'to delete', test: 'to test' },
  captions: {
    add: 'added',
    remove: 'deleted',
    present: 'present',
    absent: 'surely absent',
    falsePositive: 'false positive',
    lost: 'lost',
  },
  empty: 'Every bit starts at 0.',
  added: (item: unknown, bits: unknown) => html`Add ${item}: it hashes to ${bits}. Set each to 1.`,
  removed: (item: unknown, bits: unknown) => html`Delete ${item}: clear ${bits}.`,
  tested: (item: unknown, bits: unknown) => html`Test ${item}: ${bits}.`,
  bitList: (positions: number[]) => `${positions.length > 1 ? 'bits' : 'bit'} ${positions.join(', ')}`,
  bitValues: (pairs: [number, number][]) => pairs.map(([bit, value]) => `bit ${bit} = ${value}`).join(', '),
  shared: (owners: string[]) => `But ${owners.join(' and ')} needed that too.`,
  countsDown: 'The counting filter subtracts 1 instead.',
  countersRefuse: 'The counting filter sees a 0, and changes nothing.',
  verdicts: {
    present: () => 'No 0, so “probably present”, and it is.',
    absent: () => 'There is a 0, so it is certainly absent.',
    falsePositive: (owners: string[]) =>
      `No 0, yet it is not in the set: a false positive, caused by ${owners.join(', ')}.`,
    lost: () => 'A deletion cleared its bit, so an item that is in the set is lost.',
  },
  countingSays: (accepted: boolean, right: boolean) =>
    `The counting filter says ${accepted ? 'present' : 'absent'}, ${right ? 'rightly' : 'wrongly'}.`,
  bitsSet: 'Bits set',
  chance: 'Chance of a false positive now',
  expected: 'Expected for this many items',
};

const zh: typeof en = {
  title: '几个二进制位怎样记住一个集合？',
  intro:
    '布隆过滤器不保存元素本身。插入时，把各哈希函数对应的位设为 1；查询时，再检查这几位。只要有一位是 0，元素就一定不存在；全是 1 只说明“可能存在”，因为这些位也可能是被其他元素设为 1 的。',
  tryThis: '再插入几个元素，点击“找一个误判”。然后增加位数，看错误的回答怎样变对。',
  presets: {
    first: '8 位，1 个哈希函数',
    more: '更多的位和哈希函数',
    crowded: '装得太满',
    deleting: '为什么不能删除？',
  },
  items: '插入',
  tests: '查询',
  deletes: '删除（把对应的位清零）',
  deletesHint: '位数组旁边会出现计数布隆过滤器。',
  bits: '位数',
  hashes: '哈希函数个数',
  seed: '哈希种子',
  find: '找一个误判',
  noneFound: (tries) => `试了 ${formatCount(tries)} 个名字，没有误判。请多插入元素，或减少位数。`,
  tooMany: (limit) => `每个列表最多画得下 ${limit} 个元素。`,
  pictureLabel: (bits) => `各元素用箭头指向自己的位。位数组为 ${bits}。`,
  plain: '位数组',
  counting: '计数布隆过滤器：每个计数器 4 位',
  waiting: { add: '待插入', remove: '待删除', test: '待查询' },
  captions: {
    add: '已插入',
    remove: '已删除',
    present: '存在',
    absent: '一定不存在',
    falsePositive: '误判',
    lost: '漏判',
  },
  empty: '开始时每一位都是 0。',
  added: (item, bits) => html`插入 ${item}：映射到${bits}，设为 1。`,
  removed: (item, bits) => html`删除 ${item}：把${bits}清零。`,
  tested: (item, bits) => html`查询 ${item}：${bits}。`,
  bitList: (positions) => `第 ${positions.join('、')} 位`,
  bitValues: (pairs) => pairs.map(([bit, value]) => `第 ${bit} 位 = ${value}`).join('，'),
  shared: (owners) => `可是 ${owners.join('、')} 也用到了其中的位。`,
  countsDown: '计数布隆过滤器则是把计数器减 1。',
  countersRefuse: '计数布隆过滤器发现有计数器为 0，不作改动。',
  verdicts: {
    present: () => '全是 1，回答“可能存在”，它也确实存在。',
    absent: () => '有一位是 0，所以一定不存在。',
    falsePositive: (owners) => `全是 1，可它并不在集合中：这是误判，这些位来自 ${owners.join('、')}。`,
    lost: () => '它的位在删除其他元素时被清零，因此它虽在集合中，却查不到。',
  },
  countingSays: (accepted, right) =>
    `计数布隆过滤器回答“${accepted ? '存在' : '不存在'}”，${right ? '正确' : '错误'}。`,
  bitsSet: '为 1 的位',
  chance: '当前的误判率',
  expected: '理论误判率',
};

export type Words = typeof en;
export const words = { en, zh };
