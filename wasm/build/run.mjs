// Runs other programs from the repository's root.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const root = resolve(import.meta.dirname, '../..');

/** A failure whose message says all: it is printed without a stack. */
export class StepFailed extends Error {}

/** Its output goes to stderr, so that a build inside `npm pack` leaves that command's own output clean. */
export function runAside(program, args, options = {}) {
  run(program, args, { stdio: ['ignore', 2, 2], ...options });
}

export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (status !== 0) throw new StepFailed(`${program} ${args.join(' ')} failed. ${error?.message ?? ''}`);
}

/** Runs a program from node_modules. */
export const runPackage = (name, args, options) => run(join(root, 'node_modules/.bin', name), args, options);

/** Installs a folder's npm packages, unless they are as new as its lock file. */
export function installPackages(folder) {
  const installed = join(folder, 'node_modules/.package-lock.json');
  const lock = join(folder, 'package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs - 5000) return;
  runAside('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run'], { cwd: folder });
}

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of the programs that is installed: names are looked up on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(isExecutable);
}

export const isRoot = process.getuid?.() === 0;

export function installDebianPackages(...names) {
  if (!isRoot || !findProgram('apt-get')) throw new StepFailed(`Install these first: ${names.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...names], { env });
}
