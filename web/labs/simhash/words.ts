import { html } from 'lit';
import { formatCount } from '#ui/format.ts';

const features = (count: number) => `${formatCount(count)} ${count === 1 ? 'feature' : 'features'}`;

const en = {
  title: 'How can similar texts get similar hashes?',
  intro:
    'SimHash lets every word vote on each of 64 bits, and the majority wins. A small edit changes few votes, so it flips only the bits that were nearly tied. Count the bits that differ, and you know how alike two texts are.',
  tryThis:
    'Change one word of text B after another, and watch which bits flip first: those with the shortest bars.',
  presets: {
    oneWord: 'One word changed',
    chinese: 'Chinese',
    unrelated: 'Unrelated texts',
    short: 'Too short',
    heavy: 'A heavy word',
  },
  text: (name: string) => `Text ${name}`,
  fingerprint: (name: string) => `Fingerprint ${name}`,
  threshold: 'Threshold',
  scheme: 'Features',
  schemes: { v1: 'Words (default)', python: '4 letters (Python)' },
  watchedBit: 'Bit to explain',
  weights: 'Your own weights',
  weightsExample: 'the=0, library=5',
  unused: (names: string[]) => `In neither text: ${names.join(', ')}`,
  badWeight: (got: string) => `Expected a feature and its weight, such as library=5, got “${got}”.`,
  notOneFeature: (got: string, first: string) => `“${got}” is several features. Name one, such as ${first}.`,

  bitsDiffer: (total: number) => `of ${total} bits differ`,
  near: (distance: number, threshold: number) => `✓ Near-duplicates: ${distance} ≤ ${threshold}`,
  far: (distance: number, threshold: number) => `✕ Different: ${distance} > ${threshold}`,
  md5Differs: 'about half, however small the edit',
  md5Same: 'the texts are identical',
  tooShort: (count: number, enough: number) =>
    `Too short for the verdict to mean much: with only ${features(count)}, a single one can swing many bits. SimHash needs ${enough} or more.`,

  diagram: 'The votes of each feature, their sums and the two fingerprints, with one column for each bit',
  stages: {
    vote: '1. Each feature’s hash votes',
    sum: '2. Add up each column',
    sign: '3. A sum above 0 gives a 1',
  },
  featureAndWeight: 'Weights',
  others: (count: number) => `and ${formatCount(count)} more`,
  bit: (bit: number) => `bit ${bit}`,
  bitSum: (bit: number, sum: string) => `bit ${bit}: ${sum}`,
  legend: {
    plus: 'hash bit 1: add the weight',
    minus: 'hash bit 0: subtract it',
    flipped: 'flipped bit',
    pushed: 'vote that flipped it',
  },

  start: (a: number, b: number) =>
    `Text A has ${features(a)} and text B has ${formatCount(b)}, weighted by how often they occur. All 64 sums start at 0.`,
  votes: (feature: unknown, hash: unknown, bit: number, isOne: boolean) =>
    html`${feature} hashes to ${hash}. Bit ${bit} is ${isOne ? '1, so add' : '0, so subtract'} its weight.`,
  othersVote: (count: number, bit: number) =>
    `The other ${features(count)} vote in the same way. On bit ${bit}:`,
  takeSigns: 'Only the sign of each sum is kept.',
  bitLabel: (bit: number) => `Bit ${bit}:`,
  distance: (distance: unknown) => html`The Hamming distance is ${distance}.`,
  flippedBy: (names: string[], more: boolean) =>
    `Flipped by “${names.join('”, “')}”${more ? ' and others' : ''}.`,

  featureTable: 'Features and weights',
  feature: 'Feature',
  ownWeight: 'Set to',
  weightOf: (feature: string) => `Weight of ${feature}`,
  pushedBits: 'Flipped bits',
  listed: (shown: number, total: number) =>
    `${shown} of ${features(total)}, changed ones first. A weight is a count, with a cap. Past 40 features, counts are lowered a little and words shrink to their first three letters, so that typos matter less.`,
  bitTable: 'Flipped bits, then the closest votes',
  bitColumn: 'Bit',
};

const zh: typeof en = {
  title: '相似的文本怎样得到相似的哈希值？',
  intro:
    'SimHash 让每个词对 64 位中的每一位投票，结果按多数决定。小的改动只改变少数几票，因此只有票数接近的位才会翻转。数一数有几位不同（海明距离），就知道两段文本有多相似。',
  tryThis: '逐个修改文本 B 中的词，看看哪些位最先翻转：正是条形最短的那些。',
  presets: {
    oneWord: '只改一个词',
    chinese: '中文',
    unrelated: '无关的文本',
    short: '文本太短',
    heavy: '加大权重',
  },
  text: (name) => `文本 ${name}`,
  fingerprint: (name) => `指纹 ${name}`,
  threshold: '海明距离阈值',
  scheme: '特征',
  schemes: { v1: '单词与相邻两字', python: '连续 4 字（Python）' },
  watchedBit: '讲解哪一位',
  weights: '自定义权重',
  weightsExample: 'the=0, 铁路=5',
  unused: (names) => `两段文本中都没有：${names.join('、')}`,
  badWeight: (got) => `应为特征及其权重，如 铁路=5，而不是“${got}”。`,
  notOneFeature: (got, first) => `“${got}”包含多个特征，请只写一个，如 ${first}。`,

  bitsDiffer: (total) => `位不同，共 ${total} 位`,
  near: (distance, threshold) => `✓ 近似重复：${distance} ≤ ${threshold}`,
  far: (distance, threshold) => `✕ 不相似：${distance} > ${threshold}`,
  md5Differs: '改动再小，也约有一半不同',
  md5Same: '两段文本完全相同',
  tooShort: (count, enough) =>
    `文本太短，结论仅供参考：只有 ${count} 个特征时，一个特征就能左右很多位。SimHash 至少需要 ${enough} 个特征。`,

  diagram: '各特征的投票、各位的累加和以及两个指纹，每一位占一列',
  stages: {
    vote: '1. 哈希与加权：每个特征投票',
    sum: '2. 合并：按列累加',
    sign: '3. 降维：大于 0 记 1，否则记 0',
  },
  featureAndWeight: '特征及其权重',
  others: (count) => `其余 ${formatCount(count)} 个特征`,
  bit: (bit) => `第 ${bit} 位`,
  bitSum: (bit, sum) => `第 ${bit} 位：${sum}`,
  legend: {
    plus: '哈希位为 1：加上权重',
    minus: '哈希位为 0：减去权重',
    flipped: '翻转的位',
    pushed: '导致翻转的票',
  },

  start: (a, b) =>
    `文本 A 有 ${formatCount(a)} 个特征，文本 B 有 ${formatCount(b)} 个，按出现次数加权。64 个累加和都从 0 开始。`,
  votes: (feature, hash, bit, isOne) =>
    html`${feature} 的哈希值是 ${hash}，第 ${bit} 位为 ${isOne ? '1，加上' : '0，减去'}它的权重。`,
  othersVote: (count, bit) => `其余 ${formatCount(count)} 个特征同样投票。第 ${bit} 位：`,
  takeSigns: '每个累加和只保留符号。',
  bitLabel: (bit) => `第 ${bit} 位：`,
  distance: (distance) => html`海明距离为 ${distance}。`,
  flippedBy: (names, more) => `使它翻转的是“${names.join('”“')}”${more ? '等' : ''}。`,

  featureTable: '特征与权重',
  feature: '特征',
  ownWeight: '改为',
  weightOf: (feature) => `${feature} 的权重`,
  pushedBits: '翻转的位',
  listed: (shown, total) =>
    `共 ${formatCount(total)} 个特征，列出 ${shown} 个，有变化的在前。权重即出现次数，设有上限。特征超过 40 个时，权重略有扣减，英文单词逐渐只取前三个字母，以减小错字的影响。`,
  bitTable: '翻转的位，以及票数最接近的位',
  bitColumn: '位',
};

export type Words = typeof en;
export const words = { en, zh };
