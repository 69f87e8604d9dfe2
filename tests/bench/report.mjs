// Prints results as a Markdown table, worst first.
function formatRate(rate, unit) {
  const [scale, prefix] = [
    [1e6, 'M'],
    [1e3, 'k'],
    [0, ''],
  ].find(([least]) => rate >= least);
  const figure = Number((rate / (scale || 1)).toPrecision(3));
  return unit === 'B' ? `${figure} ${prefix}B/s` : `${figure}${prefix && ` ${prefix}`} ${unit}/s`;
}

const standing = ({ ratio, target }) => (ratio === undefined ? Number.MAX_VALUE : ratio / (target ?? 1));

export function report(title, results) {
  console.log(`\n### ${title}\n\n| Work | hashlab | Fastest peer | Ratio | Target |\n|---|---|---|---|---|`);
  for (const result of results.toSorted((a, b) => standing(a) - standing(b))) {
    const { name, unit, rate, peer, ratio, target, beside } = result;
    const notes = beside.map((other) => ` (${other.name}: ${formatRate(other.rate, unit)})`).join('');
    const cells = [
      name,
      formatRate(rate, unit) + notes,
      peer ? `${peer.name} ${formatRate(peer.rate, unit)}` : 'none',
      peer ? `${Number(ratio.toPrecision(3))}x` : '',
      peer && target ? `${target}x${ratio < target ? ', missed' : ''}` : '',
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
