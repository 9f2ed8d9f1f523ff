export * from './core/call';
export * from './core/codes';
export * from './core/shapes';

export * from './vocabulary/brand';
export * from './vocabulary/money';
export * from './vocabulary/notice-body';
export * from './vocabulary/notice-facts';
export * from './vocabulary/notice-query';
export * from './vocabulary/notice-terms';
export * from './vocabulary/party-labels';
export * from './vocabulary/regions';
export * from './vocabulary/rights';
export * from './vocabulary/shanghai-time';
export * from './vocabulary/staff-roles';

export * from './billing';
export * from './exports';
export * from './identity';
export * from './intake';
export * from './membership';
export * from './messaging';
export * from './notices';
export * from './portal';
export * from './search';
export * from './subscriptions';
