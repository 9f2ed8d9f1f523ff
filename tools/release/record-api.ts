// Adds today's calls to those that later versions must keep. It is the first step of a release.
import { currentApi, recordReleasedApi, releasedApi } from './api-snapshot';
import { breakingChanges } from './breaking-changes';

const broken = breakingChanges(releasedApi(), currentApi());
if (broken.length > 0) {
  console.error(`These changes would break what is released:\n${broken.join('\n')}`);
  process.exitCode = 1;
} else {
  recordReleasedApi(currentApi());
}
