import { html, nothing } from 'lit';
import { NO_ENTRY } from '#lab/maps';
import { copyButton } from '#ui/copy.ts';
import { scroller, stats } from '#ui/figures.ts';
import { literal } from '#ui/format.ts';
import { Lab } from '#ui/lab.ts';
import bucketsCss from './buckets.css?inline';
import { chineseErrors } from './errors.ts';
import css from './lab.css?inline';
import { COLLIDING, computeModel, defaults, isTree, type Model, replay, type State } from './model.ts';
import { bitsView, tableView } from './picture.ts';
import { type Words, words } from './words.ts';

export default class JavaMapLab extends Lab<State, Model, Words> {
  readonly words = words;
  readonly defaults = defaults;
  override readonly styles = [bucketsCss, css];
  override readonly chineseErrors = chineseErrors;

  presets() {
    const { presets } = this.t;
    const inOneBucket = Array.from({ length: 13 }, (_, index) => 5 + 64 * index);
    return [
      { label: presets.tree, state: {} },
      { label: presets.collide, state: { keys: 'cat, dog, owl, Aa, BB' } },
      {
        label: presets.double,
        state: { keys: 'ant, bee, cat, cow, dog, eel, elk, fox, hen, owl, pig, ram, yak' },
      },
      {
        label: presets.back,
        state: { keys: COLLIDING.join(', '), removals: COLLIDING.slice(0, 4).join(', ') },
      },
      {
        label: presets.split,
        state: { keys: inOneBucket.join(', '), keyType: 'Integer', capacity: '64', loadFactor: '0.2' },
      },
    ];
  }

  compute(state: State) {
    return computeModel(state, this.t);
  }

  controls() {
    const { t, fields } = this;
    return html`${fields.area('keys', t.keys, { rows: 2 })}${fields.area('removals', t.removals, { rows: 2, width: undefined })}`;
  }

  override settings() {
    const { t, fields } = this;
    return html`
      ${fields.radios('keyType', t.keyType, { String: 'String', Integer: 'Integer' })}
      ${fields.text('capacity', t.capacity, { width: 'narrow' })}
      ${fields.text('loadFactor', t.loadFactor, { width: 'narrow' })}
      ${fields.text('laterKeys', t.laterKeys)}`;
  }

  override steps({ frames }: Model) {
    return frames.length;
  }

  picture(model: Model, step: number) {
    const { t } = this;
    const { size, capacity, threshold } = replay(model, step);
    return html`
      <div class="summary">${stats([
        { label: t.size, value: size, tone: 'key' },
        { label: t.buckets, value: capacity, tone: 'slot' },
        { label: t.threshold, value: threshold },
      ])}
      ${bitsView(model, step)}</div>
      <div>${tableView(model, step, this.width, t)}</div>`;
  }

  override narrate(model: Model, step: number) {
    const { t } = this;
    if (step === 0) return t.empty(model.firstCapacity, model.firstThreshold);
    const { fact, operation, path, size, capacity, changes } = model.frames[step - 1];
    const label = model.labels[operation];
    const { remove } = model.operations[operation];
    switch (fact.type) {
      case 'hashed':
        return t.hashed(remove ? 'remove' : 'put', label, fact.spread, capacity - 1, fact.slot);
      case 'unchanged':
        return (fact.id === NO_ENTRY ? t.missing : t.duplicate)(label, fact.slot);
      case 'added':
        if (fact.toTree) return t.addedToTree(label, path.length);
        return path.length === 0 ? t.addedFirst(label, fact.slot) : t.appended(label, fact.slot, path.length);
      case 'removed':
        return (fact.fromTree ? t.removedFromTree : t.removed)(label, fact.slot);
      case 'treeified':
        return t.treeified(fact.slot, changes[0].entries.length);
      case 'untreeified':
        return t.untreeified(fact.slot);
      case 'doubled':
        return fact.forLongList
          ? t.doubledForList(capacity)
          : t.doubled(size, model.frames[step - 2].threshold, capacity);
      case 'split':
        return html`${t.split(fact.slot, capacity / 2, fact.stayed, fact.moved)} ${fact.wasTree ? t.splitTree : nothing}`;
    }
  }

  override details(model: Model, step: number) {
    const { t } = this;
    const rows = [...replay(model, step).buckets.entries()]
      .filter(([, entries]) => entries.length > 0)
      .map(([slot, entries]) => ({
        slot,
        kind: isTree(entries) ? t.tree : t.list,
        keys: entries.map(({ id }) => model.labels[id]).join(', '),
      }));
    const order = () => rows.map(({ keys }) => keys).join(', ');
    return scroller(
      t.order,
      html`<table>
        <thead><tr>
          <th>${t.bucket}</th><th>${t.kind}</th><th>${t.order} ${copyButton(this.shared, order, { what: t.order })}</th>
        </tr></thead>
        <tbody>${rows.map(({ slot, kind, keys }) => html`<tr><td class="mono slot">${slot}</td><td>${kind}</td><td class="mono key">${keys}</td></tr>`)}</tbody>
      </table>`,
    );
  }

  code(model: Model) {
    const { operations, options, frames } = model;
    const { capacity, buckets } = replay(model, frames.length);
    const runs: { method: string; keys: unknown[] }[] = [];
    for (const { remove, key } of operations) {
      const method = remove ? 'remove' : 'put';
      if (runs.at(-1)?.method !== method) runs.push({ method, keys: [] });
      runs.at(-1)?.keys.push(key);
    }
    return [
      "import { JavaHashMap } from 'hashlab';",
      '',
      `const map = new JavaHashMap(${literal(options)});`,
      ...runs.map(({ method, keys }) => `for (const key of ${literal(keys)}) map.${method}(key);`),
      `map.capacity; // => ${capacity}`,
      `map.buckets().flat(); // => ${literal(buckets.flat().map(({ id }) => operations[id].key))}`,
    ].join('\n');
  }
}
