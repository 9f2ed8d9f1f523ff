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
];

/** jsdom with the web APIs that RTK Query, react-router and msw take from Node. */
export default class BrowserEnvironment extends TestEnvironment {
  customExportConditions = [''];

  async setup() {
    await super.setup();
    for (const name of missingFromJsdom) this.global[name] = globalThis[name];

    // Node's fetch sends only Node's FormData, and only jsdom's can read a form.
    const FormReader = this.global.FormData;
    this.global.FormData = class extends FormData {
      /** @param {HTMLFormElement} [form] */
      constructor(form) {
        super();
        new FormReader(form).forEach((value, name) => this.append(name, value));
      }
    };
  }
}
