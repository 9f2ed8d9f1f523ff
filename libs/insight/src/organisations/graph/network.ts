import { relationLabels, type RelatedOrganisations } from '@tw/contract-insight';

const centre = '当前企业';
const legalForm = /(股份)?有限(责任)?公司$/;

export const groups = [centre, ...Object.values(relationLabels)];

/** Each organisation is one node, in the group of the first relation that leads to it. */
export function networkOf(related: RelatedOrganisations[]) {
  const links = related.flatMap((from) => from.items.map((item) => ({ ...item, from })));
  const mentions = [
    ...related.slice(0, 1).map(({ id, name }) => ({ id, name, group: centre })),
    ...links.map(({ id, name, relation }) => ({ id, name, group: relationLabels[relation] })),
    // One that was expanded stays when the organisation that led to it is folded.
    ...related.map(({ id, name }) => ({ id, name, group: centre })),
  ];
  return {
    links,
    nodes: mentions
      .filter(({ id }, at) => mentions.findIndex((first) => first.id === id) === at)
      .map((node) => ({
        ...node,
        name: node.name.replace(legalForm, ''),
        large: related.some(({ id }) => id === node.id),
      })),
    edges: links.map(({ from, id, projects }) => ({ from: from.id, to: id, weight: projects })),
  };
}

export type NetworkLink = ReturnType<typeof networkOf>['links'][number];
