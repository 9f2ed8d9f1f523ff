import { smokeSuite } from './smoke-suite';

smokeSuite('招标资讯工作台');
