/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // `npm test` checks the types, which keeps the first start short.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // Loading every route at the start would hold up the first page.
  experimental: { preloadEntriesOnStart: false },
};

export default config;
