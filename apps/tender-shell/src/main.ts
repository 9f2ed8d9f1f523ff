import { mountWorkbench } from '@tw/workbench';
import { shell } from './shell';

mountWorkbench(shell);
