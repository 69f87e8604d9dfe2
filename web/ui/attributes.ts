// Ties a lab's inputs to its element: each is an attribute (`virtual-nodes`) and a property (`virtualNodes`).
export const attributeName = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export interface Inputs {
  read(name: string): unknown;
  /** null stands for an attribute that was removed. */
  write(values: Record<string, string | null>): void;
}

/** Frameworks set numbers, booleans and arrays where an attribute would hold text. */
function asText(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.join('\n');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Returns what was set before the lab's code had loaded. */
export function bindInputs(
  host: HTMLElement,
  names: string[],
  inputs: Inputs,
): Record<string, string | null> {
  const attributeOf = (name: string) => host.getAttribute(attributeName(name));
  const byAttribute = new Map(names.map((name) => [attributeName(name), name]));
  const apply = (records: MutationRecord[]) => {
    const changed = records.flatMap((record) => byAttribute.get(record.attributeName ?? '') ?? []);
    if (changed.length > 0)
      inputs.write(Object.fromEntries(changed.map((name) => [name, attributeOf(name)])));
  };
  const observer = new MutationObserver(apply);
  observer.observe(host, { attributeFilter: [...byAttribute.keys()] });

  const initial: Record<string, string | null> = {};
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(host, name);
    initial[name] = early ? asText(early.value) : attributeOf(name);
    Object.defineProperty(host, name, {
      configurable: true,
      get() {
        apply(observer.takeRecords());
        return inputs.read(name);
      },
      set(value) {
        apply(observer.takeRecords());
        inputs.write({ [name]: asText(value) });
      },
    });
  }
  return initial;
}
