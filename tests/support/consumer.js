// A project outside the checkout that has installed the package, as a user would.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../wasm/build/run.mjs';

export class Consumer {
  folder = mkdtempSync(join(tmpdir(), 'hashlab-consumer-'));

  /** Installs from the given source, or else from a tarball of what is built. */
  install(source = this.pack()) {
    this.write('package.json', '{ "private": true }');
    this.run('npm', ['install', '--no-audit', '--no-fund', source]);
    copyFileSync(new URL('./smoke.cjs', import.meta.url), this.path('smoke.cjs'));
  }

  pack() {
    const [{ filename }] = JSON.parse(this.run('npm', ['pack', root, '--ignore-scripts', '--json']));
    this.tarball = this.path(filename);
    return this.tarball;
  }

  path(name) {
    return join(this.folder, name);
  }

  write(name, text) {
    writeFileSync(this.path(name), text);
    return this.path(name);
  }

  run(program, args, env = {}) {
    try {
      return execFileSync(program, args, {
        cwd: this.folder,
        encoding: 'utf8',
        stdio: 'pipe',
        env: { ...process.env, ...env },
      });
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}

/** The start of a module that leaves the smoke test's report in `report`. */
export const SMOKE =
  "import * as hashlab from 'hashlab'; import smoke from './smoke.cjs'; const report = smoke(hashlab);";
export const PASSED = 'every answer is right';
