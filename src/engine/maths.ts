// Engines disagree on the last bits of Math.sin and its kin, but all round + - * / and sqrt alike.
// These use nothing else. Replays depend on their exact outputs, which must never change.

const HALF_PI = Math.PI / 2;
/** Pi over two in two parts. The first has few bits, so its multiples are exact. */
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

/** The Taylor series 1 - x²/(n(n+1)) (1 - x²/((n+2)(n+3)) (…)) from `n = first`, for x within a quarter of pi. */
function series(x: number, first: number): number {
  let sum = 1;
  for (let n = first + 14; n >= first; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return sum;
}

function sineAfterQuarters(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / HALF_PI);
  const x = angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = ((quarters % 4) + 4 + extraQuarters) % 4;
  const value = quadrant % 2 === 0 ? x * series(x, 2) : series(x, 1);
  return quadrant < 2 ? value : -value;
}

/** The sine of an angle in radians, the same in every engine. */
export function sin(angle: number): number {
  return sineAfterQuarters(angle, 0);
}

/** The cosine of an angle in radians, the same in every engine. */
export function cos(angle: number): number {
  return sineAfterQuarters(angle, 1);
}

/** The arctangent of a slope from 0 to 1. Halving the angle twice makes the series short. */
function atan(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 23; n >= 1; n -= 2) sum = 1 / n - sum * x * x;
  return 4 * x * sum;
}

/** The angle of the point `x, y`, from -pi to pi, the same in every engine. The origin gives 0. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const acute = up === across ? HALF_PI / 2 : up < across ? atan(up / across) : HALF_PI - atan(across / up);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}
