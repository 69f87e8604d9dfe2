// Places a red-black tree: from the top down where it fits, and otherwise on its side, one node to a line.
import { type JavaEntry, NO_ENTRY } from '#lab/maps';
import { CHIP_HEIGHT, type Place } from './buckets.ts';

const LEVEL_HEIGHT = 44;
const LINE_HEIGHT = CHIP_HEIGHT + 4;

export function layOutTree(entries: readonly JavaEntry[], width: number, chipWidth: number, top: number) {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const inOrder = (
    id: number,
    parent: number,
    depth: number,
  ): { id: number; parent: number; depth: number }[] => {
    const entry = byId.get(id);
    if (!entry) return [];
    return [
      ...inOrder(entry.left, id, depth + 1),
      { id, parent, depth },
      ...inOrder(entry.right, id, depth + 1),
    ];
  };
  const nodes = inOrder(entries[0].id, NO_ENTRY, 0);
  const deepest = Math.max(...nodes.map(({ depth }) => depth));
  const room = width - chipWidth;
  // Two nodes on one level always have another between them in order.
  const spacing = Math.min(chipWidth, room / (nodes.length - 1));
  const upright = 2 * spacing >= chipWidth + 4;
  const placeOf = (rank: number, depth: number): Place =>
    upright
      ? { x: width / 2 + (rank - (nodes.length - 1) / 2) * spacing, y: top + depth * LEVEL_HEIGHT }
      : { x: chipWidth / 2 + depth * Math.min(chipWidth + 16, room / deepest), y: top + rank * LINE_HEIGHT };

  const places = new Map(nodes.map(({ id, depth }, rank) => [id, placeOf(rank, depth)]));
  const branches = nodes.flatMap(({ id, parent }) => {
    const [from, to] = [places.get(parent), places.get(id)];
    if (!from || !to) return [];
    return { id, path: `M${from.x} ${from.y}${upright ? '' : `V${to.y}`}L${to.x} ${to.y}` };
  });
  return { places, branches, bottom: Math.max(...[...places.values()].map(({ y }) => y)) + CHIP_HEIGHT };
}
