// Real servers for a test: installed if missing, started on 127.0.0.1 in a folder of their own, then removed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, installDebianPackages } from '../../wasm/build/run.mjs';

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

/** `prepare(folder)` gives the arguments. Resolves, once the program has printed `ready`, to a function that stops it. */
export async function startServer({ program, debianPackage, prepare, ready }) {
  const find = () => findProgram(program, `/usr/sbin/${program}`);
  if (!find()) installDebianPackages(debianPackage);
  const folder = mkdtempSync(join(tmpdir(), `hashlab-${program}-`));
  const child = spawn(find(), prepare(folder), { cwd: folder });
  const ended = once(child, 'close').finally(() => rmSync(folder, { recursive: true }));
  await new Promise((resolve, reject) => {
    let log = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        log += text;
        if (ready.test(log)) resolve();
      });
    }
    ended.then(() => reject(new Error(`${program} ended:\n${log}`)), reject);
  });
  return () => {
    child.kill();
    return ended;
  };
}
