const en = {
  title: 'How far does one small change reach?',
  intro:
    'In a good digest, any change to the input flips each output bit with even odds, so about half of them flip. This is the avalanche effect. A weak hash lets the change show through.',
  tryThis: 'Make the texts equal, then change only the last letter. Which bits of times33 never move?',
  presets: {
    chinese: 'One Chinese character',
    oneBit: 'One bit: SHA-256 and times33',
    linear: 'CRC-32 is no coin toss',
  },
  a: 'Text A',
  b: 'Text B',
  algorithm: 'Digest',
  versus: 'Beside',
  differ: (count: number, total: number, share: string) => `${count} of ${total} bits differ (${share})`,
  gridLabel: (digest: string) => `The bits of ${digest} that differ between the two texts`,
  same: 'same bit',
  flipped: 'flipped bit',
  matrix: 'Every input bit against every output bit',
  matrixNote: (samples: string) =>
    `Each input bit of ${samples} random 8-byte inputs is flipped in turn. A blank square is ideal; any pattern is a weakness.`,
  matrixLabel: (digest: string) => `How often each output bit of ${digest} flips with each input bit`,
  axes: (bits: number) => `↓ 64 input bits, → ${bits} output bits`,
  fair: (share: string) => `${share} of the pairs flip about half the time.`,
  never: 'never flips',
  half: 'half the time',
  always: 'always flips',
  identical: 'The texts are the same, so every bit of their digests is too.',
  summary: (digest: string, count: number, ideal: number) =>
    `${digest}: ${count} bits flip, where a fair coin would flip about ${ideal}.`,
};

const zh: typeof en = {
  title: '一处小改动会影响摘要的多少位？',
  intro:
    '对于好的摘要算法，输入的任何改动都会让每个输出位以一半的概率翻转，因此大约一半的位会变。这就是雪崩效应。差的哈希函数则会把改动的痕迹留在输出里。',
  tryThis: '先让两段文本相同，再只改最后一个字符。times33 的哪些位从不变化？',
  presets: { chinese: '改一个汉字', oneBit: '改一位：SHA-256 与 times33', linear: 'CRC-32 并不随机' },
  a: '文本 A',
  b: '文本 B',
  algorithm: '算法',
  versus: '对照算法',
  differ: (count, total, share) => `${total} 位中有 ${count} 位不同（${share}）`,
  gridLabel: (digest) => `两段文本的 ${digest} 摘要中不同的位`,
  same: '相同的位',
  flipped: '翻转的位',
  matrix: '每个输入位对每个输出位的影响',
  matrixNote: (samples) =>
    `取 ${samples} 个随机的 8 字节输入，逐位翻转。理想情况是一片空白，任何图案都说明存在弱点。`,
  matrixLabel: (digest) => `${digest} 的各输出位随各输入位翻转的频率`,
  axes: (bits) => `↓ 64 个输入位，→ ${bits} 个输出位`,
  fair: (share) => `${share} 的组合，翻转概率接近一半。`,
  never: '从不翻转',
  half: '一半概率',
  always: '必定翻转',
  identical: '两段文本相同，所以摘要的每一位都相同。',
  summary: (digest, count, ideal) => `${digest}：翻转了 ${count} 位，随机情况下约为 ${ideal} 位。`,
};

export type Words = typeof en;
export const words = { en, zh };
