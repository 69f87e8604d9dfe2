import { expect, test } from 'vitest';
import { computeWatch } from '../../../web/labs/table/model.ts';
import { momentAt } from '../../../web/labs/table/replay.ts';
import { markdownOf } from '../../../web/labs/table/solution.ts';
import { defaults, STRATEGIES } from '../../../web/labs/table/state.ts';
import { words } from '../../../web/labs/table/words.ts';

const watch = (state) => computeWatch({ ...defaults, ...state }, words.en);

test('the Markdown has the probes and both sums', () => {
  const { runs } = watch({ keys: '7 8 30 11 18 9 14', size: '10', hash: '3k mod 7', strategies: 'linear' });
  const markdown = markdownOf(runs, words.en);
  expect(markdown).toContain('| Insert 18 | 5 | 5 → 6 → 7 | 3 | in slot 7 |');
  expect(markdown).toContain('(1 + 2 + 1 + 1 + 1 + 3 + 3)/7 = 12/7');
  expect(markdown).toContain('(3 + 2 + 1 + 2 + 1 + 5 + 4)/7 = 18/7');
});

test('keys stay text in Markdown', () => {
  const markdown = markdownOf(watch({ keys: 'a|b <b>x</b> [x](y)' }).runs, words.en);
  expect(markdown).toContain(String.raw`a\|b`);
  expect(markdown).not.toMatch(/(?<!\\)[<[]/);
});

test.each(['', '0.6'])('the last picture is the table itself, growing at %j', (growAt) => {
  const operations = 'delete 23, insert 9 16 2, delete 5, insert 30 37 44 51';
  const model = watch({ strategies: STRATEGIES.join(), operations, growAt });
  for (const run of model.runs) {
    const { chains, tombstones } = momentAt(model, run, model.starts.at(-1) + 1).table;
    expect(
      chains.map((chain, slot) => ({ keys: chain.map(({ key }) => key), deleted: tombstones.has(slot) })),
    ).toEqual(run.slots);
    if (run.options.strategy === 'chaining') continue;
    expect(chains.flat().reduce((sum, { probes }) => sum + probes, 0)).toBe(run.stats.aslSuccess.total);
  }
});
