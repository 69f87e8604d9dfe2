import { createError } from '#lab/base';
import { labMessages } from './errors.ts';

export const OPEN_STREET_MAP = {
  url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
  credit: '© OpenStreetMap contributors',
  terms: 'https://www.openstreetmap.org/copyright',
};

export interface TileSource {
  url: string;
  /** Shown to the reader, who decides whether to call it. */
  host: string;
  credit: string;
}

export function parseTileSource(address: string, credit: string): TileSource {
  const url = address.trim();
  // The host is fixed but for its first label, so that it is the one the reader was told of.
  const wellFormed = /^https?:\/\/(?:\{s\}\.)?[^/\\{?#]+\/(?:[^{]|\{(?:[zxyr]|-y)\})*$/.test(url);
  const complete = [/\{z\}/, /\{x\}/, /\{-?y\}/].every((part) => part.test(url));
  const sample = url.replace('{s}.', '');
  if (!wellFormed || !complete || !URL.canParse(sample)) {
    throw createError(labMessages, 'NOT_A_TILE_ADDRESS', 'tileUrl');
  }
  return { url, host: new URL(sample).host, credit };
}
