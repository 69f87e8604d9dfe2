import type { Preset } from '#ui/lab.ts';
import type { State } from './state.ts';
import type { Words } from './words.ts';

// 997 is prime and 7 generates its residues, so these powers are distinct and look random.
const scattered = Array.from({ length: 176 }, (_, i) => 7n ** BigInt(i + 4) % 997n).join(' ');

export const presetsOf = ({ presets }: Words): Preset<State>[] => [
  { label: presets.first, state: {} },
  {
    label: presets.exam,
    state: {
      keys: '7, 8, 30, 11, 18, 9, 14',
      size: '10',
      hash: 'H(key) = (key×3) MOD 7',
      strategies: 'linear',
    },
  },
  {
    label: presets.tombstone,
    state: { keys: '32, 14, 23, 2, 9, 20', operations: 'delete 23, find 2, delete 32, insert 16' },
  },
  { label: presets.cycle, state: { keys: '8, 16, 24, 32', hash: 'k mod 8', strategies: 'linear,quadratic' } },
  {
    label: presets.growth,
    state: { keys: '13, 15, 24, 6, 23', size: '7', hash: 'k mod m', strategies: 'linear', growAt: '0.7' },
  },
  {
    label: presets.clusters,
    state: {
      keys: scattered,
      size: '256',
      hash: 'k mod m',
      strategies: 'linear,double',
      stepHash: '1 + 2(k mod 127)',
    },
  },
  { label: presets.practice, state: { mode: 'practice' } },
];
