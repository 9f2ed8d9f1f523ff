import { smokeSuite } from './smoke-suite';

smokeSuite('国资招采工作台');
