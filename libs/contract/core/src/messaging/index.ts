export * from './inbox';
export * from './mail-addresses';
