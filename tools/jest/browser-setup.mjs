import '@testing-library/jest-dom';
import { configure } from '@testing-library/dom';

// Lazy pages are compiled on first use, which a busy machine takes seconds over.
configure({ asyncUtilTimeout: 20_000 });
