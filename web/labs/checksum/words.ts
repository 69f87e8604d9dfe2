import { formatCount } from '#ui/format.ts';

const files = (count: number) => `${formatCount(count)} ${count === 1 ? 'file' : 'files'}`;
const are = (count: number) => (count === 1 ? 'is' : 'are');

const en = {
  title: 'Is this the file that was published?',
  intro:
    'A publisher lists the hash of each file. If your copy has the same SHA-256, it has the same bytes; if one byte differs, the hash is wholly different. Your files are read on this device and never leave it.',
  tryThis:
    'Drop a download together with its SHA256SUMS file, or a folder of photos to find the copies in it.',
  presets: { altered: 'One byte was changed', intact: 'A good download', copies: 'Copies under other names' },
  dropFiles: 'Drop files or a folder here, or',
  dropList: 'Drop a checksum list here, or',
  list: 'Expected hash, or a checksum list',
  listPlaceholder: 'paste one to compare',
  usingList: (names: string) => `Checking against ${names}`,
  ignoreList: 'Treat the list as an ordinary file',
  files: 'Files',
  algorithm: 'Algorithm',
  algorithmHint: 'For the saved list, and for pasted hashes of its length.',
  save: (name: string) => `Save ${name}`,
  clear: 'Clear all',
  sampleNote: 'Example files. Each bar is one hex digit of a hash.',
  noFiles: 'No files yet. Drop some above.',
  expected: 'Expected',
  verdicts: {
    match: 'matches',
    renamed: 'matches under another name',
    mismatch: 'does not match',
    unreadable: 'could not be read',
    unlisted: 'not in the list',
    pending: 'not hashed yet',
    hashed: 'hashed',
  },
  listedAs: (name: string) => `The list calls it ${name}`,
  unreadableHint: 'It may have been moved, changed or locked since you chose it. Drop it again.',
  missing: (count: number) => `Listed, but not here: ${formatCount(count)}`,
  sameContent: (count: number, size: string) => `${files(count)} with the same content, ${size} each`,
  wasted: (size: string) => `${size} wasted`,
  more: (count: number) => `and ${formatCount(count)} more`,
  showMore: 'Show more',
  pace: (done: string, total: string, time: string, rate: string) =>
    `Read ${done} of ${total} in ${time}, at ${rate}/s.`,
  summary: {
    all: (count: number) => (count === 1 ? 'The file matches.' : `All ${files(count)} match.`),
    match: (count: number) => `${files(count)} ${count === 1 ? 'matches' : 'match'}.`,
    mismatch: (count: number) => `${files(count)} ${count === 1 ? 'does' : 'do'} not match.`,
    unreadable: (count: number) => `${files(count)} could not be read.`,
    unlisted: (count: number) => `${files(count)} ${are(count)} not in the list.`,
    missing: (count: number) => `${files(count)} in the list ${are(count)} not here.`,
    pending: (count: number) => `${files(count)} ${are(count)} not hashed yet.`,
    hashed: (count: number) => `${files(count)} hashed, with nothing to compare with.`,
    wasted: (size: string) => `Copies waste ${size}.`,
  },
  skipped: (name: string | undefined, lines: string) =>
    `These lines of ${name ?? 'the list'} were not used: ${lines}.`,
  otherDigests: (taken: string, others: string[]) =>
    `The hash was taken to be ${taken}. If it is ${others.join(' or ')}, choose that algorithm below.`,
  signatureNotChecked: 'The PGP signature is not checked here: use gpg --verify for that.',
  nothingChecked: 'Nothing was checked.',
  noUsableLine: (name: string | undefined) =>
    `No line of ${name ?? 'this'} is a checksum. Expected a whole hash in hex, or lines such as “hash  name” or “SHA256 (name) = hash”.`,
  tooManyFiles: (limit: number) => `The limit is ${files(limit)}. Choose a smaller folder.`,
  cannotSave: (path: string) => `The list was not saved, since ${path} could not be read.`,
  filesNotShared: 'Your files, and lists that came as files, stay on this device.',
};

const zh: typeof en = {
  title: '这个文件和发布的一模一样吗？',
  intro:
    '发布者会公布每个文件的哈希值。你手里的文件若 SHA-256 相同，内容就相同；哪怕只差一个字节，哈希值也会完全不同。文件只在本机读取，不会上传。',
  tryThis: '把下载的文件连同它的 SHA256SUMS 一起拖进来；或者拖入一个照片文件夹，找出其中重复的文件。',
  presets: { altered: '被改动了一个字节', intact: '完好的下载', copies: '改了名的副本' },
  dropFiles: '把文件或文件夹拖到这里，或',
  dropList: '把校验和列表拖到这里，或',
  list: '预期的哈希值或校验和列表',
  listPlaceholder: '粘贴到这里比对',
  usingList: (names) => `正在对照 ${names} 校验`,
  ignoreList: '把列表当作普通文件',
  files: '文件',
  algorithm: '算法',
  algorithmHint: '用于保存的列表，以及长度相符的哈希值。',
  save: (name) => `保存 ${name}`,
  clear: '全部清除',
  sampleNote: '以下是示例文件。每根竖条代表哈希值的一个十六进制数字。',
  noFiles: '还没有文件，请拖到上方。',
  expected: '预期值',
  verdicts: {
    match: '一致',
    renamed: '内容一致，文件名不同',
    mismatch: '不一致',
    unreadable: '无法读取',
    unlisted: '不在列表中',
    pending: '尚未计算',
    hashed: '已计算',
  },
  listedAs: (name) => `列表中的名字是 ${name}`,
  unreadableHint: '选中之后，它可能被移动、修改或锁定了，请重新拖入。',
  missing: (count) => `列表中有、但未提供的文件：${formatCount(count)} 个`,
  sameContent: (count, size) => `${formatCount(count)} 个文件内容相同，每个 ${size}`,
  wasted: (size) => `多占 ${size}`,
  more: (count) => `另有 ${formatCount(count)} 个`,
  showMore: '显示更多',
  pace: (done, total, time, rate) => `已读取 ${done}，共 ${total}；用时 ${time}，速度 ${rate}/s。`,
  summary: {
    all: (count) => (count === 1 ? '文件校验一致。' : `${formatCount(count)} 个文件全部一致。`),
    match: (count) => `${formatCount(count)} 个文件一致。`,
    mismatch: (count) => `${formatCount(count)} 个文件不一致。`,
    unreadable: (count) => `${formatCount(count)} 个文件无法读取。`,
    unlisted: (count) => `${formatCount(count)} 个文件不在列表中。`,
    missing: (count) => `列表中有 ${formatCount(count)} 个文件未提供。`,
    pending: (count) => `${formatCount(count)} 个文件尚未计算。`,
    hashed: (count) => `已计算 ${formatCount(count)} 个文件，没有可比对的预期值。`,
    wasted: (size) => `重复文件多占了 ${size}。`,
  },
  skipped: (name, lines) => `${name ? `${name} ` : '列表'}的第 ${lines} 行未被采用。`,
  otherDigests: (taken, others) =>
    `这里按 ${taken} 比对；如果预期值是 ${others.join(' 或 ')}，请在下方改选算法。`,
  signatureNotChecked: '这里不验证 PGP 签名，请另用 gpg --verify 验证。',
  nothingChecked: '未做任何校验。',
  noUsableLine: (name) =>
    `${name ? `${name} 中` : ''}没有一行是校验和。应为完整的十六进制哈希值，或形如“哈希值  文件名”“SHA256 (文件名) = 哈希值”的行。`,
  tooManyFiles: (limit) => `最多 ${formatCount(limit)} 个文件，请选择小一些的文件夹。`,
  cannotSave: (path) => `无法读取 ${path}，因此没有保存列表。`,
  filesNotShared: '你的文件和以文件形式提供的列表都不会离开本机。',
};

export type Words = typeof en;
export const words = { en, zh };
