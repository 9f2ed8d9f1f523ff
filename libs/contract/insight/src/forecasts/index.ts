export * from './forecasts';
