import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runExample } from '../support/examples.js';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

for (const page of pages) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)];
  for (const [index, [, source]] of blocks.entries()) {
    test.concurrent(`${page}, example ${index + 1}`, () => runExample(source));
  }
}

test('an example that states a wrong result fails', async () => {
  await expect(runExample("import { md5 } from 'hashlab';\nmd5('a'); // => '00'")).rejects.toThrow(
    'AssertionError',
  );
});
