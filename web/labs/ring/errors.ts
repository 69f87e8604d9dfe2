// The errors of the three routing labs: those of their readers, and the Chinese of these and of the library's.
import { createError } from '#lab/base';
import type { routingMessages } from '#lab/routing';

const readerMessages = {
  NO_SERVERS: () => 'expected at least one server',
  NO_KEYS: () => 'expected at least one key',
  NO_COUNTER: () => 'expected {n} in it, which stands for 1, 2, 3 and so on',
  STRAY_WORD: (word: string) => `${word} is not a name; write a server as host:port weight=2 down`,
  NO_SEMICOLON: (line: number) => `line ${line} does not end with a semicolon`,
  NOT_UNDERSTOOD: (line: number, word: string) => `line ${line}: ${word} does not belong here`,
  SERVERS_ELSEWHERE: (line: number) => `line ${line} reads another file; paste its server lines in its place`,
  NOT_CLOSED: () => 'the upstream block has no closing }; paste all of it',
  SEVERAL_UPSTREAMS: (names: string) => `there are several upstream blocks (${names}); paste just one`,
  NOT_HASHED: (method: string) =>
    `this block balances by ${method}; only the hash directive is worked out here`,
};

export const readerError = <Code extends keyof typeof readerMessages>(
  code: Code,
  field: string,
  ...values: Parameters<(typeof readerMessages)[Code]>
) => createError(readerMessages, code, field, ...values);

export const chineseErrors: typeof routingMessages & typeof readerMessages = {
  NO_LIVE_NODE: () => '没有可用的节点，请添加或恢复一个节点',
  DUPLICATE_NODE: (name) => `节点 ${name} 重复了；若想让它多分担一些，请调高权重`,
  UNKNOWN_NODE: (name) => `没有名为 ${name} 的节点`,
  EMPTY_NAME: () => '至少需要一个字符',
  NO_WEIGHTS: () => '取模和跳跃哈希不支持权重，哈希环和最高随机权重哈希支持',
  NO_DOWN_NODES: () => '取模和跳跃哈希无法跳过节点；请删除该节点，或改用哈希环',
  NO_REPLICAS: () => '该方案没有“下一个节点”的概念',
  NOT_FOR_SCHEME: (schemes, got) => `该选项适用于 ${schemes}，不适用于 ${got}`,
  TOO_FEW_NODES: (live, count) => `需要 ${count} 个节点，但可用的只有 ${live} 个`,
  TOO_MANY_POINTS: (limit, got) => `环上最多放 ${limit} 个点，现在需要 ${got} 个；请减小权重或虚拟节点数`,
  NO_FIXED_ANSWER: () => 'nginx 没有确定的结果：键为空，或连续 21 次都选中停用的服务器时，它会改用轮询',
  NOT_A_MULTIPLE: (shards, got) => `应为分片数 ${shards} 的倍数，而不是 ${got}`,
  ROUTING_REQUIRED: () => '路由分区大小大于 1 时，必须提供 routing 值',
  NO_SERVERS: () => '至少需要一台服务器',
  NO_KEYS: () => '至少需要一个键',
  NO_COUNTER: () => '其中应含有 {n}，它依次代表 1、2、3……',
  STRAY_WORD: (word) => `${word} 不是服务器名；请写成 host:port weight=2 down 的形式`,
  NO_SEMICOLON: (line) => `第 ${line} 行末尾缺少分号`,
  NOT_UNDERSTOOD: (line, word) => `第 ${line} 行：此处不应出现 ${word}`,
  SERVERS_ELSEWHERE: (line) => `第 ${line} 行引用了其他文件，请把其中的 server 行粘贴到此处`,
  NOT_CLOSED: () => 'upstream 块缺少结尾的 }，请完整粘贴',
  SEVERAL_UPSTREAMS: (names) => `这里有多个 upstream 块（${names}），请只粘贴一个`,
  NOT_HASHED: (method) => `该 upstream 块的负载均衡方式是 ${method}，这里只能计算 hash 指令`,
};
