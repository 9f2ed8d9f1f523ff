export * from './matches';
export * from './preview';
export * from './push';
export * from './push-plan';
export * from './set-up';
export * from './subscriptions';
export * from './types';
