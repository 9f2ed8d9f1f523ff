import { TestEnvironment } from 'jest-environment-jsdom';

const missingFromJsdom = [
  'fetch',
  'Request',
  'Response',
  'Headers',
  'AbortController',
  'AbortSignal',
  'TextEncoder',
  'TextDecoder',
  'ReadableStream',
  'WritableStream',
  'TransformStream',
  'BroadcastChannel',
  'structuredClone',
  'URLSearchParams',
  'FormData',
];

/** jsdom with the web APIs that RTK Query, react-router and msw take from Node. */
export default class BrowserEnvironment extends TestEnvironment {
  customExportConditions = [''];

  async setup() {
    await super.setup();
    for (const name of missingFromJsdom) this.global[name] = globalThis[name];
  }
}
