// An unfriendly blog on another loopback origin: a strict CSP, sweeping resets and a narrow column.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base } from './fixtures.js';

const RESETS = `
  * { margin: 0; padding: 0; box-sizing: content-box; color: lime !important; font: italic 31px/3 fantasy !important;
      letter-spacing: 3px; text-transform: uppercase; text-align: right; white-space: pre; }
  html { font-size: 62.5%; }
  button, input, textarea, svg, p, h2 { display: none !important; }
  main { width: 340px; margin: auto; }`;

export const test = base.extend({
  /** `await post('<hashlab-table></hashlab-table>')` opens a post with that body, and returns its address. */
  post: async ({ page, site }, use) => {
    const { origin } = new URL(site);
    const files = { '/resets.css': RESETS };
    const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; worker-src blob:; style-src 'self' ${origin}; frame-src ${origin}`;
    const server = createServer(({ url }, response) => {
      const type = url.endsWith('.css') ? 'text/css' : 'text/html; charset=utf-8';
      response.writeHead(200, { 'Content-Type': type, 'Content-Security-Policy': policy }).end(files[url]);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const script = `<script type="module" src="${site}embed/hashlab.js"></script>`;
    await use(async (body, { head = script, lang = 'en' } = {}) => {
      files['/post'] =
        `<!doctype html><html lang="${lang}"><link rel="stylesheet" href="/resets.css">${head}<main>${body}</main>`;
      await page.goto(`http://127.0.0.1:${server.address().port}/post`);
      return page.url();
    });
    server.close().closeAllConnections();
  },
});

export const element = (name, attributes = '') => `<hashlab-${name} ${attributes}></hashlab-${name}>`;
