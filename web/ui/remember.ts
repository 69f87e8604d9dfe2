/** Keeps the latest result, for a part of a model that most keys leave as it is. The arguments must be plain data. */
export function rememberLast<Inputs extends unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { key: string; result: Result } | undefined;
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    if (last?.key !== key) last = { key, result: compute(...inputs) };
    return last.result;
  };
}
