import { formatCount } from '#ui/format.ts';

const en = {
  title: 'Why can nobody quietly change git history?',
  intro:
    'Git names each object by the hash of its bytes. A tree holds its files’ ids, and a commit holds the ids of its tree and its parent. So one changed letter changes the id of every later commit.',
  tryThis:
    'Give commit 3 the same file as commit 1. Their blobs and trees get the same ids, so git stores them once.',
  presets: {
    history: 'Three commits',
    oldFile: 'Change one letter of the past',
    reword: 'Reword a message',
    paste: 'Paste a commit',
  },
  file: (number: number) => `File in commit ${number}`,
  message: (number: number) => `Message of commit ${number}`,
  author: (number: number) => `Author of commit ${number}`,
  date: 'Date (Unix time and zone)',
  fileName: 'File name',
  algorithm: 'Object format',
  tree: 'Tree id',
  treeHint: 'Left empty, it is the tree under the commit.',
  parent: 'Parent ids',
  parentHint: 'Left empty, it is the commit before. Two ids make a merge.',
  pasted: 'Or paste a commit of your own',
  backToChain: 'Back to the three commits',
  objectName: (kind: string, number: number) => `${kind} ${number}`,
  was: 'changed from',
  hashedBytes: (name: string) => `The bytes that are hashed: ${name}`,
  copyHex: 'Copy as hex',
  legend: { header: 'type, length and a NUL', content: 'content', id: 'id of another object' },
  bytes: (count: number) => `${formatCount(count)} ${count === 1 ? 'byte' : 'bytes'}`,
  moreBytes: (count: number) => `Not drawn, but hashed: ${formatCount(count)} more bytes.`,
  chooseObject: 'Choose an object to see its bytes and edit its commit.',
  changed: (count: number) => `Ids changed from the first example: ${count} of 9.`,
  compareWithGit: 'Compare it with what git rev-parse prints.',
  readings: ['With one final newline, as git commit writes it', 'With the message exactly as pasted'],
  twoReadings:
    'Copying may drop or add whitespace at the ends of lines, so there are two readings. The first is the usual one; the second fits a message that was stored with no final newline.',
  badId: (digits: number) => `Expected a full id of ${digits} hex digits, or nothing.`,
  oneTree: 'A commit has one tree: give one id.',
  badAuthor: 'Expected a name and an address, such as user1 <user1@example.com>.',
  badDate: 'Expected seconds since 1970 and a zone, such as 1700000000 +0800.',
  badFileName: 'Expected a file name of up to 255 characters, with no slash, such as hello.txt.',
  pasteFaults: {
    gitLog:
      'This is the output of git log or git show, which leaves bytes out. Paste that of git cat-file commit HEAD.',
    notACommit: 'Expected the output of git cat-file commit HEAD, which starts with “tree” and a full id.',
    cutShort: 'The lines at the top are incomplete or wrapped. Paste the whole output of git cat-file.',
    notUtf8: 'This commit is not stored as UTF-8, so pasted text cannot give back its bytes.',
  },
};

const zh: typeof en = {
  title: '为什么没有人能悄悄改写 Git 历史？',
  intro:
    'Git 用对象内容的哈希值给对象命名。树对象记录各文件的 ID，提交对象记录树对象和父提交的 ID。因此只要改动一个字母，其后每个提交的 ID 都会改变。',
  tryThis: '把提交 3 的文件改成与提交 1 相同。两者的数据对象和树对象会得到相同的 ID，所以 Git 只存一份。',
  presets: {
    history: '三个提交',
    oldFile: '改动历史中的一个字母',
    reword: '修改提交说明',
    paste: '粘贴一个提交',
  },
  file: (number) => `提交 ${number} 的文件内容`,
  message: (number) => `提交 ${number} 的说明`,
  author: (number) => `提交 ${number} 的作者`,
  date: '时间（Unix 时间戳和时区）',
  fileName: '文件名',
  algorithm: '对象格式',
  tree: '树对象 ID',
  treeHint: '留空则使用该提交下方的树对象。',
  parent: '父提交 ID',
  parentHint: '留空则使用前一个提交；填两个 ID 即为合并提交。',
  pasted: '或粘贴你自己的提交',
  backToChain: '回到三个提交',
  objectName: (kind, number) => `${{ commit: '提交', tree: '树对象', blob: '数据对象' }[kind]} ${number}`,
  was: '原为',
  hashedBytes: (name) => `参与计算的字节：${name}`,
  copyHex: '复制十六进制',
  legend: { header: '类型、长度和一个 NUL', content: '内容', id: '其他对象的 ID' },
  bytes: (count) => `${formatCount(count)} 字节`,
  moreBytes: (count) => `另有 ${formatCount(count)} 字节未画出，但同样参与计算。`,
  chooseObject: '点选一个对象，可查看它的字节并编辑所属的提交。',
  changed: (count) => `与第一个示例相比，9 个 ID 中有 ${count} 个变了。`,
  compareWithGit: '可与 git rev-parse 的输出对照。',
  readings: ['末尾恰有一个换行（git commit 的写法）', '提交说明完全按粘贴的原样'],
  twoReadings:
    '复制时行尾的空白可能丢失或多出，所以有两种理解：通常是第一种；若提交说明末尾本来就没有换行，则是第二种。',
  badId: (digits) => `应为完整的 ${digits} 位十六进制 ID，或者留空。`,
  oneTree: '一个提交只有一个树对象，请只填一个 ID。',
  badAuthor: '应为姓名和邮箱，如 user1 <user1@example.com>。',
  badDate: '应为自 1970 年起的秒数和时区，如 1700000000 +0800。',
  badFileName: '应为不含斜杠、不超过 255 个字符的文件名，如 hello.txt。',
  pasteFaults: {
    gitLog: '这是 git log 或 git show 的输出，其中省略了一些字节。请粘贴 git cat-file commit HEAD 的输出。',
    notACommit: '应为 git cat-file commit HEAD 的输出，以“tree”和一个完整的 ID 开头。',
    cutShort: '开头几行不完整或被折行了，请粘贴 git cat-file 的全部输出。',
    notUtf8: '这个提交不是以 UTF-8 存储的，无法从粘贴的文字还原它的字节。',
  },
};

export type Words = typeof en;
export const words = { en, zh };
