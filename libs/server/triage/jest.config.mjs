export default { preset: '../../../tools/jest/node.preset.cjs' };
