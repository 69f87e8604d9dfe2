const en = {
  title: 'What happens inside a digest?',
  intro:
    'The message is padded to whole blocks of 64 bytes. Each block is then stirred into a few 32-bit registers in 64 small steps. Two inputs run side by side here, so you can watch one changed bit spread.',
  tryThis: 'Go back to the start and play. How many steps pass before half of the bits differ?',
  presets: { md5: 'MD5, one bit apart', sha256: 'SHA-256, one bit apart', late: 'A late change, two blocks' },
  a: 'Text A',
  b: 'Text B',
  algorithm: 'Digest',
  tooLong: (limit: number, length: number) => `Up to ${limit} bytes can be drawn; this text has ${length}.`,
  block: (name: string, number: number, count: number) => `${name}: block ${number} of ${count}`,
  roles: { message: 'message', marker: '1 bit', zeros: 'zeros', length: 'length in bits' },
  registers: 'Registers',
  spread: 'Bits that differ, step by step',
  spreadLabel: 'A row for each step, with a mark for each register bit that differs between A and B',
  digest: 'Digest',
  raw: (a: number, b: number) => `A has ${a} bytes and B has ${b}. The registers start from fixed values.`,
  marker: 'Padding: first a single 1 bit, which starts the byte 80 (hex).',
  zeros: 'Then zeros, until only 8 bytes of a block are left.',
  length: (bits: number) => `Last, the message’s length in bits: ${bits} for A.`,
  step: (step: number, name: string) => `Step ${step} of 64, for ${name}:`,
  addBack: 'The block is done: the registers are added to the values that it started from.',
  done: 'The registers, written out as bytes, are the digest.',
  differ: (count: number, total: number) => `${count} of ${total} bits differ.`,
};

const zh: typeof en = {
  title: '摘要算法内部发生了什么？',
  intro:
    '消息先被填充成若干个 64 字节的分组，每个分组再经过 64 步运算混入几个 32 位寄存器。这里同时运行两个输入，可以看到一位之差怎样逐步扩散。',
  tryThis: '回到开头再播放。经过多少步之后，一半的位就不同了？',
  presets: { md5: 'MD5，只差一位', sha256: 'SHA-256，只差一位', late: '改动靠后，两个分组' },
  a: '文本 A',
  b: '文本 B',
  algorithm: '算法',
  tooLong: (limit, length) => `最多能画出 ${limit} 字节，这段文本有 ${length} 字节。`,
  block: (name, number, count) => `${name}：第 ${number} 个分组，共 ${count} 个`,
  roles: { message: '消息', marker: '补 1', zeros: '补 0', length: '消息位数' },
  registers: '寄存器',
  spread: '每一步中不同的位',
  spreadLabel: '每行是一步，标出 A 与 B 的寄存器中不同的位',
  digest: '摘要',
  raw: (a, b) => `A 有 ${a} 字节，B 有 ${b} 字节。寄存器从固定的初始值开始。`,
  marker: '填充：先补一位 1，它与其后的 7 位 0 组成十六进制的 80。',
  zeros: '再补 0，直到分组只剩下 8 字节。',
  length: (bits) => `最后写入消息的位数：A 是 ${bits}。`,
  step: (step, name) => `第 ${step} 步（共 64 步），对 ${name}：`,
  addBack: '这个分组处理完毕：把寄存器加到分组开始时的值上。',
  done: '把寄存器按字节写出，就是摘要。',
  differ: (count, total) => `${total} 位中有 ${count} 位不同。`,
};

export type Words = typeof en;
export const words = { en, zh };
