const fs = require("node:fs");
const path = require("node:path");
const CopyPlugin = require("copy-webpack-plugin");
const { EsbuildPlugin } = require("esbuild-loader");
const HtmlPlugin = require("html-webpack-plugin");
const CssPlugin = require("mini-css-extract-plugin");
const { BannerPlugin } = require("webpack");

const dist = path.resolve(__dirname, "dist");
const cache = path.resolve(__dirname, ".cache");
const isQuick = process.env.npm_lifecycle_event === "build:quick";

/** Terser, the default, makes a little less of a bundle, but takes minutes over Fluent and Univer. */
const quickMinifying = {
  minimize: !isQuick,
  minimizer: [new EsbuildPlugin({ target: "es2021", legalComments: "eof" })],
};

/** One named build. `npx webpack --config-name functions` runs just that one. */
function build(name, config) {
  return {
    name,
    mode: "production",
    context: __dirname,
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    cache: {
      type: "filesystem",
      cacheDirectory: path.join(cache, "webpack"),
      buildDependencies: { config: [__filename] },
    },
    performance: false,
    // `npm run build:quick` leaves the minifying out, which is most of a build's time.
    optimization: { minimize: !isQuick },
    stats: "errors-warnings",
    ...config,
    output: { path: dist, ...config.output },
    module: {
      rules: [
        // Types are checked by tsc, in `npm run lint`.
        { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true, compilerOptions: { noEmit: false } } },
        ...(config.module?.rules ?? []),
      ],
    },
  };
}

/** Runs the bundle of src/reference once it is built, and writes the files that it generates. */
function writeGeneratedFiles(compiler) {
  compiler.hooks.afterEmit.tap("generated files", () => {
    for (const [name, text] of Object.entries(require(path.join(cache, "reference.js")).generatedFiles())) {
      fs.mkdirSync(path.dirname(path.join(dist, name)), { recursive: true });
      fs.writeFileSync(path.join(dist, name), text);
    }
  });
}

module.exports = [
  build("functions", { entry: { functions: "./src/addin/functions.ts" } }),
  build("addin", {
    entry: { taskpane: "./src/addin/taskpane.ts" },
    // Excel may keep a script for a day, and a name that changes with the content keeps old and new apart.
    output: { chunkFilename: "addin/[name].[contenthash:8].js", uniqueName: "addin" },
    optimization: quickMinifying,
    plugins: [
      new CopyPlugin({
        patterns: [{ from: "src/addin/taskpane.html", info: { minimized: true } }, "manifest.xml", "assets/icon*"],
      }),
    ],
  }),
  build("worker", { entry: { worker: "./src/cells/jobs/worker.ts" }, target: "webworker" }),
  build("reference", {
    entry: { reference: "./src/reference/files.ts" },
    target: "node",
    output: { path: cache, library: { type: "commonjs2" } },
    optimization: { minimize: false },
    plugins: [writeGeneratedFiles],
  }),
  build("playground", {
    entry: { playground: "./src/playground/main.tsx", "xlsx-worker": "./src/playground/files/xlsx-worker.ts" },
    output: { filename: "playground/[name].js", uniqueName: "playground" },
    module: {
      rules: [
        { test: /\.css$/, use: [CssPlugin.loader, "css-loader"], sideEffects: true },
        { test: /engine-formula.lib.es/, loader: require.resolve("./src/playground/formulas/plain-fields-loader.js") },
      ],
    },
    optimization: quickMinifying,
    plugins: [
      new HtmlPlugin({ template: "src/playground/index.html", hash: true, chunks: ["playground"] }),
      new CssPlugin({ filename: "playground/[name].css" }),
    ],
  }),
  build("cli", {
    entry: { multiclass: "./src/cli/main.ts" },
    target: "node20",
    output: { path: path.resolve(__dirname, "lib") },
    externals: { open: "import open" },
    optimization: { minimize: false },
    plugins: [new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true })],
  }),
];
