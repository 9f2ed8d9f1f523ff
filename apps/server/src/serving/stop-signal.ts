/** A second Ctrl-C ends the process at once. A second SIGTERM may only be the launcher's echo of the first. */
export const stopSignal = () =>
  new Promise((stop) => void process.once('SIGINT', stop).on('SIGTERM', stop));
