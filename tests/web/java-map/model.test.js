import { expect, test } from 'vitest';
import { computeModel, defaults, replay } from '../../../web/labs/java-map/model.ts';
import { words } from '../../../web/labs/java-map/words.ts';
import { occupied } from '../../api/maps/shapes.js';
import { referenceCases } from '../../support/reference.js';

const compute = (state) => computeModel({ ...defaults, ...state }, words.en);

test('every recorded case, typed into the lab, ends as it does in Java', () => {
  for (const recorded of referenceCases('java_hashmap')) {
    const model = compute({
      keys: recorded.put.join(', '),
      removals: recorded.then_remove.join('、'),
      laterKeys: recorded.then_put.join('\r\n'),
      keyType: recorded.key_type,
      capacity: String(recorded.initial_capacity ?? 16),
      loadFactor: String(recorded.load_factor),
    });
    const { buckets } = replay(model, model.frames.length);
    const keys = buckets.map((entries) => entries.map(({ id }) => model.operations[id].key));
    expect(occupied(keys)).toEqual(recorded.buckets_in_next_order);
  }
});

test('keys may be pasted from Java source', () => {
  expect(compute({ keys: '{"Aa", "BB", ""}' }).operations.map(({ key }) => key)).toEqual(['Aa', 'BB', '']);
});

test('a table too large to draw is refused before it is built', () => {
  expect(() => compute({ loadFactor: '0.000001' })).toRefuse('TOO_MANY_BUCKETS', 'loadFactor');
});
