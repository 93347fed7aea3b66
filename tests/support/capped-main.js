// The far end of capped.ts.

const loading = import(process.argv[2]);

process.on("disconnect", () => process.exit());
process.on("message", async ({ name, args }) => {
  const outcome = await loading
    .then((functions) => functions[name](...args))
    .then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
  process.send({ ...outcome, peakMegabytes: process.resourceUsage().maxRSS / 1024 });
});
