/**
 * The versions that Prisma supports, as in package.json's "engines".
 * @param {string} version
 * @returns {boolean}
 */
export function isSupported(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @returns {void} */
export function checkNode() {
  if (isSupported(process.versions.node)) return;
  console.error(`Tableside needs Node.js 20.19, 22.12, 24 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
