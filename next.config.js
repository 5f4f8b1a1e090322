/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // `npm test` checks the types, which keeps the first start short.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
};

export default config;
