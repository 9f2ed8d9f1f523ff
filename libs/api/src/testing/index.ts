export { mockServer, refusal } from './mock-server';
