// Figures as the labs print them. Both languages write digits alike.
const figures = (number: number, significant = 3) => String(Number(number.toPrecision(significant)));

/** 1,234,567 */
export const formatCount = (count: number): string =>
  String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');

function scaled(number: number, units: string[]): string {
  const rounded = Number(figures(number));
  const power = Math.max(0, Math.min(units.length - 1, Math.floor(Math.log10(Math.abs(rounded)) / 3)));
  return figures(rounded / 1000 ** power) + units[power];
}

/** 1.23M */
export const formatShort = (number: number): string => scaled(number, ['', 'k', 'M', 'B', 'T']);

/** 1.23 MB, in powers of 1,000. */
export const formatBytes = (bytes: number): string =>
  scaled(bytes, [' B', ' kB', ' MB', ' GB', ' TB', ' PB']);

/** 1.23 ms */
export const formatDuration = (ms: number): string => scaled(ms * 1e6, [' ns', ' µs', ' ms', ' s']);

/** 12.3% from 0.123. */
export const formatPercent = (share: number, significant = 3): string =>
  `${figures(share * 100, significant)}%`;

/** A value as JavaScript source, safe inside a comment and inside a script element. */
export function literal(value: unknown): string {
  if (typeof value === 'bigint') return `0x${value.toString(16)}n`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'object' && value !== null) {
    const member = ([name, item]: [string, unknown]) =>
      `${/^[a-z]\w*$/i.test(name) ? name : `[${literal(name)}]`}: ${literal(item)}`;
    return `{ ${Object.entries(value).map(member).join(', ')} }`;
  }
  if (typeof value !== 'string') return String(value);
  const escaped = JSON.stringify(value)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)
    .replace(
      /<(?=[/!])|[\u2028\u2029\ufeff]/g,
      (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return `'${escaped}'`;
}
