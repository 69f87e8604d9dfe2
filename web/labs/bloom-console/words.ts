import { html } from 'lit';
import { formatCount } from '#ui/format.ts';

const en = {
  title: 'What does Redis do with a full filter?',
  intro:
    'It leaves the full Bloom filter as it is and adds a new layer, by default twice as large, with half the error rate. New items go into the newest layer, and a test asks them all. This prompt runs in your browser, with RedisBloom’s own hashes and sizes.',
  tryThis:
    'Add 20 users a few times and watch the layers stack up, then type BF.INFO users. The ↑ key brings back a command.',
  presets: {
    growing: 'A filter that grows',
    first: 'First commands',
    fixed: 'NONSCALING',
    mistaken: 'A false positive',
  },
  addUsers: 'Add 20 users',
  clear: 'Start again',
  log: 'Commands and replies',
  prompt: 'Command',
  run: 'Run',
  session: 'Edit the whole session',
  commands: 'Commands, one a line',
  known: (commands: string[]) => `This console knows ${commands.join(', ')}.`,
  tooLong: (commands: number, length: number) =>
    `A session holds up to ${commands} commands and ${formatCount(length)} characters. Remove some, or start again.`,
  noFilter: 'No filter here yet. BF.ADD or BF.RESERVE makes one.',
  layer: (number: number) => `Layer ${number}`,
  holds: (items: number, capacity: number) =>
    `${formatCount(items)} of ${formatCount(capacity)} items${items === capacity ? ', full' : ''}`,
  ones: (ones: number, hashes: number) => `last item: ${ones} of ${hashes} bits set`,
  shape: (bits: number, hashes: number, rate: string) =>
    `${formatCount(bits)} bits, ${hashes} hashes, error rate ${rate}.`,
  perCell: (bits: number) => `A square stands for ${formatCount(bits)} bits.`,
  skipped: (count: number) => `The ${count} oldest layers are not drawn.`,
  legend: { set: 'set', one: 'last item finds 1', zero: 'last item finds 0' },
  outcomes: {
    added: (item: unknown) => html`No layer had ${item}, so it sets its bits in the newest: reply 1.`,
    grew: (item: unknown) =>
      html`No layer had ${item} and the newest was full, so a new layer takes it: reply 1.`,
    known: (item: unknown) => html`A layer already has every bit of ${item}, so nothing changes: reply 0.`,
    full: (item: unknown) => html`The filter is full and may not grow, so ${item} is refused.`,
    present: (item: unknown) => html`One layer has every bit of ${item}: reply 1.`,
    absent: (item: unknown) =>
      html`Each layer has a 0 among the bits of ${item}, so it was never added: reply 0.`,
    falsePositive: (item: unknown) =>
      html`${item} was not added before, yet one layer has all its bits: a false positive.`,
  },
};

const zh: typeof en = {
  title: '过滤器装满了，Redis 怎么办？',
  intro:
    '它保留已满的过滤器，再追加一层：容量默认加倍，误判率减半。新元素只写入最新的一层，查询则要检查每一层。下面的命令行在你的浏览器里运行，哈希函数和各层大小都与 RedisBloom 相同。',
  tryThis: '多点几次“插入 20 个用户”，看各层怎样叠加，再输入 BF.INFO users。按 ↑ 键可以找回输入过的命令。',
  presets: { growing: '自动扩容', first: '入门命令', fixed: 'NONSCALING（不扩容）', mistaken: '一次误判' },
  addUsers: '插入 20 个用户',
  clear: '重新开始',
  log: '命令与回复',
  prompt: '命令',
  run: '执行',
  session: '编辑全部命令',
  commands: '命令，每行一条',
  known: (commands) => `本控制台支持 ${commands.join('、')}。`,
  tooLong: (commands, length) =>
    `最多保留 ${commands} 条命令、${formatCount(length)} 个字符。请删去一些，或重新开始。`,
  noFilter: '这里还没有过滤器，可以用 BF.ADD 或 BF.RESERVE 创建。',
  layer: (number) => `第 ${number} 层`,
  holds: (items, capacity) =>
    `${formatCount(items)} / ${formatCount(capacity)} 个元素${items === capacity ? '，已满' : ''}`,
  ones: (ones, hashes) => `当前元素：${ones} / ${hashes} 位是 1`,
  shape: (bits, hashes, rate) => `${formatCount(bits)} 位，${hashes} 个哈希函数，误判率 ${rate}。`,
  perCell: (bits) => `每个方格代表 ${formatCount(bits)} 位。`,
  skipped: (count) => `最早的 ${count} 层没有画出。`,
  legend: { set: '已设为 1', one: '当前元素查到 1', zero: '当前元素查到 0' },
  outcomes: {
    added: (item) => html`各层都没有 ${item}，于是在最新一层把对应的位设为 1：回复 1。`,
    grew: (item) => html`各层都没有 ${item}，而最新一层已满，于是追加一层来存放它：回复 1。`,
    known: (item) => html`某一层里 ${item} 的位已经全是 1，不作改动：回复 0。`,
    full: (item) => html`过滤器已满，又不允许扩容，所以拒绝插入 ${item}。`,
    present: (item) => html`某一层里 ${item} 的位全是 1：回复 1。`,
    absent: (item) => html`每一层里 ${item} 都有某一位是 0，所以它一定不存在：回复 0。`,
    falsePositive: (item) => html`${item} 此前没有插入过，可某一层里它的位全是 1：这是误判。`,
  },
};

export type Words = typeof en;
export const words = { en, zh };
