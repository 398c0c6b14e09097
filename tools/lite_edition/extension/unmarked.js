// The versions, by `versionOf`, of the lessons that were published before copies had a mark.
const VERSIONS = `
  526acd1 fc414f96 39225d37 c5a8347e 4fabe453 32c81478 9fd297a3 9484353 8eccca38 4ff3d534
  21c9e0dd 40bf85d9 2ef32ff1 db5eaeee 50591cd7 8fb57350 4f2d660b b314789e 8676784a caa01af4
  941aaba bba4a6af fa6fc319 af800014 141dddcb 566b597f 3b7c496 6da2ead1 29df9fb5 2f4f48bb
  f9ea72ee 3cd361f5 3800535f 1cef105f b1c0ed2c d3ad39a9 cdbbf0a3 aa6dedcd 5c3fba8b b5da1a02
  11c1ea16 4015c542 ea7bdab2 e4168ba5 646b7d40 3d176673 77ba0d32 8be27acd
`;

export const UNMARKED = new Set(VERSIONS.trim().split(/\s+/));
