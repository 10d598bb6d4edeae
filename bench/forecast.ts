// The forecast's error in daily sales, by rolling origin. `--choosing` uses only the data that constants may be chosen on.
import { parseArgs } from 'node:util';
import { dataIsAbsent } from '../test/support/shared-data.ts';
import { backTest, score } from './back-test.ts';
import { generated, KINDS, maven, pizza } from './forecast-series.ts';

const { choosing } = parseArgs({ options: { choosing: { type: 'boolean' } } }).values;
const SEEDS = choosing ? [1, 2, 3] : [101, 102, 103, 104, 105];
const HELD_OUT_FROM = '2015-07-01';

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function print(name, trials) {
  const { model, lastWeek, median16, coverage } = score(trials);
  const figures = [model, lastWeek, median16, 1 - model / lastWeek, 1 - model / median16, coverage].map(percent);
  console.log(`| ${[name, ...figures].join(' | ')} |`);
}

console.log('| Series | Forecast | Last week | Median of 16 | Below last week | Below the median | In range |');
console.log(`|${' --- |'.repeat(7)}`);
if (dataIsAbsent) console.error('The public histories are absent, so only generated series are tried.');
else if (choosing) print('Pizza, to June', backTest(pizza().filter(({ date }) => date < HELD_OUT_FROM)));
else {
  for (const [name, days] of Object.entries({ Pizza: pizza(), Maven: maven() })) {
    const trials = backTest(days);
    print(name, trials);
    print(
      `${name}, seventh day only`,
      trials.filter(({ ahead }) => ahead === 7),
    );
  }
  print('Pizza, from July', backTest(pizza(), { from: HELD_OUT_FROM }));
}
for (const [name, kind] of Object.entries(KINDS)) {
  print(
    `Generated: ${name}`,
    SEEDS.flatMap((seed) => backTest(generated(kind, seed), { every: 8 })),
  );
}
