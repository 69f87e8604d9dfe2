import { geohash } from 'hashlab';
import { formatCount } from '#ui/format.ts';

/** 4.89 km, 153 m or 3.7 cm. */
export function formatMeters(meters: number): string {
  const [unit, size] = meters >= 999.5 ? ['km', 1000] : meters >= 0.9995 ? ['m', 1] : ['cm', 0.01];
  const figure = Number((meters / size).toPrecision(3));
  return `${figure >= 1000 ? formatCount(figure) : figure}\u00a0${unit}`;
}

/** Width by height. */
export function formatCellSize(hash: string): string {
  const { widthMeters, heightMeters } = geohash.size(hash);
  const [width, height] = [widthMeters, heightMeters].map(formatMeters);
  const [figure, unit] = width.split('\u00a0');
  return `${height.endsWith(`\u00a0${unit}`) ? figure : width} × ${height}`;
}
