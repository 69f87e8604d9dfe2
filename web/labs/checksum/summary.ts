// The outcome in words. "All match" is said only when nothing at all is in doubt.
import { digests } from 'hashlab';
import { html, nothing, type TemplateResult } from 'lit';
import { formatBytes, formatDuration } from '#ui/format.ts';
import type { FileHasher } from './hasher.ts';
import type { ChecksumList } from './list.ts';
import type { Report } from './report.ts';
import type { Words } from './words.ts';

const MOST_LINES_NAMED = 5;

export function paceText({ bytes, total, ms }: NonNullable<FileHasher['pace']>, t: Words): string {
  return t.pace(
    formatBytes(bytes),
    formatBytes(total),
    formatDuration(ms),
    formatBytes((1000 * bytes) / (ms || 1)),
  );
}

/** A mismatch may only mean that the hash is of another digest with the same length. */
function otherDigestsNote({ rows, counts }: Report, t: Words): string | undefined {
  const expected = counts.mismatch > 0 && counts.match === 0 ? rows[0].expected : undefined;
  if (!expected?.guessed) return undefined;
  const others = digests.filter(
    (digest) =>
      digest.size === expected.digest.size && digest !== expected.digest && digest.security !== 'none',
  );
  return others.length > 0
    ? t.otherDigests(
        expected.digest.label,
        others.map(({ label }) => label),
      )
    : undefined;
}

export function summaryView(
  report: Report,
  lists: readonly (ChecksumList & { path?: string })[],
  t: Words,
): TemplateResult {
  const { rows, counts, missing, copies } = report;
  const matches = counts.match + counts.renamed;
  const skipping = lists.filter(({ skipped }) => skipped.length > 0);
  const allMatch = matches > 0 && matches === rows.length && missing.length === 0 && skipping.length === 0;
  const wasted = copies.reduce((sum, group) => sum + group.wasted, 0);
  const part = (tone: string, count: number, word: (count: number) => string) =>
    count > 0 ? html`<b class=${tone}>${word(count)}</b> ` : nothing;
  const notes = [
    ...skipping.map(({ skipped, path }) =>
      t.skipped(
        path,
        skipped.slice(0, MOST_LINES_NAMED).join(', ') + (skipped.length > MOST_LINES_NAMED ? '…' : ''),
      ),
    ),
    otherDigestsNote(report, t),
    lists.some(({ signed }) => signed) && t.signatureNotChecked,
  ];
  return html`
    ${part('bad', counts.mismatch, t.summary.mismatch)} ${part('bad', counts.unreadable, t.summary.unreadable)}
    ${part('good', matches, allMatch ? t.summary.all : t.summary.match)} ${part('moved', counts.unlisted, t.summary.unlisted)}
    ${part('moved', missing.length, t.summary.missing)} ${part('muted', counts.pending, t.summary.pending)}
    ${part('hash', counts.hashed, t.summary.hashed)} ${part('moved', wasted, (bytes) => t.summary.wasted(formatBytes(bytes)))}
    ${notes.filter(Boolean).join(' ')}`;
}
