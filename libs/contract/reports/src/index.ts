export * from './orders';
export * from './report';
