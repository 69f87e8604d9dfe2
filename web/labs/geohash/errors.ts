// What the two geohash labs refuse on their own account, and the Chinese for all of the topic's errors.
import { describe } from '#lab/base';
import type { geohashMessages } from '#lab/geohash';

export const labMessages = {
  NOT_A_POINT: (got: string) =>
    `expected a latitude and a longitude, such as 39.9, 116.4 or 39°54′N 116°24′E, with dots for decimals, got ${got}`,
  SWAPPED_POINT: (first: number, second: number) =>
    `latitude comes first and runs from -90 to 90, so perhaps you mean ${second}, ${first}`,
  BAD_LATITUDE: (got: number) => `latitude runs from -90 to 90, got ${got}`,
  BAD_LONGITUDE: (got: number) => `longitude runs from -180 to 180, got ${got}`,
  NOT_JSON: (reason: string) => `this is not JSON (${reason})`,
  NOT_A_TILE_ADDRESS: () => 'expected an http or https address with {z}, {x} and {y} in it',
  NOT_A_VIEW: () => 'the view must be a latitude, a longitude and the degrees across, such as 40,116,5',
};

export const chineseErrors: typeof geohashMessages & typeof labMessages = {
  GEOHASH_LENGTH: (got) => `Geohash 应有 1 到 12 个字符，现在有 ${got} 个`,
  GEOHASH_LETTER: (position, unit) =>
    `第 ${position} 个字符是 ${describe(String.fromCharCode(unit))}，而 Geohash 只用数字和除 a、i、l、o 以外的字母`,
  LENGTHS_DIFFER: (lats, lons) => `纬度有 ${lats} 个，经度却有 ${lons} 个`,
  BOX_UPSIDE_DOWN: (south, north) => `南边界（${south}）不能大于北边界（${north}）`,
  NOT_AN_AREA: (type) => `应为 GeoJSON 的 Polygon 或 MultiPolygon（可放在要素或集合中），而不是 ${type}`,
  NO_POLYGON: () => '其中没有多边形',
  OPEN_RING: () => '每个环至少要有四个点，且首尾两点相同',
  BAD_POSITION: (lon, lat) =>
    `坐标应为 [经度, 纬度]，单位是度，分别在 ±180 和 ±90 以内，而不是 [${lon}, ${lat}]`,
  AMBIGUOUS_EDGE: (from, to) => `从经度 ${from} 到 ${to} 的边可以向东也可以向西绕行，请指定它的走向`,
  COVER_TOO_LARGE: (limit) => `覆盖所需的格子超过 ${limit} 个，请缩短编码长度或合并格子`,
  COVER_TOO_INTRICATE: () => '边界穿过的格子太多，请缩短编码长度',
  NOT_A_POINT: (got) => `应为纬度和经度，如 39.9, 116.4 或 北纬39°54′ 东经116°24′，而不是 ${got}`,
  SWAPPED_POINT: (first, second) => `纬度在前，范围是 -90 到 90；你要输入的也许是 ${second}, ${first}`,
  BAD_LATITUDE: (got) => `纬度应在 -90 到 90 之间，而不是 ${got}`,
  BAD_LONGITUDE: (got) => `经度应在 -180 到 180 之间，而不是 ${got}`,
  NOT_JSON: (reason) => `这不是 JSON（${reason}）`,
  NOT_A_TILE_ADDRESS: () => '应为 http 或 https 地址，并含有 {z}、{x} 和 {y}',
  NOT_A_VIEW: () => '视野应为纬度、经度和横跨的度数，如 40,116,5',
};
