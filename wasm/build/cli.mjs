// The commands behind package.json's scripts. Each does its own set-up, so any works in a fresh clone.
import { compile } from './compile.mjs';
import { installPackages, root, runPackage, StepFailed } from './run.mjs';

// These import packages, so they load only after the install.
const checks = () => import('./checks.mjs');
const site = () => import('./site.mjs');
const npmPackage = () => import('./package.mjs');

const commands = {
  wasm: (modules) => compile('wasm', modules),
  site: async (labs) => (await site()).buildSite(labs),
  async dev() {
    compile('wasm');
    await (await site()).serveSources();
  },
  async start() {
    compile('wasm');
    const { buildSite, serveSite } = await site();
    await buildSite();
    await serveSite();
  },
  async package() {
    compile('wasm');
    await (await npmPackage()).buildPackage();
  },
  async build() {
    await commands.package();
    const { buildSite, buildSingleFile } = await site();
    await buildSite();
    await buildSingleFile();
  },
  'test:core': async (topics) => (await checks()).testCore(topics),
  fuzz: async (parsers) => (await checks()).fuzz(parsers),
  async test() {
    await commands.build();
    await commands['test:core']([]);
    await commands.fuzz([]);
    runPackage('vitest', ['run', '--project', 'api', '--project', 'web', '--project', 'package']);
    runPackage('playwright', ['test']);
  },
  async 'test:interop'(filters) {
    await commands.build();
    runPackage('vitest', ['run', '--project', 'interop', ...filters]);
  },
  tidy: async (filters) => (await checks()).tidy(filters),
  format: async (paths) => (await checks()).format(paths),
  async lint() {
    compile('wasm');
    await (await checks()).lint();
  },
  async bench(args) {
    const load = (file) => import(`../../tests/bench/${file}`);
    if (!args.includes('--no-compile')) compile('wasm');
    if (args.includes('--page')) {
      const labs = args.filter((arg) => !arg.startsWith('--'));
      await commands.site(labs);
      return (await load('page.mjs')).benchPage(labs);
    }
    if (!args.includes('--startup') && !args.includes('--quality'))
      return (await load('main.mjs')).bench(args);
    await (await npmPackage()).buildPackage();
    if (args.includes('--startup')) (await load('startup.mjs')).benchStartup();
    if (args.includes('--quality')) await (await load('quality/main.mjs')).quality();
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(commands, name)) throw new StepFailed(`Commands: ${Object.keys(commands).join(', ')}`);
  installPackages(root);
  await commands[name](args);
} catch (error) {
  console.error(error instanceof StepFailed ? error.message : error);
  process.exit(1);
}
