export { mountWorkbench, Workbench } from './workbench';
