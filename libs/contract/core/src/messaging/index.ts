export * from './inbox';
export * from './mail-addresses';
export * from './push-channels';
