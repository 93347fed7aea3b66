/** Points as a reader would write them, such as "−1,250.5". */
export const figure = (value: number, decimals = 6): string =>
  (value || 0).toLocaleString("en-GB", { maximumFractionDigits: decimals }).replace("-", "−");
