import type { SlideOptions } from "../slides/options";
import type { MatrixChart } from "./chart";
import { matrixTable } from "./powerpoint";

export const MATRIX_ON_SLIDES: SlideOptions<MatrixChart> = {
  powerpoint: matrixTable,
};
