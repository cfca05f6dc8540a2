// Scripts load pictures and catalogues through this module, so that the one file can replace it with the files themselves.

/**
 * @param {string} path a file's path on the page's server
 * @returns {string}
 */
export function assetURL(path) {
  return path;
}
