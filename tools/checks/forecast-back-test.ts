// Sets the forecasts of the store in DATA_DIR against the calls for bids that followed them.
// It fails where the store gives no forecast at all, and not where none can be tested.
import { sumOf } from '@tw/contract';
import { withProduct } from '../../apps/server/src/cli/with-product';

process.env['SHELLS_DIR'] ??= 'dist/apps';

const rows = await withProduct(async ({ insight }) => {
  await insight.derive();
  return insight.backTest();
});

console.table(rows);
const sum = (field: 'made' | 'testable' | 'within') => sumOf(rows, (row) => row[field]);
console.log(
  `${sum('made')} forecasts. The store covers the windows of ${sum('testable')}, and ${sum('within')} of those were tendered within theirs.`,
);
process.exitCode = sum('made') > 0 ? 0 : 1;
