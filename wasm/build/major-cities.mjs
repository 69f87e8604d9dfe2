// Cuts city-timezones' 1.9 MB of data down to the names and places of large cities, at build time.
import { createRequire } from 'node:module';

const NAME = 'virtual:major-cities';
const MIN_POPULATION = 400_000;

/** The module's default export is `[name, lat, lon][]`, largest city first. */
export function majorCities() {
  return {
    name: 'hashlab:major-cities',
    resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
    load(id) {
      if (id !== `\0${NAME}`) return null;
      const cities = createRequire(import.meta.url)('city-timezones')
        .cityMapping.filter(({ pop }) => pop >= MIN_POPULATION)
        .sort((a, b) => b.pop - a.pop)
        .map(({ city, lat, lng }) => [city, Number(lat.toFixed(3)), Number(lng.toFixed(3))]);
      return `export default ${JSON.stringify(cities)};`;
    },
  };
}
