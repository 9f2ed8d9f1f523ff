// Records today's calls as those that later changes are held against. It refuses to break the open API.
import { currentApi, recordReleasedApi, releasedApi } from './api-snapshot';
import { breakingChanges } from './breaking-changes';

const [released, current] = [releasedApi(), currentApi()];
const open = released.filter(({ access }) => access === 'key');
const broken = breakingChanges(open, current);
if (broken.length > 0) {
  console.error(`These changes would break the open API:\n${broken.join('\n')}`);
  process.exitCode = 1;
} else {
  for (const change of new Set(breakingChanges(released, current))) console.log(change);
  recordReleasedApi(current);
}
