// Times one row: hashlab and its peers take turns, so that a busy machine slows all of them alike.
const ROUNDS = 9;
const TURN_MS = 30;
const WARM_UP_MS = 120;
// A contender this slow needs fewer turns for a steady median.
const SLOW_MS = 250;

const canonical = (answer) =>
  JSON.stringify(answer, (_key, value) => {
    if (typeof value === 'bigint') return String(value);
    return ArrayBuffer.isView(value) ? Array.from(value) : value;
  });

async function msPerCall(call, atLeastMs) {
  const start = performance.now();
  let calls = 0;
  let elapsed;
  do {
    const answer = call();
    if (answer instanceof Promise) await answer;
    calls++;
    elapsed = performance.now() - start;
  } while (elapsed < atLeastMs);
  return elapsed / calls;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * A row is `{ name, target?, setup }`. `setup()` gives:
 * - `count` and `unit`: the work in one call, such as 1000 'keys' or 16e6 'B'. Loop inside the call over short inputs.
 * - `hashlab`: the call; `peers`: other packages' calls by name (false where one cannot run here).
 * - `beside`: calls that are reported but are no peers, such as the wasm path of a row that hands over.
 * - `agree`: false where the answers differ by design, or a function of (ours, theirs, peer's name).
 * - `teardown`: frees what the row built.
 */
export async function measure(row, runtime) {
  const { count, unit, hashlab, peers = {}, beside = {}, agree = true, teardown } = await row.setup();
  const calls = Object.entries({ hashlab, ...peers, ...beside }).filter(([, call]) => call);
  const same = typeof agree === 'function' ? agree : (ours, theirs) => canonical(ours) === canonical(theirs);
  for (const [name, call] of calls) {
    if (agree && name in peers && !same(await hashlab(), await call(), name)) {
      throw new Error(`${row.name}: hashlab and ${name} disagree`);
    }
  }
  const slow = [];
  for (const [, call] of calls) slow.push((await msPerCall(call, WARM_UP_MS)) > SLOW_MS);
  const times = calls.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, [, call]] of calls.entries()) {
      if (!slow[i] || round % 3 === 0) times[i].push(await msPerCall(call, TURN_MS));
    }
  }
  teardown?.();
  const [ours, ...others] = calls.map(([name], i) => ({ name, rate: (count * 1000) / median(times[i]) }));
  const [fastest] = others.filter(({ name }) => name in peers).sort((a, b) => b.rate - a.rate);
  return {
    name: row.name,
    unit,
    rate: ours.rate,
    peer: fastest,
    ratio: fastest && ours.rate / fastest.rate,
    target: typeof row.target === 'object' ? row.target[runtime] : row.target,
    beside: others.filter(({ name }) => name in beside),
  };
}
