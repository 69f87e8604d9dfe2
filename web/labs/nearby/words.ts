import type { GeoBox } from 'hashlab';
import { html } from 'lit';
import { formatCount } from '#ui/format.ts';

const en = {
  title: 'Who is near me?',
  intro:
    'Sort people by geohash, and everyone in a cell sits in one range of rows. But someone a few steps away may be over the border, under another hash. So a search reads your cell and the eight around it, and measures the distance to those people only.',
  tryThis:
    'Drag the blue point to a corner of its cell. One cell then misses about three neighbours in four; nine cells miss none.',
  presets: {
    border: 'Near a border',
    middle: 'In the middle',
    small: 'Cells too small',
    large: 'Cells too large',
  },
  radius: 'Search radius',
  precision: 'Geohash length',
  point: 'My latitude, longitude',
  people: 'People in town',
  searches: { own: 'My cell only', nine: 'Nine cells', scan: 'Full scan' },
  planHelp: 'drag, or use the arrow keys, to move',
  found: (found: number, all: number) => `found ${found} of ${all}`,
  missed: (count: number) => `✕ missed ${count}`,
  rowsRead: (ranges: number) =>
    `The table, sorted by geohash: ${ranges === 1 ? 'one range' : `${ranges} ranges`} read.`,
  legend: {
    me: 'me (drag)',
    found: 'found',
    missed: 'near, but missed',
    examined: 'examined, too far',
    unread: 'never read',
  },
  examined: 'People examined',
  noneMissed: (mine: unknown) =>
    html`Everyone within reach is in your own cell, ${mine}. This time one cell is enough, but only by luck. `,
  missedOne: (mine: unknown, distance: unknown, theirs: unknown) =>
    html`You are in ${mine}. Someone only ${distance} away is in ${theirs}, so a search of your cell misses them. `,
  nineFind: (examined: string, all: string) =>
    `Nine cells find everyone, and examine ${examined} people of ${all}.`,
  nineMiss: (count: number, size: string) =>
    `Even nine cells miss ${count}: the radius is larger than a cell (${size}). Use a shorter hash.`,
  privacyTitle: 'A shorter prefix hides where you are',
  privacy:
    'Share only the start of your hash, and others learn the cell but not your place in it. It hides you only if the cell holds other people too.',
  hiddenAmong: (others: number) =>
    others === 0 ? 'only you' : `you and ${formatCount(others)} ${others === 1 ? 'other' : 'others'}`,
  outOfTown: ({ south, west, north, east }: GeoBox) =>
    `This town lies between latitudes ${south} and ${north}, and longitudes ${west} and ${east}.`,
};

const zh: typeof en = {
  title: '附近的人是怎么找到的？',
  intro:
    '把所有人按 Geohash 排序，同一格子里的人就排在连续的一段。可是几步之外的人也可能在边界另一侧，编码与你不同。所以要查询自己的格子和周围八个格子，再只对这些人计算距离。',
  tryThis: '把蓝点拖到格子的一角：只查一个格子会漏掉约四分之三的人，查九个格子则一个不漏。',
  presets: { border: '靠近边界', middle: '位于格子中央', small: '格子太小', large: '格子太大' },
  radius: '搜索半径',
  precision: '编码长度',
  point: '我的纬度，经度',
  people: '总人数',
  searches: { own: '只查本格', nine: '查九宫格', scan: '全表扫描' },
  planHelp: '拖动或按方向键来移动位置',
  found: (found, all) => `找到 ${found} / ${all} 人`,
  missed: (count) => `✕ 漏掉 ${count} 人`,
  rowsRead: (ranges) => `按 Geohash 排序的表：读取了 ${ranges} 段。`,
  legend: {
    me: '我（可拖动）',
    found: '找到',
    missed: '在附近却漏掉',
    examined: '检查过，太远',
    unread: '未读取',
  },
  examined: '检查的人数',
  noneMissed: (mine) => html`半径内的人都在你所在的格子 ${mine} 里。这次查一个格子就够了，但只是碰巧。`,
  missedOne: (mine, distance, theirs) =>
    html`你在 ${mine}。有人离你只有 ${distance}，却在 ${theirs}，只查本格就会漏掉。`,
  nineFind: (examined, all) => `查九宫格能全部找到，且只需检查 ${all} 人中的 ${examined} 人。`,
  nineMiss: (count, size) => `九宫格也漏掉了 ${count} 人：半径比格子（${size}）还大，应改用更短的编码。`,
  privacyTitle: '较短的前缀可以隐藏确切位置',
  privacy:
    '只公开编码的前几位，别人就只知道你在哪个格子，而不知道具体位置。不过，格子里还有其他人时才藏得住。',
  hiddenAmong: (others) => (others === 0 ? '只有你' : `你和另外 ${formatCount(others)} 人`),
  outOfTown: ({ south, west, north, east }) =>
    `这座城的范围是纬度 ${south} 到 ${north}、经度 ${west} 到 ${east}。`,
};

export type Words = typeof en;
export const words = { en, zh };
