// A map's layout in the form that the recorded cases and the JVM's dump use.

/** The buckets that have keys, by index. */
export const occupied = (buckets) =>
  Object.fromEntries([...buckets.entries()].filter(([, keys]) => keys.length > 0));

const nested = (node) =>
  node && [node.key, node.color[0].toUpperCase(), nested(node.left), nested(node.right)];

/** The tree buckets, by index, as [key, 'R' or 'B', left, right]. */
export const treesOf = (map) =>
  Object.fromEntries(
    Object.keys(occupied(map.buckets()))
      .map((slot) => [slot, nested(map.tree(Number(slot)))])
      .filter(([, tree]) => tree),
  );

/** One of 2^pairs strings that all have the same hashCode. */
export const collidingText = (index, pairs) =>
  Array.from({ length: pairs }, (_, bit) => ((index >> bit) & 1 ? 'BB' : 'Aa')).join('');
