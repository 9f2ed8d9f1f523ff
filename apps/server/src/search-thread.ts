import { createIndexThread } from '@tw/server-search';

export default createIndexThread();
