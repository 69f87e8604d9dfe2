// How far a digest can be trusted, as every lab that lists digests marks it.
import type { Digest } from 'hashlab';
import { html, type TemplateResult } from 'lit';
import type { Language } from './words.ts';

const MARKS: Record<Digest['security'], Record<Language | 'tone', string>> = {
  sound: { en: 'sound', zh: '安全', tone: 'good' },
  broken: { en: 'broken for security', zh: '已不安全', tone: 'bad' },
  none: { en: 'not cryptographic', zh: '非密码学', tone: 'moved' },
};

export function securityBadge({ security }: Digest, language: Language): TemplateResult {
  return html`<span class="badge ${MARKS[security].tone}">${MARKS[security][language]}</span>`;
}
