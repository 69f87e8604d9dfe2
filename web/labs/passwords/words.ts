import { html } from 'lit';
import { hash, key, moved } from '#ui/terms.ts';

const en = {
  title: 'Is a hashed password safe in a leak?',
  intro:
    'Nobody has to undo a hash: an attacker hashes common passwords and looks yours up. A salt or a key spoils that ready-made table, but once it leaks too, a new table is quick to make. Only a hash that is slow on purpose makes every guess expensive.',
  tryThis:
    'Give user5 a password that is not on the attacker’s list. Then leak everything, and see which way of storing it still gives it away.',
  presets: {
    md5: '123456789 in MD5',
    salts: 'The salts leak too',
    key: 'One key leaks',
    slow: 'Make guesses slow',
  },
  password: 'Password of user5',
  passwordHint: 'Make one up. It never enters a link, a snippet or a saved image.',
  tooLong: (limit: number) => `The limit is ${limit} characters.`,
  leak: 'The attacker has',
  leaks: {
    hashes: 'the stored values',
    salts: '+ the salts',
    'one-key': '+ user5’s key',
    'all-keys': '+ every key',
  },
  iterations: 'PBKDF2 iterations',
  storedAs: 'Stored as',
  schemes: { plain: 'Plain text', md5: 'MD5', salted: 'Salted MD5', hmac: 'HMAC, own key', pbkdf2: 'PBKDF2' },
  formulas: {
    plain: 'the password itself',
    md5: 'MD5(password)',
    salted: 'salt, MD5(salt + password)',
    hmac: 'key, HMAC-SHA256(key, password)',
    pbkdf2: 'salt, PBKDF2-SHA256(password, salt)',
  },
  exposed: 'exposed',
  hidden: 'not exposed',
  oneGuess: 'One guess',
  noGuess: 'no need',
  noWebCrypto:
    'Missing: PBKDF2 comes from WebCrypto, which browsers do not offer on plain HTTP. Open this page over HTTPS or from localhost.',
  stolen: 'The stolen table',
  reverse: 'The attacker’s reverse table',
  readyMade: 'Made once with MD5, good for any site',
  rebuilt: (user: string, value: string) => `Made again for ${user}, with ${value}`,
  notRun: 'slow: not run here',
  start: (count: number) =>
    `The attacker has a list of ${count} common passwords, and tries it on each row in turn.`,
  read: (user: string, password: string) =>
    html`${user}’s password is there for anyone to read: ${key(password)}.`,
  found: (user: string, stored: string, password: string) =>
    html`${user}’s ${hash(stored)} is in the reverse table, so the password is ${key(password)}.`,
  foundAgain: (user: string, value: string, password: string) =>
    html`With ${moved(value)} in hand, the attacker hashes the list again, just for ${user}. ${key(password)} gives the stored value.`,
  slowly: (time: string) => `But trying the list on this one row takes ${time}.`,
  notListed: (user: string) =>
    html`${user}’s password is not on the list, so nothing matches. A longer list might have it.`,
  spoiled: (user: string, stored: string) =>
    html`${user}’s ${hash(stored)} matches nothing in the ready-made table, and the attacker lacks what it takes to make a new one.`,
  warning:
    'Salt or HMAC alone is not enough. Salts are stored beside the hashes and leak with them, keys can leak too, and each guess stays fast. Real systems should use Argon2id, scrypt or bcrypt, which are salted and slow on purpose.',
  billion: 'A billion guesses at one row, on this device',
  billionHint:
    'Measured here, on one core; the bars have a log scale. An attacker’s graphics cards are far faster.',
  everyValue: (user: string) => `What each way stores for ${user}`,
};

const zh: typeof en = {
  title: '口令的哈希值泄露了会怎样？',
  intro:
    '攻击者不必逆推哈希值，只要预先算出常见口令的哈希值，再反查即可。加盐或使用密钥能让现成的反查表失效，可一旦盐或密钥也泄露，很快就能重建一张表。只有故意设计得很慢的哈希函数，才能让每次猜测都代价高昂。',
  tryThis: '给 user5 换一个不在攻击者字典里的口令，再让所有信息都泄露，看看哪种存储方式仍会暴露它。',
  presets: { md5: '123456789 的 MD5', salts: '盐也泄露了', key: '泄露一个密钥', slow: '让猜测变慢' },
  password: 'user5 的口令',
  passwordHint: '请随意编一个。它不会写入链接、代码片段或保存的图片。',
  tooLong: (limit) => `不能超过 ${limit} 个字符。`,
  leak: '攻击者掌握了',
  leaks: { hashes: '存储的值', salts: '+ 盐', 'one-key': '+ user5 的密钥', 'all-keys': '+ 全部密钥' },
  iterations: 'PBKDF2 迭代次数',
  storedAs: '存储方式',
  schemes: { plain: '明文', md5: 'MD5', salted: '加盐 MD5', hmac: 'HMAC，独立密钥', pbkdf2: 'PBKDF2' },
  formulas: {
    plain: '口令本身',
    md5: 'MD5(口令)',
    salted: '盐，MD5(盐 + 口令)',
    hmac: '密钥，HMAC-SHA256(密钥, 口令)',
    pbkdf2: '盐，PBKDF2-SHA256(口令, 盐)',
  },
  exposed: '已暴露',
  hidden: '未暴露',
  oneGuess: '猜一次耗时',
  noGuess: '无需猜测',
  noWebCrypto:
    '无法演示：PBKDF2 由 WebCrypto 提供，而浏览器在普通 HTTP 页面上不开放它。请通过 HTTPS 或 localhost 打开本页。',
  stolen: '被窃取的用户表',
  reverse: '攻击者的反查表',
  readyMade: '用 MD5 预先算好，各网站通用',
  rebuilt: (user, value) => `用 ${value} 为 ${user} 重新计算`,
  notRun: '太慢，此处未计算',
  start: (count) => `攻击者有一份含 ${count} 个常见口令的字典，将逐行尝试。`,
  read: (user, password) => html`${user} 的口令一眼就能看到：${key(password)}。`,
  found: (user, stored, password) =>
    html`${user} 的 ${hash(stored)} 就在反查表中，可知口令是 ${key(password)}。`,
  foundAgain: (user, value, password) =>
    html`拿到 ${moved(value)} 后，攻击者专为 ${user} 把字典重算一遍，${key(password)} 的结果与存储的值相同。`,
  slowly: (time) => `不过，仅对这一行试完字典就需要 ${time}。`,
  notListed: (user) => html`${user} 的口令不在字典中，因此查不到；但更大的字典也许会收录它。`,
  spoiled: (user, stored) =>
    html`现成的反查表中查不到 ${user} 的 ${hash(stored)}，攻击者也缺少重建反查表所需的信息。`,
  warning:
    '只靠加盐或 HMAC 是不够的。盐与哈希值存放在一起，会一同泄露；密钥也可能泄露；而且每次猜测依然很快。实际系统应当使用 Argon2id、scrypt 或 bcrypt，它们自带盐，并且故意算得很慢。',
  billion: '在本机上，对一行猜十亿次需要多久',
  billionHint: '在本机上用单核实测，条形采用对数刻度。攻击者使用显卡，速度要快得多。',
  everyValue: (user) => `各种方式为 ${user} 存储的值`,
};

export type Words = typeof en;
export const words = { en, zh };
