import { html } from 'lit';

type Term = unknown;

const en = {
  title: 'When a server fails, which keys have to move?',
  intro:
    'Consistent hashing puts servers and keys on one circle, and a key belongs to the first server clockwise from it. A server that comes or goes changes only its own arc, so every other key stays where it is. More points for each server, called virtual nodes, even out the arcs.',
  tryThis: 'Fail B and see who inherits all its load. Then slide the virtual nodes up, and fail B again.',
  presets: { start: 'Three servers', fail: 'B fails', add: 'D joins', virtual: '160 virtual nodes' },
  servers: 'Servers',
  serversHint: 'Give a weight as B*2 or B weight=2.',
  keys: 'Keys',
  virtualNodes: 'Virtual nodes for each server',
  failed: 'Failed servers',
  added: 'Added servers',
  changes: 'Change the servers',
  fail: (name: string) => `Fail ${name}`,
  add: (name: string) => `Add ${name}`,
  undo: 'Undo the changes',
  server: (name: string) => `Server ${name}`,
  positions: '2³² positions',
  down: 'down',
  notYet: 'not yet',
  pictureLabel: (shares: string) => `The ring and each server’s share of it: ${shares}`,
  spread: 'Spread of the load',
  spreadNote: (predicted: string) => `about ${predicted} predicted; a tick marks each fair share`,
  busiest: 'Busiest server',
  busiestNote: 'of its fair share',
  moved: 'Keys moved',
  movedNote: (moved: number, keys: number) => `${moved} of ${keys}`,
  curve: 'More virtual nodes, less spread',
  curveAxis: 'Standard deviation of load ÷ fair share',
  measured: 'measured',
  predicted: 'predicted',
  now: 'now',
  start: 'Each server is hashed onto a circle of 2³² positions, and owns the arc that ends at its point.',
  follow: (key: Term, hash: Term, point: Term, server: Term) =>
    html`hash(${key}) = ${hash}. Clockwise, the next point is ${point}, of ${server}.`,
  move: (key: Term, hash: Term, point: Term, from: Term, to: Term) =>
    html`${key} is still at ${hash}, but the next point is now ${point}: it moves from ${from} to ${to}.`,
  fails: (name: string) => `${name} fails`,
  joins: (name: string) => `${name} joins`,
  changed: (changes: string[], moved: number, keys: number) =>
    `${changes.join(', ')}. The arcs that change hands hold ${moved} of the ${keys} keys; the others stay.`,
};

const zh: typeof en = {
  title: '一台服务器宕机，哪些键需要迁移？',
  intro:
    '一致性哈希把服务器和键映射到同一个环上，每个键归顺时针方向遇到的第一台服务器。增删一台服务器只影响它自己的那段弧，其余的键原地不动。让每台服务器在环上多放几个点（虚拟节点），各段弧就更均匀。',
  tryThis: '让 B 宕机，看看它的负载全部落到了谁身上。再调大虚拟节点数，重新试一次。',
  presets: { start: '三台服务器', fail: 'B 宕机', add: 'D 加入', virtual: '160 个虚拟节点' },
  servers: '服务器',
  serversHint: '权重可写成 B*2 或 B weight=2。',
  keys: '键',
  virtualNodes: '每台服务器的虚拟节点数',
  failed: '宕机的服务器',
  added: '新增的服务器',
  changes: '变更服务器',
  fail: (name) => `让 ${name} 宕机`,
  add: (name) => `添加 ${name}`,
  undo: '撤销变更',
  server: (name) => `服务器 ${name}`,
  positions: '2³² 个位置',
  down: '宕机',
  notYet: '尚未加入',
  pictureLabel: (shares) => `哈希环及各服务器所占的比例：${shares}`,
  spread: '负载的相对标准差',
  spreadNote: (predicted) => `理论值约 ${predicted}；竖线表示应得的份额`,
  busiest: '最忙的服务器',
  busiestNote: '相对于应得的份额',
  moved: '迁移的键',
  movedNote: (moved, keys) => `${moved} / ${keys}`,
  curve: '虚拟节点越多，负载越均匀',
  curveAxis: '负载的相对标准差',
  measured: '实测值',
  predicted: '理论值',
  now: '当前',
  start: '每台服务器经哈希落在一个有 2³² 个位置的环上，负责以它为终点的那段弧。',
  follow: (key, hash, point, server) =>
    html`hash(${key}) = ${hash}。顺时针方向的下一个点是 ${point}，属于 ${server}。`,
  move: (key, hash, point, from, to) =>
    html`${key} 仍在 ${hash}，但下一个点变成了 ${point}：它从 ${from} 迁移到 ${to}。`,
  fails: (name) => `${name} 宕机`,
  joins: (name) => `${name} 加入`,
  changed: (changes, moved, keys) =>
    `${changes.join('，')}。${keys} 个键中有 ${moved} 个落在归属改变的弧上，其余的不动。`,
};

export type Words = typeof en;
export const words = { en, zh };
