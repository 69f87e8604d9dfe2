import { describe, expect, test } from 'vitest';
import { coverShape } from '../../../web/labs/geohash/cover.ts';
import { defaults, reconcile } from '../../../web/labs/geohash/state.ts';
import { parseTileSource } from '../../../web/labs/geohash/tiles.ts';

describe('the input that changed decides the others', () => {
  const placed = { ...defaults, cell: 'ezs42', point: '42.6, -5.6' };

  test.each([
    [defaults, { cell: 'U4PRUY' }, { cell: 'U4PRUY', precision: '6', point: '' }],
    [defaults, { point: '42.6, -5.6' }, { cell: 'ezs42' }],
    [defaults, { point: '42.6, -5.6', cell: 'ezs' }, { cell: 'ezs', precision: '3' }],
    [defaults, { precision: '3' }, { cell: 'wx4', point: '39.9683, 116.3452' }],
    [placed, { precision: '2' }, { cell: 'ez' }],
    [placed, { cell: 'ez' }, { precision: '2', point: '42.6, -5.6' }],
    [placed, { cell: 'u' }, { precision: '1', point: '' }],
    [placed, { point: '' }, { cell: 'ezs42' }],
    [{ ...placed, view: '1,2,3' }, { cell: 'u' }, { view: '' }],
    [placed, { cell: 'u', view: '1,2,3' }, { view: '1,2,3' }],
  ])('%#', (before, change, expected) => {
    expect(reconcile(before, { ...before, ...change })).toMatchObject(expected);
  });
});

test('a tile address names one host', () => {
  expect(parseTileSource(' https://{s}.tiles.test/{z}/{x}/{-y}{r}.png', '').host).toBe('tiles.test');
  expect(parseTileSource('https://maps.test@other.test/?z={z}&x={x}&y={y}', '').host).toBe('other.test');
  const wrong = [
    '',
    '/{z}/{x}/{y}',
    'data:{z}{x}{y}',
    'https://a.test/{z}/{x}',
    'https://{z}.test/{x}/{y}',
    'https://a.test/{z}/{x}/{y}/{key}',
  ];
  for (const address of wrong)
    expect(() => parseTileSource(address, '')).toRefuse('NOT_A_TILE_ADDRESS', 'tileUrl');
});

describe('GeoJSON text', () => {
  const strip = {
    type: 'Polygon',
    coordinates: JSON.parse('[[[179,10,0],[-179,10,0],[-179,11,0],[179,11,0],[179,10,0]]]'),
  };
  const cover = (text, precision = 2) => coverShape({ text, precision, options: { longEdges: 'wrap' } });

  test('may have a BOM, CRLF, blank lines and altitudes', () => {
    const saved = `\ufeff\r\n${JSON.stringify(strip, null, 2).replaceAll('\n', '  \r\n')}\r\n\r\n`;
    expect(cover(saved)).toMatchObject({ hashes: '81\nxc\n', box: { west: 179, east: 181 } });
  });

  test('is drawn coarser when its cover is large, and kept whole', () => {
    // 46 columns by 24 rows at five letters.
    const { count, hashes, drawn } = cover(JSON.stringify(strip), 6);
    expect([drawn.precision, drawn.cells.length]).toEqual([5, 46 * 24]);
    expect(hashes.length).toBe(7 * count);
    expect(count).toBeGreaterThan(30_000);
  });

  test('that is cut short or is no shape is refused', () => {
    expect(() => cover(JSON.stringify(strip).slice(0, -1))).toRefuse('NOT_JSON', 'shape');
    expect(() => cover('null')).toRefuse('INVALID_TYPE', 'shape');
    expect(() => cover('{"south":0,"west":0,"north":1,"east":1}')).toRefuse('NOT_AN_AREA', 'shape');
  });
});
