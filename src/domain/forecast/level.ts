import { sumBy } from '../money/arithmetic.ts';
import { median, weightedMean } from './statistics.ts';

/** The logarithm of one day's figure. */
export interface Reading {
  day: number;
  value: number;
}

/** How much the level and the slope wander in a day, as deviations of the logarithm. */
const TEMPERS = [
  { prior: 0.9, level: 0.001, slope: 0 },
  { prior: 0.05, level: 0.001, slope: 0.0005 },
  { prior: 0.05, level: 0.02, slope: 0.0005 },
] as const;
type Temper = (typeof TEMPERS)[number];

/** What is left of a slope after a day, so that no growth runs for ever. */
const DAMPING = 0.99;
const STEP = { chance: 1 / 300, size: 0.35 };
const FREAK = { chance: 0.04, size: 0.7 };
/** A longer gap tells no more than this one. */
const LONGEST_GAP_DAYS = 60;
const BELIEFS_KEPT = 6;

/** One account of when the level last stepped: a Kalman filter's state, and how likely the account is. */
interface Belief {
  weight: number;
  level: number;
  slope: number;
  levelVariance: number;
  covariance: number;
  slopeVariance: number;
}

function density(miss: number, variance: number): number {
  return Math.exp((-0.5 * miss * miss) / variance) / Math.sqrt(variance);
}

function slopeSpread(temper: Temper): number {
  return temper.slope ** 2 / (1 - DAMPING ** 2);
}

function daysOfSlope(days: number): number {
  return (DAMPING * (1 - DAMPING ** days)) / (1 - DAMPING);
}

function advance(belief: Belief, days: number, temper: Temper): void {
  const run = days === 1 ? DAMPING : daysOfSlope(days);
  const kept = 1 - (run * (1 - DAMPING)) / DAMPING;
  belief.level += run * belief.slope;
  belief.slope *= kept;
  belief.levelVariance += 2 * run * belief.covariance + run ** 2 * belief.slopeVariance + days * temper.level ** 2;
  belief.covariance = kept * (belief.covariance + run * belief.slopeVariance);
  belief.slopeVariance = kept ** 2 * belief.slopeVariance + (1 - kept ** 2) * slopeSpread(temper);
}

/** A reading moves the belief only as far as it is likely to be an ordinary day's. */
function observe(belief: Belief, value: number, noise: number): void {
  const { levelVariance, covariance } = belief;
  const miss = value - belief.level;
  const variance = levelVariance + noise;
  const ordinary = (1 - FREAK.chance) * density(miss, variance);
  const either = ordinary + FREAK.chance * density(miss, variance + FREAK.size ** 2) + 1e-12;
  const gain = ordinary / either / variance;
  belief.weight *= either;
  belief.level += gain * levelVariance * miss;
  belief.slope += gain * covariance * miss;
  belief.levelVariance -= gain * levelVariance ** 2;
  belief.covariance -= gain * levelVariance * covariance;
  belief.slopeVariance -= gain * covariance ** 2;
}

function follow(readings: readonly Reading[], noise: number, temper: Temper): { beliefs: Belief[]; evidence: number } {
  const start = median(readings.slice(0, 5).map(({ value }) => value));
  let beliefs: Belief[] = [
    {
      weight: 1,
      level: start,
      slope: 0,
      levelVariance: STEP.size ** 2,
      covariance: 0,
      slopeVariance: slopeSpread(temper),
    },
  ];
  let [evidence, lastDay] = [Math.log(temper.prior), readings[0]?.day ?? 0];
  for (const { day, value } of readings) {
    const days = Math.min(day - lastDay, LONGEST_GAP_DAYS);
    lastDay = day;
    for (const belief of beliefs) advance(belief, days, temper);
    const { level, slope, levelVariance, covariance, slopeVariance } = beliefs[0] as Belief;
    const stepped = levelVariance + STEP.size ** 2;
    beliefs.push({ weight: STEP.chance * days, level, slope, levelVariance: stepped, covariance, slopeVariance });
    for (const belief of beliefs) observe(belief, value, noise);
    const whole = sumBy(beliefs, ({ weight }) => weight);
    for (const belief of beliefs) belief.weight /= whole;
    evidence += Math.log(whole);
    beliefs = beliefs.sort((a, b) => b.weight - a.weight).slice(0, BELIEFS_KEPT);
  }
  return { beliefs, evidence };
}

/**
 * The level so many days after the last reading. A steady, a trending and a wandering restaurant are each followed
 * through steps and freak days, and count by how well they foresaw the readings. `noise` is a day's variance.
 */
export function levelAhead(readings: readonly Reading[], noise: number): (days: number) => number {
  const runs = TEMPERS.map((temper) => follow(readings, noise, temper));
  const best = Math.max(...runs.map(({ evidence }) => evidence));
  const all = runs.flatMap(({ beliefs, evidence }) =>
    beliefs.map((belief) => ({ ...belief, weight: belief.weight * Math.exp(evidence - best) })),
  );
  const mean = (part: 'level' | 'slope'): number =>
    weightedMean(
      all,
      (belief) => belief[part],
      ({ weight }) => weight,
    );
  const [level, slope] = [mean('level'), mean('slope')];
  return (days) => level + slope * daysOfSlope(Math.min(days, LONGEST_GAP_DAYS));
}
