import { once } from 'node:events';

export const stopSignal = () =>
  Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
