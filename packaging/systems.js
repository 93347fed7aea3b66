/**
 * @typedef {object} System
 * @property {string} conda Its name on conda-forge.
 * @property {string} native Its name in the packages that hold machine code.
 * @property {string} node Node's program, within a copy of Node.
 * @property {RegExp} header How its programs begin, in hexadecimal.
 * @property {Record<string, string>} scripts Where each goes in the folder, and its source here.
 */

/** @type {Omit<System, "conda" | "native" | "header">} */
const MAC = {
  node: "bin/node",
  scripts: {
    "Start Corner Office.command": "start-mac.sh",
    "program/corner-office": "corner-office.sh",
  },
};

/** @type {Record<string, System>} */
export const SYSTEMS = {
  windows: {
    conda: "win-64",
    native: "win32-x64-msvc",
    header: /^4d5a/,
    node: "node.exe",
    scripts: {
      "Start Corner Office.cmd": "start-windows.cmd",
      "program/corner-office.cmd": "corner-office.cmd",
    },
  },
  mac: { conda: "osx-arm64", native: "darwin-arm64", header: /^cffaedfe0c000001/, ...MAC },
  "mac-intel": { conda: "osx-64", native: "darwin-x64", header: /^cffaedfe07000001/, ...MAC },
  linux: {
    conda: "linux-64",
    native: "linux-x64-gnu",
    header: /^7f454c46.{28}3e00/,
    node: "bin/node",
    scripts: {
      "Start Corner Office.sh": "start-linux.sh",
      "program/corner-office": "corner-office.sh",
    },
  },
};
