import { readFile } from 'node:fs/promises';
import { messageOf, OperatorError } from '@tw/server-platform';
import { shanghaiIso } from '@tw/vocabulary';
import type { Command } from 'commander';
import { z } from 'zod';
import { printLine, printResult } from '../cli/output';
import { withProduct } from '../cli/with-product';

const text = z.string().trim().min(1);
const section = z.object({ heading: text, paragraphs: z.array(text).min(1) });
const termsFile = z.object({ title: text, sections: z.array(section).min(1) });

async function readTerms(file: string) {
  try {
    return termsFile.parse(JSON.parse((await readFile(file, 'utf8')).trim()));
  } catch (error) {
    const [fault] = error instanceof z.ZodError ? error.issues : [];
    const cause = fault ? `${fault.path.join('.')}: ${fault.message}` : messageOf(error);
    throw new OperatorError(`${file} does not hold terms as "terms show" prints them (${cause}).`);
  }
}

export function addTermsCommand(program: Command) {
  const terms = program.command('terms').description("show or change a brand's service terms");

  terms
    .command('show')
    .description('print the terms in force as JSON, ready to edit')
    .requiredOption('--brand <id>', 'the brand')
    .action(({ brand }: { brand: string }) =>
      withProduct(async ({ platform, identity }) => {
        const { current } = await identity.termsOf((await platform.brands.get(brand)).id);
        await printLine(JSON.stringify(termsFile.parse(current), null, 2));
      }),
    );

  terms
    .command('publish')
    .description("publish new terms, with 30 days' notice to any members")
    .argument('<file>', 'the terms, as "terms show" prints them')
    .requiredOption('--brand <id>', 'the brand')
    .option('--json', 'print the result as JSON')
    .action((file: string, options: { brand: string; json?: boolean }) =>
      withProduct(async ({ platform, identity }) => {
        const { id: brand } = await platform.brands.get(options.brand);
        const { version, effectiveAt } = await identity.publishTerms(brand, await readTerms(file));
        await platform.audit.record({ brand, userId: null }, 'terms.publish', { version });
        const result = { version, effectiveAt: shanghaiIso(effectiveAt) };
        await printResult(
          options,
          result,
          () => `Version ${version} takes effect at ${result.effectiveAt}.`,
        );
      }),
    );
}
