/** Something that the user can put right. It is shown as its one line, with no stack. */
export class Failure extends Error {
  name = "Failure";
}

/**
 * It goes by name, because the bundle has its own copy of the class.
 * @param {unknown} error
 * @returns {error is Failure}
 */
export function isFailure(error) {
  return error instanceof Error && error.name === "Failure";
}
