export { ChartPanel } from './chart-panel';
export { formatMeasure, isThin, type Basis, type Measure } from './figures';
export { saveFigures } from './figures-csv';
export { Graph } from './graph';
