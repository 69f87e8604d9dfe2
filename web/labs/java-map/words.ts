import { html } from 'lit';
import { collision, hash, key, moved, slot } from '#ui/terms.ts';

const keys = (count: number) => `${count} ${count === 1 ? 'key' : 'keys'}`;

const en = {
  title: 'Where does Java’s HashMap put a key?',
  intro:
    'In OpenJDK 17 it folds the top half of the key’s hashCode into the bottom half, and the lowest bits pick a bucket. When the map fills up, the table doubles and every bucket splits in two. With 64 buckets or more, a list that grows past eight keys becomes a red-black tree.',
  tryThis:
    'Leave out the last key, and no tree forms. Then set the initial capacity to 64: nine colliding keys are now enough.',
  presets: {
    tree: 'A list becomes a tree',
    collide: 'Aa and BB collide',
    double: 'The 13th key doubles it',
    back: 'A tree becomes a list',
    split: 'A tree splits',
  },
  keys: 'Put these keys',
  removals: 'Then remove',
  laterKeys: 'Then put',
  keyType: 'Key type',
  capacity: 'Initial capacity',
  loadFactor: 'Load factor',
  tooMany: (count: number, length: number) =>
    `The picture takes up to ${count} keys, each of up to ${length} characters.`,
  tableLabel: (capacity: number, trees: number) => `A table of ${capacity} buckets, ${trees} of them trees`,
  treeCaption: (index: number, count: number) => `Bucket ${index}: a tree of ${keys(count)}`,
  red: 'red node',
  black: 'black node',
  dots: 'Each dot is a key. The table below names them.',
  size: 'Keys',
  buckets: 'Buckets',
  threshold: 'Doubles above',
  order: 'Order of iteration',
  bucket: 'Bucket',
  kind: 'Kind',
  list: 'list',
  tree: 'tree',
  empty: (capacity: number, threshold: number) =>
    html`An empty map of ${slot(capacity)} buckets. It will double when it holds more than ${keys(threshold)}.`,
  hashed: (call: string, label: string, spread: number, mask: number, index: number) =>
    html`${call}(${key(label)}): the spread hash is ${hash(spread)}, and ${hash(spread)} & ${mask} = bucket ${slot(index)}.`,
  addedFirst: (label: string, index: number) =>
    html`Bucket ${slot(index)} is empty, so ${key(label)} goes straight in.`,
  appended: (label: string, index: number, compared: number) =>
    html`A collision: bucket ${slot(index)} already holds ${collision(keys(compared))}. None equals ${key(label)}, so it joins the end of the list.`,
  addedToTree: (label: string, compared: number) =>
    html`${key(label)} finds its place in ${collision(compared)} comparisons, by hash and then by compareTo. The tree recolours and rotates if it must.`,
  duplicate: (label: string, index: number) =>
    html`${key(label)} is in bucket ${slot(index)} already. Only its value would change.`,
  missing: (label: string, index: number) =>
    html`${key(label)} is not in bucket ${slot(index)}, so nothing is removed.`,
  removed: (label: string, index: number) =>
    html`${key(label)} is unlinked from the list in bucket ${slot(index)}.`,
  removedFromTree: (label: string, index: number) =>
    html`${key(label)} leaves the tree in bucket ${slot(index)}, which recolours and rotates if it must.`,
  treeified: (index: number, count: number) =>
    html`Bucket ${slot(index)} holds ${collision(count)} > 8 keys and the table has at least 64 buckets, so the list becomes a red-black tree.`,
  untreeified: (index: number) =>
    html`The root in bucket ${slot(index)} lacks a child or its left-left grandchild. Java takes that shape as too small, and goes back to a list.`,
  doubledForList: (capacity: number) =>
    html`The list is longer than 8, but with ${capacity / 2} < 64 buckets Java doubles the table to ${moved(capacity)} instead of making a tree.`,
  doubled: (size: number, threshold: number, capacity: number) =>
    html`${key(size)} > ${threshold}: the size has passed the threshold, so the table doubles to ${moved(capacity)} buckets.`,
  split: (index: number, bit: number, stayed: number, gone: number) =>
    html`Bucket ${slot(index)} splits by ${hash('hash')} & ${bit}. It is 0 for ${key(keys(stayed))}, left in place, and ${bit} for ${moved(keys(gone))}, moved to ${index} + ${bit} = ${slot(index + bit)}.`,
  splitTree: 'A half of 6 or fewer keys becomes a list.',
};

const zh: typeof en = {
  title: 'Java 的 HashMap 怎样存放一个键？',
  intro:
    'OpenJDK 17 先把 hashCode 的高 16 位异或到低 16 位上，再用最低的几位选出一个桶。元素个数超过阈值时，容量加倍，每个桶一分为二；链表长度超过 8 且容量不小于 64 时，转为红黑树。',
  tryThis: '删去最后一个键，红黑树就不会出现。再把初始容量改为 64：这时 9 个冲突的键就足以树化。',
  presets: {
    tree: '链表转为红黑树',
    collide: 'Aa 与 BB 冲突',
    double: '第 13 个键触发扩容',
    back: '红黑树退化为链表',
    split: '扩容时拆分红黑树',
  },
  keys: '依次插入的键',
  removals: '然后删除',
  laterKeys: '然后再插入',
  keyType: '键的类型',
  capacity: '初始容量',
  loadFactor: '装填因子',
  tooMany: (count, length) => `图中最多可画 ${count} 个键，每个键不超过 ${length} 个字符。`,
  tableLabel: (capacity, trees) => `有 ${capacity} 个桶的哈希表，其中 ${trees} 个是红黑树`,
  treeCaption: (index, count) => `${index} 号桶：含 ${count} 个键的红黑树`,
  red: '红色结点',
  black: '黑色结点',
  dots: '每个圆点代表一个键，键名见下表。',
  size: '元素个数',
  buckets: '容量',
  threshold: '扩容阈值',
  order: '遍历顺序',
  bucket: '桶',
  kind: '结构',
  list: '链表',
  tree: '红黑树',
  empty: (capacity, threshold) =>
    html`空表，共 ${slot(capacity)} 个桶。元素个数超过 ${threshold} 时容量加倍。`,
  hashed: (call, label, spread, mask, index) =>
    html`${call}(${key(label)})：扰动后的哈希值为 ${hash(spread)}，${hash(spread)} & ${mask} = ${slot(index)} 号桶。`,
  addedFirst: (label, index) => html`${slot(index)} 号桶为空，${key(label)} 直接放入。`,
  appended: (label, index, compared) =>
    html`发生冲突：${slot(index)} 号桶中已有 ${collision(compared)} 个键，都不等于 ${key(label)}，于是把它接到链表末尾。`,
  addedToTree: (label, compared) =>
    html`先比哈希值，再用 compareTo，${key(label)} 经过 ${collision(compared)} 次比较找到位置；必要时通过变色和旋转恢复平衡。`,
  duplicate: (label, index) => html`${key(label)} 已在 ${slot(index)} 号桶中，只会更新它的值。`,
  missing: (label, index) => html`${slot(index)} 号桶中没有 ${key(label)}，无需删除。`,
  removed: (label, index) => html`从 ${slot(index)} 号桶的链表中删除 ${key(label)}。`,
  removedFromTree: (label, index) =>
    html`从 ${slot(index)} 号桶的红黑树中删除 ${key(label)}；必要时通过变色和旋转恢复平衡。`,
  treeified: (index, count) =>
    html`${slot(index)} 号桶的链表长度 ${collision(count)} > 8，且容量不小于 64，于是转为红黑树。`,
  untreeified: (index) =>
    html`${slot(index)} 号桶的根结点缺少左孩子、右孩子或左孩子的左孩子。Java 据此认为树已太小，将它退化为链表。`,
  doubledForList: (capacity) =>
    html`链表长度超过了 8，但容量 ${capacity / 2} < 64，所以不树化，而是扩容到 ${moved(capacity)}。`,
  doubled: (size, threshold, capacity) =>
    html`元素个数 ${key(size)} > 阈值 ${threshold}，容量加倍为 ${moved(capacity)}。`,
  split: (index, bit, stayed, gone) =>
    html`按 ${hash('hash')} & ${bit} 拆分 ${slot(index)} 号桶：结果为 0 的 ${key(stayed)} 个键留在原处，其余 ${moved(gone)} 个移到 ${index} + ${bit} = ${slot(index + bit)} 号桶。`,
  splitTree: '拆分后不超过 6 个键的部分退化为链表。',
};

export type Words = typeof en;
export const words = { en, zh };
