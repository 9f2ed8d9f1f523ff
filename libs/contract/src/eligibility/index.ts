export * from './verdicts';
