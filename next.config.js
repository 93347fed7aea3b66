/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  allowedDevOrigins: ["127.0.0.1", "class.test"],
  devIndicators: false,
  experimental: {
    // An installed package's folder is never written in, and this and `images` would keep caches there.
    isrFlushToDisk: false,
    // Fewer scripts, each minified whole, compress better, which a student's first load needs.
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { minChunkSize: 150_000 },
  },
  images: { unoptimized: true },
  // The address of a personal report, or of a private link, is its key.
  headers: () => [
    {
      source: "/(report|me/link)/:path*",
      headers: [
        { key: "Referrer-Policy", value: "no-referrer" },
        { key: "X-Robots-Tag", value: "noindex, nofollow" },
      ],
    },
  ],
  poweredByHeader: false,
  serverExternalPackages: ["@resvg/resvg-js"],
  // Next would take a stray lock file in a folder above this one for the root of a workspace.
  turbopack: {
    root: import.meta.dirname,
    rules: { "*.md": { loaders: ["./app/help/markdown-loader.js"], as: "*.js" } },
  },
  // `npm test` checks the types. An instructor's first start need not wait for that.
  typescript: { ignoreBuildErrors: true },
};

export default config;
