const en = {
  title: 'How fast does this device hash?',
  intro:
    'Each step of a digest waits for the one before, so one message keeps little of the processor busy. SIMD lanes run the same step on many messages at once. The browser’s own WebCrypto can use the processor’s SHA instructions, but pays for every call.',
  tryThis: 'Go from short messages to long ones, and find the size at which WebCrypto takes the lead.',
  presets: { records: 'Short records', long: 'Long pieces', kinds: 'Cryptographic or not' },
  size: 'Message size',
  algorithms: 'Digests',
  noAlgorithm: 'Choose at least one digest.',
  again: 'Race again',
  ways: { single: 'One at a time', batch: 'Many at once', platform: 'WebCrypto' },
  notOffered: 'WebCrypto does not offer this digest here.',
  gain: (ratio: string) => `many at once: ${ratio}×`,
  method:
    'The median of three turns each, in a worker, with hex as the result. MD5, SHA-1 and SHA-256 put a batch on lanes; for the others, a batch only saves calls.',
  winner: (size: string, digest: string, way: string, rate: string, count: string) =>
    `Fastest on messages of ${size}: ${digest} (${way}), at ${rate}, or ${count} messages a second.`,
};

const zh: typeof en = {
  title: '本机计算哈希值有多快？',
  intro:
    '摘要算法的每一步都要等上一步的结果，所以单条消息无法充分利用处理器。SIMD 通道能对多条消息同时执行同一步。浏览器自带的 WebCrypto 可以使用处理器的 SHA 指令，但每次调用都有额外开销。',
  tryThis: '从短消息换到长消息，找出 WebCrypto 从多大开始领先。',
  presets: { records: '短记录', long: '大分块', kinds: '密码学与非密码学' },
  size: '消息大小',
  algorithms: '算法',
  noAlgorithm: '请至少选择一种算法。',
  again: '再比一次',
  ways: { single: '逐条计算', batch: '批量计算', platform: 'WebCrypto' },
  notOffered: '这里的 WebCrypto 不提供该算法。',
  gain: (ratio) => `批量计算：${ratio} 倍`,
  method:
    '在 Worker 中各测三次取中位数，结果为十六进制。MD5、SHA-1 和 SHA-256 的批量计算使用 SIMD 通道；其他算法的批量计算只是省去调用开销。',
  winner: (size, digest, way, rate, count) =>
    `对 ${size} 的消息最快的是 ${digest}（${way}）：${rate}，即每秒 ${count} 条。`,
};

export type Words = typeof en;
export const words = { en, zh };
