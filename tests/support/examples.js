import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { root } from '../../wasm/build/run.mjs';

const CLAIM = /^(\s*)(?:((?:const|let) (\w+) = )?(.+?)); +\/\/ => (.+)$/gm;

/** Runs an example against the built package. A line that ends in `; // => value` must give that value. */
export async function runExample(source) {
  const checked = source.replace(CLAIM, (_line, indent, declaration, name, expression, value) =>
    declaration
      ? `${indent}${declaration}${expression}; assertStatedResult(${name}, (${value}\n));`
      : `${indent}assertStatedResult((${expression}), (${value}\n));`,
  );
  // Inside the repository, the name `hashlab` resolves through the package's own exports.
  const running = promisify(execFile)(process.execPath, ['--input-type=module'], { cwd: root });
  running.child.stdin.end(`import { deepStrictEqual as assertStatedResult } from 'node:assert';\n${checked}`);
  await running;
}
