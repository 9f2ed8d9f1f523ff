export default { preset: './jest/node.preset.cjs' };
