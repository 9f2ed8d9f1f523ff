import { smokeSteps, type Step, type Target } from './steps';

const find = ({ css, text }: Target) =>
  cy
    .get(css)
    .filter(text ? `:visible:contains("${text}")` : ':visible')
    .first();

function take(step: Step) {
  if ('open' in step) cy.visit(step.open);
  else if ('click' in step) find(step.click).click();
  else if ('type' in step) find(step.into).type(`${step.type}{enter}`);
  else find(step.see).should('be.visible');
}

export function smokeSuite(brandName: string) {
  describe(brandName, { testIsolation: false }, () => {
    for (const [name, steps] of Object.entries(smokeSteps))
      it(name, () => {
        steps.forEach(take);
        cy.title().should('contain', brandName);
      });
  });
}
