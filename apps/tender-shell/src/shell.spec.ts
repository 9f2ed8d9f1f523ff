import { describeErrorCatalogue } from '@tw/workbench/testing';
import { shell } from './shell';

describe('the error catalogue', () =>
  describeErrorCatalogue(shell.brand, { rejectedToken: 'signs out at once' }));
