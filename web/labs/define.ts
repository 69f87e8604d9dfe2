import { defineLabElement, type Home, type LabLoader } from '#ui/host.ts';

const loaders = import.meta.glob('./*/lab.ts') as Record<string, LabLoader>;

export function defineLabs(home: Home): void {
  for (const [path, load] of Object.entries(loaders))
    defineLabElement(`hashlab-${path.split('/')[1]}`, load, home);
}
