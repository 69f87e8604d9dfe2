// Apples dropping into a chest of drawers.
import { html, svg, type TemplateResult } from 'lit';

export interface Apple {
  text: string;
  /** The first 32 bits of its digest. */
  value: number;
  drawer: number;
  /** The numbers, from 1, of the apples that were in the drawer before it. */
  before: number[];
}

const RADIUS = 12;
const PITCH = 2 * RADIUS + 4;

export function drawersView(
  apples: Apple[],
  drawers: number,
  step: number,
  width: number,
  label: string,
): TemplateResult {
  const roomy = drawers <= 24;
  const columns = Math.min(drawers, Math.floor(width / (roomy ? 90 : 27)));
  const cell = { width: width / columns, height: roomy ? 68 : 28 };
  const perShelfRow = Math.floor(width / PITCH);
  const shelf = Math.ceil(apples.length / perShelfRow) * PITCH + 8;
  const onShelf = (index: number) => [
    RADIUS + (index % perShelfRow) * PITCH,
    RADIUS + 4 + Math.floor(index / perShelfRow) * PITCH,
  ];
  const corner = (drawer: number) => [
    (drawer % columns) * cell.width,
    shelf + Math.floor(drawer / columns) * cell.height,
  ];
  const placed = apples.slice(0, step);
  const countIn = (drawer: number) => placed.filter((apple) => apple.drawer === drawer).length;

  const drawerView = (drawer: number) => {
    const [x, y] = corner(drawer);
    return svg`<g class="drawer ${countIn(drawer) > 1 ? 'crowded' : ''}">
      <rect x=${x + 1.5} y=${y + 1.5} width=${cell.width - 3} height=${cell.height - 3} rx="4" />
      ${roomy ? svg`<text class="mono slot" x=${x + 8} y=${y + 17}>${drawer}</text>` : ''}
    </g>`;
  };
  const position = ({ drawer, before }: Apple, index: number) => {
    if (index >= step) return onShelf(index);
    const [x, y] = corner(drawer);
    const count = countIn(drawer);
    const gap = Math.min(
      2 * RADIUS + 2,
      (roomy ? cell.width - 2 * RADIUS - 10 : 18) / Math.max(1, count - 1),
    );
    return [x + cell.width / 2 + (before.length - (count - 1) / 2) * gap, y + (roomy ? 43 : cell.height / 2)];
  };
  const appleView = (apple: Apple, index: number) => {
    const [x, y] = position(apple, index);
    const collided = index < step && apple.before.length > 0;
    return svg`<g class="apple ${collided ? 'collision' : 'key'}" .style=${`transform:translate(${x}px,${y}px)`}>
      <path class="leaf" d="M0 -11q1 -5 7 -4q-2 5 -7 4z" /><circle r=${RADIUS - 1} />
      <text y="4" text-anchor="middle">${index + 1}</text>
    </g>`;
  };
  return html`<svg width=${width} height=${shelf + Math.ceil(drawers / columns) * cell.height} role="img" aria-label=${label}>
    ${apples.map((_, index) => svg`<circle class="place" r=${RADIUS - 1} transform="translate(${onShelf(index)})" />`)}
    ${Array.from({ length: drawers }, (_, drawer) => drawerView(drawer))} ${apples.map(appleView)}
  </svg>`;
}
