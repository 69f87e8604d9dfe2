// The manual's Hugo recipe, built by real Hugo and opened in Chromium.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../wasm/build/chromium.mjs';
import { findProgram, installDebianPackages } from '../../wasm/build/run.mjs';
import { serveFolder } from '../../wasm/build/serve.mjs';
import { siteFolder } from '../../wasm/build/site.mjs';
import { elementSnippet } from '../../web/ui/export/snippets.ts';

const recipe = (language) =>
  new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(readFileSync('docs/embedding.md', 'utf8'))[1];

test('the recipe works, and a snippet with awkward text survives Markdown', async () => {
  if (!findProgram('hugo')) installDebianPackages('hugo');
  const folder = mkdtempSync(join(tmpdir(), 'hashlab-hugo-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const awkward = '"a" -- *b*\n\n{{< c >}} `d` </p>';
  const files = {
    'config.toml': recipe('toml'),
    'layouts/_default/single.html': '<!doctype html><meta charset="utf-8">{{ .Content }}',
    'content/post.md': `---\ntitle: Post\n---\n${recipe('markdown')}\n${elementSnippet('/hashlab/', 'hashlab-digest', { text: awkward })}\n`,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  cpSync(siteFolder, join(folder, 'static/hashlab'), { recursive: true });
  execFileSync('hugo', ['--quiet'], { cwd: folder });

  const server = await serveFolder(join(folder, 'public'));
  const browser = await launchChromium();
  onTestFinished(() => browser.close().then(server.close));
  const page = await browser.newPage();
  await page.goto(`${server.url}post/`);
  expect(await page.locator('hashlab-table .picture').textContent()).toContain('23');
  expect(await page.locator('hashlab-digest textarea').inputValue()).toBe(awkward);
});
