// Builds and serves the playground.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { buildFolder } from './compile.mjs';
import { licenceNotices } from './licences.mjs';
import { reservedHeights } from './reserved-heights.mjs';
import { root, StepFailed } from './run.mjs';
import { serveFolder } from './serve.mjs';
import { webConfig } from './vite-shared.mjs';

const sources = join(root, 'web/site');
export const siteFolder = process.env.HASHLAB_BUILD ? join(buildFolder, 'site') : join(root, 'dist/site');

/** Leaves out all other labs, for a quick build while working on a few. */
const onlyLabs = (names) => ({
  name: 'hashlab:only-labs',
  enforce: 'pre',
  load(id) {
    const name = /\/web\/labs\/([\w-]+)\/lab\.ts$/.exec(id)?.[1];
    return name && !names.includes(name) ? 'export default undefined;' : null;
  },
});

export async function buildSite(labs = []) {
  // All code goes in embed/, so that a host needs its CORS header on that one folder.
  const output = {
    entryFileNames: ({ name }) => (name === 'hashlab' ? 'embed/hashlab.js' : 'embed/[name]-[hash].js'),
    chunkFileNames: 'embed/[name]-[hash].js',
    assetFileNames: 'embed/[name]-[hash][extname]',
  };
  const input = {
    index: join(sources, 'index.html'),
    frame: join(sources, 'frame.html'),
    hashlab: join(root, 'web/embed/main.ts'),
  };
  await build(
    webConfig({
      root: sources,
      plugins: labs.length > 0 ? [onlyLabs(labs)] : [],
      build: { outDir: siteFolder, rolldownOptions: { input, output } },
    }),
  );
  writeFileSync(join(siteFolder, 'embed/hashlab.css'), reservedHeights());
  writeFileSync(join(siteFolder, 'licences.txt'), licenceNotices());
}

/** dist/hashlab.html */
export async function buildSingleFile() {
  const outDir = join(buildFolder, 'single-file');
  await build(
    webConfig({
      root: sources,
      mode: 'single-file',
      publicDir: false,
      logLevel: 'error',
      plugins: [viteSingleFile()],
      build: { outDir },
    }),
  );
  const page = readFileSync(join(outDir, 'index.html'), 'utf8');
  writeFileSync(
    join(root, 'dist/hashlab.html'),
    `${page}<!--\n${licenceNotices().replaceAll('--', '- -')}\n-->\n`,
  );
}

export async function serveSite() {
  const port = Number(process.env.PORT || 5173);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new StepFailed('PORT must be from 0 to 65535.');
  const headers = { 'Access-Control-Allow-Origin': '*' };
  const { url } = await serveFolder(siteFolder, { port, headers }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (process.env.PORT) throw new StepFailed(`Port ${port} is in use: set PORT to another.`);
    return serveFolder(siteFolder, { headers });
  });
  console.log(`\nhashlab is at ${url}\nAn example post is at ${url}post.html`);
}

/** Serves the sources, and reloads the page when they change. */
export async function serveSources() {
  const server = await createServer(
    webConfig({ root: sources, logLevel: 'info', server: { host: '127.0.0.1' } }),
  );
  (await server.listen()).printUrls();
}
