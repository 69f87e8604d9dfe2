import { checkBoolean, checkNumber, checkOptions, checkString, wrongType } from '../base/check.ts';

/** A server, a table or anything else that keys are sent to. */
export interface RouterNode {
  /** Unique in its router. Under `ketama` and `nginx-consistent`, the address exactly as that system has it. */
  name: string;
  /** Its share of the keys beside the others', 1 by default. A whole number under `ketama` and nginx's schemes. */
  weight?: number;
  /** A node that is down gets no keys. */
  down?: boolean;
}

const MIN_WEIGHT = 1e-9;
const MAX_WEIGHT = 0xffffffff;

function checkName(value: unknown, argument: string): string {
  const name = checkString(value, argument);
  // As UTF-8, names that differ only in a lone surrogate would be one name.
  if (/\p{Surrogate}/u.test(name)) throw wrongType(argument, 'well-formed text', name);
  return name;
}

export function checkNode(node: string | RouterNode, argument: string): Required<RouterNode> {
  if (typeof node === 'string') return { name: checkName(node, argument), weight: 1, down: false };
  if (typeof node !== 'object') throw wrongType(argument, 'a name or { name, weight, down }', node);
  const { name, weight = 1, down = false } = checkOptions(node, ['name', 'weight', 'down'], argument);
  return {
    name: checkName(name, `${argument}.name`),
    weight: checkNumber(weight, `${argument}.weight`, MIN_WEIGHT, MAX_WEIGHT),
    down: checkBoolean(down, `${argument}.down`),
  };
}

/** With and without the default port it is one server, whose second entry would never get a key. */
export function memcachedSpellings(name: string): string[] {
  const host = name.replace(/:11211$/, '');
  return [host, `${host}:11211`];
}
