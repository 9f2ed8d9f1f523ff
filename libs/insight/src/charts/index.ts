export { ChartPanel } from './chart-panel';
export { saveFigures } from './figures-csv';
export { Graph } from './graph';
