const ROUNDS = 400;
const STEP = 0.3;
/** How hard a weight is pulled toward zero. */
const PENALTY = 0.6;

/**
 * Logistic regression with an L2 penalty, by AdaGrad over the whole set, so that the same examples give the same weights.
 * An example is `{ features: [name, value][], isHostile, importance }`.
 */
export function fit(examples) {
  const names = [...new Set(examples.flatMap(({ features }) => features.map(([name]) => name)))];
  const indexOf = new Map(names.map((name, index) => [name, index]));
  const rows = examples.map(({ features }) => features.map(([name, value]) => [indexOf.get(name), value]));
  const weights = new Float64Array(names.length);
  const squares = new Float64Array(names.length).fill(1e-8);

  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    examples.forEach(({ isHostile, importance }, row) => {
      const logit = rows[row].reduce((total, [index, value]) => total + weights[index] * value, 0);
      const error = importance * (1 / (1 + Math.exp(-logit)) - Number(isHostile));
      for (const [index, value] of rows[row]) gradient[index] += error * value;
    });
    gradient.forEach((slope, index) => {
      squares[index] += slope * slope;
      weights[index] -= (STEP * slope) / Math.sqrt(squares[index]);
    });
  }
  return new Map(names.map((name, index) => [name, weights[index]]));
}
