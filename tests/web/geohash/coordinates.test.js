import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePoint } from '../../../web/labs/geohash/coordinates.ts';

const read = (text) => parsePoint(text, 'point');

test.each([
  '39.9, 116.4',
  '39.9 116.4',
  '\ufeff 39.9,116.4 \r\n',
  '39.9\t116.4',
  '(39.9; 116.4)',
  '３９．９，１１６．４',
  '39。9、116。4',
  '+39.9°, +116.4°',
  '39.9°N 116.4°E',
  '39.9n116.4e',
  'N39.9 E116.4',
  '116.4 E, 39.9 N',
  '39.9 north, 116.4 east',
  `39°54'N 116°24'E`,
  '39°54′00″ 116°24′00″',
  "39º 54’ 0'' N / 116º 24’ 0'' E",
  '39 54 0 N 116 24 0 E',
  '北纬39度54分，东经116度24分',
  '东经116.4 北纬39.9',
  '经度：116.4，纬度：39.9',
  '{"lng": 116.4, "lat": 39.9}',
  'geo:39.9,116.4',
])('%j is 39.9, 116.4', (text) => {
  expect(read(text)).toEqual({ lat: expect.closeTo(39.9, 12), lon: expect.closeTo(116.4, 12) });
});

test('south and west are negative, minutes and all', () => {
  for (const text of ['0°30′S 70°15′W', '−0°30′, −70°15′', '南纬0.5 西经70.25', 'lat=-.5 lon=-70.25']) {
    expect(read(text)).toEqual({ lat: -0.5, lon: -70.25 });
  }
});

test.each([
  '',
  '39.9',
  '39.9,',
  '1, 2, 3',
  '39,9 116,4',
  '39,9 16',
  '39.9.116.4',
  '39.9N 116.4N',
  '-39.9S 116.4E',
  '39°60′N 116°E',
  '39.5°30′N 116°E',
  '39°30″N 116°E',
  '1e5, 2',
  '0x10, 5',
  'NaN, NaN',
  'Beijing',
  '1 '.repeat(100_000),
])('%# is refused', (text) => {
  expect(() => read(text)).toRefuse('NOT_A_POINT', 'point');
});

test('a point out of range is refused with its likely cause', () => {
  expect(() => read('116.4, 39.9')).toThrow('perhaps you mean 39.9, 116.4');
  expect(() => read('91N 0E')).toRefuse('BAD_LATITUDE', 'point');
  expect(() => read('91, 116')).toRefuse('BAD_LATITUDE', 'point');
  expect(() => read('0, 181')).toRefuse('BAD_LONGITUDE', 'point');
});

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const separators = fc.constantFrom(',', ', ', ' ', '，', '; ', '\t', '\n');

test('any printed pair of numbers comes back exactly', () => {
  const degrees = (limit) => fc.double({ min: -limit, max: limit, noNaN: true }).map((value) => value + 0);
  fc.assert(
    fc.property(degrees(90), degrees(180), separators, fc.boolean(), (lat, lon, separator, wide) => {
      const text = `${lat}${separator}${lon}`;
      expect(read(wide ? fullWidth(text) : text)).toEqual({ lat, lon });
    }),
    { numRuns: 1000 },
  );
});

test('degrees, minutes and seconds come back, with letters on either side and axes in either order', () => {
  const angle = (limit, letters) =>
    fc.tuple(
      fc.nat(limit - 1),
      fc.nat(59),
      fc.nat(5999).map((hundredths) => hundredths / 100),
      fc.constantFrom(...letters),
    );
  const units = fc.constantFrom(['°', '′', '″'], ['° ', "' ", '"'], ['度', '分', '秒'], [' ', ' ', ' ']);
  const value = ([d, m, s, letter]) =>
    expect.closeTo(('SW'.includes(letter) ? -1 : 1) * (d + m / 60 + s / 3600), 11);
  fc.assert(
    fc.property(
      angle(90, 'NS'),
      angle(180, 'EW'),
      units,
      separators,
      fc.boolean(),
      fc.boolean(),
      (lat, lon, unit, separator, before, swap) => {
        const write = ([d, m, s, letter]) => {
          const figures = d + unit[0] + m + unit[1] + s + unit[2];
          return before ? letter + figures : figures + letter;
        };
        const text = (swap ? [lon, lat] : [lat, lon]).map(write).join(separator);
        expect(read(text)).toEqual({ lat: value(lat), lon: value(lon) });
      },
    ),
    { numRuns: 1000 },
  );
});

test('any text gives a point on Earth or an error for its field', () => {
  const pieces = fc.constantFrom(...`0 7 45 181 . , - + ° ' " N s E w e- ( ) lat 北纬 😀`.split(' '), ' ');
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 8 }), (text) => {
      let outcome;
      try {
        const { lat, lon } = read(text);
        outcome = Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
      } catch (error) {
        outcome = error.name === 'HashlabError' && error.argument === 'point';
      }
      expect(outcome).toBe(true);
    }),
    { numRuns: 5000 },
  );
});
