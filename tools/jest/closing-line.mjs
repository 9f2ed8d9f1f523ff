/** Ends a run with `N passed, N failed`. A suite that cannot load counts as one failure. */
export default class ClosingLine {
  onRunComplete(_contexts, results) {
    const failed = results.numFailedTests + results.numRuntimeErrorTestSuites;
    // Jest's own summary is written after custom reporters finish, so the line waits for the exit.
    process.once('exit', () => console.log(`${results.numPassedTests} passed, ${failed} failed`));
  }
}
