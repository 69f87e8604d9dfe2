// Share links: `#/<lab>?v=1&<input>=<text>&step=<n>`. They name every input, so a later default cannot change them.
const VERSION = '1';

export interface Link {
  lab: string;
  /** By property name. Absent where the address names only the lab. */
  inputs?: Record<string, string>;
  /** The link was made by a later release, so its inputs are not applied. */
  tooNew?: boolean;
}

export function writeLink(lab: string, inputs: Record<string, string>): string {
  return `#/${lab}?${new URLSearchParams({ v: VERSION, ...inputs })}`;
}

export function readLink(fragment: string): Link {
  const [, lab = '', query] = /^#\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(fragment) ?? [];
  if (!query) return { lab };
  const { v = VERSION, ...inputs } = Object.fromEntries(new URLSearchParams(query));
  return v === VERSION ? { lab, inputs } : { lab, tooNew: true };
}
