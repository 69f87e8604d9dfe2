// The notices of everything that is bundled, read from the packages themselves.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';
import { toolchain } from './toolchain.mjs';

// Data is generated from these packages, so no bundle shows them.
const packageFolders = new Set(
  ['@unicode/unicode-14.0.0', 'city-timezones'].map((name) => join(root, 'node_modules', name)),
);

export const noteBundledPackages = () => ({
  name: 'hashlab:licences',
  generateBundle(_options, bundle) {
    for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
      const folder = /^\/.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
      if (folder) packageFolders.add(folder);
    }
  },
});

const read = (...path) => readFileSync(join(...path), 'utf8').trim();

function packageNotice(folder) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  return [`${name} ${version}`, file ? read(folder, file) : `Licence: ${license}`];
}

export function licenceNotices() {
  const { prefix, emscripten } = toolchain();
  const notices = [
    ['hashlab', read(root, 'LICENSE')],
    ['Emscripten', read(emscripten, 'LICENSE')],
    ['musl', read(emscripten, 'system/lib/libc/musl/COPYRIGHT')],
    ['LLVM libc++ and compiler-rt', read(emscripten, 'system/lib/libcxx/LICENSE.TXT')],
    [
      'xxHash',
      read(prefix, 'include/xxhash.h')
        .split('*/')[0]
        .replace(/^[/ ]\* ?/gm, '')
        .trim(),
    ],
    ['Boost', 'Boost Software License 1.0: https://www.boost.org/LICENSE_1_0.txt'],
    ...[...packageFolders].sort().map(packageNotice),
  ];
  return `${notices.map(([name, text]) => `==== ${name} ====\n\n${text}`).join('\n\n\n')}\n`;
}
