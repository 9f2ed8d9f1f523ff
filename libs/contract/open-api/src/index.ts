export * from './keys';
export * from './open-calls';
