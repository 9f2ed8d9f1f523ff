export { createTriage } from './triage';
