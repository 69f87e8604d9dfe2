// One nginx is both the proxy and its backends, each of which answers with its own name.
import { writeFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { Router } from 'hashlab';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readServers } from '../../web/labs/ring/servers.ts';
import { freePorts, startServer } from './local-server.js';

const seed = Date.now();
const [proxyPort, ...ports] = await freePorts(11);
// Sockets are relative to nginx's own folder.
const BACKENDS = [...ports.map((port) => `127.0.0.1:${port}`), 'unix:a.sock', 'unix:b.sock:1'];

const randomServer = fc.record({
  weight: fc.integer({ min: 1, max: 9 }),
  down: fc.nat(4).map((n) => n === 0),
});
const randomPool = fc
  .tuple(fc.shuffledSubarray(BACKENDS, { minLength: 2 }), fc.infiniteStream(randomServer))
  .map(([names, servers]) => names.map((name) => ({ name, ...servers.next().value })))
  .filter((pool) => pool.some(({ down }) => !down));
const POOLS = [
  ...fc.sample(randomPool, { numRuns: 6, seed }),
  // About a third of the keys meet 21 down servers, first beside two live ones and then beside one.
  ...[3, 2].map((count) =>
    BACKENDS.slice(0, count).map((name, i) => ({ name, weight: i ? 1 : 36, down: i === 0 })),
  ),
];
const CASES = ['nginx', 'nginx-consistent']
  .flatMap((scheme) => POOLS.map((nodes) => ({ scheme, nodes })))
  .map(({ scheme, nodes }, index) => {
    const block = `upstream pool${index} {
      hash $key${scheme === 'nginx' ? '' : ' consistent'};  # server commented-out;
      ${nodes.map(({ name, weight, down }) => `server ${name} weight=${weight}${down ? ' down' : ''};`).join('\n')}
    }`;
    return { scheme, index, block };
  });

const config = `
  daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
  http {
    access_log off;
    ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
    map $uri $key { ~^/pool\\d+/(.*)$ $1; }
    ${BACKENDS.map((name) => `server { listen ${name}; return 200 "${name}"; }`).join('\n')}
    ${CASES.map(({ block }) => block).join('\n')}
    server {
      listen 127.0.0.1:${proxyPort};
      ${CASES.map(({ index }) => `location /pool${index}/ { proxy_pass http://pool${index}; }`).join('\n')}
    }
  }`;

const agent = new Agent({ keepAlive: true });
const ask = (index, key) =>
  new Promise((resolve, reject) => {
    const path = `/pool${index}/${encodeURIComponent(key)}`;
    get({ host: '127.0.0.1', port: proxyPort, path, agent }, (response) => resolve(text(response))).on(
      'error',
      reject,
    );
  });

let stop;
beforeAll(async () => {
  stop = await startServer({
    program: 'nginx',
    debianPackage: 'nginx-light',
    prepare(folder) {
      writeFileSync(join(folder, 'nginx.conf'), config);
      return ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'];
    },
    ready: /getrlimit/,
  });
});
afterAll(async () => {
  agent.destroy();
  await stop?.();
});

test.each(CASES)(
  '$scheme agrees with nginx on fresh random keys: pool $index',
  async ({ scheme, index, block }) => {
    const router = new Router({ scheme, nodes: readServers(block, 'servers').nodes });
    const letter = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz0123456789:-_ 用户é😀');
    for (const key of [
      '',
      ...fc.sample(fc.string({ unit: letter, maxLength: 40, size: 'max' }), { numRuns: 200, seed }),
    ]) {
      const answer = await ask(index, key);
      const context = `key ${key}, seed ${seed}`;
      let route;
      try {
        route = router.route(key);
      } catch (error) {
        expect(error.code).toBe('NO_FIXED_ANSWER');
        // Round robin must come to another server.
        let other = answer;
        for (let tries = 0; other === answer && tries < 100; tries++) other = await ask(index, key);
        expect(other, context).not.toBe(answer);
        continue;
      }
      expect([answer, await ask(index, key)], context).toEqual([route, route]);
    }
  },
);
