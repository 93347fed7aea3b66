// The commands that work on stored data. Each loads the database's code only when it is run.

import { Command } from "commander";
import { dataOption } from "./data-folder";

function dataCommand(name: string): Command {
  return new Command(name).addOption(dataOption());
}

export const dataCommands = [
  dataCommand("backup")
    .description("write all the data to one file, even while a class is playing")
    .argument("[place]", "a new file, or a folder to put one in", ".")
    .action(async (place: string, { data }: { data: string }) => {
      await (await import("./backup")).backUp(place, data);
    }),
  dataCommand("restore")
    .description("fill the database from a backup, while the app is stopped")
    .argument("<file>", "the backup")
    .option("--replace", "erase the accounts and sessions that are there now")
    .action(async (file: string, options: { data: string; replace?: true }) => {
      await (await import("./restore")).restoreFrom(file, options);
    }),
  dataCommand("reset-password")
    .description("give an account a new password, and print it")
    .argument("<email>", "the account's e-mail address")
    .action(async (email: string, { data }: { data: string }) => {
      await (await import("./reset-password")).resetAndPrint(email, data);
    }),
];
