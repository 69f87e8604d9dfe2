import { formatCount } from '#ui/format.ts';

const MOST_NAMED = 8;
const named = (pieces: number[], comma: string) =>
  pieces.slice(0, MOST_NAMED).join(comma) + (pieces.length > MOST_NAMED ? '…' : '');

const en = {
  title: 'Which piece of the download is broken?',
  intro:
    'Cut a file into pieces and hash each one. A hash list has to compare them all to find a bad piece. A Merkle tree hashes them in pairs up to one root, so each comparison can clear half of what is left.',
  tryThis:
    'Corrupt more and more pieces. How many does it take before the tree needs more comparisons than the list?',
  presets: {
    find: 'Find a bad piece',
    many: '256 pieces',
    proof: 'Prove one piece',
    forged: 'A forged piece',
  },
  text: 'Text to split',
  pieceSize: 'Bytes in a piece',
  show: 'Show',
  shows: { search: 'The search', proof: 'A proof' },
  corrupt: 'Corrupt pieces',
  corruptHint: 'Each gets one bit flipped.',
  piece: 'Piece to prove',
  dropFile: 'To split a file instead, drop it here, or',
  backToText: 'Back to the text',
  fileNotShared: 'Your file stays on this device, so the text stands in for it.',
  pieces: 'Pieces',
  pieceCount: (count: number) => `${formatCount(count)} ${count === 1 ? 'piece' : 'pieces'}`,
  morePieces: (count: number) => `and ${formatCount(count)} more`,
  pressToCorrupt: 'Press one to corrupt or repair it.',
  pressToProve: 'Press one to see its proof.',
  tree: 'Merkle tree',
  treeHint: 'Each hash is the SHA-256 of the two under it.',
  treeLabel: (count: number) => `A Merkle tree with ${count} leaves`,
  onePath: 'The tree is too wide to draw whole. This is one path down it, with the pieces under each hash.',
  list: 'Hash list',
  listHint: 'One SHA-1 for each piece, under one root hash.',
  listLabel: (count: number) => `A list of ${count} hashes`,
  comparisons: (count: string) => `${count} ${count === '1' ? 'comparison' : 'comparisons'}`,
  legend: { computed: 'worked out by the receiver', proof: 'given in the proof' },
  searchStart:
    'The receiver hashes what arrived, and compares with the sender’s hashes, starting at the root.',
  range: (first: number, last: number) =>
    first === last ? `Piece ${first}: ` : `Pieces ${first} to ${last}: `,
  intact: ', the sender’s hash. Nothing is wrong here.',
  goDown: ', the sender’s hash. Look at both halves.',
  corruptPiece: ', the sender’s hash. This piece is corrupt.',
  found: (pieces: number[], tree: number, list: number) =>
    `Found ${pieces.length === 1 ? 'piece' : 'pieces'} ${named(pieces, ', ')}. Comparisons needed: ${formatCount(tree)} in the tree, ${formatCount(list)} in the list.`,
  proofStart: (piece: number) =>
    `The receiver has piece ${piece} and the root, and none of the other pieces.`,
  pieceName: (piece: number) => `piece ${piece}`,
  joinWith: (number: number) => `Join hash ${number} of the proof:`,
  proofHolds: (piece: number, length: number, size: number) =>
    `, the trusted root. Piece ${piece} is genuine. Hashes needed: ${length}, where a list needs all ${formatCount(size)}.`,
  proofFails: (piece: number) => `, the trusted root. Piece ${piece} is not what was sent.`,
  treeRoot: 'The sender’s Merkle root (RFC 6962)',
  listRoot: 'The sender’s root hash of the list (SHA-1 of the piece hashes, joined)',
  proofOf: (piece: number) => `Proof of piece ${piece}, from the bottom up`,
  noProof: 'Empty: the only leaf is the root.',
  allHashes: 'The sender’s piece hashes',
  asTorrent: 'These are the hashes in a torrent with this piece size.',
  copyAll: (count: number) => `Copy all ${formatCount(count)}`,
  empty: 'There is nothing to split: give at least one byte.',
  tooManyPieces: (limit: number) =>
    `This makes over ${formatCount(limit)} pieces. Choose larger ones, such as 256 KiB.`,
  tooManyCorrupt: (limit: number) => `Corrupt at most ${limit} pieces.`,
};

const zh: typeof en = {
  title: '下载的文件坏在哪一块？',
  intro:
    '把文件切成若干块，分别计算哈希值。哈希列表要逐一比较才能找出坏块；默克尔树则把哈希值两两合并，直到得到一个根，每次比较都能排除剩余部分的一半。',
  tryThis: '逐个增加损坏的块。坏到多少块时，树的比较次数会超过列表？',
  presets: { find: '找出坏块', many: '256 块', proof: '证明一个块', forged: '伪造的块' },
  text: '要分块的文本',
  pieceSize: '每块字节数',
  show: '演示',
  shows: { search: '查找坏块', proof: '默克尔证明' },
  corrupt: '损坏的块',
  corruptHint: '每块翻转一个二进制位。',
  piece: '要证明的块',
  dropFile: '也可以把文件拖到这里分块，或',
  backToText: '改回文本',
  fileNotShared: '文件不会离开本机，分享时以文本代替。',
  pieces: '数据块',
  pieceCount: (count) => `共 ${formatCount(count)} 块`,
  morePieces: (count) => `另有 ${formatCount(count)} 块`,
  pressToCorrupt: '点击一块，可将它损坏或修复。',
  pressToProve: '点击一块，查看它的证明。',
  tree: '默克尔树',
  treeHint: '每个结点是左右孩子拼接后的 SHA-256。',
  treeLabel: (count) => `有 ${count} 个叶结点的默克尔树`,
  onePath: '整棵树太宽，这里只画出一条路径；数字是各结点覆盖的块。',
  list: '哈希列表',
  listHint: '各块的 SHA-1 合成根哈希。',
  listLabel: (count) => `含 ${count} 个哈希值的列表`,
  comparisons: (count) => `比较 ${count} 次`,
  legend: { computed: '接收方自己算出', proof: '证明中给出' },
  searchStart: '接收方计算所收数据的哈希值，从根开始与发送方的比较。',
  range: (first, last) => (first === last ? `第 ${first} 块：` : `第 ${first} 至 ${last} 块：`),
  intact: '，与发送方一致，这部分完好。',
  goDown: '，与发送方不一致，继续比较左右子树。',
  corruptPiece: '，与发送方不一致，这一块已损坏。',
  found: (pieces, tree, list) =>
    `找到坏块 ${named(pieces, '、')}。默克尔树比较了 ${formatCount(tree)} 次，哈希列表比较了 ${formatCount(list)} 次。`,
  proofStart: (piece) => `接收方只有第 ${piece} 块和根哈希，没有其他的块。`,
  pieceName: (piece) => `第 ${piece} 块`,
  joinWith: (number) => `与证明中的第 ${number} 个哈希值合并：`,
  proofHolds: (piece, length, size) =>
    `，与可信的根一致，第 ${piece} 块未被篡改。证明只用了 ${length} 个哈希值，而列表需要全部 ${formatCount(size)} 个。`,
  proofFails: (piece) => `，与可信的根不一致，第 ${piece} 块不是发送方的原数据。`,
  treeRoot: '发送方的默克尔根（RFC 6962）',
  listRoot: '发送方列表的根哈希（各块哈希值拼接后的 SHA-1）',
  proofOf: (piece) => `第 ${piece} 块的证明（自下而上）`,
  noProof: '为空：唯一的叶结点就是根。',
  allHashes: '发送方各块的哈希值',
  asTorrent: '分块大小相同的种子文件中存放的就是这些哈希值。',
  copyAll: (count) => `复制全部 ${formatCount(count)} 个`,
  empty: '没有可分块的内容，至少需要一个字节。',
  tooManyPieces: (limit) => `块数超过了 ${formatCount(limit)}，请改用更大的块，如 256 KiB。`,
  tooManyCorrupt: (limit) => `最多损坏 ${limit} 块。`,
};

export const chineseErrors = {
  SHORT_READ: (expected: number, got: number) => `文件应有 ${expected} 字节，却只读到 ${got} 字节`,
};

export type Words = typeof en;
export const words = { en, zh };
