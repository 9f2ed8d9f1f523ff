export { ChartPanel } from './chart-panel';
export { formatMeasure, isThin, type Basis, type Measure } from './figures';
