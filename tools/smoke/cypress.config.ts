import { defineConfig } from 'cypress';

// `tools/release/with-demo.sh` gives the brand's address as CYPRESS_BASE_URL.
export default defineConfig({
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 20_000,
  e2e: { specPattern: '*.cy.ts', supportFile: false },
});
