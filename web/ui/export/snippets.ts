// The three ways to put a lab in a post, as HTML.
import { attributeName } from '../attributes.ts';

// Beyond HTML's own signs: a blank line ends a Markdown HTML block, and braces and brackets start template tags.
const escaped = (text: string) =>
  text.replace(/[&<>"'`{}[\]\p{Cc}\u2028\u2029]/gu, (sign) => `&#${sign.charCodeAt(0)};`);

export function elementSnippet(folder: string, tag: string, inputs: Record<string, string>): string {
  const attributes = Object.entries(inputs).map(
    ([name, value]) => ` ${attributeName(name)}="${escaped(value)}"`,
  );
  return `<script type="module" src="${escaped(folder)}embed/hashlab.js"></script>\n<${tag}${attributes.join('')}></${tag}>`;
}

export function iframeSnippet(folder: string, fragment: string, title: string, height: number): string {
  const source = escaped(`${folder}frame.html${fragment}`);
  return [
    `<iframe src="${source}" title="${escaped(title)}" width="100%" height="${height}" frameborder="0" loading="lazy" allow="clipboard-write"></iframe>`,
    `<script async src="${escaped(folder)}embed/fit.js"></script>`,
  ].join('\n');
}

export function imageSnippet(link: string, file: string, title: string): string {
  return `<a href="${escaped(link)}"><img src="${escaped(file)}" alt="${escaped(title)}"></a>`;
}
