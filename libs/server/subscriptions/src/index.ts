export { createSubscriptions, type Subscriptions } from './create-subscriptions';
