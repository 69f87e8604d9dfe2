import { html } from 'lit';
import { formatCount } from '#ui/format.ts';

const counted = (count: number, noun: string) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

const en = {
  title: 'Which documents are nearly the same?',
  intro:
    'Each document shrinks to a 64-bit SimHash, so comparing two is just counting the bits that differ. Copies gather near distance 0 and unrelated pairs far to the right, so a threshold in the gap between them finds the clusters.',
  tryThis:
    'Drop a folder of your own text files; they stay on this device. Then move the threshold into the gap.',
  presets: { english: 'Copied news', chinese: 'Chinese reposts', loose: 'Catch larger edits' },
  documents: 'Documents',
  separator: 'A document ends at',
  separators: { line: 'Each line break', 'blank-line': 'A blank line' },
  threshold: 'Threshold',
  files: (count: number) => `Reading ${counted(count, 'file')} in place of the text.`,
  backToText: 'Back to the text',
  unshared: 'A link or a snippet cannot carry dropped files.',
  tooFew: (count: number) => `Expected at least two documents with text, found ${count}.`,
  skipped: (count: number) => `Left out: ${counted(count, 'document')}`,

  stats: { documents: 'Documents', clusters: 'Clusters', spare: 'Copies that could go' },
  histogram: 'The number of pairs at each Hamming distance',
  distanceAxis: 'Hamming distance',
  pairsAxis: 'Pairs (log scale)',
  nearPairs: 'near-duplicates',
  otherPairs: 'other pairs',
  thresholdMark: (threshold: number) => `threshold ${threshold}`,
  summary: (documents: number, pairs: number, near: unknown, threshold: number, clusters: number) =>
    html`${formatCount(documents)} × ${formatCount(documents - 1)} ÷ 2 = ${counted(pairs, 'pair')}. Within distance ${threshold}: ${near}, which join into ${counted(clusters, 'cluster')}.`,

  cluster: (number: number, size: number) => `Cluster ${number}: ${formatCount(size)} documents`,
  alone: (count: number) => `No near-duplicate: ${formatCount(count)}`,
  from: (distance: number, name: string) => `${counted(distance, 'bit')} from ${name}`,
  compare: 'Show where they differ',
  more: (count: number) => `and ${formatCount(count)} more`,
  previous: 'Previous',
  next: 'Next',
  pageOf: (page: number, pages: number) => `Page ${page} of ${formatCount(pages)}`,
  saveCsv: 'Save all clusters as CSV',

  differences: (a: string, b: string) => `Where ${a} and ${b} differ`,
  distance: (distance: number) => `Their fingerprints are ${counted(distance, 'bit')} apart.`,
  passages: (count: number, most: number, a: string, b: string) =>
    count === 0
      ? 'Apart from spacing, the two are the same.'
      : `${counted(count, 'passage')}${count > most ? `, the first ${most} shown` : ''}: struck out is only in ${a}, underlined only in ${b}.`,
  tooDifferent: 'They differ in too many words to list.',
};

const zh: typeof en = {
  title: '这些文档中，哪些几乎一样？',
  intro:
    '每篇文档压缩成一个 64 位的 SimHash 指纹，比较两篇只需数一数有几位不同。副本聚集在距离 0 附近，无关的文档对则远在右侧；把阈值放在两者之间的空隙里，就能分出各个簇。',
  tryThis: '把存放文本文件的文件夹拖进来（文件不会离开本机），再把阈值移到空隙中。',
  presets: { english: '英文新闻', chinese: '中文转载', loose: '找出改动更大的副本' },
  documents: '文档',
  separator: '文档之间的分隔',
  separators: { line: '换行', 'blank-line': '空行' },
  threshold: '海明距离阈值',
  files: (count) => `当前使用拖入的 ${formatCount(count)} 个文件。`,
  backToText: '改用输入的文本',
  unshared: '链接和代码片段不包含拖入的文件。',
  tooFew: (count) => `至少需要两篇有文字的文档，现在只有 ${count} 篇。`,
  skipped: (count) => `已跳过 ${formatCount(count)} 篇文档`,

  stats: { documents: '文档', clusters: '簇', spare: '可去除的副本' },
  histogram: '各海明距离上文档对的数量',
  distanceAxis: '海明距离',
  pairsAxis: '文档对的数量（对数刻度）',
  nearPairs: '近似重复',
  otherPairs: '其他文档对',
  thresholdMark: (threshold) => `阈值 ${threshold}`,
  summary: (documents, pairs, near, threshold, clusters) =>
    html`${formatCount(documents)} × ${formatCount(documents - 1)} ÷ 2 = ${formatCount(pairs)} 对。距离不超过 ${threshold} 的有 ${near} 对，连成 ${formatCount(clusters)} 个簇。`,

  cluster: (number, size) => `第 ${number} 簇：${formatCount(size)} 篇`,
  alone: (count) => `没有近似副本：${formatCount(count)} 篇`,
  from: (distance, name) => `相差 ${distance} 位：${name}`,
  compare: '查看两者的差异',
  more: (count) => `另有 ${formatCount(count)} 篇`,
  previous: '上一页',
  next: '下一页',
  pageOf: (page, pages) => `第 ${page} 页，共 ${formatCount(pages)} 页`,
  saveCsv: '将全部簇保存为 CSV',

  differences: (a, b) => `${a} 与 ${b} 的差异`,
  distance: (distance) => `海明距离为 ${distance}。`,
  passages: (count, most, a, b) =>
    count === 0
      ? '除空白外，两者完全相同。'
      : `共 ${formatCount(count)} 处${count > most ? `，只列出前 ${most} 处` : ''}：带删除线的只在 ${a} 中，带下划线的只在 ${b} 中。`,
  tooDifferent: '不同的词太多，无法逐一列出。',
};

export type Words = typeof en;
export const words = { en, zh };
