// An `import` of these modules would also load all their lazy parts, which is a tenth of a short command's time.
export const { existsSync, lstatSync, mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } =
  process.getBuiltinModule('node:fs');
export const { parseArgs, styleText } = process.getBuiltinModule('node:util');
export const { setFlagsFromString } = process.getBuiltinModule('node:v8');
