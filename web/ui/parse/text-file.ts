import { createError } from '#lab/base';
import { formatBytes } from '../format.ts';
import { inputMessages } from './errors.ts';

/** A user's file as text, without its BOM. It refuses what is not UTF-8 instead of misreading it. */
export async function readTextFile(file: File, field: string, maxBytes: number): Promise<string> {
  if (file.size > maxBytes)
    throw createError(inputMessages, 'FILE_TOO_LARGE', field, file.name, formatBytes(maxBytes));
  const bytes = await file.arrayBuffer();
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 without a BOM is valid UTF-8, full of NULs.
    if (!text.includes('\0')) return text;
  } catch {}
  throw createError(inputMessages, 'NOT_UTF8', field, file.name);
}
