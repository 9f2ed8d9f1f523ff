export * from './calls/audit-actions';
export * from './calls/call';
export * from './calls/codes';
export * from './calls/edit';
export * from './calls/roles';
export * from './pages/addresses';
export * from './pages/sitemap';
export * from './words/export-fields';
export * from './words/field-words';
export * from './words/labels';

export * from './billing';
export * from './identity';
export * from './membership';
export * from './messaging';
export * from './notices';
export * from './portal';
export * from './search';
