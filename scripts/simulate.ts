import { parseArgs } from 'node:util';
import { describeFailure, startSimulator } from '#tests/simulator/simulate';

const USAGE = `Usage: tsx scripts/simulate.ts FIRST [LAST] [--keep-going] [--trace]
Runs the sync simulator on the seeds from FIRST to LAST, and stops at the first that fails.
  --keep-going  count the failing seeds instead, with a line for each
  --trace       print the steps of passing seeds too`;
const SEEDS_IN_A_REPORT = 100;

function readArguments(): { first: number; last: number; keepGoing: boolean; trace: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        'keep-going': { type: 'boolean', default: false },
        trace: { type: 'boolean', default: false },
      },
    });
    const [first = NaN, last = first, ...more] = positionals.map(Number);
    if (![first, last].every(Number.isSafeInteger) || first > last || more.length > 0)
      throw new Error('FIRST and LAST must be whole numbers, in that order');
    return { first, last, keepGoing: values['keep-going'], trace: values.trace };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { first, last, keepGoing, trace } = readArguments();
// The database is thrown away afterwards, so no commit need wait for the disk.
process.env.PGOPTIONS ??= '-c synchronous_commit=off';
const simulator = await startSimulator();
const atStart = process.cpuUsage();
const events = new Map<string, number>();
let failed = 0;

for (let seed = first; seed <= last; seed++) {
  const outcome = await simulator.run(seed);
  for (const [event, count] of outcome.events) events.set(event, (events.get(event) ?? 0) + count);
  if (outcome.fault) {
    failed++;
    const [summary] = outcome.fault.message.split('\n');
    console.log(keepGoing ? `Seed ${seed}: ${summary}` : describeFailure(seed, outcome));
    if (!keepGoing) break;
  } else if (trace) console.log(outcome.trace.join('\n'));

  const done = seed - first + 1;
  if (done % SEEDS_IN_A_REPORT > 0 && seed < last) continue;
  const { user, system } = process.cpuUsage(atStart);
  const each = Math.round((user + system) / 1000 / done);
  console.log(`Seeds ${first} to ${seed}: ${done - failed} passed, ${failed} failed, ${each} ms of CPU each`);
  if (seed === last) console.table(Object.fromEntries([...events].sort()));
}

await simulator.stop();
process.exitCode = failed > 0 ? 1 : 0;
