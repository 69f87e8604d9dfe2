// A temporary folder in which real programs run.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram, installDebianPackages } from '../../wasm/build/run.mjs';

/** `programs` maps each program that the test runs to its Debian package. The folder goes when the test ends. */
export function scratchFolder(programs) {
  const absent = Object.keys(programs).filter((program) => !findProgram(program));
  if (absent.length > 0) installDebianPackages(...absent.map((program) => programs[program]));
  const path = mkdtempSync(join(tmpdir(), 'hashlab-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  // The user's own settings stay out of it.
  const env = { PATH: process.env.PATH, HOME: path, GIT_CONFIG_NOSYSTEM: '1' };
  return {
    path,
    write(name, content) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), content);
    },
    /** What the program prints, as bytes. */
    run: (program, args, options = {}) =>
      execFileSync(program, args, { cwd: path, stdio: 'pipe', ...options, env: { ...env, ...options.env } }),
  };
}
